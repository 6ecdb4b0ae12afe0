//! Numbers and text to any byte sink.

use super::*;

/// Buffers output, and prints numbers without `fmt`.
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
        Writer { sink, buffer: Box::new([0; CAPACITY + WINDOW]), len: 0 }
    }

    /// Writes an integer and nothing after it.
    #[inline(always)]
    pub fn int<T: Integer>(&mut self, value: T) -> Result<()> {
        self.line(value).map(|()| self.len -= 1)
    }

    /// Writes anything [`Printable`] and ends the line. Spaces go between the parts of a tuple or
    /// a list.
    #[inline(always)]
    pub fn line<T: Printable>(&mut self, value: T) -> Result<()> {
        value.print_then(self, b'\n')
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

    /// Hands everything to the sink and flushes that. An interactive problem needs it after each
    /// question.
    #[cold]
    pub fn flush(&mut self) -> Result<()> {
        let pending = &self.buffer[..std::mem::take(&mut self.len)];
        self.sink.write_all(pending).and_then(|()| self.sink.flush()).map_err(Error::Write)
    }

    /// Writes an integer, and then `end`.
    #[inline(always)]
    pub(super) fn number(&mut self, negative: bool, magnitude: u128, end: u8) -> Result<()> {
        if magnitude > u64::MAX.into() {
            return self.wide_number(negative, magnitude, end);
        }
        if self.len >= CAPACITY {
            self.flush()?;
        }
        let (start, sign) = (self.len, usize::from(negative));
        let window = &mut self.buffer[start..][..WINDOW];
        // The digits overwrite it unless the value is negative.
        window[0] = b'-';
        let len = sign + digits::print(magnitude as u64, &mut window[sign..]);
        window[len] = end;
        self.len = start + len + 1;
        Ok(())
    }

    /// In two halves: all but the last 19 digits, and then those.
    fn wide_number(&mut self, negative: bool, magnitude: u128, end: u8) -> Result<()> {
        let (half, e16) = (10u128.pow(19), 10u64.pow(16));
        let low = (magnitude % half) as u64;
        self.number(negative, magnitude / half, end)?;
        self.len -= 1;
        self.bytes(&digits::sixteen(low / e16)[13..])?;
        self.bytes(&digits::sixteen(low % e16))?;
        self.bytes(&[end])
    }
}

impl<W: Write> Drop for Writer<W> {
    fn drop(&mut self) {
        let _ = self.flush();
    }
}
