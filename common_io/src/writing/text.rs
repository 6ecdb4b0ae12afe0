//! Bytes that print as text.

use super::{Printable, Result, Writer};
use std::io::Write;

/// Bytes to print as they are, such as a row of a grid. A bare `Vec<u8>` prints as numbers.
pub struct Text<'a>(pub &'a [u8]);

impl Printable for Text<'_> {
    fn print_then(&self, output: &mut Writer<impl Write>, end: u8) -> Result<()> {
        output.bytes(self.0)?;
        output.bytes(&[end])
    }
}
