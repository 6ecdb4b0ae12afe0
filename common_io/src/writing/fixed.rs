//! Floats with a fixed count of decimals, printed exactly.

use super::super::shared::integer::Parts;
use super::{digits, Printable, Result, Writer};
use std::io::Write;

/// A float and its count of decimals. `Fixed(x, 6)` prints the very text of `{x:.6}`.
pub struct Fixed(pub f64, pub usize);

impl Printable for Fixed {
    fn print_then(&self, output: &mut Writer<impl Write>, end: u8) -> Result<()> {
        let &Fixed(value, decimals) = self;
        let Rounded { whole, fraction } = match round(value, decimals) {
            Some(rounded) => rounded,
            None => {
                write!(output, "{value:.decimals$}")?;
                return output.bytes(&[end]);
            }
        };
        let room = output.buffer.reserve(digits::ROOM)?;
        let negative = value.is_sign_negative();
        let point = digits::signed(Parts { negative, magnitude: whole.into() }, room);
        room[point] = b'.';
        digits::padded(fraction, decimals, &mut room[point + 1..]);
        room[point + 1 + decimals] = end;
        output.buffer.commit(point + decimals + 2);
        Ok(())
    }
}

/// The digits on each side of the point.
struct Rounded {
    whole: u64,
    fraction: u64,
}

/// Rounds the magnitude of `value`, if that is below 2^52 and there are 1 to 16 decimals.
#[inline]
fn round(value: f64, decimals: usize) -> Option<Rounded> {
    // A finite float is `mantissa / 2^shift`. Any with a shift of 127 or more rounds to 0.
    let shift = (1075 - (value.to_bits() >> 52 & 0x7ff) as i32).min(127);
    let mantissa = value.to_bits() & ((1 << 52) - 1) | 1 << 52;
    if !(1..=16).contains(&decimals) || shift < 1 {
        return None;
    }
    let scale = 10u64.pow(decimals as u32);
    let whole = mantissa.checked_shr(shift as u32).unwrap_or(0);
    let scaled = (u128::from(mantissa) - (u128::from(whole) << shift)) * u128::from(scale);
    // Just under a half rounds a tie down. One more, after an odd digit, takes it to the even one.
    let under_half = (1 << (shift - 1)) - 1;
    let odd = scaled >> shift & 1;
    let fraction = ((scaled + under_half + odd) >> shift) as u64;
    if fraction == scale {
        return Some(Rounded { whole: whole + 1, fraction: 0 });
    }
    Some(Rounded { whole, fraction })
}
