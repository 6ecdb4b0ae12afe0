//! What [`Writer::line`] can print.

use super::*;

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
    /// Writes the value, and then `end`. That has to be the last thing done to `output`, with no
    /// flush after it, since the caller may take `end` back.
    fn print_then(&self, output: &mut Writer<impl Write>, end: u8) -> Result<()>;
}

/// Implements the trait with a body that may leave any last byte, which then becomes `end`.
macro_rules! printable {
    ([$($generics:tt)*] $type:ty, |$value:pat_param, $output:ident| $body:expr) => {
        impl<$($generics)*> Printable for $type {
            #[inline]
            #[allow(non_snake_case)]
            fn print_then(&self, $output: &mut Writer<impl Write>, end: u8) -> Result<()> {
                let $value = self;
                $body.map(|()| $output.buffer[$output.len - 1] = end)
            }
        }
    };
    ($($($part:ident)*),*) => {$(
        printable!([$($part: Printable),*] ($($part),*), |($($part),*), output| {
            Ok(())$(.and_then(|()| $part.print_then(output, b' ')))*
        });
    )*};
}

printable!([] str, |text, output| output.bytes(text.as_ref()).and_then(|()| output.bytes(b" ")));
printable!([] String, |text, output| output.line(&text[..]));
printable!([] char, |c, output| output.line(&*c.encode_utf8(&mut [0; 4])));
printable!([T: Printable + ?Sized] &T, |value, output| T::print_then(value, output, 0));
printable!([T: Printable] [T], |values, output| match values {
    [] => output.bytes(b" "),
    _ => values.iter().try_for_each(|value| value.print_then(output, b' ')),
});
printable!([T: Printable] Vec<T>, |values, output| output.line(&values[..]));
printable!([T: Printable, const N: usize] [T; N], |values, output| output.line(&values[..]));
printable!(A B, A B C, A B C D, A B C D E, A B C D E F);
