//! One view of all the primitive integer types.

use std::convert::TryFrom;
use std::fmt::Display;
use std::str::FromStr;

/// Any primitive integer type, `u8` to `i128`. No other type can implement it.
pub trait Integer: Copy + PartialOrd + Display + FromStr + Sealed {}

pub trait Sealed: Sized {
    const LEAST: Self;
    const MOST: Self;
    fn is_below_zero(&self) -> bool;
    fn magnitude(&self) -> u128;
    fn from_parts(negative: bool, magnitude: u64) -> Option<Self>;
}

macro_rules! integers {
    ($($type:ty)*) => {$(
        impl Integer for $type {}
        impl Sealed for $type {
            const LEAST: Self = <$type>::MIN;
            const MOST: Self = <$type>::MAX;
            #[inline]
            fn is_below_zero(&self) -> bool {
                self.lt(&0)
            }
            #[inline]
            fn from_parts(negative: bool, magnitude: u64) -> Option<Self> {
                let value = Self::try_from(magnitude).ok()?;
                Some(if negative { value.wrapping_neg() } else { value })
            }
            #[inline]
            fn magnitude(&self) -> u128 {
                self.abs_diff(0) as u128
            }
        }
    )*};
}
integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
