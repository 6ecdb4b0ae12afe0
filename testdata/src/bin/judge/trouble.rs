//! What stops the judge, and how that is worded.

use std::ffi::OsStr;
use std::io;
use testdata::text;

/// Why the judge could not do its job.
pub struct Trouble(pub String);

impl From<io::Error> for Trouble {
    fn from(cause: io::Error) -> Trouble {
        Trouble(cause.to_string())
    }
}

impl From<testdata::Fault> for Trouble {
    fn from(fault: testdata::Fault) -> Trouble {
        Trouble(format!("the input does not meet the statement: {fault}"))
    }
}

pub fn misuse(why: &str) -> Trouble {
    Trouble(format!("{why} (see `cargo judge --help`)"))
}

pub fn quote(word: &OsStr) -> String {
    text::quote(word.as_encoded_bytes())
}
