//! The jury: it makes inputs, and settles whether an answer is right.
//!
//! ```
//! let jury = testdata::find("juice_cocktails").unwrap();
//! let input = b"3\nA\nB\nABP\n";
//! assert_eq!(jury.check(input, b"3\n2 3 1\n"), Ok(()));
//!
//! let fault = jury.check(input, b"3\n1 2 3\n").unwrap_err();
//! assert_eq!(fault.to_string(), "the row takes 4 pourings, not the 3 claimed");
//! ```
//!
//! The jury shares no logic with the solutions or with `common_io`, so that one mistake cannot be
//! on both sides of a test. `tests/` holds its checkers against brute force, and its cases against
//! plausible wrong solutions.

#![forbid(unsafe_code)]

pub mod building;
pub mod compare;
mod jury;
pub mod lists;
mod problem;
pub mod problems;
mod rng;
mod scanner;
mod shrink;
pub mod text;
pub mod tolerance;

pub use jury::{Case, Group, Jury};
pub use problem::{Draft, Limits, Origin, Problem, Sample, Subtask};
pub use problems::{find, ALL};
pub use rng::Rng;
pub use scanner::{Fault, Scanner};
pub use shrink::Probe;
