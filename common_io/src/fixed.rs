//! Floats with a fixed count of decimals, printed exactly.

use super::*;

/// A float and its count of decimals. `Fixed(x, 6)` prints the very text of `{x:.6}`.
pub struct Fixed(pub f64, pub usize);

impl Printable for Fixed {
    fn print_then(&self, output: &mut Writer<impl Write>, end: u8) -> Result<()> {
        let &Fixed(value, decimals) = self;
        // A finite float is `mantissa / 2^shift`. Any with a shift of 127 or more rounds to 0.
        let shift = (1075 - (value.to_bits() >> 52 & 0x7ff) as i32).min(127);
        let mantissa = value.to_bits() & ((1 << 52) - 1) | 1 << 52;
        if !(1..=16).contains(&decimals) || shift < 1 {
            write!(output, "{value:.decimals$}")?;
            return output.bytes(&[end]);
        }
        let scale = 10u64.pow(decimals as u32);
        let mut whole = mantissa.checked_shr(shift as u32).unwrap_or(0);
        let scaled = (u128::from(mantissa) - (u128::from(whole) << shift)) * u128::from(scale);
        // Adding a half rounds. Adding one less where the result would be even leaves a tie there.
        let mut fraction =
            ((scaled + (1 << (shift - 1)) - 1 + (scaled >> shift & 1)) >> shift) as u64;
        if fraction == scale {
            (whole, fraction) = (whole + 1, 0);
        }
        output.number(value.is_sign_negative(), whole.into(), b'.')?;
        output.bytes(&digits::sixteen(fraction * 10u64.pow(16 - decimals as u32)))?;
        output.len -= 16 - decimals;
        output.bytes(&[end])
    }
}
