//! What [`Reader::read`] can read.

use super::*;

/// A type that [`Reader::read`] can read.
///
/// | Type | Text |
/// | --- | --- |
/// | An integer, `f64`, `f32` | A token, as [`str::parse`] takes it |
/// | `char` | The next character that is not white space, so `ab` is two |
/// | `String`, `Vec<char>` | A token of UTF-8 |
/// | `Vec<u8>` | A token of any bytes |
/// | An array, or a tuple of 2 to 6 | Each of its parts in turn |
pub trait Readable: Sized {
    /// Reads one value.
    fn read_from(input: &mut Reader<impl Read>) -> Result<Self>;
}

impl<R: Read> Reader<R> {
    /// Reads a value of any [`Readable`] type.
    ///
    /// ```
    /// let mut input = common_io::Reader::new("2 3\n#.#\n..#\n2".as_bytes());
    /// let (rows, _columns): (usize, usize) = input.read()?;
    /// let grid: Vec<Vec<u8>> = input.vec(rows)?;
    /// assert_eq!(grid[input.index(rows)?], b"..#");
    /// # Ok::<(), common_io::Error>(())
    /// ```
    #[inline(always)]
    pub fn read<T: Readable>(&mut self) -> Result<T> {
        T::read_from(self)
    }

    /// Reads `count` values.
    pub fn vec<T: Readable>(&mut self, count: usize) -> Result<Vec<T>> {
        lists::repeat(count, || self.read())
    }

    /// Reads a number from 1 to `len`, and gives it counted from 0.
    pub fn index(&mut self, len: usize) -> Result<usize> {
        Ok(self.int_in(1..=len)? - 1)
    }

    fn character(&mut self) -> Result<char> {
        self.start += self.blanks(is_gap)?;
        let len = self.unread().first().map_or(0, |_| first_character(self.unread()).len());
        let taken = self.consume(len);
        let text = str::from_utf8(&self.buffer[taken.clone()]).unwrap_or_default();
        text.chars().next().ok_or_else(|| self.reject(taken, "a character"))
    }
}

/// Implements the trait from a function's parameter and body, or for tuples of the types listed.
macro_rules! readable {
    ([$($generics:tt)*] $type:ty, |$input:ident| $body:expr) => {
        impl<$($generics)*> Readable for $type {
            #[inline(always)]
            fn read_from($input: &mut Reader<impl Read>) -> Result<Self> {
                $body
            }
        }
    };
    ($($($part:ident)*),*) => {$(
        readable!([$($part: Readable),*] ($($part),*), |input| Ok(($(input.read::<$part>()?),*)));
    )*};
}

readable!([T: Integer] T, |input| input.int());
readable!([] f64, |input| input.quick_float().map_or_else(|| input.parse(), Ok));
readable!([] f32, |input| input.parse());
readable!([] char, |input| input.character());
readable!([] String, |input| input.parse());
readable!([] Vec<char>, |input| Ok(input.parse::<String>()?.chars().collect()));
readable!([] Vec<u8>, |input| Ok(input.token()?.to_vec()));
readable!(A B, A B C, A B C D, A B C D E, A B C D E F);
readable!([T: Readable, const N: usize] [T; N], |input| {
    let mut slots = [(); N].map(|()| None);
    for slot in &mut slots {
        *slot = Some(input.read()?);
    }
    Ok(slots.map(Option::unwrap))
});
