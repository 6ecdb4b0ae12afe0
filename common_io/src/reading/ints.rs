//! Reading integers: a fast path, and std for whatever that declines.

use super::blanks::{is_gap, is_space, prefix};
use super::numeral::{Numeral, Scanned};
use super::{Integer, Reader, Result};
use std::io::Read;
use std::ops::RangeInclusive;
use std::str;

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
    pub fn int_in<T: Integer>(&mut self, range: RangeInclusive<T>) -> Result<T> {
        let (least, most) = range.into_inner();
        let numeral = self.numeral_ahead::<T>();
        let scanned = if std::mem::size_of::<T>() > 8 { numeral.long() } else { numeral.short() };
        match self.admit(scanned, least, most) {
            Some(value) => Ok(value),
            None => self.later_int(least, most),
        }
    }

    /// The fast path again, after more white space or for many digits. It is kept out of line, so
    /// that the commonest case stays short.
    #[inline(never)]
    fn later_int<T: Integer>(&mut self, least: T, most: T) -> Result<T> {
        self.go_past_spaces();
        match self.admit(self.numeral_ahead::<T>().long(), least, most) {
            Some(value) => Ok(value),
            None => self.rare_int(least, most),
        }
    }

    #[inline(always)]
    fn numeral_ahead<T: Integer>(&self) -> Numeral<'_> {
        let text = self.buffer.window(0);
        if T::SIGNED {
            Numeral::signed(text)
        } else {
            Numeral::unsigned(text)
        }
    }

    /// Takes what was scanned, if it is in range and a space follows it.
    #[inline(always)]
    fn admit<T: Integer>(&mut self, scanned: Option<Scanned>, least: T, most: T) -> Option<T> {
        let Scanned { parts, len, next } = scanned?;
        let value = T::from_parts(parts)?;
        if !(is_space(next) && least <= value && value <= most) {
            return None;
        }
        self.buffer.advance(len + 1);
        Some(value)
    }

    /// What is left for std: refills, a plus sign, odd spaces and every error.
    #[cold]
    fn rare_int<T: Integer>(&mut self, least: T, most: T) -> Result<T> {
        self.go_past(is_gap)?;
        let len = self.measure(WIDEST, |text| prefix(text, |c| !is_gap(c)))?;
        match str::from_utf8(&self.buffer.unread()[..len]).map(T::from_str) {
            Ok(Ok(value)) if len <= WIDEST && least <= value && value <= most => {
                self.buffer.advance(len);
                Ok(value)
            }
            _ => Err(self.reject(len, &format!("an integer from {least} to {most}"))),
        }
    }
}
