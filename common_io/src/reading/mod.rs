//! Reading: bytes go from the source through the decoder into a buffer, and values are cut from that.
//!
//! Each way of reading skips the white space before its value. It may take one space after the value
//! too, so that the next one usually starts at once, and needs no search.

mod alphabet;
mod blanks;
mod buffer;
mod decoder;
mod floats; // for: .quick_float
mod ints; // for: .int .int_in
mod letter_sets; // for: .letter_sets
mod letters; // for: .letters
mod lines; // for: .line() .raw_line
mod lists; // for: .ints
mod numeral;
pub mod readable; // for: Readable .read() .vec .index
mod search;
mod tokens; // for: .token .parse

use self::blanks::{is_blank, is_gap, is_space, prefix};
use self::buffer::Buffer;
use super::shared::error::quote;
use super::{Error, Integer, Result};
use std::io::Read;

/// The longest token, line or run of white space: endless input must end in an error.
const LONGEST: usize = 64 << 20;
/// The most letters that a list has room for before they arrive.
const MOST_RESERVED: usize = 1 << 24;

/// Reads values that are separated by white space, and lines as they stand.
///
/// A reader waits for no byte past the one that ends a value, so it suits interactive problems. It
/// takes any line ends, Unicode spaces, a UTF-8 or UTF-16 byte-order mark and a closing Ctrl-Z.
/// Every method takes time linear in the text that it looks at.
///
/// ```
/// let mut input = common_io::Reader::new("-7 0.25 #..#\r\nAda Lovelace\r\n".as_bytes());
/// assert_eq!(input.read::<(i32, f64)>()?, (-7, 0.25));
/// assert_eq!(input.token()?, b"#..#");
/// assert_eq!(input.line()?, b"Ada Lovelace");
/// assert!(input.at_end()?);
/// # Ok::<(), common_io::Error>(())
/// ```
pub struct Reader<R> {
    buffer: Buffer<R>,
    /// Whether the program has read bytes as text, in which a lone 0xA0 may be a letter.
    has_read_text: bool,
}

impl<R: Read> Reader<R> {
    /// Wraps `source`, which needs no buffer of its own.
    pub fn new(source: R) -> Self {
        Reader { buffer: Buffer::new(source), has_read_text: false }
    }

    /// Tells whether only white space is left. It consumes nothing.
    pub fn at_end(&mut self) -> Result<bool> {
        let blank = if self.has_read_text { is_blank } else { is_gap };
        Ok(self.blanks_ahead(blank)? == self.buffer.unread().len())
    }

    /// Fails if text is left over in what has already been read. It never waits for more.
    pub fn finish(mut self) -> Result<()> {
        self.buffer.advance(prefix(self.buffer.unread(), is_gap));
        match prefix(self.buffer.unread(), |c| !is_gap(c)) {
            0 => Ok(()),
            len => Err(self.reject(len, "end of input")),
        }
    }

    /// Moves past the characters that are `blank`.
    fn go_past(&mut self, blank: impl Fn(&[u8]) -> bool) -> Result<()> {
        let len = self.blanks_ahead(blank)?;
        self.buffer.advance(len);
        Ok(())
    }

    /// For the fast paths: the same for ASCII white space, as far as it has arrived.
    #[inline(always)]
    fn go_past_spaces(&mut self) {
        let spaces = self.buffer.unread().iter().take_while(|&&byte| is_space(byte)).count();
        self.buffer.advance(spaces);
    }

    /// The length of the `blank` characters that come next.
    fn blanks_ahead(&mut self, blank: impl Fn(&[u8]) -> bool) -> Result<usize> {
        match self.measure(LONGEST, |text| prefix(text, &blank))? {
            len @ 0..=LONGEST => Ok(len),
            _ => Err(self.error("a value", "more than 64 MiB of white space".into())),
        }
    }

    /// Refills until `span`, which measures the start of a text, stops short of its end, or has
    /// passed `most`. All that it measured is then in the buffer, and still unread.
    fn measure(&mut self, most: usize, span: impl Fn(&[u8]) -> usize) -> Result<usize> {
        let mut len = 0;
        loop {
            len += span(&self.buffer.unread()[len..]);
            if len < self.buffer.unread().len() || len > most || !self.buffer.refill()? {
                return Ok(len);
            }
        }
    }

    /// Moves past the next `len` bytes, which are not what was `expected`, and words the error.
    fn reject(&mut self, len: usize, expected: &str) -> Error {
        let error = self.error(expected, quote(&self.buffer.unread()[..len]));
        self.buffer.advance(len);
        error
    }

    /// An error at the place that reading has reached.
    fn error(&self, expected: &str, found: String) -> Error {
        Error::Input { line: self.buffer.line_number(), expected: expected.into(), found }
    }
}
