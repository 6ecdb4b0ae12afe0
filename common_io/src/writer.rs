//! Numbers and text to any byte sink.

use super::digits::{self, WINDOW};
use super::{Error, Integer, Result, CAPACITY};
use std::convert::{TryFrom, TryInto};
use std::io::Write;
use std::ops::Range;
use std::{fmt, mem};

/// Buffers output, and prints integers without `fmt`.
///
/// Dropping it flushes, but only [`flush`](Self::flush) can report a failure.
///
/// ```
/// let mut printed = Vec::new();
/// let mut output = common_io::Writer::new(&mut printed);
/// output.bytes(b"Case #")?;
/// output.int(1)?;
/// writeln!(output, ": {:.2}", 0.5)?;
/// output.ints([3, -1, 4], b' ')?;
/// drop(output);
/// assert_eq!(printed, b"Case #1: 0.50\n3 -1 4\n");
/// # Ok::<(), common_io::Error>(())
/// ```
pub struct Writer<W: Write> {
    sink: W,
    pub(super) buffer: Box<[u8; CAPACITY + WINDOW]>,
    pub(super) len: usize,
}

impl<W: Write> Writer<W> {
    /// Wraps `sink`, which needs no buffer of its own.
    pub fn new(sink: W) -> Self {
        Writer {
            sink,
            buffer: vec![0; CAPACITY + WINDOW].into_boxed_slice().try_into().unwrap(),
            len: 0,
        }
    }

    /// Writes an integer and nothing after it.
    #[inline(always)]
    pub fn int<T: Integer>(&mut self, value: T) -> Result<()> {
        self.int_then(value, 0)?;
        self.len -= 1;
        Ok(())
    }

    /// Writes an integer and ends the line.
    #[inline(always)]
    pub fn line<T: Integer>(&mut self, value: T) -> Result<()> {
        self.int_then(value, b'\n')
    }

    /// Writes integers with `separator` between them, and ends the line.
    #[inline]
    pub fn ints<T: Integer>(
        &mut self,
        values: impl IntoIterator<Item = T>,
        separator: u8,
    ) -> Result<()> {
        let mut trailing = 0;
        for value in values {
            self.int_then(value, separator)?;
            trailing = 1;
        }
        self.len -= trailing;
        self.bytes(b"\n")
    }

    /// Writes `record(i)` for each `i` in `range`. Records of one size can be made many at a time,
    /// which makes this several times faster than calling [`bytes`](Self::bytes) for each.
    ///
    /// ```
    /// let mut printed = Vec::new();
    /// common_io::Writer::new(&mut printed).records(0..3, |i| [b"xyz"[i], b'\n'])?;
    /// assert_eq!(printed, b"x\ny\nz\n");
    /// # Ok::<(), common_io::Error>(())
    /// ```
    ///
    /// # Panics
    /// Unless a record has 1 to 65,536 bytes.
    #[inline]
    pub fn records<F, const N: usize>(&mut self, mut range: Range<usize>, record: F) -> Result<()>
    where
        F: Fn(usize) -> [u8; N],
    {
        assert!(0 < N && N <= CAPACITY, "a record has 1 to 65,536 bytes");
        loop {
            let slots = self.buffer[self.len..].chunks_exact_mut(N);
            let count = slots.len().min(range.len());
            for (slot, index) in slots.zip(range.clone()) {
                slot.copy_from_slice(&record(index));
            }
            self.len += N * count;
            range.start += count;
            if range.is_empty() {
                return Ok(());
            }
            self.flush()?;
        }
    }

    /// Writes bytes as they are.
    #[inline(always)]
    pub fn bytes(&mut self, bytes: &[u8]) -> Result<()> {
        if self.len + bytes.len() > CAPACITY {
            self.flush()?;
            if bytes.len() > CAPACITY {
                return self.sink.write_all(bytes).map_err(Error::Write);
            }
        }
        self.buffer[self.len..self.len + bytes.len()].copy_from_slice(bytes);
        self.len += bytes.len();
        Ok(())
    }

    /// What `write!` and `writeln!` call.
    pub fn write_fmt(&mut self, text: fmt::Arguments) -> Result<()> {
        self.bytes(fmt::format(text).as_bytes())
    }

    /// Hands everything to the sink and flushes that. An interactive problem needs it after each
    /// question.
    #[cold]
    pub fn flush(&mut self) -> Result<()> {
        let pending = &self.buffer[..mem::take(&mut self.len)];
        self.sink.write_all(pending).map_err(Error::Write)?;
        self.sink.flush().map_err(Error::Write)
    }

    /// Leaves `end` in the buffer, where the caller can still take it back.
    #[inline(always)]
    pub(super) fn int_then<T: Integer>(&mut self, value: T, end: u8) -> Result<()> {
        let magnitude = match u64::try_from(value.magnitude()) {
            Ok(magnitude) => magnitude,
            Err(_) => return self.bytes(&[value.to_string().as_bytes(), &[end]].concat()),
        };
        if self.len >= CAPACITY {
            self.flush()?;
        }
        if T::LEAST.is_below_zero() {
            // The digits overwrite it unless the value is negative.
            self.buffer[self.len] = b'-';
        }
        let start = self.len + usize::from(value.is_below_zero());
        let window = &mut self.buffer[start..start + WINDOW];
        let len = digits::print(magnitude, window.try_into().unwrap());
        window[len] = end;
        self.len = start + len + 1;
        Ok(())
    }
}

impl<W: Write> Drop for Writer<W> {
    fn drop(&mut self) {
        let _ = self.flush();
    }
}
