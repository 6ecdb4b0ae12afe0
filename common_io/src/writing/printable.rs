//! What [`Writer::line`] can print.

use super::{Result, Writer};
use std::io::Write;

/// An integer, a `char`, a string, [`Text`] for bytes or [`Fixed`] for a float; or a reference to
/// one, or a slice, an array, a `Vec` or a tuple of 2 to 6 of them.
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

impl Printable for str {
    #[inline]
    fn print_then(&self, output: &mut Writer<impl Write>, end: u8) -> Result<()> {
        output.bytes(self.as_bytes())?;
        output.bytes(&[end])
    }
}

impl Printable for String {
    fn print_then(&self, output: &mut Writer<impl Write>, end: u8) -> Result<()> {
        self.as_str().print_then(output, end)
    }
}

impl Printable for char {
    #[inline]
    fn print_then(&self, output: &mut Writer<impl Write>, end: u8) -> Result<()> {
        self.encode_utf8(&mut [0; 4]).print_then(output, end)
    }
}

impl<T: Printable + ?Sized> Printable for &T {
    #[inline]
    fn print_then(&self, output: &mut Writer<impl Write>, end: u8) -> Result<()> {
        T::print_then(self, output, end)
    }
}

impl<T: Printable> Printable for [T] {
    fn print_then(&self, output: &mut Writer<impl Write>, end: u8) -> Result<()> {
        let (last, others) = match self.split_last() {
            Some(parts) => parts,
            None => return output.bytes(&[end]),
        };
        for value in others {
            value.print_then(output, b' ')?;
        }
        last.print_then(output, end)
    }
}

impl<T: Printable> Printable for Vec<T> {
    fn print_then(&self, output: &mut Writer<impl Write>, end: u8) -> Result<()> {
        self.as_slice().print_then(output, end)
    }
}

impl<T: Printable, const N: usize> Printable for [T; N] {
    fn print_then(&self, output: &mut Writer<impl Write>, end: u8) -> Result<()> {
        self.as_slice().print_then(output, end)
    }
}

macro_rules! tuple {
    ($($part:ident)*, $last:ident) => {
        impl<$($part: Printable,)* $last: Printable> Printable for ($($part,)* $last) {
            #[inline]
            #[allow(non_snake_case)]
            fn print_then(&self, output: &mut Writer<impl Write>, end: u8) -> Result<()> {
                let ($($part,)* $last) = self;
                $($part.print_then(output, b' ')?;)*
                $last.print_then(output, end)
            }
        }
    };
}
tuple!(A, B);
tuple!(A B, C);
tuple!(A B C, D);
tuple!(A B C D, E);
tuple!(A B C D E, F);
