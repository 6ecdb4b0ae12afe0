//! Bulk reading of letters and of sets of letters.
//!
//! Both sweep through the buffer with no branch that depends on which letters come.

use super::decoder::first_character;
use super::error::{quote, Error, Result};
use super::reader::{Reader, BLANK};
use std::io::Read;

/// The most bytes in one sweep.
const SWEEP: usize = 4096;
/// The most items that get room before they have been seen.
const TRUSTED_COUNT: usize = 1 << 24;
/// The code of a byte that is neither a letter nor white space.
const UNKNOWN: u8 = 0xff;
/// The set of no letters. Its one bit makes `UNKNOWN` clash with every set, as a repeat does.
const EMPTY: u8 = 0x80;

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
            .map(|index| alphabet[usize::from(index).min(letters.len() - 1)].1);
        let mut items = Vec::with_capacity(count.min(TRUSTED_COUNT));
        let mut found = [values[0]; SWEEP];
        while items.len() < count {
            if self.at_end()? {
                return Err(self.too_few(&list(&letters), items.len(), count));
            }
            let unread = self.unread();
            let text = &unread[..unread.len().min(SWEEP).min(count - items.len())];
            let (mut used, mut len) = (text.len(), text.len());
            if !translate_word(text, alphabet, &mut found) {
                len = 0;
                for (at, &byte) in text.iter().enumerate() {
                    let step = steps[usize::from(byte)];
                    if step == UNKNOWN {
                        used = at;
                        break;
                    }
                    // White space is stored too, and overwritten by the next letter.
                    found[len % SWEEP] = values[usize::from(byte)];
                    len += usize::from(step);
                }
            }
            if used == 0 {
                return Err(self.error(&list(&letters), quote(first_character(unread))));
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
    pub fn letter_sets<T, F>(&mut self, count: usize, alphabet: &[u8], make: F) -> Result<Vec<T>>
    where
        F: Fn(u8) -> T,
    {
        assert!(alphabet.len() <= 7, "a set has at most 7 letters");
        let bits = byte_codes(alphabet, |index| 1 << index);
        let keeps = bits.map(|bit| if bit == 0 { EMPTY } else { 0xff });
        let expected = format!("letters {} with no repeat", list(alphabet));
        let mut items = Vec::with_capacity(count.min(TRUSTED_COUNT));
        let mut found = [0; SWEEP];
        while items.len() < count {
            // An item and its separator take two bytes, so this stops short of the last item.
            let most = (count - items.len()).min(SWEEP / 2) * 2 - 1;
            let text = &self.unread()[..self.unread().len().min(most)];
            let (mut used, mut len, mut set) = (text.len(), 0, u32::from(EMPTY));
            for (at, &byte) in text.iter().enumerate() {
                let bit = u32::from(bits[usize::from(byte)]);
                if set & bit != 0 {
                    used = at;
                    break;
                }
                // A letter grows the set. White space empties it, which ends an item.
                let next = (set | bit) & u32::from(keeps[usize::from(byte)]);
                found[len % SWEEP] = set as u8;
                len += usize::from(next < set);
                set = next;
            }
            items.extend(found[..len].iter().map(|set| make(set ^ EMPTY)));

            // Go back to the start of the token that the sweep stopped in, and read it with care.
            self.consume(used - (set as u8 ^ EMPTY).count_ones() as usize);
            let token = self.gather(SWEEP, u8::is_ascii_whitespace)?;
            let mut token_bits = token.iter().map(|&byte| bits[usize::from(byte)]);
            match token_bits.try_fold(EMPTY, |set, bit| (set & bit == 0).then_some(set | bit)) {
                Some(EMPTY) => return Err(self.too_few(&expected, items.len(), count)),
                Some(set) => items.push(make(set ^ EMPTY)),
                None => return Err(self.reject(&expected)),
            }
        }
        Ok(items)
    }

    fn too_few(&self, expected: &str, read: usize, count: usize) -> Error {
        self.error(expected, format!("end of input after {read} of {count} items"))
    }
}

/// The vectorised way for text that is all listed letters. Tells whether `text` was such.
fn translate_word<T: Copy>(text: &[u8], alphabet: &[(u8, T)], found: &mut [T]) -> bool {
    if !text.iter().take(4).all(u8::is_ascii_graphic) {
        return false;
    }
    let mut known = vec![0; text.len()];
    for &(letter, value) in alphabet {
        for ((slot, known), &byte) in found.iter_mut().zip(&mut known).zip(text) {
            *slot = if byte == letter { value } else { *slot };
            *known |= u8::from(byte == letter);
        }
    }
    known.iter().fold(1, |all, known| all & known) == 1
}

/// Gives each letter `code(its index)`, white space 0, and every other byte `UNKNOWN`.
fn byte_codes(letters: &[u8], code: impl Fn(usize) -> u8) -> [u8; 256] {
    let mut codes = BLANK.map(|blank| if blank { 0 } else { UNKNOWN });
    for spell in [u8::to_ascii_lowercase, u8::to_ascii_uppercase, u8::clone] {
        for (index, letter) in letters.iter().enumerate() {
            codes[usize::from(spell(letter))] = code(index);
        }
    }
    codes
}

/// Words `BSG` as "B, S or G".
fn list(letters: &[u8]) -> String {
    let names: Vec<String> = letters.iter().map(|c| c.escape_ascii().to_string()).collect();
    match names.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} or {last}", rest.join(", ")),
        _ => names.concat(),
    }
}
