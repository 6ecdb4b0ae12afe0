//! Fast, safe, checked input and output for programming contests.
//!
//! ```
//! use common_io::{Reader, Result, Writer};
//! use std::io::{Read, Write};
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
//! [`Reader`] and [`Writer`] each stream through one buffer, and [`run()`] ties them to the
//! standard streams. The source is pasted into submissions, so it is ASCII and builds on Rust 1.63
//! in every edition. `tests/` holds it against std, for any bytes in any chunking.
//!
//! A submission gets only the modules that it uses. A `// for:` note says what asks for a
//! module, and one with no note is kept when it is named.

// A user's own macros are for the problems, and no one problem calls them all.
#![allow(unused_macros)]

#[forbid(unsafe_code)]
mod reading; // for: Reader Readable
#[forbid(unsafe_code)]
mod run; // for: run
#[forbid(unsafe_code)]
mod shared; // for: Error Result Integer
#[forbid(unsafe_code)]
mod stack; // for: run_with_stack
#[forbid(unsafe_code)]
mod writing; // for: Writer Printable Fixed Text

pub use self::reading::readable::Readable;
pub use self::reading::Reader;
pub use self::run::run;
pub use self::shared::error::{Error, Result};
pub use self::shared::integer::Integer;
pub use self::stack::run_with_stack;
pub use self::writing::fixed::Fixed;
pub use self::writing::printable::Printable;
pub use self::writing::text::Text;
pub use self::writing::Writer;
