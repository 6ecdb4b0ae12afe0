//! What can go wrong, and how it is worded.

use std::{error, fmt, io, result};

/// The result of reading or writing.
pub type Result<T> = result::Result<T, Error>;

/// A failure to read or write. It displays as one short line.
///
/// ```
/// let error = common_io::Reader::new("\n256".as_bytes()).int::<u8>().unwrap_err();
/// assert_eq!(error.to_string(), r#"line 2: expected an integer from 0 to 255, found "256""#);
/// ```
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// The input is not what the program asked for.
    Input {
        /// Counted from 1. LF, CRLF and CR each end a line.
        line: u64,
        /// What the program asked for.
        expected: String,
        /// What stood there instead, already escaped and shortened.
        found: String,
    },
    /// The source failed.
    Read(io::Error),
    /// The sink failed.
    Write(io::Error),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Error::Input { line, expected, found } => {
                write!(f, "line {line}: expected {expected}, found {found}")
            }
            Error::Read(cause) => write!(f, "cannot read the input: {cause}"),
            Error::Write(cause) => write!(f, "cannot write the output: {cause}"),
        }
    }
}

impl error::Error for Error {}

/// Makes `text` fit for a message. No text at all means that the input has ended.
pub fn quote(text: &[u8]) -> String {
    const SHOWN: usize = 24;
    match text.len() {
        0 => "end of input".to_string(),
        1..=SHOWN => format!("\"{}\"", text.escape_ascii()),
        _ => format!("\"{}\"...", text[..SHOWN].escape_ascii()),
    }
}
