//! Decimal numbers, eight digits at a time.
//!
//! A "word" here is a `u64` with one digit (0 to 9) in each byte. The leading digit is in the
//! lowest byte, which is how text looks after a little-endian load.

use std::convert::TryInto;

/// Room for a sign, three words and a separator.
pub const WINDOW: usize = 32;
/// Multiplying by this repeats a byte eight times.
const EACH: u64 = 0x0101_0101_0101_0101;
/// XOR with this turns ASCII digits into a word, and back.
const ZEROS: u64 = EACH * b'0' as u64;
const E8: u64 = 100_000_000;

/// The digits at the start of some text.
pub struct Number {
    pub value: u64,
    pub len: usize,
}

/// Reads the digits at the start of `text`, if there are 1 to 19 of them: so few cannot overflow.
#[inline(always)]
pub fn parse(text: &[u8; 24]) -> Option<Number> {
    const SCALES: [u64; 8] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000];
    let mut value = 0u64;
    for at in [0, 8, 16] {
        let word = u64::from_le_bytes(text[at..at + 8].try_into().unwrap()) ^ ZEROS;
        // Adding 118 lifts a byte of 10 or more into its top bit. A carry spoils only later bytes.
        let others = (word | word.wrapping_add(EACH * 118)) & (EACH * 0x80);
        if others != 0 {
            let count = others.trailing_zeros() as usize / 8;
            let len = at + count;
            if len == 0 || len > 19 {
                break;
            }
            // Shifting out the other bytes shifts in leading zeros.
            value = value * SCALES[count] + value_of(word << 8 << (56 - 8 * count));
            return Some(Number { value, len });
        }
        value = value.wrapping_mul(E8).wrapping_add(value_of(word));
    }
    None
}

/// Joins neighbouring digits into pairs, the pairs into fours, and the fours into one number.
#[inline(always)]
fn value_of(word: u64) -> u64 {
    let pairs = (word.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(1 + (100 << 16)) >> 16) & 0x0000_ffff_0000_ffff;
    fours.wrapping_mul(1 + (10_000 << 32)) >> 32
}

/// Writes `value` at the start of `text` and returns its length. Later bytes may be overwritten.
#[inline(always)]
pub fn print(value: u64, text: &mut [u8; 24]) -> usize {
    let mut put = |at: usize, word: u64, zeros: usize| {
        text[at..at + 8].copy_from_slice(&((word ^ ZEROS) >> (8 * zeros)).to_le_bytes());
        at + 8 - zeros
    };
    // The bit in the last byte keeps one digit of a plain 0.
    let mut lead = |word: u64| put(0, word, (word | (1 << 56)).trailing_zeros() as usize / 8);
    if value < E8 {
        return lead(word_of(value));
    }
    let high = value / E8;
    let at = if high < E8 {
        lead(word_of(high))
    } else {
        let at = lead(word_of(high / E8));
        put(at, word_of(high % E8), 0)
    };
    put(at, word_of(value % E8), 0)
}

/// The word for a value below 10^8.
#[inline(always)]
fn word_of(value: u64) -> u64 {
    static FOURS: [u32; 10_000] = {
        let mut table = [0; 10_000];
        let mut n = 1;
        while n < 10_000 {
            table[n] = (table[n / 10] >> 8) | ((n as u32 % 10) << 24);
            n += 1;
        }
        table
    };
    let four = |n: u32| u64::from(FOURS[n as usize]);
    four(value as u32 / 10_000) | (four(value as u32 % 10_000) << 32)
}
