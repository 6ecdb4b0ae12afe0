//! Fast, safe, checked input and output for programming contests.
//!
//! ```
//! use common_io::{Reader, Result, Writer};
//! use std::io::Read;
//!
//! fn solve(input: &mut Reader<impl Read>, output: &mut Writer<impl Write>) -> Result<()> {
//!     let count = input.int_in(1..=100)?;
//!     let mut heights: Vec<i64> = input.vec(count)?;
//!     heights.sort_unstable();
//!     output.line(&heights)
//! }
//!
//! // A program's `main` is `common_io::run(solve)`. A test stays in memory:
//! let mut printed = Vec::new();
//! solve(&mut Reader::new("3\n7 -2 5\n".as_bytes()), &mut Writer::new(&mut printed))?;
//! assert_eq!(printed, b"-2 5 7\n");
//! # Ok::<(), common_io::Error>(())
//! ```
//!
//! [`Reader`] and [`Writer`] each stream through one buffer, and [`run`] ties them to the
//! standard streams. The source is pasted into submissions, so it is ASCII and builds on Rust 1.63
//! in every edition. `tests/` holds it against std, for any bytes in any chunking.
//!
//! Each module has one job, since a trimmed submission gets only the modules that it uses.

#![forbid(unsafe_code)]

mod alphabet;
mod at_end; // for: .at_end
mod blanks;
mod decoder;
mod digits;
mod floats; // for: .quick_float
mod ints; // for: .int .int_in
mod letter_sets; // for: .letter_sets
mod letters; // for: .letters
mod lines; // for: .line() .raw_line
mod lists; // for: .ints
mod readable; // for: Readable .read() .vec .index
mod reader;
mod run;
mod search; // for: .bounded
mod shared;
mod stack; // for: run_with_stack
mod tokens; // for: .token .parse
mod writing;

pub use self::readable::Readable;
pub use self::reader::Reader;
pub use self::run::run;
pub use self::shared::error::{Error, Result};
pub use self::shared::integer::Integer;
pub use self::stack::run_with_stack;
pub use self::writing::fixed::Fixed;
pub use self::writing::printable::Printable;
pub use self::writing::text::Text;
pub use self::writing::Writer;

// What most modules need. They take it with `use super::*`, which keeps a submission short.
use self::blanks::*;
use self::digits::WINDOW;
use self::shared::error;
use std::convert::TryInto;
use std::io::Read;
use std::ops::Range;
use std::str;

/// The longest token, line or run of white space: endless input must end in an error.
const LONGEST: usize = 1 << 24;
/// The size of the writer's buffer. The reader's starts at half of it, since a page costs more to
/// touch for the first time than a call costs to fill it again.
const CAPACITY: usize = 1 << 16;
