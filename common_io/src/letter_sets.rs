//! Bulk reading of sets of letters, with no branch that depends on which letters come.

use super::alphabet::*;
use super::*;

/// The set of no letters. Its one bit makes `UNKNOWN` clash with every set, as a repeat does.
const EMPTY: u8 = 0x80;

impl<R: Read> Reader<R> {
    /// Reads `count` tokens, each of different letters from `alphabet`, in any order and either
    /// case. `make` gets each as a bit set, in which bit `i` stands for `alphabet[i]`.
    /// White space in `alphabet` is an error.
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
        let bits = byte_codes(alphabet, |index| 1 << index)?;
        let keeps = bits.map(|bit| if bit == 0 { EMPTY } else { 0xff });
        let gap = |c: &[u8]| is_gap(c) && matches!(bits[usize::from(c[0])], 0 | UNKNOWN);
        let expected = format!("letters {} with no repeat", list(alphabet));
        // A huge `count` in a short input gets an error, and not an allocation.
        let mut items = Vec::with_capacity(count.min(LONGEST));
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
            self.start += used - (set as u8 ^ EMPTY).count_ones() as usize;
            let taken = self.take(gap, SWEEP, |text| prefix(text, |c| !gap(c)))?;
            let mut token_bits =
                self.buffer[taken.clone()].iter().map(|&byte| bits[usize::from(byte)]);
            match token_bits.try_fold(EMPTY, |set, bit| (set & bit == 0).then_some(set | bit)) {
                Some(EMPTY) => {
                    return Err(self.error(self.start, &expected, too_few(items.len(), count)))
                }
                Some(set) => items.push(make(set ^ EMPTY)),
                None => return Err(self.reject(taken, &expected)),
            }
        }
        Ok(items)
    }
}
