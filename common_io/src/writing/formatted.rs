//! Writing whatever `fmt` can.

use super::{Error, Result, Writer};
use std::fmt;
use std::io::{ErrorKind, Write};

impl<W: Write> Writer<W> {
    /// What `write!` and `writeln!` call.
    pub fn write_fmt(&mut self, text: fmt::Arguments) -> Result<()> {
        let mut pieces = Pieces { output: self, failure: None };
        match fmt::write(&mut pieces, text) {
            Ok(()) => Ok(()),
            Err(_) => Err(pieces.failure.unwrap_or(Error::Write(ErrorKind::Other.into()))),
        }
    }
}

/// Takes what `fmt` makes straight into the buffer, and keeps the cause that `fmt` has no room for.
struct Pieces<'a, W: Write> {
    output: &'a mut Writer<W>,
    failure: Option<Error>,
}

impl<W: Write> fmt::Write for Pieces<'_, W> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.output.bytes(text.as_bytes()).map_err(|error| {
            self.failure = Some(error);
            fmt::Error
        })
    }
}
