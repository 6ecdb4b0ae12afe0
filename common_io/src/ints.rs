//! Reading integers: two fast paths, and std for whatever they decline.

use super::*;

/// The longest integer, leading zeros and all.
const WIDEST: usize = 4096;

impl<R: Read> Reader<R> {
    /// Reads an integer, spelled as [`str::parse`] takes it, in at most 4,096 bytes.
    #[inline(always)]
    pub fn int<T: Integer>(&mut self) -> Result<T> {
        self.int_in(T::LEAST..=T::MOST)
    }

    /// Reads an integer that must lie in `range`.
    #[inline(always)]
    pub fn int_in<T: Integer>(&mut self, range: std::ops::RangeInclusive<T>) -> Result<T> {
        let (least, most) = range.into_inner();
        self.fast_int(self.start, least, most, std::mem::size_of::<T>() > 8)
            .map_or_else(|| self.later_int(least, most), Ok)
    }

    /// The fast path: a number that starts right `at`. It has no branch on the sign.
    #[inline(always)]
    fn fast_int<T: Integer>(&mut self, at: usize, least: T, most: T, many: bool) -> Option<T> {
        let window = self.window(at);
        let negative = T::SIGNED & (window[0] == b'-');
        let number = digits::scan(window, negative, many)?;
        let value = T::from_parts(shared::integer::Parts { negative, magnitude: number.value })?;
        if !(is_space(window[number.len]) && least <= value && value <= most) {
            return None;
        }
        self.start = at + number.len + 1;
        Some(value)
    }

    /// The fast path again, after more white space or for many digits. It is kept out of line, so
    /// that the commonest case stays short.
    #[inline(never)]
    fn later_int<T: Integer>(&mut self, least: T, most: T) -> Result<T> {
        let mut at = self.start;
        while is_space(self.buffer[at]) {
            at += 1;
        }
        self.fast_int(at, least, most, true).map_or_else(|| self.rare_int(least, most), Ok)
    }

    /// What is left for std: refills, a plus sign, odd spaces and every error.
    #[cold]
    fn rare_int<T: Integer>(&mut self, least: T, most: T) -> Result<T> {
        let taken = self.take(is_gap, WIDEST, |text| prefix(text, |c| !is_gap(c)))?;
        match str::from_utf8(&self.buffer[taken.clone()]).map(T::from_str) {
            Ok(Ok(value)) if taken.len() <= WIDEST && least <= value && value <= most => Ok(value),
            _ => Err(self.reject(taken, &format!("an integer from {least} to {most}"))),
        }
    }
}
