//! Reading and writing many values in one call.

use super::*;

impl<R: Read> Reader<R> {
    /// Reads `count` integers.
    pub fn ints<T: Integer>(&mut self, count: usize) -> Result<Vec<T>> {
        repeat(count, || self.int())
    }
}

impl<W: Write> Writer<W> {
    /// Writes integers, or anything else [`Printable`], with `separator` between them, and ends
    /// the line.
    pub fn ints<T: Printable>(
        &mut self,
        values: impl IntoIterator<Item = T>,
        separator: u8,
    ) -> Result<()> {
        let mut trailing = 0;
        for value in values {
            value.print_then(self, separator)?;
            trailing = 1;
        }
        self.len -= trailing;
        self.bytes(b"\n")
    }
}

/// A huge `count` in a short input gets an error, and not an allocation.
pub fn repeat<T>(count: usize, mut next: impl FnMut() -> Result<T>) -> Result<Vec<T>> {
    let mut values = Vec::with_capacity(count.min(CAPACITY));
    for _ in 0..count {
        values.push(next()?);
    }
    Ok(values)
}
