//! Tokens and numbers from any byte source.

use super::decoder::Decoder;
use super::digits::{self, WINDOW};
use super::error::{quote, Error, Result};
use super::{Integer, CAPACITY};
use std::any;
use std::convert::TryInto;
use std::io::Read;
use std::ops::RangeInclusive;
use std::str::{self, FromStr};

/// The longest token, line or run of white space: endless input must end in an error.
const LONGEST_TEXT: usize = 1 << 24;
/// The longest integer, leading zeros and all.
const LONGEST_INTEGER: usize = 4096;

/// `u8::is_ascii_whitespace` in one load.
pub const BLANK: [bool; 256] = {
    let (mut table, mut byte) = ([false; 256], b' ');
    while byte > 0 {
        table[byte as usize] = byte.is_ascii_whitespace();
        byte -= 1;
    }
    table
};

/// Reads values that are separated by white space.
///
/// It waits for no byte past the one that ends a value, so it suits interactive problems. It takes
/// any line ends, Unicode spaces, a UTF-8 or UTF-16 byte-order mark and a closing Ctrl-Z. Every
/// method takes time linear in the text that it consumes.
///
/// ```
/// let mut input = common_io::Reader::new("-7 0.25 #..#\r\nAda Lovelace\r\n".as_bytes());
/// assert_eq!(input.int::<i32>()?, -7);
/// assert_eq!(input.parse::<f64>()?, 0.25);
/// assert_eq!(input.token()?, b"#..#");
/// assert_eq!(input.line()?, b"Ada Lovelace");
/// assert!(input.at_end()?);
/// # Ok::<(), common_io::Error>(())
/// ```
pub struct Reader<R> {
    source: Decoder<R>,
    /// `buffer[start..end]` is unread. `buffer[end]` is 0, which is neither a digit nor white
    /// space, so the fast path declines a number that the buffer's edge may have cut.
    buffer: Box<[u8; CAPACITY + WINDOW]>,
    start: usize,
    end: usize,
    /// The line on which the buffer starts, and the byte that came before it.
    first_line: u64,
    previous: u8,
    /// The token that was last gathered, whatever number of refills it spanned.
    token: Vec<u8>,
}

impl<R: Read> Reader<R> {
    /// Wraps `source`, which needs no buffer of its own.
    pub fn new(source: R) -> Self {
        Reader {
            source: Decoder::new(source),
            buffer: vec![0; CAPACITY + WINDOW].into_boxed_slice().try_into().unwrap(),
            start: 0,
            end: 0,
            first_line: 1,
            previous: 0,
            token: Vec::new(),
        }
    }

    /// Reads an integer, spelled as [`str::parse`] takes it, in at most 4,096 bytes.
    #[inline(always)]
    pub fn int<T: Integer>(&mut self) -> Result<T> {
        self.int_in(T::LEAST..=T::MOST)
    }

    /// Reads an integer that must lie in `range`.
    #[inline(always)]
    pub fn int_in<T: Integer>(&mut self, range: RangeInclusive<T>) -> Result<T> {
        let (least, most) = range.into_inner();
        match self.quick_int(false, least, most) {
            Some(value) => Ok(value),
            None => self.spaced_or_signed_int(least, most),
        }
    }

    /// The fast path: digits that start right here, or after the minus sign that does.
    #[inline(always)]
    fn quick_int<T: Integer>(&mut self, negative: bool, least: T, most: T) -> Option<T> {
        let start = self.start + usize::from(negative);
        let window = &self.buffer[start..start + WINDOW];
        let number = digits::parse(window.try_into().unwrap())?;
        let value = T::from_parts(negative, number.value)?;
        if !(BLANK[usize::from(window[number.len])] && least <= value && value <= most) {
            return None;
        }
        self.start = start + number.len + 1;
        Some(value)
    }

    /// The fast path again, kept out of line so that the commonest case stays short.
    #[inline(never)]
    fn spaced_or_signed_int<T: Integer>(&mut self, least: T, most: T) -> Result<T> {
        self.skip_to_text();
        let negative = T::LEAST.is_below_zero() & (self.buffer[self.start] == b'-');
        match self.quick_int(negative, least, most) {
            Some(value) => Ok(value),
            None => self.rare_int(least, most),
        }
    }

    /// Whatever the fast path declines: refills, a plus sign, long numbers and every error.
    #[cold]
    #[inline(never)]
    fn rare_int<T: Integer>(&mut self, least: T, most: T) -> Result<T> {
        let whole = self.gather(LONGEST_INTEGER, u8::is_ascii_whitespace)?.len() <= LONGEST_INTEGER;
        self.parsed()
            .filter(|value| whole && least <= *value && *value <= most)
            .ok_or_else(|| self.reject(&format!("an integer from {least} to {most}")))
    }

    /// Reads `count` integers.
    pub fn ints<T: Integer>(&mut self, count: usize) -> Result<Vec<T>> {
        let mut values = Vec::with_capacity(count.min(CAPACITY));
        for _ in 0..count {
            values.push(self.int()?);
        }
        Ok(values)
    }

    /// Reads a token of at most 16 MiB.
    pub fn token(&mut self) -> Result<&[u8]> {
        self.text("a token", u8::is_ascii_whitespace)
    }

    /// Skips white space, line ends included, and reads the rest of that line: at most 16 MiB.
    pub fn line(&mut self) -> Result<&[u8]> {
        self.text("a line", |&byte| byte == b'\n' || byte == b'\r')
    }

    /// Reads a token as any [`FromStr`] type: `f64`, `char`, `String` or your own.
    pub fn parse<T: FromStr>(&mut self) -> Result<T> {
        let expected = || format!("a value of type {}", any::type_name::<T>());
        let len = self.gather(LONGEST_TEXT, u8::is_ascii_whitespace)?.len();
        self.parsed()
            .filter(|_| (1..=LONGEST_TEXT).contains(&len))
            .ok_or_else(|| self.reject(&expected()))
    }

    /// Skips white space, and tells whether the input ends there.
    pub fn at_end(&mut self) -> Result<bool> {
        let mut skipped = 0;
        while !self.skip_to_text() {
            skipped += self.end;
            if skipped > LONGEST_TEXT {
                return Err(self.error("a value", "endless white space".to_string()));
            }
            if !self.refill()? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Fails if text is left over in what has already been read. It never waits for more.
    pub fn finish(mut self) -> Result<()> {
        if !self.skip_to_text() {
            return Ok(());
        }
        let leftover = self.unread().split(u8::is_ascii_whitespace).next();
        Err(self.error("end of input", quote(leftover.unwrap_or_default())))
    }

    fn text(&mut self, name: &str, ends: impl Fn(&u8) -> bool) -> Result<&[u8]> {
        match self.gather(LONGEST_TEXT, ends)?.len() {
            0 => Err(self.reject(name)),
            1..=LONGEST_TEXT => Ok(&self.token),
            _ => Err(self.reject(&format!("{name} of at most 16 MiB"))),
        }
    }

    /// Skips white space, then takes bytes until one `ends` the token or they outnumber `limit`.
    pub(super) fn gather(&mut self, limit: usize, ends: impl Fn(&u8) -> bool) -> Result<&[u8]> {
        self.token.clear();
        let mut more = !self.at_end()?;
        while more {
            let unread = &self.buffer[self.start..self.end];
            let len = unread.iter().position(&ends).unwrap_or(unread.len());
            self.token.extend_from_slice(&unread[..len]);
            self.start += len;
            more = self.start == self.end && self.token.len() <= limit && self.refill()?;
        }
        Ok(&self.token)
    }

    fn parsed<T: FromStr>(&self) -> Option<T> {
        str::from_utf8(&self.token).ok()?.parse().ok()
    }

    fn skip_to_text(&mut self) -> bool {
        while BLANK[usize::from(self.buffer[self.start])] {
            self.start += 1;
        }
        self.start < self.end
    }

    pub(super) fn unread(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    pub(super) fn consume(&mut self, len: usize) {
        self.start += len;
    }

    /// Replaces the used-up buffer, and tells whether there was any more input.
    fn refill(&mut self) -> Result<bool> {
        self.first_line = self.line_number();
        self.previous = *self.buffer[..self.end].last().unwrap_or(&self.previous);
        let read = self.source.read(&mut self.buffer[..CAPACITY]);
        self.start = 0;
        self.end = *read.as_ref().unwrap_or(&0);
        self.buffer[self.end] = 0;
        Ok(read.map_err(Error::Read)? > 0)
    }

    fn line_number(&self) -> u64 {
        let ends_line = |before, byte| (byte == b'\r') | ((byte == b'\n') & (before != b'\r'));
        let read = &self.buffer[..self.start];
        if read.is_empty() {
            return self.first_line;
        }
        let line = self.first_line + u64::from(ends_line(self.previous, read[0]));
        let count = |before: &[u8], bytes: &[u8]| {
            let ends = before.iter().zip(bytes).map(|(&a, &b)| u8::from(ends_line(a, b)));
            u64::from(ends.sum::<u8>())
        };
        // Blocks of one size, whose sums fit a byte, are vectorised best.
        let blocks = read.chunks_exact(128).zip(read[1..].chunks_exact(128));
        let rest = &read[128 * blocks.len()..];
        line + blocks.map(|(a, b)| count(a, b)).sum::<u64>() + count(rest, &rest[1..])
    }

    /// The error for a token that was gathered and found wanting.
    pub(super) fn reject(&self, expected: &str) -> Error {
        self.error(expected, quote(&self.token))
    }

    pub(super) fn error(&self, expected: &str, found: String) -> Error {
        Error::Input { line: self.line_number(), expected: expected.to_string(), found }
    }
}
