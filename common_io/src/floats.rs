//! Reading the floats that need only one division.

use super::*;

impl<R: Read> Reader<R> {
    /// Takes digits, a point and up to 18 more digits, if they make an integer of at most 53 bits.
    /// That and the power of ten are then both exact, so their quotient is rounded just as std's
    /// result is.
    #[inline]
    pub(super) fn quick_float(&mut self) -> Option<f64> {
        let start = self.start + usize::from(is_space(self.buffer[self.start]));
        let negative = self.buffer[start] == b'-';
        let whole = digits::scan(self.window(start), negative, false)?;
        let point = Some(start + whole.len).filter(|&at| self.buffer[at] == b'.')?;
        let part = digits::scan(self.window(point + 1), false, false)?;
        let (end, scale) = (point + 1 + part.len, 10i64.checked_pow(part.len as u32)?);
        let scaled = whole.value * scale as u128 + part.value;
        if scaled > 1 << 53 || !is_space(self.buffer[end]) {
            return None;
        }
        self.start = end + 1;
        // A table has no branch on the sign.
        Some(scaled as i64 as f64 / scale as f64 * [1.0, -1.0][usize::from(negative)])
    }
}
