//! Finding the integer that some text starts with, a word of digits at a time.

use super::super::shared::integer::Parts;
use super::super::shared::word::{load, value_of, E8, EACH, SCALES, ZEROS};

/// Text that may start with an integer. It has at least 45 bytes.
pub struct Numeral<'a> {
    text: &'a [u8],
    negative: bool,
    /// The first word, with a minus sign read as a leading 0, which spares a branch.
    first: u64,
}

/// An integer, the length of its text, and the byte after that.
pub struct Scanned {
    pub parts: Parts,
    pub len: usize,
    pub next: u8,
}

impl<'a> Numeral<'a> {
    #[inline(always)]
    pub fn unsigned(text: &'a [u8]) -> Self {
        Numeral { text, negative: false, first: word_at(text, 0) }
    }

    #[inline(always)]
    pub fn signed(text: &'a [u8]) -> Self {
        let negative = text[0] == b'-';
        let minus_to_zero = u64::from(negative) * u64::from(b'-' ^ b'0');
        Numeral { text, negative, first: word_at(text, 0) ^ minus_to_zero }
    }

    /// Takes up to 19 bytes, which cannot overflow 64 bits.
    #[inline(always)]
    pub fn short(&self) -> Option<Scanned> {
        if let Some(len) = digits_in(self.first) {
            if len <= usize::from(self.negative) {
                return None;
            }
            return self.found(value_of(self.first << (64 - 8 * len)).into(), len);
        }
        let (eight, second) = (value_of(self.first), word_at(self.text, 8));
        if let Some(len) = digits_in(second) {
            return self.found((eight * SCALES[len] + value_of_first(len, second)).into(), 8 + len);
        }
        let (sixteen, third) = (eight * E8 + value_of(second), word_at(self.text, 16));
        match digits_in(third) {
            Some(len @ 0..=3) => {
                self.found((sixteen * SCALES[len] + value_of_first(len, third)).into(), 16 + len)
            }
            _ => None,
        }
    }

    /// Takes as much as fits 128 bits.
    #[inline(always)]
    pub fn long(&self) -> Option<Scanned> {
        let second = word_at(self.text, 8);
        if digits_in(self.first).is_some() || digits_in(second).is_some() {
            return self.short();
        }
        let mut value = u128::from(value_of(self.first) * E8 + value_of(second));
        // Seven at a time, which is the most that `value_of_first` takes.
        for at in [16, 23, 30, 37] {
            let word = word_at(self.text, at);
            let len = digits_in(word).unwrap_or(7);
            value = value.checked_mul(SCALES[len].into())?;
            value = value.checked_add(value_of_first(len, word).into())?;
            if len < 7 {
                return self.found(value, at + len);
            }
        }
        None
    }

    #[inline(always)]
    fn found(&self, magnitude: u128, len: usize) -> Option<Scanned> {
        let parts = Parts { negative: self.negative, magnitude };
        Some(Scanned { parts, len, next: self.text[len] })
    }
}

#[inline(always)]
fn word_at(text: &[u8], at: usize) -> u64 {
    load(text, at) ^ ZEROS
}

/// How many digits `word` starts with, unless it is all digits.
#[inline(always)]
fn digits_in(word: u64) -> Option<usize> {
    // Adding 118 lifts a byte of 10 or more into its top bit. A carry spoils only later bytes.
    let others = (word | word.wrapping_add(EACH * 118)) & (EACH * 0x80);
    (others != 0).then(|| others.trailing_zeros() as usize / 8)
}

/// The value of the first 0 to 7 digits of `word`. Shifting out the rest shifts in leading zeros.
#[inline(always)]
fn value_of_first(len: usize, word: u64) -> u64 {
    value_of(word << 8 << (56 - 8 * len))
}
