//! Reading and writing many values in one call.

use super::*;

impl<R: Read> Reader<R> {
    /// Reads `count` integers.
    pub fn ints<T: Integer>(&mut self, count: usize) -> Result<Vec<T>> {
        repeat(count, || self.int())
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
