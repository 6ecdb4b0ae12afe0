//! Bulk reading of letters and of sets of letters.
//!
//! Both methods alternate between a sweep over the buffer, whose branches do not depend on which
//! letters come, and one careful step, which deals with refills and errors.

use super::error::{quote, Error, Result};
use super::Reader;
use std::io::Read;

/// The most bytes in one sweep.
const SWEEP: usize = 4096;
/// The most items that get room before they have been seen.
const TRUSTED_COUNT: usize = 1 << 24;
/// In a table of byte codes: not allowed. White space is 0.
const UNKNOWN: u8 = 0xff;

impl<R: Read> Reader<R> {
    /// Reads `count` letters, with or without white space between them, as the values that
    /// `alphabet` pairs them with. A letter's other case is taken too, unless it is listed itself.
    ///
    /// ```
    /// let mut input = common_io::Reader::new("YN\ny".as_bytes());
    /// let votes = input.letters(3, &[(b'Y', true), (b'N', false)])?;
    /// assert_eq!(votes, [true, false, true]);
    /// # Ok::<(), common_io::Error>(())
    /// ```
    ///
    /// # Panics
    /// If `alphabet` is empty.
    pub fn letters<T: Copy>(&mut self, count: usize, alphabet: &[(u8, T)]) -> Result<Vec<T>> {
        let letters: Vec<u8> = alphabet.iter().map(|entry| entry.0).collect();
        let steps = byte_codes(&letters, |_| 1);
        let values = byte_codes(&letters, |index| index as u8)
            .map(|index| alphabet.get(usize::from(index)).unwrap_or(&alphabet[0]).1);
        let mut items = Vec::with_capacity(count.min(TRUSTED_COUNT));
        let mut found = [values[0]; SWEEP];
        while items.len() < count {
            if self.at_end()? {
                return Err(self.too_few(&list(&letters), items.len(), count));
            }
            let unread = self.unread();
            let text = &unread[..unread.len().min(SWEEP).min(count - items.len())];
            let (mut used, mut len) = (0, 0);
            for &byte in text {
                let step = steps[usize::from(byte)];
                if step == UNKNOWN {
                    break;
                }
                // White space is stored too, and overwritten by the next letter.
                found[len % SWEEP] = values[usize::from(byte)];
                len += usize::from(step);
                used += 1;
            }
            if used == 0 {
                let tail = unread[1..].iter().take_while(|&&byte| byte >> 6 == 0b10);
                return Err(self.error(&list(&letters), quote(&unread[..=tail.count()])));
            }
            items.extend_from_slice(&found[..len]);
            self.consume(used);
        }
        Ok(items)
    }

    /// Reads `count` tokens, each of different letters from `alphabet`, in any order and either
    /// case. `make` gets each as a bit set, in which bit `i` stands for `alphabet[i]`.
    ///
    /// ```
    /// let mut input = common_io::Reader::new("rw x xr".as_bytes());
    /// assert_eq!(input.letter_sets(3, b"xwr", |bits| bits)?, [0b110, 0b001, 0b101]);
    /// # Ok::<(), common_io::Error>(())
    /// ```
    ///
    /// # Panics
    /// If `alphabet` has more than 7 letters.
    pub fn letter_sets<T>(
        &mut self,
        count: usize,
        alphabet: &[u8],
        make: impl Fn(u8) -> T,
    ) -> Result<Vec<T>> {
        assert!(alphabet.len() <= 7, "a set has at most 7 letters");
        let bits = byte_codes(alphabet, |index| 1 << index);
        let expected = format!("letters from {} with no repeats", list(alphabet));
        let mut items = Vec::with_capacity(count.min(TRUSTED_COUNT));
        let mut found = [0; SWEEP];
        while items.len() < count {
            let unread = self.unread();
            let most = (count - items.len()).min(SWEEP / 2) * 2 - 1;
            let text = &unread[..unread.len().min(most)];
            let (mut used, mut len, mut set) = (0, 0, 0x80u8);
            for &byte in text {
                let bit = bits[usize::from(byte)];
                if set & bit != 0 {
                    break;
                }
                found[len % SWEEP] = set;
                len += usize::from((bit == 0) & (set != 0x80));
                set = if bit == 0 { 0x80 } else { set | bit };
                used += 1;
            }
            items.extend(found[..len].iter().map(|set| make(set & 0x7f)));
            self.consume(used - (set & 0x7f).count_ones() as usize);

            let token = self.gather(SWEEP, u8::is_ascii_whitespace)?;
            let set = token.iter().try_fold(0x80, |set, &byte| {
                let bit = bits[usize::from(byte)];
                (set & bit == 0).then_some(set | bit)
            });
            match set {
                Some(0x80) => return Err(self.too_few(&expected, items.len(), count)),
                Some(set) => items.push(make(set & 0x7f)),
                None => return Err(self.reject(&expected)),
            }
        }
        Ok(items)
    }

    fn too_few(&self, expected: &str, read: usize, count: usize) -> Error {
        self.error(
            expected,
            format!("end of input after {read} of {count} items"),
        )
    }
}

/// Gives each letter `code(its index)`, white space 0, and every other byte `UNKNOWN`.
fn byte_codes(letters: &[u8], code: impl Fn(usize) -> u8) -> [u8; 256] {
    let mut codes = [UNKNOWN; 256];
    for spell in [u8::to_ascii_lowercase, u8::to_ascii_uppercase, u8::clone] {
        for (index, letter) in letters.iter().enumerate() {
            codes[usize::from(spell(letter))] = code(index);
        }
    }
    for &blank in b" \t\n\x0c\r" {
        codes[usize::from(blank)] = 0;
    }
    codes
}

/// Words `BSG` as "B, S or G".
fn list(letters: &[u8]) -> String {
    let mut text = String::new();
    for (index, letter) in letters.iter().enumerate() {
        if index > 0 {
            text += if index + 1 < letters.len() {
                ", "
            } else {
                " or "
            };
        }
        text += &letter.escape_ascii().to_string();
    }
    text
}
