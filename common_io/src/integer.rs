//! One view of all the primitive integer types.

use super::*;

/// Any primitive integer type, `u8` to `i128`. No other type can implement it.
pub trait Integer:
    Copy + PartialOrd + std::fmt::Display + str::FromStr + Printable + Sealed
{
}

pub trait Sealed: Sized {
    const LEAST: Self;
    const MOST: Self;
    const SIGNED: bool;
    fn from_parts(negative: bool, magnitude: u128) -> Option<Self>;
}

macro_rules! integers {
    ($($type:ty)*) => {$(
        impl Integer for $type {}
        impl Sealed for $type {
            const LEAST: Self = Self::MIN;
            const MOST: Self = Self::MAX;
            const SIGNED: bool = Self::MIN != 0;
            #[inline]
            fn from_parts(negative: bool, magnitude: u128) -> Option<Self> {
                let value: Self = magnitude.try_into().ok()?;
                Some(if negative { value.wrapping_neg() } else { value })
            }
        }
        impl Printable for $type {
            #[inline(always)]
            fn print_then(&self, output: &mut Writer<impl Write>, end: u8) -> Result<()> {
                output.number(self.lt(&0), self.abs_diff(0) as u128, end)
            }
        }
    )*};
}
integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
