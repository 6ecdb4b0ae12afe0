//! Reading tokens, as bytes or as whatever parses from them.

use super::*;

impl<R: Read> Reader<R> {
    /// Reads a token of at most 16 MiB, in any encoding.
    #[inline]
    pub fn token(&mut self) -> Result<&[u8]> {
        self.spacing = is_blank;
        let taken = self.word(is_blank)?;
        self.bounded(taken, "a token")
    }

    /// Reads a token as any [`FromStr`](str::FromStr) type, such as your own.
    pub fn parse<T: str::FromStr>(&mut self) -> Result<T> {
        let taken = self.word(is_gap)?;
        match str::from_utf8(&self.buffer[taken.clone()]).map(T::from_str) {
            Ok(Ok(value)) if (1..=LONGEST).contains(&taken.len()) => Ok(value),
            _ => {
                Err(self.reject(taken, &format!("a value of type {}", std::any::type_name::<T>())))
            }
        }
    }

    /// Takes what stands between two runs of `blank`.
    #[inline(always)]
    fn word(&mut self, blank: impl Fn(&[u8]) -> bool) -> Result<Range<usize>> {
        let (start, len) = (self.start, search::plain_len(&self.buffer[self.start..], b'!', true));
        if len > 0 && is_space(self.buffer[start + len]) {
            self.start += len + 1;
            return Ok(start..start + len);
        }
        self.rare_word(blank)
    }

    /// After more white space, at the edge of the buffer, or not all in ASCII.
    #[inline(never)]
    fn rare_word(&mut self, blank: impl Fn(&[u8]) -> bool) -> Result<Range<usize>> {
        self.take(&blank, LONGEST, |text| {
            let mut len = 0;
            loop {
                len += search::plain_len(&text[len..], b'!', true);
                if len == text.len() || blank(first_character(&text[len..])) {
                    return len;
                }
                len += first_character(&text[len..]).len();
            }
        })
    }
}
