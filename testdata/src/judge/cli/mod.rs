//! The judge's side of the terminal.
//!
//! Arguments come in, and a [`Request`] of plain values goes out. Every other folder prints through
//! here, fails with this [`Error`], and ends in a [`Status`].

mod args;
mod command_line;
mod error;
mod request;
mod status;
mod terminal;
mod units;

pub use args::parse;
pub use error::{misuse, quote, Error};
pub use request::{
    CaseOptions, CheckFiles, CheckOptions, Convention, Form, ReportFile, Request, RunOptions,
    StressOptions, MEGABYTE,
};
pub use status::Status;
pub(crate) use terminal::say;
pub use terminal::{complain, warn, warn_about, Progress};

pub const HELP: &str = include_str!("help.txt");
