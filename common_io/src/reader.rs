//! The reader's buffer, and the one way in which every value is cut out of it.

use super::*;

/// Reads values that are separated by white space, and lines as they stand.
///
/// It waits for no byte past the one that ends a value, so it suits interactive problems. It takes
/// any line ends, Unicode spaces, a UTF-8 or UTF-16 byte-order mark and a closing Ctrl-Z. Every
/// method takes time linear in the text that it looks at.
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
    source: decoder::Decoder<R>,
    /// `buffer[start..end]` is unread, and the byte that was last read stands before it. That is
    /// the one that ended the last value, if it was ASCII white space and has been seen.
    /// `buffer[end]` is 0, which is neither a digit nor white space, so a fast path declines a
    /// number that the edge may have cut. Many a `WINDOW` follows it.
    pub(super) buffer: Vec<u8>,
    pub(super) start: usize,
    end: usize,
    /// `line_at(1)`.
    pub(super) first_line: u64,
    /// What `at_end` takes for white space: less, once the program has read bytes as text.
    pub(super) spacing: fn(&[u8]) -> bool,
}

impl<R: Read> Reader<R> {
    /// Wraps `source`, which needs no buffer of its own.
    pub fn new(source: R) -> Self {
        let (source, mut buffer) = (decoder::Decoder::new(source), vec![0; CAPACITY / 2]);
        buffer[0] = b'\n';
        Reader { source, buffer, start: 1, end: 1, first_line: 1, spacing: is_gap }
    }

    /// Fails if text is left over in what has already been read. It never waits for more.
    pub fn finish(mut self) -> Result<()> {
        self.start += prefix(self.unread(), is_gap);
        match prefix(self.unread(), |c| !is_gap(c)) {
            0 => Ok(()),
            len => Err(self.reject(self.start..self.start + len, "end of input")),
        }
    }

    /// Skips what is `blank`, and consumes what `span` then measures. Tells where that lies.
    pub(super) fn take(
        &mut self,
        blank: impl Fn(&[u8]) -> bool,
        most: usize,
        span: impl Fn(&[u8]) -> usize,
    ) -> Result<Range<usize>> {
        self.start += self.blanks(blank)?;
        let len = self.measure(most, span)?;
        Ok(self.consume(len))
    }

    /// Moves past `len` bytes, and past one more if that is white space.
    pub(super) fn consume(&mut self, len: usize) -> Range<usize> {
        let taken = self.start..self.start + len;
        self.start = taken.end + usize::from(is_space(self.buffer[taken.end]));
        taken
    }

    /// The length of the white space that comes next.
    pub(super) fn blanks(&mut self, blank: impl Fn(&[u8]) -> bool) -> Result<usize> {
        match self.measure(LONGEST, |text| prefix(text, &blank))? {
            len @ 0..=LONGEST => Ok(len),
            _ => Err(self.error(self.start, "a value", "endless white space".into())),
        }
    }

    /// Reads on until `span`, which measures the start of a text, stops short of its end, or
    /// until it has passed `most`. All that it measured is then in the buffer, and still unread.
    pub(super) fn measure(&mut self, most: usize, span: impl Fn(&[u8]) -> usize) -> Result<usize> {
        let mut len = 0;
        loop {
            len += span(&self.buffer[self.start + len..self.end]);
            if self.start + len < self.end || len > most || !self.refill()? {
                return Ok(len);
            }
        }
    }

    /// The bytes from `at`, which is at most `end + 1`.
    pub(super) fn window(&self, at: usize) -> &[u8; WINDOW] {
        // The buffer is far below 4 GiB. Saying so spares a check for overflow.
        let at = at as u32 as usize;
        self.buffer[at..at + WINDOW].try_into().unwrap()
    }

    pub(super) fn unread(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// Drops what has been read, adds to what has not, and tells whether there was any more.
    #[cold]
    fn refill(&mut self) -> Result<bool> {
        if self.start > 1 {
            self.first_line = self.line_at(self.start);
            self.buffer.copy_within(self.start - 1..self.end, 0);
            (self.start, self.end) = (1, self.end - self.start + 1);
        }
        if self.buffer.len() < self.end + CAPACITY / 4 {
            self.buffer.resize(self.end + CAPACITY, 0);
        }
        let len = self.source.fill(&mut self.buffer[self.end..]);
        self.end += len.as_ref().unwrap_or(&0);
        self.buffer[self.end] = 0;
        Ok(len.map_err(Error::Read)? > 0)
    }

    /// The line of `buffer[at]`, but for a CR just before it. A CR is counted with the byte that
    /// follows it, so that CRLF counts once.
    fn line_at(&self, at: usize) -> u64 {
        let ends = |(&a, &b): (&u8, &u8)| u8::from((a == b'\r') | (b == b'\n'));
        // The sum for a block fits a byte, which is vectorised best.
        let blocks = self.buffer.chunks(224).zip(self.buffer[1..at].chunks(224));
        let counts = blocks.map(|(a, b)| a.iter().zip(b).map(ends).sum::<u8>());
        self.first_line + counts.map(u64::from).sum::<u64>()
    }

    /// The error for text that was taken and found wanting.
    pub(super) fn reject(&self, taken: Range<usize>, expected: &str) -> Error {
        self.error(taken.start, expected, error::quote(&self.buffer[taken]))
    }

    pub(super) fn error(&self, at: usize, expected: &str, found: String) -> Error {
        let line = self.line_at(at) + u64::from(self.buffer[at - 1] == b'\r');
        Error::Input { line, expected: expected.into(), found }
    }
}
