//! What [`Reader::read`] can read.

use super::blanks::{first_character, is_gap};
use super::{lists, Integer, Reader, Result};
use std::io::Read;
use std::str;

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
}

impl<T: Integer> Readable for T {
    #[inline(always)]
    fn read_from(input: &mut Reader<impl Read>) -> Result<Self> {
        input.int()
    }
}

impl Readable for f64 {
    #[inline(always)]
    fn read_from(input: &mut Reader<impl Read>) -> Result<Self> {
        match input.quick_float() {
            Some(value) => Ok(value),
            None => input.parse(),
        }
    }
}

impl Readable for f32 {
    fn read_from(input: &mut Reader<impl Read>) -> Result<Self> {
        input.parse()
    }
}

impl Readable for char {
    fn read_from(input: &mut Reader<impl Read>) -> Result<Self> {
        input.go_past(is_gap)?;
        let bytes = first_character(input.buffer.unread());
        match str::from_utf8(bytes).unwrap_or_default().chars().next() {
            Some(c) => {
                input.buffer.advance(c.len_utf8());
                Ok(c)
            }
            None => Err(input.reject(bytes.len(), "a character")),
        }
    }
}

impl Readable for String {
    fn read_from(input: &mut Reader<impl Read>) -> Result<Self> {
        input.parse()
    }
}

impl Readable for Vec<char> {
    fn read_from(input: &mut Reader<impl Read>) -> Result<Self> {
        Ok(input.parse::<String>()?.chars().collect())
    }
}

impl Readable for Vec<u8> {
    #[inline]
    fn read_from(input: &mut Reader<impl Read>) -> Result<Self> {
        Ok(input.token()?.to_vec())
    }
}

impl<T: Readable, const N: usize> Readable for [T; N] {
    #[inline(always)]
    fn read_from(input: &mut Reader<impl Read>) -> Result<Self> {
        let mut slots = [(); N].map(|()| None);
        for slot in &mut slots {
            *slot = Some(input.read()?);
        }
        Ok(slots.map(Option::unwrap))
    }
}

macro_rules! tuple {
    ($($part:ident)*) => {
        impl<$($part: Readable),*> Readable for ($($part),*) {
            #[inline(always)]
            fn read_from(input: &mut Reader<impl Read>) -> Result<Self> {
                Ok(($(input.read::<$part>()?),*))
            }
        }
    };
}
tuple!(A B);
tuple!(A B C);
tuple!(A B C D);
tuple!(A B C D E);
tuple!(A B C D E F);
