//! The text that has come from the decoder, and the place in it that reading has reached.

use super::decoder::Decoder;
use super::{Error, Result};
use std::convert::TryInto;
use std::io::Read;

/// The size of a window: enough for any integer, with a word to spare.
pub const WINDOW: usize = 48;

/// The room for a refill. It starts small, since a page costs more to touch for the first time
/// than a call costs to fill it again. Once the input has proved large, fewer calls are worth more.
const SMALL_ROOM: usize = 30 << 10;
const LARGE_ROOM: usize = 96 << 10;
const LARGE_INPUT: usize = 1 << 20;

/// - `bytes[..start]` has been read. A refill drops all of it but the last byte.
/// - `bytes[start..end]` is unread, and ends on a whole character.
/// - `WINDOW` zeros follow that.
pub struct Buffer<R> {
    source: Decoder<R>,
    bytes: Vec<u8>,
    start: usize,
    end: usize,
    dropped_bytes: usize,
    dropped_lines: u64,
}

impl<R: Read> Buffer<R> {
    pub fn new(source: R) -> Self {
        // With some to spare for the piece of a value that a refill carries over.
        let (source, bytes) = (Decoder::new(source), vec![0; SMALL_ROOM + 4 * WINDOW]);
        Buffer { source, bytes, start: 0, end: 0, dropped_bytes: 0, dropped_lines: 0 }
    }

    /// What has arrived and is still unread.
    #[inline(always)]
    pub fn unread(&self) -> &[u8] {
        &self.bytes[self.start..self.end]
    }

    /// The bytes after the first `skip` of `unread`, with zeros past its end. A zero is neither a
    /// digit nor white space, so a value that the end may have cut never looks whole.
    #[inline(always)]
    pub fn window(&self, skip: usize) -> &[u8; WINDOW] {
        // The buffer is far below 4 GiB. Saying so spares a check for overflow.
        let at = (self.start + skip) as u32 as usize;
        self.bytes[at..at + WINDOW].try_into().unwrap()
    }

    /// Moves past the first `len` bytes of `unread`. Only tests check that there are so many, since
    /// that costs a twenty-fifth of reading integers. Elsewhere, the next call of `unread` does.
    #[inline(always)]
    pub fn advance(&mut self, len: usize) {
        self.start += len;
        debug_assert!(self.start <= self.end);
    }

    /// Gives the first `len` bytes of `unread`, and moves past them and `more`.
    #[inline(always)]
    pub fn take(&mut self, len: usize, more: usize) -> &[u8] {
        let start = self.start;
        self.advance(len + more);
        &self.bytes[start..start + len]
    }

    /// Adds to `unread`, and tells whether there was any more.
    #[cold]
    pub fn refill(&mut self) -> Result<bool> {
        self.drop_what_is_read();
        let room = if self.dropped_bytes < LARGE_INPUT { SMALL_ROOM } else { LARGE_ROOM };
        if self.bytes.len() < self.end + room + WINDOW {
            self.bytes.resize(self.end + room + WINDOW, 0);
        }
        let filled = self.source.fill(&mut self.bytes[self.end..][..room]);
        self.end += filled.as_ref().unwrap_or(&0);
        self.bytes[self.end..][..WINDOW].fill(0);
        Ok(filled.map_err(Error::Read)? > 0)
    }

    /// The byte before `unread`, unless nothing has been read.
    #[inline(always)]
    pub fn last_read(&self) -> Option<u8> {
        self.bytes[..self.start].last().copied()
    }

    /// Makes that byte unread again, if it is `wanted`.
    pub fn step_back_over(&mut self, wanted: impl Fn(u8) -> bool) {
        self.start -= usize::from(matches!(self.last_read(), Some(byte) if wanted(byte)));
    }

    /// The line on which `unread` starts, counted from 1.
    pub fn line_number(&self) -> u64 {
        1 + self.dropped_lines + line_ends(&self.bytes[..self.start])
    }

    fn drop_what_is_read(&mut self) {
        if self.start > 1 {
            let (read, len) = (&self.bytes[..self.start], self.start - 1);
            self.dropped_lines += line_ends(read) - line_ends(&read[len..]);
            self.dropped_bytes = self.dropped_bytes.saturating_add(len);
            self.bytes.copy_within(len..self.end, 0);
            (self.start, self.end) = (1, self.end - len);
        }
    }
}

/// Counts the places that come after a CR or before an LF, so that CRLF counts once.
fn line_ends(text: &[u8]) -> u64 {
    let at_the_edges = u64::from(text.starts_with(b"\n")) + u64::from(text.ends_with(b"\r"));
    let ends = |(&before, &after): (&u8, &u8)| u8::from((before == b'\r') | (after == b'\n'));
    // The sum for a block fits a byte, which is vectorised best.
    let blocks = text.chunks(224).zip(text.get(1..).unwrap_or_default().chunks(224));
    let counts = blocks.map(|(before, after)| before.iter().zip(after).map(ends).sum::<u8>());
    at_the_edges + counts.map(u64::from).sum::<u64>()
}
