//! Writing: values are spelled into a buffer, which goes to the sink.
//!
//! A value is told which byte is to follow it, so nothing is ever written and then taken back.

mod buffer;
mod digits;
pub mod fixed; // for: Fixed
mod floats; // for: .line .print_then
mod formatted; // for: write! writeln! .write_fmt
mod lists; // for: .ints
mod places; // for: .places
pub mod printable;
mod records; // for: .records
pub mod text; // for: Text
mod values; // for: .line .print_then

use self::buffer::Buffer;
use self::printable::Printable;
use super::{Error, Integer, Result};
use std::io::Write;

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
    buffer: Buffer<W>,
}

impl<W: Write> Writer<W> {
    /// Wraps `sink`, which needs no buffer of its own.
    pub fn new(sink: W) -> Self {
        Writer { buffer: Buffer::new(sink) }
    }

    /// Writes an integer and nothing after it.
    #[inline(always)]
    pub fn int<T: Integer>(&mut self, value: T) -> Result<()> {
        let room = self.buffer.reserve(digits::ROOM)?;
        let len = digits::signed(T::to_parts(value), room);
        self.buffer.commit(len);
        Ok(())
    }

    /// Writes bytes as they are.
    #[inline(always)]
    pub fn bytes(&mut self, bytes: &[u8]) -> Result<()> {
        self.buffer.append(bytes)
    }

    /// Hands everything to the sink and flushes that. An interactive problem needs it after each
    /// question.
    pub fn flush(&mut self) -> Result<()> {
        self.buffer.flush()
    }

    /// `int` and then `bytes`, with one look at the room.
    #[inline(always)]
    fn int_then<T: Integer>(&mut self, value: T, end: u8) -> Result<()> {
        self.buffer.fill(
            digits::ROOM,
            #[inline(always)]
            |room| {
                let len = digits::signed(T::to_parts(value), room);
                room[len] = end;
                len + 1
            },
        )
    }
}
