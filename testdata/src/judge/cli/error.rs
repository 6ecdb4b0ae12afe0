//! What stops the judge, and how that is worded.

use std::ffi::OsStr;
use std::io;
use testdata::text;

/// Why the judge could not do its job.
pub struct Error(pub String);

impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Error {
        Error(cause.to_string())
    }
}

impl From<testdata::Fault> for Error {
    fn from(fault: testdata::Fault) -> Error {
        Error(format!("the input does not meet the statement: {fault}"))
    }
}

pub fn misuse(why: &str) -> Error {
    Error(format!("{why} (see `cargo judge --help`)"))
}

pub fn quote(word: &OsStr) -> String {
    text::quote(word.as_encoded_bytes())
}
