//! Spelling integers. Each function drafts at the start of `room`, a whole word at a time, so it
//! may leave anything in the bytes after the number.

use super::super::shared::integer::Parts;
use super::super::shared::word::{store, word_of, E8, SCALES, ZEROS};

/// Enough for any integer with its sign, and a word more.
pub const ROOM: usize = 48;

/// Returns the length.
#[inline(always)]
pub fn signed(Parts { negative, magnitude }: Parts, room: &mut [u8]) -> usize {
    // The digits start on top of the sign unless it is needed, which spares a branch.
    room[0] = b'-';
    let sign = usize::from(negative);
    if magnitude > u128::from(u64::MAX) {
        return sign + wide(magnitude, &mut room[sign..]);
    }
    sign + natural(magnitude as u64, &mut room[sign..])
}

/// Returns the length.
#[inline(always)]
pub fn natural(value: u64, room: &mut [u8]) -> usize {
    if value < E8 {
        return put(word_of(value), width_of(value), room);
    }
    let high = value / E8;
    let len = if high < E8 {
        put_leading(word_of(high), room)
    } else {
        let len = put_leading(word_of(high / E8), room);
        len + put(word_of(high % E8), 8, &mut room[len..])
    };
    len + put(word_of(value % E8), 8, &mut room[len..])
}

/// Exactly `width` digits, 1 to 16, with leading zeros. The value must fit them.
#[inline]
pub fn padded(value: u64, width: usize, room: &mut [u8]) {
    let len = if width > 8 { put(word_of(value / E8), width - 8, room) } else { 0 };
    put(word_of(value % E8), width - len, &mut room[len..]);
}

/// For a value above `u64::MAX`: all but its last 19 digits, and then those.
fn wide(value: u128, room: &mut [u8]) -> usize {
    const E19: u128 = 10u128.pow(19);
    let (high, low) = (value / E19, (value % E19) as u64);
    let len = signed(Parts { negative: false, magnitude: high }, room);
    padded(low / E8, 11, &mut room[len..]);
    padded(low % E8, 8, &mut room[len + 11..]);
    len + 19
}

/// The count of digits in a value below `E8`. It is ready sooner than the digits are, which lets
/// the next number start early.
#[inline(always)]
fn width_of(value: u64) -> usize {
    // 77 / 256 is about log10(2), so the count of bits gives the width or one less.
    let guess = (64 - (value | 1).leading_zeros() as usize) * 77 / 256;
    guess + usize::from(value | 1 >= SCALES[guess])
}

/// The last `width` digits of `word`. Returns that width.
#[inline(always)]
fn put(word: u64, width: usize, room: &mut [u8]) -> usize {
    store(room, 0, (word ^ ZEROS) >> (64 - 8 * width));
    width
}

/// A word that is not 0, without its leading zeros.
#[inline(always)]
fn put_leading(word: u64, room: &mut [u8]) -> usize {
    put(word, 8 - word.trailing_zeros() as usize / 8, room)
}
