//! Fast, safe, checked input and output for programming contests.
//!
//! ```
//! use common_io::{Reader, Result, Writer};
//! use std::io::{Read, Write};
//!
//! fn solve(input: &mut Reader<impl Read>, output: &mut Writer<impl Write>) -> Result<()> {
//!     let count = input.int_in(1..=100)?;
//!     let mut heights: Vec<i64> = input.ints(count)?;
//!     heights.sort_unstable();
//!     output.ints(heights, b' ')
//! }
//!
//! // A program's `main` is `common_io::run(solve)`. A test stays in memory:
//! let mut printed = Vec::new();
//! solve(&mut Reader::new("3\n7 -2 5\n".as_bytes()), &mut Writer::new(&mut printed))?;
//! assert_eq!(printed, b"-2 5 7\n");
//! # Ok::<(), common_io::Error>(())
//! ```
//!
//! [`Reader`] and [`Writer`] each stream through one fixed buffer, and [`run`] ties them to the
//! standard streams. The source is pasted into submissions, so it is ASCII and builds on Rust 1.63
//! in every edition. `tests/` holds it against std, for any bytes in any chunking.

#![forbid(unsafe_code)]

mod decoder;
mod digits;
mod error;
mod integer;
mod letters;
mod places;
mod reader;
mod writer;

pub use self::error::{Error, Result};
pub use self::integer::Integer;
pub use self::reader::Reader;
pub use self::writer::Writer;

use std::io::{self, ErrorKind, StdinLock, StdoutLock, Write};
use std::process::ExitCode;

/// The most bytes that one system call reads, and about the most that one writes.
const CAPACITY: usize = 1 << 16;

/// Runs `solve` on standard input and output, and flushes what it wrote.
///
/// | Ending | Standard error | Exit code |
/// | --- | --- | --- |
/// | Success | nothing | 0 |
/// | Success, with text left over in what has been read | `warning: ...` | 0 |
/// | The output pipe was closed | nothing | 0 |
/// | Any other [`Error`] | `error: ...` | 1 |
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
    let mut input = Reader::new(io::stdin().lock());
    let mut output = Writer::new(io::stdout().lock());
    // Not `eprintln!`, which panics if stderr cannot be written.
    let report = |level, error| drop(writeln!(io::stderr(), "{level}: {error}"));
    match solve(&mut input, &mut output).and(output.flush()) {
        Ok(()) => {
            if let Err(leftover) = input.finish() {
                report("warning", leftover);
            }
            ExitCode::SUCCESS
        }
        Err(Error::Write(cause)) if cause.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            report("error", error);
            ExitCode::FAILURE
        }
    }
}
