//! A whole program: the standard streams, the messages and the exit code.

use super::{Error, Reader, Result, Writer};
use std::io::{self, StdinLock, StdoutLock, Write};
use std::process::ExitCode;

/// Runs `solve` on standard input and output, and flushes what it wrote.
///
/// | Ending | Standard error | Exit code |
/// | --- | --- | --- |
/// | Success | nothing | 0 |
/// | Success, with text left over in what has been read | `warning: ...` | 0 |
/// | The output pipe was closed | nothing | 0 |
/// | Any other [`Error`] | `error: ...` | 1 |
///
/// `run` holds the lock on standard output, so another thread's `println!` waits until it returns.
///
/// ```
/// fn main() -> std::process::ExitCode {
///     common_io::run(|_input, output| output.line(6 * 7))
/// }
/// ```
pub fn run<F>(solve: F) -> ExitCode
where
    F: FnOnce(&mut Reader<StdinLock<'static>>, &mut Writer<StdoutLock<'static>>) -> Result<()>,
{
    run_into(io::stdout().lock(), solve)
}

pub fn run_into<W: Write, F>(sink: W, solve: F) -> ExitCode
where
    F: FnOnce(&mut Reader<StdinLock<'static>>, &mut Writer<W>) -> Result<()>,
{
    let (mut input, mut output) = (Reader::new(io::stdin().lock()), Writer::new(sink));
    match solve(&mut input, &mut output).and(output.flush()) {
        Ok(()) => input.finish().unwrap_or_else(|leftover| report("warning", leftover)),
        Err(Error::Write(cause)) if cause.kind() == io::ErrorKind::BrokenPipe => {}
        Err(error) => {
            report("error", error);
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

/// Not `eprintln!`, which panics if stderr cannot be written.
fn report(level: &str, error: Error) {
    let _ = io::stderr().write_all(format!("{level}: {error}\n").as_bytes());
}
