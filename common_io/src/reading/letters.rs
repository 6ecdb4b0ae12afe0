//! Bulk reading of letters, with no branch that depends on which of them come.

use super::alphabet::{too_few, Alphabet, Swept, Symbol, SWEEP};
use super::blanks::{first_character, is_space};
use super::{quote, Reader, Result, MOST_RESERVED};
use std::io::Read;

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
        let pairs = alphabet;
        let alphabet = Alphabet::new(&pairs.iter().map(|pair| pair.0).collect::<Vec<u8>>())?;
        let mut found = [pairs[0].1; SWEEP];
        // A huge `count` in a short input gets an error, and not an allocation.
        let mut items = Vec::with_capacity(count.min(MOST_RESERVED));
        while items.len() < count {
            self.go_past(|c| alphabet.is_gap(c))?;
            let unread = self.buffer.unread();
            if unread.is_empty() {
                return Err(self.error(&alphabet.names, too_few(items.len(), count)));
            }
            let text = &unread[..unread.len().min(SWEEP).min(count - items.len())];
            let Swept { bytes, values } = vectorised(text, pairs, &mut found)
                .unwrap_or_else(|| any_layout(text, pairs, &alphabet, &mut found));
            if bytes == 0 {
                return Err(self.error(&alphabet.names, quote(first_character(unread))));
            }
            items.extend_from_slice(&found[..values]);
            self.buffer.advance(bytes);
        }
        Ok(items)
    }
}

/// The first three bytes tell which of the two fast ways is worth a try.
fn vectorised<T: Copy>(text: &[u8], pairs: &[(u8, T)], found: &mut [T]) -> Option<Swept> {
    match *text {
        [_, _, third, ..] if !third.is_ascii_graphic() => None,
        [_, second, ..] if is_space(second) => evenly_spaced(text, pairs, found),
        _ => unbroken(text, pairs, found),
    }
}

/// For text that is all listed letters. It makes one pass for each of them.
fn unbroken<T: Copy>(text: &[u8], pairs: &[(u8, T)], found: &mut [T]) -> Option<Swept> {
    let mut known = vec![0; text.len()];
    for &(letter, value) in pairs {
        for ((slot, known), &byte) in found.iter_mut().zip(&mut known).zip(text) {
            *slot = if byte == letter { value } else { *slot };
            *known |= u8::from(byte == letter);
        }
    }
    let all_known = known.iter().fold(1, |all, known| all & known) == 1;
    all_known.then_some(Swept { bytes: text.len(), values: text.len() })
}

/// For listed letters that each have the same space after them.
fn evenly_spaced<T: Copy>(text: &[u8], pairs: &[(u8, T)], found: &mut [T]) -> Option<Swept> {
    let (mut letters, mut differences) = (vec![0; text.len() / 2], 0);
    for (letter, two) in letters.iter_mut().zip(text.chunks_exact(2)) {
        // The loop is vectorised only if both bytes are used as one `u16`, with the space on top.
        let two = u16::from_le_bytes([two[0], two[1]]);
        differences |= two ^ u16::from(text[1]) << 8;
        *letter = two as u8;
    }
    if differences > 0xff {
        return None;
    }
    let Swept { bytes, values } = unbroken(&letters, pairs, found)?;
    Some(Swept { bytes: 2 * bytes, values })
}

/// Goes up to the first byte that is neither a letter nor white space.
fn any_layout<T: Copy>(
    text: &[u8],
    pairs: &[(u8, T)],
    alphabet: &Alphabet,
    found: &mut [T],
) -> Swept {
    let mut values = 0;
    for (bytes, &byte) in text.iter().enumerate() {
        match alphabet.symbols[usize::from(byte)] {
            Symbol::Letter(index) => {
                found[values] = pairs[usize::from(index)].1;
                values += 1;
            }
            Symbol::Space => {}
            Symbol::Other => return Swept { bytes, values },
        }
    }
    Swept { bytes: text.len(), values }
}
