//! Eight decimal digits at a time.
//!
//! A "word" here is a `u64` with one digit (0 to 9) in each byte. The leading digit is in the
//! lowest byte, which is how text looks after a little-endian load.

use std::convert::TryInto;

/// Multiplying by this repeats a byte eight times.
pub const EACH: u64 = 0x0101_0101_0101_0101;
/// XOR with this turns ASCII digits into a word, and back.
pub const ZEROS: u64 = EACH * b'0' as u64;
/// The first value that a word cannot hold.
pub const E8: u64 = 100_000_000;
/// The powers of ten, up to that.
pub const SCALES: [u64; 9] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000, E8];

/// The eight bytes from `at`, with the first one lowest.
#[inline(always)]
pub fn load(bytes: &[u8], at: usize) -> u64 {
    u64::from_le_bytes(bytes[at..at + 8].try_into().unwrap())
}

/// The inverse of `load`.
#[inline(always)]
pub fn store(bytes: &mut [u8], at: usize, eight: u64) {
    bytes[at..at + 8].copy_from_slice(&eight.to_le_bytes());
}

/// Joins neighbouring digits into pairs, the pairs into fours, and the fours into one number.
#[inline]
pub fn value_of(word: u64) -> u64 {
    let pairs = (word.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(1 + (100 << 16)) >> 16) & 0x0000_ffff_0000_ffff;
    fours.wrapping_mul(1 + (10_000 << 32)) >> 32
}

/// The word for a value below `E8`.
#[inline]
pub fn word_of(value: u64) -> u64 {
    let (high, low) = (value as u32 / 10_000, value as u32 % 10_000);
    u64::from(FOURS[high as usize]) | u64::from(FOURS[low as usize]) << 32
}

/// Half a word for each value below 10^4.
pub static FOURS: [u32; 10_000] = {
    let mut table = [0; 10_000];
    let mut n = 1;
    while n < 10_000 {
        table[n] = (table[n / 10] >> 8) | ((n as u32 % 10) << 24);
        n += 1;
    }
    table
};
