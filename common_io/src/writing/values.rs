//! Writing a line of any values: text, lists and tuples.

use super::{Printable, Result, Writer};
use std::io::Write;

impl<W: Write> Writer<W> {
    /// Writes anything [`Printable`] and ends the line. Spaces go between the parts of a tuple or
    /// a list.
    #[inline(always)]
    pub fn line<T: Printable>(&mut self, value: T) -> Result<()> {
        value.print_then(self, b'\n')
    }
}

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
    #[inline(always)]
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
