//! What [`Writer::line`] can print, and the integers, which every program may.

use super::{Result, Writer};
use std::io::Write;

/// A number, a `char`, a string, [`Text`] for bytes or [`Fixed`] for decimals; or a reference to
/// one, or a slice, an array, a `Vec` or a tuple of 2 to 6 of them.
///
/// [`Text`]: super::text::Text
/// [`Fixed`]: super::fixed::Fixed
///
/// ```
/// use common_io::{Fixed, Text};
///
/// let mut printed = Vec::new();
/// let line = ("YES", 'x', vec![1, -2], Text(b"#.#"), Fixed(0.5, 2));
/// common_io::Writer::new(&mut printed).line(line)?;
/// assert_eq!(printed, b"YES x 1 -2 #.# 0.50\n");
/// # Ok::<(), common_io::Error>(())
/// ```
pub trait Printable {
    /// Writes the value, and then `end`. A value with parts hands `end` to the last of them.
    fn print_then(&self, output: &mut Writer<impl Write>, end: u8) -> Result<()>;
}

macro_rules! integers {
    ($($type:ty)*) => {$(
        impl Printable for $type {
            #[inline(always)]
            fn print_then(&self, output: &mut Writer<impl Write>, end: u8) -> Result<()> {
                output.int_then(*self, end)
            }
        }
    )*};
}
integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
