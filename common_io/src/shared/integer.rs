//! One view of all the primitive integer types.

use super::super::Printable;
use std::convert::TryInto;
use std::fmt::Display;
use std::str::FromStr;

/// Any primitive integer type, `u8` to `i128`. No other type can implement it.
pub trait Integer: Copy + PartialOrd + Display + FromStr + Printable + Sealed {}

/// An integer of any type.
#[derive(Clone, Copy)]
pub struct Parts {
    pub negative: bool,
    pub magnitude: u128,
}

pub trait Sealed: Sized {
    const LEAST: Self;
    const MOST: Self;
    const SIGNED: bool;
    /// `None` if the magnitude is above `MOST`, as that of a signed type's `LEAST` is too.
    fn from_parts(parts: Parts) -> Option<Self>;
    fn to_parts(value: Self) -> Parts;
}

macro_rules! integers {
    ($($type:ty)*) => {$(
        impl Integer for $type {}

        impl Sealed for $type {
            const LEAST: Self = Self::MIN;
            const MOST: Self = Self::MAX;
            const SIGNED: bool = Self::MIN != 0;

            #[inline]
            fn from_parts(parts: Parts) -> Option<Self> {
                let value: Self = parts.magnitude.try_into().ok()?;
                Some(if parts.negative { value.wrapping_neg() } else { value })
            }

            #[inline]
            fn to_parts(value: Self) -> Parts {
                Parts { negative: value.lt(&0), magnitude: value.abs_diff(0) as u128 }
            }
        }
    )*};
}
integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
