//! What the bulk readers of letters share.

use super::blanks::{is_gap, is_space};
use super::Result;

/// The most bytes in one sweep.
pub const SWEEP: usize = 4096;

/// How many bytes a sweep got through, and how many values it found in them.
pub struct Swept {
    pub bytes: usize,
    pub values: usize,
}

#[derive(Clone, Copy)]
pub enum Symbol {
    /// A letter, by its index in the alphabet.
    Letter(u8),
    Space,
    Other,
}

pub struct Alphabet {
    /// What each byte is.
    pub symbols: [Symbol; 256],
    /// The letters for a message, as in "B, S or G".
    pub names: String,
}

impl Alphabet {
    pub fn new(letters: &[u8]) -> Result<Alphabet> {
        if letters.iter().copied().any(is_space) {
            return Err("an alphabet cannot hold white space".into());
        }
        let unlisted = |byte| if is_space(byte as u8) { Symbol::Space } else { Symbol::Other };
        let mut symbols = std::array::from_fn(unlisted);
        for (&letter, index) in letters.iter().zip(0..=u8::MAX) {
            symbols[usize::from(letter.to_ascii_lowercase())] = Symbol::Letter(index);
            symbols[usize::from(letter.to_ascii_uppercase())] = Symbol::Letter(index);
        }
        // A letter that is listed itself wins over the other case of another.
        for (&letter, index) in letters.iter().zip(0..=u8::MAX) {
            symbols[usize::from(letter)] = Symbol::Letter(index);
        }
        Ok(Alphabet { symbols, names: names(letters) })
    }

    /// Whether the character `c` is white space. A listed byte never is, not even 0xA0.
    pub fn is_gap(&self, c: &[u8]) -> bool {
        is_gap(c) && !matches!(self.symbols[usize::from(c[0])], Symbol::Letter(_))
    }
}

fn names(letters: &[u8]) -> String {
    let names: Vec<String> = letters.iter().map(|c| c.escape_ascii().to_string()).collect();
    match names.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => names.concat(),
    }
}

pub fn too_few(read: usize, count: usize) -> String {
    format!("end of input after {read} of {count} items")
}
