//! Building a program, and running it within limits.
//!
//! A command or a Rust file comes in, and is made ready as the [`Program`] under judgement or as a
//! [`Helper`]. Each run on an input gives a [`Record`]: how it ended, what it used and what it printed.

mod builds;
mod helper;
mod launcher;
mod line_map;
mod linked_source;
mod panic;
mod places;
pub mod process;
mod program;
mod recheck;
pub mod rust_file;
mod rustc;

pub use builds::{Builds, CheckedRun};
pub use helper::{Helper, Role};
pub use process::cleanup::Cleanup;
pub use process::{Ending, Record, Usage};
pub use program::Program;
pub use recheck::{Finding, Recheck};
pub use rustc::Checks;
