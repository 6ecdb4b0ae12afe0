//! The Beginning of the End, Part 2 (Kattis)
//!
//! Task: two sides take turns to capture locations, Equestria first. A location is worth g to
//! Equestria and b to Sombra, and the margin is Equestria's total minus Sombra's. We are told its
//! sign under perfect play on the first 1, 2, ..., N locations: G (+), S (0) or B (-). Print
//! estimates g and b that fit, or IMPOSSIBLE.
//!
//! Idea: open with (1, 2). Then use only pairs (3 + d, 3 - d), each of which moves the margin by
//! exactly d, to hold the margin at +1, 0 or -1.
//!
//! Proof: a location adds g - b to twice the margin whoever takes it, plus g + b if Equestria does
//! and minus g + b if Sombra does. So both sides compete for the same prizes, g + b. By always
//! taking the largest, Equestria does no worse than the 1st, 3rd, ... largest, and Sombra no worse
//! than the 2nd, 4th, ... Those shares add up to the whole, so perfect play gives exactly
//!
//! ```text
//! 2 * margin = (alternating sum of the g + b, largest first) + (sum of the g - b).
//! ```
//!
//! A lone location goes to Equestria and g >= 1, so the first outcome has to be G. Our prizes are
//! 6, ..., 6, 3, whose alternating sum is 3 however many sixes there are. That gives
//! 2 * margin = 3 + (1 - 2) + (sum of the 2d), or margin = 1 + (sum of the d). No d is beyond 2
//! either way, so every estimate is 1 to 5, and every string that starts with G can be met.
//!
//! Cost: O(N) time, and one byte for each location. Every line is 4 bytes, the least possible.
//!
//! Tested: on the jury's cases in `testdata`, whose checker is held against a brute force.

// common_io: trim
use self::common_io::{Reader, Result, Writer};
use std::io::{Read, Write};
use std::process::ExitCode;

/// The statement stops at 200,000; longer reports are met all the same.
const MAX_LOCATIONS: usize = 10_000_000;

/// Who wins, valued as the margin that we hold for it.
#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Equestria = 1,
    Stalemate = 0,
    Sombra = -1,
}

/// The line "g b" for the location that turns one outcome into the next.
fn estimates(before: Outcome, after: Outcome) -> [u8; 4] {
    let shift = after as i8 - before as i8;
    let digit = |value: i8| b'0' + value as u8;
    [digit(3 + shift), b' ', digit(3 - shift), b'\n']
}

pub fn solve(input: &mut Reader<impl Read>, output: &mut Writer<impl Write>) -> Result<()> {
    use self::Outcome::{Equestria, Sombra, Stalemate};

    let locations = input.int_in(1..=MAX_LOCATIONS)?;
    let alphabet = [(b'B', Sombra), (b'S', Stalemate), (b'G', Equestria)];
    let outcomes = input.letters(locations, &alphabet)?;

    if outcomes[0] != Equestria {
        return output.bytes(b"IMPOSSIBLE\n");
    }
    output.bytes(b"1 2\n")?;
    output.records(1..locations, |i| estimates(outcomes[i - 1], outcomes[i]))
}

fn main() -> ExitCode {
    common_io::run(solve)
}

// BEGIN common_io: generated, do not edit. Checksum b12e993d6644d68f
#[allow(dead_code, unused_imports, clippy::all)]
#[rustfmt::skip]
pub mod common_io {
#![forbid(unsafe_code)]

mod decoder {
use std::io::{self, ErrorKind, Read};
use std::{mem, str};

const CTRL_Z: u8 = 0x1a;

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
	Undecided,
	Utf8,
	Utf16Le,
	Utf16Be,
}

enum Unit {
	Char(char, usize),
	Stray,
	Partial,
}

pub struct Decoder<R> {
	source: R,
	encoding: Encoding,
	raw: Vec<u8>,
	closing: bool,
	ended: bool,
}

impl<R: Read> Decoder<R> {
	pub fn new(source: R) -> Self {
		Decoder {
			source,
			encoding: Encoding::Undecided,
			raw: Vec::new(),
			closing: false,
			ended: false,
		}
	}

	pub fn read(&mut self, text: &mut [u8]) -> io::Result<usize> {
		loop {
			let len = self.decode(text);
			if len > 0 || self.ended {
				return Ok(len);
			}
			let chunk = match self.source.read(text) {
				Err(cause) if cause.kind() == ErrorKind::Interrupted => continue,
				len => &text[..len?],
			};
			self.ended = chunk.is_empty();
			let utf8 = matches!(self.encoding, Encoding::Undecided | Encoding::Utf8);
			if utf8 && self.raw.is_empty() && !self.closing && is_plain(chunk) {
				self.encoding = Encoding::Utf8;
				return Ok(chunk.len());
			}
			self.raw.extend_from_slice(chunk);
		}
	}

	fn decode(&mut self, text: &mut [u8]) -> usize {
		if self.encoding == Encoding::Undecided {
			self.encoding = match self.raw[..] {
				[] | [0xfe | 0xff] if !self.ended => return 0,
				[0xff, 0xfe, ..] => Encoding::Utf16Le,
				[0xfe, 0xff, ..] => Encoding::Utf16Be,
				_ => Encoding::Utf8,
			};
		}
		let (mut used, mut len) = (0, 0);
		while used < self.raw.len() && len + 5 <= text.len() {
			let raw = &self.raw[used..];
			let unit = match self.encoding {
				Encoding::Utf16Le => first_utf16(raw, u16::from_le_bytes),
				Encoding::Utf16Be => first_utf16(raw, u16::from_be_bytes),
				_ => first_utf8(raw),
			};
			let mut spelling = [0; 4];
			let (bytes, width): (&[u8], usize) = match unit {
				Unit::Partial if !self.ended => break,
				Unit::Partial if self.encoding != Encoding::Utf8 => {
					("\u{fffd}".as_bytes(), raw.len())
				}
				Unit::Char('\u{feff}', width) => (b" ", width),
				Unit::Char(c, width) if !c.is_ascii() && c.is_whitespace() => (b" ", width),
				Unit::Char(c, width) => (c.encode_utf8(&mut spelling).as_bytes(), width),
				Unit::Stray | Unit::Partial if raw[0] == 0xa0 => (b" ", 1),
				Unit::Stray | Unit::Partial => (&raw[..1], 1),
			};
			used += width;
			for &byte in bytes {
				if !byte.is_ascii_whitespace() && mem::replace(&mut self.closing, byte == CTRL_Z) {
					text[len] = CTRL_Z;
					len += usize::from(byte != CTRL_Z);
				}
				text[len] = if byte == CTRL_Z { b' ' } else { byte };
				len += 1;
			}
		}
		self.raw.drain(..used);
		len
	}
}

fn is_plain(chunk: &[u8]) -> bool {
	let rank = |byte: &u8| (byte ^ CTRL_Z).wrapping_sub(1);
	chunk.iter().map(rank).fold(0, u8::max) < 127
}

pub fn first_character(text: &[u8]) -> &[u8] {
	match first_utf8(text) {
		Unit::Char(_, width) => &text[..width],
		_ => &text[..1],
	}
}

fn first_utf8(raw: &[u8]) -> Unit {
	for width in 1..=raw.len() {
		match str::from_utf8(&raw[..width]).map(str::parse) {
			Ok(Ok(c)) => return Unit::Char(c, width),
			Err(fault) if fault.error_len().is_none() => {}
			_ => return Unit::Stray,
		}
	}
	Unit::Partial
}

fn first_utf16(raw: &[u8], unit: fn([u8; 2]) -> u16) -> Unit {
	let units = raw.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
	match char::decode_utf16(units).next() {
		Some(Ok(c)) => Unit::Char(c, 2 * c.len_utf16()),
		Some(Err(_)) if raw.len() >= 4 => Unit::Char('\u{fffd}', 2),
		_ => Unit::Partial,
	}
}
}

mod digits {
use std::convert::TryInto;

pub const WINDOW: usize = 24;
const EACH: u64 = 0x0101_0101_0101_0101;
const ZEROS: u64 = EACH * b'0' as u64;
const E8: u64 = 100_000_000;
const SCALES: [u64; 9] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, E8 / 10, E8];

pub struct Number {
	pub value: u64,
	pub len: usize,
}

#[inline(always)]
pub fn parse(text: &[u8; WINDOW]) -> Option<Number> {
	let word = |at: usize| u64::from_le_bytes(text[at..at + 8].try_into().unwrap()) ^ ZEROS;
	let number = |value, len| Some(Number { value, len });
	if let Some(len) = digits_in(word(0)) {
		return number(value_of(word(0).checked_shl(64 - 8 * len as u32)?), len);
	}
	let high = value_of(word(0));
	if let Some(len) = digits_in(word(8)) {
		let low = value_of(word(8) << 8 << (56 - 8 * len));
		return number(high * SCALES[len] + low, 8 + len);
	}
	let len = digits_in(word(16))?;
	if len > 3 {
		return None;
	}
	let high = high * E8 + value_of(word(8));
	let low = value_of_half((word(16) << (32 - 8 * len)) as u32);
	number(high * SCALES[len] + low, 16 + len)
}

#[inline(always)]
fn digits_in(word: u64) -> Option<usize> {
	let others = (word | word.wrapping_add(EACH * 118)) & (EACH * 0x80);
	(others != 0).then(|| others.trailing_zeros() as usize / 8)
}

#[inline(always)]
fn value_of(word: u64) -> u64 {
	let pairs = (word.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00ff_00ff_00ff_00ff;
	let fours = (pairs.wrapping_mul(1 + (100 << 16)) >> 16) & 0x0000_ffff_0000_ffff;
	fours.wrapping_mul(1 + (10_000 << 32)) >> 32
}

#[inline(always)]
fn value_of_half(half: u32) -> u64 {
	let pairs = (half.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00ff_00ff;
	u64::from(pairs.wrapping_mul(1 + (100 << 16)) >> 16)
}

#[inline(always)]
pub fn print(value: u64, text: &mut [u8; WINDOW]) -> usize {
	let mut put = |at: usize, word: u64, width: usize| {
		let digits = (word ^ ZEROS) >> (64 - 8 * width);
		text[at..at + 8].copy_from_slice(&digits.to_le_bytes());
		at + width
	};
	if value < E8 {
		let guess = (64 - (value | 1).leading_zeros() as usize) * 77 / 256;
		return put(0, word_of(value), guess + usize::from(value | 1 >= SCALES[guess]));
	}
	let mut lead = |word: u64| put(0, word, 8 - word.trailing_zeros() as usize / 8);
	let high = value / E8;
	let at = if high < E8 {
		lead(word_of(high))
	} else {
		let at = lead(u64::from(FOURS[(high / E8) as usize]) << 32);
		put(at, word_of(high % E8), 8)
	};
	put(at, word_of(value % E8), 8)
}

#[inline(always)]
fn word_of(value: u64) -> u64 {
	let four = |n: u32| u64::from(FOURS[n as usize]);
	four(value as u32 / 10_000) | (four(value as u32 % 10_000) << 32)
}

pub static FOURS: [u32; 10_000] = {
	let mut table = [0; 10_000];
	let mut n = 1;
	while n < 10_000 {
		table[n] = (table[n / 10] >> 8) | ((n as u32 % 10) << 24);
		n += 1;
	}
	table
};
}

mod error {
use std::{error, fmt, io, result};

pub type Result<T> = result::Result<T, Error>;

#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
	Input {
		line: u64,
		expected: String,
		found: String,
	},
	Read(io::Error),
	Write(io::Error),
}

impl fmt::Display for Error {
	fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
		match self {
			Error::Input { line, expected, found } => {
				write!(f, "line {line}: expected {expected}, found {found}")
			}
			Error::Read(cause) => write!(f, "cannot read the input: {cause}"),
			Error::Write(cause) => write!(f, "cannot write the output: {cause}"),
		}
	}
}

impl error::Error for Error {}

pub fn quote(text: &[u8]) -> String {
	const SHOWN: usize = 24;
	match text.len() {
		0 => "end of input".to_string(),
		1..=SHOWN => format!("\"{}\"", text.escape_ascii()),
		_ => format!("\"{}\"...", text[..SHOWN].escape_ascii()),
	}
}
}

mod integer {
use std::convert::TryFrom;
use std::fmt::Display;
use std::str::FromStr;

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
}

mod letters {
use super::decoder::first_character;
use super::error::{quote, Error, Result};
use super::reader::{Reader, BLANK};
use std::io::Read;

const SWEEP: usize = 4096;
const TRUSTED_COUNT: usize = 1 << 24;
const UNKNOWN: u8 = 0xff;
const EMPTY: u8 = 0x80;

impl<R: Read> Reader<R> {
	pub fn letters<T: Copy>(&mut self, count: usize, alphabet: &[(u8, T)]) -> Result<Vec<T>> {
		let letters: Vec<u8> = alphabet.iter().map(|entry| entry.0).collect();
		let steps = byte_codes(&letters, |_| 1);
		let values = byte_codes(&letters, |index| index as u8)
			.map(|index| alphabet[usize::from(index).min(letters.len() - 1)].1);
		let mut items = Vec::with_capacity(count.min(TRUSTED_COUNT));
		let mut found = [values[0]; SWEEP];
		while items.len() < count {
			if self.at_end()? {
				return Err(self.too_few(&list(&letters), items.len(), count));
			}
			let unread = self.unread();
			let text = &unread[..unread.len().min(SWEEP).min(count - items.len())];
			let (mut used, mut len) = (text.len(), text.len());
			if !translate_word(text, alphabet, &mut found) {
				len = 0;
				for (at, &byte) in text.iter().enumerate() {
					let step = steps[usize::from(byte)];
					if step == UNKNOWN {
						used = at;
						break;
					}
					found[len % SWEEP] = values[usize::from(byte)];
					len += usize::from(step);
				}
			}
			if used == 0 {
				return Err(self.error(&list(&letters), quote(first_character(unread))));
			}
			items.extend_from_slice(&found[..len]);
			self.consume(used);
		}
		Ok(items)
	}

	pub fn letter_sets<T, F>(&mut self, count: usize, alphabet: &[u8], make: F) -> Result<Vec<T>>
	where
		F: Fn(u8) -> T,
	{
		assert!(alphabet.len() <= 7, "a set has at most 7 letters");
		let bits = byte_codes(alphabet, |index| 1 << index);
		let keeps = bits.map(|bit| if bit == 0 { EMPTY } else { 0xff });
		let expected = format!("letters {} with no repeat", list(alphabet));
		let mut items = Vec::with_capacity(count.min(TRUSTED_COUNT));
		let mut found = [0; SWEEP];
		while items.len() < count {
			let most = (count - items.len()).min(SWEEP / 2) * 2 - 1;
			let text = &self.unread()[..self.unread().len().min(most)];
			let (mut used, mut len, mut set) = (text.len(), 0, u32::from(EMPTY));
			for (at, &byte) in text.iter().enumerate() {
				let bit = u32::from(bits[usize::from(byte)]);
				if set & bit != 0 {
					used = at;
					break;
				}
				let next = (set | bit) & u32::from(keeps[usize::from(byte)]);
				found[len % SWEEP] = set as u8;
				len += usize::from(next < set);
				set = next;
			}
			items.extend(found[..len].iter().map(|set| make(set ^ EMPTY)));

			self.consume(used - (set as u8 ^ EMPTY).count_ones() as usize);
			let token = self.gather(SWEEP, u8::is_ascii_whitespace)?;
			let mut token_bits = token.iter().map(|&byte| bits[usize::from(byte)]);
			match token_bits.try_fold(EMPTY, |set, bit| (set & bit == 0).then_some(set | bit)) {
				Some(EMPTY) => return Err(self.too_few(&expected, items.len(), count)),
				Some(set) => items.push(make(set ^ EMPTY)),
				None => return Err(self.reject(&expected)),
			}
		}
		Ok(items)
	}

	fn too_few(&self, expected: &str, read: usize, count: usize) -> Error {
		self.error(expected, format!("end of input after {read} of {count} items"))
	}
}

fn translate_word<T: Copy>(text: &[u8], alphabet: &[(u8, T)], found: &mut [T]) -> bool {
	if !text.iter().take(4).all(u8::is_ascii_graphic) {
		return false;
	}
	let mut known = vec![0; text.len()];
	for &(letter, value) in alphabet {
		for ((slot, known), &byte) in found.iter_mut().zip(&mut known).zip(text) {
			*slot = if byte == letter { value } else { *slot };
			*known |= u8::from(byte == letter);
		}
	}
	known.iter().fold(1, |all, known| all & known) == 1
}

fn byte_codes(letters: &[u8], code: impl Fn(usize) -> u8) -> [u8; 256] {
	let mut codes = BLANK.map(|blank| if blank { 0 } else { UNKNOWN });
	for spell in [u8::to_ascii_lowercase, u8::to_ascii_uppercase, u8::clone] {
		for (index, letter) in letters.iter().enumerate() {
			codes[usize::from(spell(letter))] = code(index);
		}
	}
	codes
}

fn list(letters: &[u8]) -> String {
	let names: Vec<String> = letters.iter().map(|c| c.escape_ascii().to_string()).collect();
	match names.split_last() {
		Some((last, rest)) if !rest.is_empty() => format!("{} or {last}", rest.join(", ")),
		_ => names.concat(),
	}
}
}

mod reader {
use super::decoder::Decoder;
use super::digits::{self, WINDOW};
use super::error::{quote, Error, Result};
use super::{Integer, CAPACITY};
use std::any;
use std::convert::TryInto;
use std::io::Read;
use std::ops::RangeInclusive;
use std::str::{self, FromStr};

const LONGEST_TEXT: usize = 1 << 24;
const LONGEST_INTEGER: usize = 4096;

pub const BLANK: [bool; 256] = {
	let (mut table, mut byte) = ([false; 256], b' ');
	while byte > 0 {
		table[byte as usize] = byte.is_ascii_whitespace();
		byte -= 1;
	}
	table
};

pub struct Reader<R> {
	source: Decoder<R>,
	buffer: Box<[u8; CAPACITY + WINDOW]>,
	start: usize,
	end: usize,
	first_line: u64,
	previous: u8,
	token: Vec<u8>,
}

impl<R: Read> Reader<R> {
	pub fn new(source: R) -> Self {
		Reader {
			source: Decoder::new(source),
			buffer: vec![0; CAPACITY + WINDOW].into_boxed_slice().try_into().unwrap(),
			start: 0,
			end: 0,
			first_line: 1,
			previous: 0,
			token: Vec::new(),
		}
	}

	#[inline(always)]
	pub fn int<T: Integer>(&mut self) -> Result<T> {
		self.int_in(T::LEAST..=T::MOST)
	}

	#[inline(always)]
	pub fn int_in<T: Integer>(&mut self, range: RangeInclusive<T>) -> Result<T> {
		let (least, most) = range.into_inner();
		match self.quick_int(false, least, most) {
			Some(value) => Ok(value),
			None => self.spaced_or_signed_int(least, most),
		}
	}

	#[inline(always)]
	fn quick_int<T: Integer>(&mut self, negative: bool, least: T, most: T) -> Option<T> {
		let start = self.start + usize::from(negative);
		let window = &self.buffer[start..start + WINDOW];
		let number = digits::parse(window.try_into().unwrap())?;
		let value = T::from_parts(negative, number.value)?;
		if !(BLANK[usize::from(window[number.len])] && least <= value && value <= most) {
			return None;
		}
		self.start = start + number.len + 1;
		Some(value)
	}

	#[inline(never)]
	fn spaced_or_signed_int<T: Integer>(&mut self, least: T, most: T) -> Result<T> {
		self.skip_to_text();
		let negative = T::LEAST.is_below_zero() & (self.buffer[self.start] == b'-');
		match self.quick_int(negative, least, most) {
			Some(value) => Ok(value),
			None => self.rare_int(least, most),
		}
	}

	#[cold]
	#[inline(never)]
	fn rare_int<T: Integer>(&mut self, least: T, most: T) -> Result<T> {
		let whole = self.gather(LONGEST_INTEGER, u8::is_ascii_whitespace)?.len() <= LONGEST_INTEGER;
		self.parsed()
			.filter(|value| whole && least <= *value && *value <= most)
			.ok_or_else(|| self.reject(&format!("an integer from {least} to {most}")))
	}

	pub fn ints<T: Integer>(&mut self, count: usize) -> Result<Vec<T>> {
		let mut values = Vec::with_capacity(count.min(CAPACITY));
		for _ in 0..count {
			values.push(self.int()?);
		}
		Ok(values)
	}

	pub fn token(&mut self) -> Result<&[u8]> {
		self.text("a token", u8::is_ascii_whitespace)
	}

	pub fn line(&mut self) -> Result<&[u8]> {
		self.text("a line", |&byte| byte == b'\n' || byte == b'\r')
	}

	pub fn parse<T: FromStr>(&mut self) -> Result<T> {
		let expected = || format!("a value of type {}", any::type_name::<T>());
		let len = self.gather(LONGEST_TEXT, u8::is_ascii_whitespace)?.len();
		self.parsed()
			.filter(|_| (1..=LONGEST_TEXT).contains(&len))
			.ok_or_else(|| self.reject(&expected()))
	}

	pub fn at_end(&mut self) -> Result<bool> {
		let mut skipped = 0;
		while !self.skip_to_text() {
			skipped += self.end;
			if skipped > LONGEST_TEXT {
				return Err(self.error("a value", "endless white space".to_string()));
			}
			if !self.refill()? {
				return Ok(true);
			}
		}
		Ok(false)
	}

	pub fn finish(mut self) -> Result<()> {
		if !self.skip_to_text() {
			return Ok(());
		}
		let leftover = self.unread().split(u8::is_ascii_whitespace).next();
		Err(self.error("end of input", quote(leftover.unwrap_or_default())))
	}

	fn text(&mut self, name: &str, ends: impl Fn(&u8) -> bool) -> Result<&[u8]> {
		match self.gather(LONGEST_TEXT, ends)?.len() {
			0 => Err(self.reject(name)),
			1..=LONGEST_TEXT => Ok(&self.token),
			_ => Err(self.reject(&format!("{name} of at most 16 MiB"))),
		}
	}

	pub(super) fn gather(&mut self, limit: usize, ends: impl Fn(&u8) -> bool) -> Result<&[u8]> {
		self.token.clear();
		let mut more = !self.at_end()?;
		while more {
			let unread = &self.buffer[self.start..self.end];
			let len = unread.iter().position(&ends).unwrap_or(unread.len());
			self.token.extend_from_slice(&unread[..len]);
			self.start += len;
			more = self.start == self.end && self.token.len() <= limit && self.refill()?;
		}
		Ok(&self.token)
	}

	fn parsed<T: FromStr>(&self) -> Option<T> {
		str::from_utf8(&self.token).ok()?.parse().ok()
	}

	fn skip_to_text(&mut self) -> bool {
		while BLANK[usize::from(self.buffer[self.start])] {
			self.start += 1;
		}
		self.start < self.end
	}

	pub(super) fn unread(&self) -> &[u8] {
		&self.buffer[self.start..self.end]
	}

	pub(super) fn consume(&mut self, len: usize) {
		self.start += len;
	}

	fn refill(&mut self) -> Result<bool> {
		self.first_line = self.line_number();
		self.previous = *self.buffer[..self.end].last().unwrap_or(&self.previous);
		let read = self.source.read(&mut self.buffer[..CAPACITY]);
		self.start = 0;
		self.end = *read.as_ref().unwrap_or(&0);
		self.buffer[self.end] = 0;
		Ok(read.map_err(Error::Read)? > 0)
	}

	fn line_number(&self) -> u64 {
		let ends_line = |before, byte| (byte == b'\r') | ((byte == b'\n') & (before != b'\r'));
		let read = &self.buffer[..self.start];
		if read.is_empty() {
			return self.first_line;
		}
		let line = self.first_line + u64::from(ends_line(self.previous, read[0]));
		let count = |before: &[u8], bytes: &[u8]| {
			let ends = before.iter().zip(bytes).map(|(&a, &b)| u8::from(ends_line(a, b)));
			u64::from(ends.sum::<u8>())
		};
		let blocks = read.chunks_exact(128).zip(read[1..].chunks_exact(128));
		let rest = &read[128 * blocks.len()..];
		line + blocks.map(|(a, b)| count(a, b)).sum::<u64>() + count(rest, &rest[1..])
	}

	pub(super) fn reject(&self, expected: &str) -> Error {
		self.error(expected, quote(&self.token))
	}

	pub(super) fn error(&self, expected: &str, found: String) -> Error {
		Error::Input { line: self.line_number(), expected: expected.to_string(), found }
	}
}
}

mod writer {
use super::digits::{self, WINDOW};
use super::{Error, Integer, Result, CAPACITY};
use std::convert::{TryFrom, TryInto};
use std::io::Write;
use std::ops::Range;
use std::{fmt, mem};

pub struct Writer<W: Write> {
	sink: W,
	pub(super) buffer: Box<[u8; CAPACITY + WINDOW]>,
	pub(super) len: usize,
}

impl<W: Write> Writer<W> {
	pub fn new(sink: W) -> Self {
		Writer {
			sink,
			buffer: vec![0; CAPACITY + WINDOW].into_boxed_slice().try_into().unwrap(),
			len: 0,
		}
	}

	#[inline(always)]
	pub fn int<T: Integer>(&mut self, value: T) -> Result<()> {
		self.int_then(value, 0)?;
		self.len -= 1;
		Ok(())
	}

	#[inline(always)]
	pub fn line<T: Integer>(&mut self, value: T) -> Result<()> {
		self.int_then(value, b'\n')
	}

	#[inline]
	pub fn ints<T: Integer>(
		&mut self,
		values: impl IntoIterator<Item = T>,
		separator: u8,
	) -> Result<()> {
		let mut trailing = 0;
		for value in values {
			self.int_then(value, separator)?;
			trailing = 1;
		}
		self.len -= trailing;
		self.bytes(b"\n")
	}

	#[inline]
	pub fn records<F, const N: usize>(&mut self, mut range: Range<usize>, record: F) -> Result<()>
	where
		F: Fn(usize) -> [u8; N],
	{
		assert!(0 < N && N <= CAPACITY, "a record has 1 to 65,536 bytes");
		loop {
			let slots = self.buffer[self.len..].chunks_exact_mut(N);
			let count = slots.len().min(range.len());
			for (slot, index) in slots.zip(range.clone()) {
				slot.copy_from_slice(&record(index));
			}
			self.len += N * count;
			range.start += count;
			if range.is_empty() {
				return Ok(());
			}
			self.flush()?;
		}
	}

	#[inline(always)]
	pub fn bytes(&mut self, bytes: &[u8]) -> Result<()> {
		if self.len + bytes.len() > CAPACITY {
			self.flush()?;
			if bytes.len() > CAPACITY {
				return self.sink.write_all(bytes).map_err(Error::Write);
			}
		}
		self.buffer[self.len..self.len + bytes.len()].copy_from_slice(bytes);
		self.len += bytes.len();
		Ok(())
	}

	pub fn write_fmt(&mut self, text: fmt::Arguments) -> Result<()> {
		self.bytes(fmt::format(text).as_bytes())
	}

	#[cold]
	pub fn flush(&mut self) -> Result<()> {
		let pending = &self.buffer[..mem::take(&mut self.len)];
		self.sink.write_all(pending).map_err(Error::Write)?;
		self.sink.flush().map_err(Error::Write)
	}

	#[inline(always)]
	pub(super) fn int_then<T: Integer>(&mut self, value: T, end: u8) -> Result<()> {
		let magnitude = match u64::try_from(value.magnitude()) {
			Ok(magnitude) => magnitude,
			Err(_) => return self.bytes(&[value.to_string().as_bytes(), &[end]].concat()),
		};
		if self.len >= CAPACITY {
			self.flush()?;
		}
		if T::LEAST.is_below_zero() {
			self.buffer[self.len] = b'-';
		}
		let start = self.len + usize::from(value.is_below_zero());
		let window = &mut self.buffer[start..start + WINDOW];
		let len = digits::print(magnitude, window.try_into().unwrap());
		window[len] = end;
		self.len = start + len + 1;
		Ok(())
	}
}

impl<W: Write> Drop for Writer<W> {
	fn drop(&mut self) {
		let _ = self.flush();
	}
}
}

pub use self::error::{Error, Result};
pub use self::integer::Integer;
pub use self::reader::Reader;
pub use self::writer::Writer;

use std::io::{self, ErrorKind, StdinLock, StdoutLock, Write};
use std::process::ExitCode;

const CAPACITY: usize = 1 << 16;

pub fn run<F>(solve: F) -> ExitCode
where
	F: FnOnce(&mut Reader<StdinLock<'static>>, &mut Writer<StdoutLock<'static>>) -> Result<()>,
{
	let mut input = Reader::new(io::stdin().lock());
	let mut output = Writer::new(io::stdout().lock());
	let report = |level, error| drop(writeln!(io::stderr(), "{level}: {error}"));
	match solve(&mut input, &mut output).and(output.flush()) {
		Ok(()) => {
			if let Err(leftover) = input.finish() {
				report("warning", leftover);
			}
			ExitCode::SUCCESS
		}
		Err(Error::Write(cause)) if cause.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
		Err(error) => {
			report("error", error);
			ExitCode::FAILURE
		}
	}
}
}
// END common_io
