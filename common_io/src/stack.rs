//! A whole program that recurses deeply.

use super::run::run_into;
use super::{Reader, Result, Writer};
use std::io::{self, StdinLock, Stdout, Write};
use std::process::ExitCode;
use std::thread;

/// Like [`run`](super::run()), on a thread with `megabytes` of stack. Only the part that is used
/// takes up memory. Standard output stays unlocked, so other threads can print.
///
/// ```
/// fn depth(n: u32) -> u32 {
///     if n == 0 { 0 } else { 1 + depth(n - 1) }
/// }
///
/// fn main() -> std::process::ExitCode {
///     common_io::run_with_stack(256, |_input, output| output.line(depth(1_000_000)))
/// }
/// ```
pub fn run_with_stack<F>(megabytes: usize, solve: F) -> ExitCode
where
    F: FnOnce(&mut Reader<StdinLock<'static>>, &mut Writer<Stdout>) -> Result<()> + Send,
{
    thread::scope(|scope| {
        let builder = thread::Builder::new().stack_size(megabytes.saturating_mul(1 << 20));
        match builder.spawn_scoped(scope, || run_into(io::stdout(), solve)) {
            Ok(solver) => solver.join().unwrap_or_else(|cause| std::panic::resume_unwind(cause)),
            Err(cause) => {
                let _ = writeln!(io::stderr(), "error: no stack of {megabytes} MB: {cause}");
                ExitCode::FAILURE
            }
        }
    })
}
