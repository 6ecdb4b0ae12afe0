//! Reading tokens, as bytes or as whatever parses from them.

use super::blanks::{first_character, is_blank, is_gap, is_space};
use super::search::visible_len;
use super::{Reader, Result, LONGEST};
use std::any::type_name;
use std::io::Read;
use std::str::{self, FromStr};

impl<R: Read> Reader<R> {
    /// Reads a token of at most 64 MiB, in any encoding.
    #[inline(always)]
    pub fn token(&mut self) -> Result<&[u8]> {
        self.has_read_text = true;
        match self.short_token_len() {
            Some(len) => Ok(self.buffer.take(len, 1)),
            None => self.rare_token(),
        }
    }

    /// Reads a token of at most 64 MiB as any [`FromStr`] type, such as your own.
    pub fn parse<T: FromStr>(&mut self) -> Result<T> {
        self.go_past_spaces();
        let len = match self.short_token_len() {
            Some(len) => len,
            None => self.go_to_token(is_gap)?,
        };
        match str::from_utf8(&self.buffer.unread()[..len]).map(T::from_str) {
            Ok(Ok(value)) if (1..=LONGEST).contains(&len) => {
                self.buffer.advance(len);
                Ok(value)
            }
            _ => {
                let expected = format!("a value of type {}", type_name::<T>());
                self.check_len(len, &expected)?;
                Err(self.reject(len, &expected))
            }
        }
    }

    /// The fast path: up to 16 bytes of ASCII, and then a space.
    #[inline(always)]
    fn short_token_len(&self) -> Option<usize> {
        let window = self.buffer.window(0);
        let len = visible_len(&window[..16]);
        (len > 0 && is_space(window[len])).then_some(len)
    }

    #[inline(never)]
    fn rare_token(&mut self) -> Result<&[u8]> {
        let len = self.go_to_token(is_blank)?;
        self.check_len(len, "a token")?;
        let space = usize::from(is_space(self.buffer.window(len)[0]));
        Ok(self.buffer.take(len, space))
    }

    /// Skips what is `blank`, and gives the length of what stands before the next such character.
    fn go_to_token(&mut self, blank: impl Fn(&[u8]) -> bool) -> Result<usize> {
        self.go_past(&blank)?;
        self.measure(LONGEST, |text| {
            let mut len = visible_len(text);
            while len < text.len() && !blank(first_character(&text[len..])) {
                len += first_character(&text[len..]).len();
                len += visible_len(&text[len..]);
            }
            len
        })
    }
}
