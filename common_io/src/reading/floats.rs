//! Reading the floats that need only one division.

use super::blanks::is_space;
use super::numeral::Numeral;
use super::Reader;
use std::io::Read;

impl<R: Read> Reader<R> {
    /// Takes digits, a point and up to 18 more digits, if they make an integer of at most 53 bits.
    /// That and the power of ten are then both exact, so their quotient is rounded just as std's
    /// result is.
    #[inline]
    pub(super) fn quick_float(&mut self) -> Option<f64> {
        self.go_past_spaces();
        let whole = Numeral::signed(self.buffer.window(0)).short()?;
        if whole.next != b'.' {
            return None;
        }
        let fraction = Numeral::unsigned(self.buffer.window(whole.len + 1)).short()?;
        let scale = 10i64.checked_pow(fraction.len as u32)?;
        let scaled = whole.parts.magnitude * scale as u128 + fraction.parts.magnitude;
        if scaled > 1 << 53 || !is_space(fraction.next) {
            return None;
        }
        self.buffer.advance(whole.len + 1 + fraction.len + 1);
        // A table has no branch on the sign.
        let sign = [1.0, -1.0][usize::from(whole.parts.negative)];
        Some(sign * (scaled as i64 as f64 / scale as f64))
    }
}
