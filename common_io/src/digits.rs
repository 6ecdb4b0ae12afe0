//! Decimal numbers, eight digits at a time.
//!
//! A "word" here is a `u64` with one digit (0 to 9) in each byte. The leading digit is in the
//! lowest byte, which is how text looks after a little-endian load.

use super::shared::word::value_of;
use std::convert::TryInto;

/// Six words: room for any 128-bit integer, its sign and a separator.
pub const WINDOW: usize = 48;
/// Multiplying by this repeats a byte eight times.
const EACH: u64 = 0x0101_0101_0101_0101;
/// XOR with this turns ASCII digits into a word, and back.
const ZEROS: u64 = EACH * b'0' as u64;
const E8: u64 = 100_000_000;
const SCALES: [u64; 9] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, E8 / 10, E8];

/// The digits at the start of some text.
pub struct Number {
    pub value: u128,
    pub len: usize,
}

/// Reads the digits at the start of `text`, if there are any. If the number is `negative`, its
/// minus sign is read as a leading 0. Up to 19 digits cannot overflow. More are read if they may be
/// `many`, and fit 128 bits.
#[inline(always)]
pub fn scan(text: &[u8; WINDOW], negative: bool, many: bool) -> Option<Number> {
    let minus = |at| u64::from(negative && at == 0) * u64::from(b'-' ^ b'0');
    let word = |at| u64::from_le_bytes(text[at..at + 8].try_into().unwrap()) ^ ZEROS ^ minus(at);
    // Shifting out what follows the first `len` digits shifts in leading zeros.
    let part = |at, len| value_of(word(at) << 8 << (56 - 8 * len));
    let end = |high: u64, at, len: usize| {
        Some(Number { value: (high * SCALES[len] + part(at, len)).into(), len: at + len })
    };
    if let Some(len) = digits_in(word(0)) {
        let value = value_of(word(0).checked_shl(64 - 8 * len as u32)?).into();
        return (len > negative.into()).then_some(Number { value, len });
    }
    if let Some(len) = digits_in(word(8)) {
        return end(value_of(word(0)), 8, len);
    }
    let high = value_of(word(0)) * E8 + value_of(word(8));
    if let Some(len @ 0..=3) = digits_in(word(16)) {
        return end(high, 16, len);
    }
    let mut value = many.then_some(u128::from(high))?;
    // Seven at a time, which is the most that `part` takes.
    for at in [16, 23, 30, 37] {
        let len = digits_in(word(at)).unwrap_or(7);
        value = value.checked_mul(SCALES[len].into())?.checked_add(part(at, len).into())?;
        if len < 7 {
            return Some(Number { value, len: at + len });
        }
    }
    None
}

/// How many digits `word` starts with, unless it is all digits.
#[inline]
fn digits_in(word: u64) -> Option<usize> {
    // Adding 118 lifts a byte of 10 or more into its top bit. A carry spoils only later bytes.
    let others = (word | word.wrapping_add(EACH * 118)) & (EACH * 0x80);
    (others != 0).then(|| others.trailing_zeros() as usize / 8)
}
