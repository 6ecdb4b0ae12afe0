//! The bytes that wait for the sink.

use super::{Error, Result};
use std::io::Write;

/// The most that can be reserved at once.
pub const CAPACITY: usize = 1 << 16;

/// `bytes[..len]` is output that the sink has not had yet. The rest is room, in which anything may
/// be drafted. Only `commit` makes it output, and output is never changed or taken back.
pub struct Buffer<W: Write> {
    sink: W,
    bytes: Box<[u8; CAPACITY]>,
    len: usize,
}

impl<W: Write> Buffer<W> {
    pub fn new(sink: W) -> Self {
        Buffer { sink, bytes: Box::new([0; CAPACITY]), len: 0 }
    }

    /// The next `len` bytes of room, after a flush if there were too few.
    #[inline(always)]
    pub fn reserve(&mut self, len: usize) -> Result<&mut [u8]> {
        if self.len > CAPACITY - len {
            self.flush()?;
            return Ok(&mut self.bytes[..len]);
        }
        Ok(&mut self.bytes[self.len..self.len + len])
    }

    /// Makes output of the first `len` bytes of the room.
    #[inline(always)]
    pub fn commit(&mut self, len: usize) {
        self.len += len;
        debug_assert!(self.len <= CAPACITY);
    }

    /// Reserves `len` bytes, and commits as many as `draft` says that it has filled. That spares
    /// loading the buffer's length again, which is a fifteenth of printing a short number.
    #[inline(always)]
    pub fn fill(&mut self, len: usize, draft: impl FnOnce(&mut [u8]) -> usize) -> Result<()> {
        self.reserve(len)?;
        let start = self.len;
        self.len = start + draft(&mut self.bytes[start..start + len]);
        debug_assert!(self.len <= start + len);
        Ok(())
    }

    #[inline(always)]
    pub fn append(&mut self, bytes: &[u8]) -> Result<()> {
        if self.len + bytes.len() > CAPACITY {
            self.flush()?;
            if bytes.len() > CAPACITY {
                return self.sink.write_all(bytes).map_err(Error::Write);
            }
        }
        self.bytes[self.len..self.len + bytes.len()].copy_from_slice(bytes);
        self.commit(bytes.len());
        Ok(())
    }

    #[cold]
    pub fn flush(&mut self) -> Result<()> {
        let len = std::mem::take(&mut self.len);
        self.sink.write_all(&self.bytes[..len]).map_err(Error::Write)?;
        self.sink.flush().map_err(Error::Write)
    }
}

impl<W: Write> Drop for Buffer<W> {
    fn drop(&mut self) {
        let _ = self.flush();
    }
}
