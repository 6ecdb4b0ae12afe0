//! What can go wrong, and how it is worded.

use std::char::ParseCharError;
use std::num::{ParseFloatError, ParseIntError};
use std::str::{ParseBoolError, Utf8Error};
use std::string::FromUtf8Error;
use std::{fmt, io};

/// The result of reading or writing. Given a second type it is std's, so importing it hides nothing.
pub type Result<T, E = Error> = std::result::Result<T, E>;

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
    /// The source failed. Or, with the kind `InvalidData`, the program refused the input itself:
    /// `?` makes this of std's parse and UTF-8 errors, and of a message.
    Read(io::Error),
    /// The sink failed.
    Write(io::Error),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Input { line, expected, found } => {
                format!("line {line}: expected {expected}, found {found}")
            }
            Self::Read(cause) => format!("cannot read the input: {cause}"),
            Self::Write(cause) => format!("cannot write the output: {cause}"),
        })
    }
}

impl std::error::Error for Error {}

/// The program's own objection to the input. It may hold text from there, so it is made fit to show.
fn refusal(why: impl fmt::Display) -> Error {
    let text: String = why.to_string().escape_debug().take(200).collect();
    Error::Read(io::Error::new(io::ErrorKind::InvalidData, text.replace("\\'", "'")))
}

macro_rules! causes {
    ($($type:ty),*) => {$(
        impl From<$type> for Error {
            fn from(cause: $type) -> Error {
                refusal(cause)
            }
        }
    )*};
}
causes!(&str, String, Utf8Error, FromUtf8Error);
causes!(ParseIntError, ParseFloatError, ParseCharError, ParseBoolError);

/// Makes the start of `text` fit for a message. No text at all means that the input has ended.
pub fn quote(text: &[u8]) -> String {
    match text.len() {
        0 => "end of input".into(),
        1..=24 => format!("\"{}\"", text.escape_ascii()),
        _ => quote(&text[..24]) + "...",
    }
}
