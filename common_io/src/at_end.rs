//! Looking ahead for the end of the input.

use super::*;

impl<R: Read> Reader<R> {
    /// Tells whether only white space is left. It consumes nothing.
    pub fn at_end(&mut self) -> Result<bool> {
        Ok(self.blanks(self.spacing)? == self.unread().len())
    }
}
