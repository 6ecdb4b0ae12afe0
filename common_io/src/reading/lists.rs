//! Reading many values in one call.

use super::{Integer, Reader, Result};
use std::io::Read;

impl<R: Read> Reader<R> {
    /// Reads `count` integers.
    pub fn ints<T: Integer>(&mut self, count: usize) -> Result<Vec<T>> {
        repeat(count, || self.int())
    }
}

pub fn repeat<T>(count: usize, mut next: impl FnMut() -> Result<T>) -> Result<Vec<T>> {
    // A huge `count` in a short input gets an error, and not an allocation.
    let mut values = Vec::with_capacity(count.min(1 << 16));
    for _ in 0..count {
        values.push(next()?);
    }
    Ok(values)
}
