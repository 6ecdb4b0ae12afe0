//! Bulk reading of sets of letters, with no branch that depends on which letters come.

use super::alphabet::{too_few, Alphabet, Swept, Symbol, SWEEP};
use super::blanks::prefix;
use super::{Reader, Result, MOST_RESERVED};
use std::io::Read;

/// The set of no letters. Every set has this bit, so `OTHER` clashes with each, as a repeat does.
const EMPTY: u8 = 0x80;
/// The bits of a byte that is neither a letter nor white space.
const OTHER: u8 = 0xff;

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
        let alphabet = Alphabet::new(alphabet)?;
        let mut sweeper = Sweeper::new(&alphabet);
        let expected = format!("letters {} with no repeat", alphabet.names);
        // A huge `count` in a short input gets an error, and not an allocation.
        let mut items = Vec::with_capacity(count.min(MOST_RESERVED));
        while items.len() < count {
            // An item and its separator take two bytes, so this stops short of the last item.
            let most = (count - items.len()).min(SWEEP / 2) * 2 - 1;
            let unread = self.buffer.unread();
            let Swept { bytes, values } = sweeper.sweep(&unread[..unread.len().min(most)]);
            items.extend(sweeper.found[..values].iter().map(|set| make(set ^ EMPTY)));
            self.buffer.advance(bytes);

            // The token at which the sweep stopped may be cut short, or wrong.
            self.go_past(|c| alphabet.is_gap(c))?;
            let len = self.measure(SWEEP, |text| prefix(text, |c| !alphabet.is_gap(c)))?;
            match sweeper.set_of(&self.buffer.unread()[..len]) {
                Some(EMPTY) => return Err(self.error(&expected, too_few(items.len(), count))),
                Some(set) => items.push(make(set ^ EMPTY)),
                None => return Err(self.reject(len, &expected)),
            }
            self.buffer.advance(len);
        }
        Ok(items)
    }
}

/// Turns a stretch of text into sets.
struct Sweeper {
    /// What each byte adds to a set.
    bits: [u8; 256],
    /// What is left of a set after each byte: all of it, or after white space, `EMPTY`.
    masks: [u8; 256],
    found: [u8; SWEEP],
}

impl Sweeper {
    fn new(alphabet: &Alphabet) -> Sweeper {
        let bits = alphabet.symbols.map(|symbol| match symbol {
            Symbol::Letter(index) => 1 << index,
            Symbol::Space => 0,
            Symbol::Other => OTHER,
        });
        let masks = bits.map(|bits| if bits == 0 { EMPTY } else { 0xff });
        Sweeper { bits, masks, found: [0; SWEEP] }
    }

    /// Goes up to the first token that is not a set with white space after it.
    fn sweep(&mut self, text: &[u8]) -> Swept {
        let (mut end, mut values, mut set) = (text.len(), 0, u32::from(EMPTY));
        for (at, &byte) in text.iter().enumerate() {
            let bits = u32::from(self.bits[usize::from(byte)]);
            if set & bits != 0 {
                end = at;
                break;
            }
            // A letter grows the set. White space empties it, which ends an item.
            let next = (set | bits) & u32::from(self.masks[usize::from(byte)]);
            self.found[values % SWEEP] = set as u8;
            values += usize::from(next < set);
            set = next;
        }
        let unfinished = (set as u8 ^ EMPTY).count_ones() as usize;
        Swept { bytes: end - unfinished, values }
    }

    fn set_of(&self, token: &[u8]) -> Option<u8> {
        let mut bits = token.iter().map(|&byte| self.bits[usize::from(byte)]);
        bits.try_fold(EMPTY, |set, bits| (set & bits == 0).then_some(set | bits))
    }
}
