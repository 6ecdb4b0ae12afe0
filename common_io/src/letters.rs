//! Bulk reading of letters, with no branch that depends on which of them come.

use super::alphabet::*;
use super::*;

impl<R: Read> Reader<R> {
    /// Reads `count` letters, with or without white space between them, as the values that
    /// `alphabet` pairs them with. A letter's other case is taken too, unless it is listed itself.
    /// White space in `alphabet` is an error: [`raw_line`](Self::raw_line) reads such text.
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
        let steps = byte_codes(&letters, |_| 1)?;
        let values = byte_codes(&letters, |index| index as u8)?
            .map(|index| alphabet[usize::from(index).min(letters.len() - 1)].1);
        // A huge `count` in a short input gets an error, and not an allocation.
        let mut items = Vec::with_capacity(count.min(LONGEST));
        let mut found = [values[0]; SWEEP];
        while items.len() < count {
            self.start += self.blanks(|c| is_gap(c) && steps[usize::from(c[0])] != 1)?;
            let unread = self.unread();
            let text = &unread[..unread.len().min(SWEEP).min(count - items.len())];
            let width = 1 + usize::from(is_space(self.buffer[self.start + 1]));
            let mut len = text.len() / width;
            let mut used = len * width;
            if !translate(text, alphabet, &mut found[..len]) {
                (used, len) = (0, 0);
                let bytes = text.iter().map(|&byte| usize::from(byte));
                for byte in bytes.take_while(|&byte| steps[byte] != UNKNOWN) {
                    // White space is stored too, and overwritten by the next letter.
                    found[len % SWEEP] = values[byte];
                    (used, len) = (used + 1, len + usize::from(steps[byte]));
                }
            }
            if used == 0 {
                let found = match unread {
                    [] => too_few(items.len(), count),
                    _ => error::quote(first_character(unread)),
                };
                return Err(self.error(self.start, &list(&letters), found));
            }
            items.extend_from_slice(&found[..len]);
            self.start += used;
        }
        Ok(items)
    }
}

/// The vectorised way to fill `found`, if `text` is all listed letters, or has twice the bytes and
/// the same blank after each letter. Tells whether it was such.
fn translate<T: Copy>(text: &[u8], alphabet: &[(u8, T)], found: &mut [T]) -> bool {
    // A third byte that is blank, as in a CRLF file, rules both out.
    if is_space(*text.get(2).unwrap_or(&b' ')) {
        return false;
    }
    let (mut letters, mut differences) = (text.to_vec(), 0);
    if found.len() < text.len() {
        for (letter, pair) in letters.iter_mut().zip(text.chunks_exact(2)) {
            let pair = u16::from_le_bytes([pair[0], pair[1]]);
            differences |= pair ^ u16::from(text[1]) << 8;
            *letter = pair as u8;
        }
    }
    let mut known = vec![0; found.len()];
    for &(letter, value) in alphabet {
        for ((slot, known), &byte) in found.iter_mut().zip(&mut known).zip(&letters) {
            *slot = if byte == letter { value } else { *slot };
            *known |= u8::from(byte == letter);
        }
    }
    differences <= 0xff && known.iter().fold(1, |all, known| all & known) == 1
}
