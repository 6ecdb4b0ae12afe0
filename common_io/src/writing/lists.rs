//! Writing an iterator's values in one call.

use super::{Printable, Result, Writer};
use std::io::Write;

impl<W: Write> Writer<W> {
    /// Writes integers, or anything else [`Printable`], with `separator` between them, and ends
    /// the line.
    pub fn ints<T: Printable>(
        &mut self,
        values: impl IntoIterator<Item = T>,
        separator: u8,
    ) -> Result<()> {
        let mut values = values.into_iter().peekable();
        while let Some(value) = values.next() {
            if values.peek().is_none() {
                return self.line(value);
            }
            value.print_then(self, separator)?;
        }
        self.bytes(b"\n")
    }
}
