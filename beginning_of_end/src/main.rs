//! The Beginning of the End, Part 2 (Kattis)
//!
//! Task: two sides take turns to capture locations, Equestria first. A location is worth g to
//! Equestria and b to Sombra, and the margin is Equestria's total minus Sombra's. We are told its
//! sign under perfect play on the first 1, 2, ..., N locations: G (+), S (0) or B (-). Print
//! estimates g and b that fit, each from 1 to 200,000, or IMPOSSIBLE.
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

use self::common_io::*;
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

/// Public, since the benchmarks call it.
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

// BEGIN common_io: generated, do not edit. Checksum d1231032c1cbfeac
#[allow(dead_code, unused_imports, clippy::all)]
#[cfg_attr(any(), rustfmt::skip)]
pub mod common_io {
#![allow(unused_macros)]

#[forbid(unsafe_code)]
mod reading {
mod alphabet {
use super::blanks::{is_gap, is_space};
use super::Result;

pub const SWEEP: usize = 4096;

pub struct Swept {
	pub bytes: usize,
	pub values: usize,
}

#[derive(Clone, Copy)]
pub enum Symbol {
	Letter(u8),
	Space,
	Other,
}

pub struct Alphabet {
	pub symbols: [Symbol; 256],
	pub names: String,
}

impl Alphabet {
	pub fn new(letters: &[u8]) -> Result<Alphabet> {
		if letters.iter().copied().any(is_space) {
			return Err("an alphabet cannot hold white space".into());
		}
		let unlisted = |byte| if is_space(byte as u8) { Symbol::Space } else { Symbol::Other };
		let mut symbols = std::array::from_fn(unlisted);
		for (&letter, index) in letters.iter().zip(0..=u8::MAX) {
			symbols[usize::from(letter.to_ascii_lowercase())] = Symbol::Letter(index);
			symbols[usize::from(letter.to_ascii_uppercase())] = Symbol::Letter(index);
		}
		for (&letter, index) in letters.iter().zip(0..=u8::MAX) {
			symbols[usize::from(letter)] = Symbol::Letter(index);
		}
		Ok(Alphabet { symbols, names: names(letters) })
	}

	pub fn is_gap(&self, c: &[u8]) -> bool {
		is_gap(c) && !matches!(self.symbols[usize::from(c[0])], Symbol::Letter(_))
	}
}

fn names(letters: &[u8]) -> String {
	let names: Vec<String> = letters.iter().map(|c| c.escape_ascii().to_string()).collect();
	match names.split_last() {
		Some((last, others)) if !others.is_empty() => format!("{} or {last}", others.join(", ")),
		_ => names.concat(),
	}
}

pub fn too_few(read: usize, count: usize) -> String {
	format!("end of input after {read} of {count} items")
}
}

mod blanks {
#[inline]
pub fn is_space(byte: u8) -> bool {
	const TABLE: [bool; 256] = {
		let (mut table, mut byte) = ([false; 256], b'\t');
		while byte <= b'\r' {
			table[byte as usize] = true;
			byte += 1;
		}
		table[b' ' as usize] = true;
		table
	};
	TABLE[usize::from(byte)]
}

#[inline]
pub fn is_blank(c: &[u8]) -> bool {
	match *c {
		[byte] => is_space(byte),
		_ => matches!(std::str::from_utf8(c).map(str::trim), Ok("" | "\u{feff}")),
	}
}

pub fn is_gap(c: &[u8]) -> bool {
	c == [0xa0] || is_blank(c)
}

#[inline]
pub fn first_character(text: &[u8]) -> &[u8] {
	let width = text.first().map_or(0, |byte| byte.leading_ones() as usize);
	match text.get(..width) {
		Some(whole) if width > 1 && std::str::from_utf8(whole).is_ok() => whole,
		_ => &text[..text.len().min(1)],
	}
}

pub fn prefix(text: &[u8], belong: impl Fn(&[u8]) -> bool) -> usize {
	let mut len = 0;
	while len < text.len() && belong(first_character(&text[len..])) {
		len += first_character(&text[len..]).len();
	}
	len
}
}

mod buffer {
use super::decoder::Decoder;
use super::{Error, Result};
use std::convert::TryInto;
use std::io::Read;

pub const WINDOW: usize = 48;

const SMALL_ROOM: usize = 30 << 10;
const LARGE_ROOM: usize = 96 << 10;
const LARGE_INPUT: usize = 1 << 20;

pub struct Buffer<R> {
	source: Decoder<R>,
	bytes: Vec<u8>,
	start: usize,
	end: usize,
	dropped_bytes: usize,
	dropped_lines: u64,
}

impl<R: Read> Buffer<R> {
	pub fn new(source: R) -> Self {
		let (source, bytes) = (Decoder::new(source), vec![0; SMALL_ROOM + 4 * WINDOW]);
		Buffer { source, bytes, start: 0, end: 0, dropped_bytes: 0, dropped_lines: 0 }
	}

	#[inline(always)]
	pub fn unread(&self) -> &[u8] {
		&self.bytes[self.start..self.end]
	}

	#[inline(always)]
	pub fn window(&self, skip: usize) -> &[u8; WINDOW] {
		let at = (self.start + skip) as u32 as usize;
		self.bytes[at..at + WINDOW].try_into().unwrap()
	}

	#[inline(always)]
	pub fn advance(&mut self, len: usize) {
		self.start += len;
		debug_assert!(self.start <= self.end);
	}

	#[inline(always)]
	pub fn take(&mut self, len: usize, more: usize) -> &[u8] {
		let start = self.start;
		self.advance(len + more);
		&self.bytes[start..start + len]
	}

	#[cold]
	pub fn refill(&mut self) -> Result<bool> {
		self.drop_what_is_read();
		let room = if self.dropped_bytes < LARGE_INPUT { SMALL_ROOM } else { LARGE_ROOM };
		if self.bytes.len() < self.end + room + WINDOW {
			self.bytes.resize(self.end + room + WINDOW, 0);
		}
		let filled = self.source.fill(&mut self.bytes[self.end..][..room]);
		self.end += filled.as_ref().unwrap_or(&0);
		self.bytes[self.end..][..WINDOW].fill(0);
		Ok(filled.map_err(Error::Read)? > 0)
	}

	#[inline(always)]
	pub fn last_read(&self) -> Option<u8> {
		self.bytes[..self.start].last().copied()
	}

	pub fn step_back_over(&mut self, wanted: impl Fn(u8) -> bool) {
		self.start -= usize::from(matches!(self.last_read(), Some(byte) if wanted(byte)));
	}

	pub fn line_number(&self) -> u64 {
		1 + self.dropped_lines + line_ends(&self.bytes[..self.start])
	}

	fn drop_what_is_read(&mut self) {
		if self.start > 1 {
			let (read, len) = (&self.bytes[..self.start], self.start - 1);
			self.dropped_lines += line_ends(read) - line_ends(&read[len..]);
			self.dropped_bytes = self.dropped_bytes.saturating_add(len);
			self.bytes.copy_within(len..self.end, 0);
			(self.start, self.end) = (1, self.end - len);
		}
	}
}

fn line_ends(text: &[u8]) -> u64 {
	let at_the_edges = u64::from(text.starts_with(b"\n")) + u64::from(text.ends_with(b"\r"));
	let ends = |(&before, &after): (&u8, &u8)| u8::from((before == b'\r') | (after == b'\n'));
	let blocks = text.chunks(224).zip(text.get(1..).unwrap_or_default().chunks(224));
	let counts = blocks.map(|(before, after)| before.iter().zip(after).map(ends).sum::<u8>());
	at_the_edges + counts.map(u64::from).sum::<u64>()
}
}

mod decoder {
use super::blanks::is_space;
use std::io::{self, ErrorKind, Read};

const CTRL_Z: u8 = 0x1a;
const TAIL: usize = 4096;

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
	Unknown,
	Bytes,
	Utf16Little,
	Utf16Big,
}

const MARKS: [(&[u8], Encoding); 3] = [
	(b"\xef\xbb\xbf", Encoding::Bytes),
	(b"\xff\xfe", Encoding::Utf16Little),
	(b"\xfe\xff", Encoding::Utf16Big),
];

pub struct Decoder<R> {
	source: R,
	encoding: Encoding,
	undecoded: Vec<u8>,
	held: Vec<u8>,
	ended: bool,
}

impl<R: Read> Decoder<R> {
	pub fn new(source: R) -> Self {
		Decoder {
			source,
			encoding: Encoding::Unknown,
			undecoded: vec![],
			held: vec![],
			ended: false,
		}
	}

	pub fn fill(&mut self, room: &mut [u8]) -> io::Result<usize> {
		while !self.ended {
			let held = self.held.len();
			room[..held].copy_from_slice(&self.held);
			let len = held + self.next_text(&mut room[held..])?;
			let sure = self.sure_len(&room[..len]);
			self.held = room[sure..len].to_vec();
			if sure > 0 {
				return Ok(sure);
			}
		}
		Ok(0)
	}

	fn next_text(&mut self, room: &mut [u8]) -> io::Result<usize> {
		let most = room.len() / 3 * 2 - 2;
		let mut len = self.next_bytes(&mut room[..most])?;
		if self.encoding == Encoding::Unknown {
			len = self.remove_mark(&mut room[..len]);
		}
		let text = match self.encoding {
			Encoding::Unknown | Encoding::Bytes => return Ok(len),
			Encoding::Utf16Little => self.utf16(&room[..len], u16::from_le_bytes),
			Encoding::Utf16Big => self.utf16(&room[..len], u16::from_be_bytes),
		};
		room[..text.len()].copy_from_slice(text.as_bytes());
		Ok(text.len())
	}

	fn next_bytes(&mut self, room: &mut [u8]) -> io::Result<usize> {
		let old = self.undecoded.len();
		let new = loop {
			match self.source.read(&mut room[old..]) {
				Err(cause) if cause.kind() == ErrorKind::Interrupted => {}
				result => break result?,
			}
		};
		room[..old].copy_from_slice(&self.undecoded);
		self.undecoded.clear();
		self.ended = new == 0;
		Ok(old + new)
	}

	fn remove_mark(&mut self, bytes: &mut [u8]) -> usize {
		for (mark, encoding) in MARKS {
			if bytes.starts_with(mark) {
				self.encoding = encoding;
				bytes.copy_within(mark.len().., 0);
				return bytes.len() - mark.len();
			}
			if mark.starts_with(bytes) && !self.ended {
				self.undecoded = bytes.to_vec();
				return 0;
			}
		}
		self.encoding = Encoding::Bytes;
		bytes.len()
	}

	fn utf16(&mut self, bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
		let mut units: Vec<u16> = bytes.chunks_exact(2).map(|two| unit([two[0], two[1]])).collect();
		if let Some(0xd800..=0xdbff) = units.last() {
			units.pop();
		}
		self.undecoded = bytes[2 * units.len()..].to_vec();
		if self.ended && !self.undecoded.is_empty() {
			units.push(0xfffd);
		}
		String::from_utf16_lossy(&units)
	}

	fn sure_len(&self, text: &[u8]) -> usize {
		let tail =
			text.iter().rev().take(TAIL).take_while(|&&byte| is_space(byte) || byte == CTRL_Z);
		let tail = text.len() - tail.count();
		match text[tail..].iter().position(|&byte| byte == CTRL_Z) {
			Some(at) => tail + at,
			None if self.ended => text.len(),
			None => text.len() - cut_len(text),
		}
	}
}

fn cut_len(text: &[u8]) -> usize {
	for (byte, len) in text.iter().rev().zip(1..4) {
		match byte.leading_ones() as usize {
			1 => {}
			width if width > len => return len,
			_ => break,
		}
	}
	0
}
}

mod ints {
use super::blanks::{is_gap, is_space, prefix};
use super::numeral::{Numeral, Scanned};
use super::{Integer, Reader, Result};
use std::io::Read;
use std::ops::RangeInclusive;
use std::str;

const WIDEST: usize = 4096;

impl<R: Read> Reader<R> {
	#[inline(always)]
	pub fn int<T: Integer>(&mut self) -> Result<T> {
		self.int_in(T::LEAST..=T::MOST)
	}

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
}

mod letters {
use super::alphabet::{too_few, Alphabet, Swept, Symbol, SWEEP};
use super::blanks::{first_character, is_space};
use super::{quote, Reader, Result, MOST_RESERVED};
use std::io::Read;

impl<R: Read> Reader<R> {
	pub fn letters<T: Copy>(&mut self, count: usize, alphabet: &[(u8, T)]) -> Result<Vec<T>> {
		let pairs = alphabet;
		let alphabet = Alphabet::new(&pairs.iter().map(|pair| pair.0).collect::<Vec<u8>>())?;
		let mut found = [pairs[0].1; SWEEP];
		let mut items = Vec::with_capacity(count.min(MOST_RESERVED));
		while items.len() < count {
			self.go_past(|c| alphabet.is_gap(c))?;
			let unread = self.buffer.unread();
			if unread.is_empty() {
				return Err(self.error(&alphabet.names, too_few(items.len(), count)));
			}
			let text = &unread[..unread.len().min(SWEEP).min(count - items.len())];
			let Swept { bytes, values } = vectorised(text, pairs, &mut found)
				.unwrap_or_else(|| any_layout(text, pairs, &alphabet, &mut found));
			if bytes == 0 {
				return Err(self.error(&alphabet.names, quote(first_character(unread))));
			}
			items.extend_from_slice(&found[..values]);
			self.buffer.advance(bytes);
		}
		Ok(items)
	}
}

fn vectorised<T: Copy>(text: &[u8], pairs: &[(u8, T)], found: &mut [T]) -> Option<Swept> {
	match *text {
		[_, _, third, ..] if !third.is_ascii_graphic() => None,
		[_, second, ..] if is_space(second) => evenly_spaced(text, pairs, found),
		_ => unbroken(text, pairs, found),
	}
}

fn unbroken<T: Copy>(text: &[u8], pairs: &[(u8, T)], found: &mut [T]) -> Option<Swept> {
	let mut known = vec![0; text.len()];
	for &(letter, value) in pairs {
		for ((slot, known), &byte) in found.iter_mut().zip(&mut known).zip(text) {
			*slot = if byte == letter { value } else { *slot };
			*known |= u8::from(byte == letter);
		}
	}
	let all_known = known.iter().fold(1, |all, known| all & known) == 1;
	all_known.then_some(Swept { bytes: text.len(), values: text.len() })
}

fn evenly_spaced<T: Copy>(text: &[u8], pairs: &[(u8, T)], found: &mut [T]) -> Option<Swept> {
	let (mut letters, mut differences) = (vec![0; text.len() / 2], 0);
	for (letter, two) in letters.iter_mut().zip(text.chunks_exact(2)) {
		let two = u16::from_le_bytes([two[0], two[1]]);
		differences |= two ^ u16::from(text[1]) << 8;
		*letter = two as u8;
	}
	if differences > 0xff {
		return None;
	}
	let Swept { bytes, values } = unbroken(&letters, pairs, found)?;
	Some(Swept { bytes: 2 * bytes, values })
}

fn any_layout<T: Copy>(
	text: &[u8],
	pairs: &[(u8, T)],
	alphabet: &Alphabet,
	found: &mut [T],
) -> Swept {
	let mut values = 0;
	for (bytes, &byte) in text.iter().enumerate() {
		match alphabet.symbols[usize::from(byte)] {
			Symbol::Letter(index) => {
				found[values] = pairs[usize::from(index)].1;
				values += 1;
			}
			Symbol::Space => {}
			Symbol::Other => return Swept { bytes, values },
		}
	}
	Swept { bytes: text.len(), values }
}
}

mod numeral {
use super::super::shared::integer::Parts;
use super::super::shared::word::{load, value_of, E8, EACH, SCALES, ZEROS};

pub struct Numeral<'a> {
	text: &'a [u8],
	negative: bool,
	first: u64,
}

pub struct Scanned {
	pub parts: Parts,
	pub len: usize,
	pub next: u8,
}

impl<'a> Numeral<'a> {
	#[inline(always)]
	pub fn unsigned(text: &'a [u8]) -> Self {
		Numeral { text, negative: false, first: word_at(text, 0) }
	}

	#[inline(always)]
	pub fn signed(text: &'a [u8]) -> Self {
		let negative = text[0] == b'-';
		let minus_to_zero = u64::from(negative) * u64::from(b'-' ^ b'0');
		Numeral { text, negative, first: word_at(text, 0) ^ minus_to_zero }
	}

	#[inline(always)]
	pub fn short(&self) -> Option<Scanned> {
		if let Some(len) = digits_in(self.first) {
			if len <= usize::from(self.negative) {
				return None;
			}
			return self.found(value_of(self.first << (64 - 8 * len)).into(), len);
		}
		let (eight, second) = (value_of(self.first), word_at(self.text, 8));
		if let Some(len) = digits_in(second) {
			return self.found((eight * SCALES[len] + value_of_first(len, second)).into(), 8 + len);
		}
		let (sixteen, third) = (eight * E8 + value_of(second), word_at(self.text, 16));
		match digits_in(third) {
			Some(len @ 0..=3) => {
				self.found((sixteen * SCALES[len] + value_of_first(len, third)).into(), 16 + len)
			}
			_ => None,
		}
	}

	#[inline(always)]
	pub fn long(&self) -> Option<Scanned> {
		let second = word_at(self.text, 8);
		if digits_in(self.first).is_some() || digits_in(second).is_some() {
			return self.short();
		}
		let mut value = u128::from(value_of(self.first) * E8 + value_of(second));
		for at in [16, 23, 30, 37] {
			let word = word_at(self.text, at);
			let len = digits_in(word).unwrap_or(7);
			value = value.checked_mul(SCALES[len].into())?;
			value = value.checked_add(value_of_first(len, word).into())?;
			if len < 7 {
				return self.found(value, at + len);
			}
		}
		None
	}

	#[inline(always)]
	fn found(&self, magnitude: u128, len: usize) -> Option<Scanned> {
		let parts = Parts { negative: self.negative, magnitude };
		Some(Scanned { parts, len, next: self.text[len] })
	}
}

#[inline(always)]
fn word_at(text: &[u8], at: usize) -> u64 {
	load(text, at) ^ ZEROS
}

#[inline(always)]
fn digits_in(word: u64) -> Option<usize> {
	let others = (word | word.wrapping_add(EACH * 118)) & (EACH * 0x80);
	(others != 0).then(|| others.trailing_zeros() as usize / 8)
}

#[inline(always)]
fn value_of_first(len: usize, word: u64) -> u64 {
	value_of(word << 8 << (56 - 8 * len))
}
}

use self::blanks::{is_blank, is_gap, is_space, prefix};
use self::buffer::Buffer;
use super::shared::error::quote;
use super::{Error, Integer, Result};
use std::io::Read;

const LONGEST: usize = 64 << 20;
const MOST_RESERVED: usize = 1 << 24;

pub struct Reader<R> {
	buffer: Buffer<R>,
	has_read_text: bool,
}

impl<R: Read> Reader<R> {
	pub fn new(source: R) -> Self {
		Reader { buffer: Buffer::new(source), has_read_text: false }
	}

	pub fn at_end(&mut self) -> Result<bool> {
		let blank = if self.has_read_text { is_blank } else { is_gap };
		Ok(self.blanks_ahead(blank)? == self.buffer.unread().len())
	}

	pub fn finish(mut self) -> Result<()> {
		self.buffer.advance(prefix(self.buffer.unread(), is_gap));
		match prefix(self.buffer.unread(), |c| !is_gap(c)) {
			0 => Ok(()),
			len => Err(self.reject(len, "end of input")),
		}
	}

	fn go_past(&mut self, blank: impl Fn(&[u8]) -> bool) -> Result<()> {
		let len = self.blanks_ahead(blank)?;
		self.buffer.advance(len);
		Ok(())
	}

	#[inline(always)]
	fn go_past_spaces(&mut self) {
		let spaces = self.buffer.unread().iter().take_while(|&&byte| is_space(byte)).count();
		self.buffer.advance(spaces);
	}

	fn blanks_ahead(&mut self, blank: impl Fn(&[u8]) -> bool) -> Result<usize> {
		match self.measure(LONGEST, |text| prefix(text, &blank))? {
			len @ 0..=LONGEST => Ok(len),
			_ => Err(self.error("a value", "more than 64 MiB of white space".into())),
		}
	}

	fn measure(&mut self, most: usize, span: impl Fn(&[u8]) -> usize) -> Result<usize> {
		let mut len = 0;
		loop {
			len += span(&self.buffer.unread()[len..]);
			if len < self.buffer.unread().len() || len > most || !self.buffer.refill()? {
				return Ok(len);
			}
		}
	}

	fn reject(&mut self, len: usize, expected: &str) -> Error {
		let error = self.error(expected, quote(&self.buffer.unread()[..len]));
		self.buffer.advance(len);
		error
	}

	fn error(&self, expected: &str, found: String) -> Error {
		Error::Input { line: self.buffer.line_number(), expected: expected.into(), found }
	}
}
}

#[forbid(unsafe_code)]
mod run {
use super::{Error, Reader, Result, Writer};
use std::io::{self, StdinLock, StdoutLock, Write};
use std::process::ExitCode;

pub fn run<F>(solve: F) -> ExitCode
where
	F: FnOnce(&mut Reader<StdinLock<'static>>, &mut Writer<StdoutLock<'static>>) -> Result<()>,
{
	run_into(io::stdout().lock(), solve)
}

pub fn run_into<W: Write, F>(sink: W, solve: F) -> ExitCode
where
	F: FnOnce(&mut Reader<StdinLock<'static>>, &mut Writer<W>) -> Result<()>,
{
	let (mut input, mut output) = (Reader::new(io::stdin().lock()), Writer::new(sink));
	match solve(&mut input, &mut output).and(output.flush()) {
		Ok(()) => input.finish().unwrap_or_else(|leftover| report("warning", leftover)),
		Err(Error::Write(cause)) if cause.kind() == io::ErrorKind::BrokenPipe => {}
		Err(error) => {
			report("error", error);
			return ExitCode::FAILURE;
		}
	}
	ExitCode::SUCCESS
}

fn report(level: &str, error: Error) {
	let _ = io::stderr().write_all(format!("{level}: {error}\n").as_bytes());
}
}

#[forbid(unsafe_code)]
mod shared {
pub mod error {
use std::char::ParseCharError;
use std::num::{ParseFloatError, ParseIntError};
use std::str::{ParseBoolError, Utf8Error};
use std::string::FromUtf8Error;
use std::{fmt, io};

pub type Result<T, E = Error> = std::result::Result<T, E>;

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
		f.write_str(&match self {
			Self::Input { line, expected, found } => {
				format!("line {line}: expected {expected}, found {found}")
			}
			Self::Read(cause) => format!("cannot read the input: {cause}"),
			Self::Write(cause) => format!("cannot write the output: {cause}"),
		})
	}
}

impl std::error::Error for Error {}

fn refusal(why: impl fmt::Display) -> Error {
	let text: String = why.to_string().escape_debug().take(200).collect();
	Error::Read(io::Error::new(io::ErrorKind::InvalidData, text.replace("\\'", "'")))
}

macro_rules! causes {
	($($type:ty),*) => {$(
		impl From<$type> for Error {
			fn from(cause: $type) -> Error {
				refusal(cause)
			}
		}
	)*};
}
causes!(&str, String, Utf8Error, FromUtf8Error);
causes!(ParseIntError, ParseFloatError, ParseCharError, ParseBoolError);

pub fn quote(text: &[u8]) -> String {
	match text.len() {
		0 => "end of input".into(),
		1..=24 => format!("\"{}\"", text.escape_ascii()),
		_ => quote(&text[..24]) + "...",
	}
}
}

pub mod integer {
use super::super::Printable;
use std::convert::TryInto;
use std::fmt::Display;
use std::str::FromStr;

pub trait Integer: Copy + PartialOrd + Display + FromStr + Printable + Sealed {}

#[derive(Clone, Copy)]
pub struct Parts {
	pub negative: bool,
	pub magnitude: u128,
}

pub trait Sealed: Sized {
	const LEAST: Self;
	const MOST: Self;
	const SIGNED: bool;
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
}

pub mod word {
use std::convert::TryInto;

pub const EACH: u64 = 0x0101_0101_0101_0101;
pub const ZEROS: u64 = EACH * b'0' as u64;
pub const E8: u64 = 100_000_000;
pub const SCALES: [u64; 9] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000, E8];

#[inline(always)]
pub fn load(bytes: &[u8], at: usize) -> u64 {
	u64::from_le_bytes(bytes[at..at + 8].try_into().unwrap())
}

#[inline(always)]
pub fn store(bytes: &mut [u8], at: usize, eight: u64) {
	bytes[at..at + 8].copy_from_slice(&eight.to_le_bytes());
}

#[inline]
pub fn value_of(word: u64) -> u64 {
	let pairs = (word.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00ff_00ff_00ff_00ff;
	let fours = (pairs.wrapping_mul(1 + (100 << 16)) >> 16) & 0x0000_ffff_0000_ffff;
	fours.wrapping_mul(1 + (10_000 << 32)) >> 32
}

#[inline]
pub fn word_of(value: u64) -> u64 {
	let (high, low) = (value as u32 / 10_000, value as u32 % 10_000);
	u64::from(FOURS[high as usize]) | u64::from(FOURS[low as usize]) << 32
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
}

#[forbid(unsafe_code)]
mod writing {
mod buffer {
use super::{Error, Result};
use std::io::Write;

pub const CAPACITY: usize = 1 << 16;

pub struct Buffer<W: Write> {
	sink: W,
	bytes: Box<[u8; CAPACITY]>,
	len: usize,
}

impl<W: Write> Buffer<W> {
	pub fn new(sink: W) -> Self {
		Buffer { sink, bytes: Box::new([0; CAPACITY]), len: 0 }
	}

	#[inline(always)]
	pub fn reserve(&mut self, len: usize) -> Result<&mut [u8]> {
		if self.len > CAPACITY - len {
			self.flush()?;
			return Ok(&mut self.bytes[..len]);
		}
		Ok(&mut self.bytes[self.len..self.len + len])
	}

	#[inline(always)]
	pub fn commit(&mut self, len: usize) {
		self.len += len;
		debug_assert!(self.len <= CAPACITY);
	}

	#[inline(always)]
	pub fn fill(&mut self, len: usize, draft: impl FnOnce(&mut [u8]) -> usize) -> Result<()> {
		self.reserve(len)?;
		let start = self.len;
		self.len = start + draft(&mut self.bytes[start..start + len]);
		debug_assert!(self.len <= start + len);
		Ok(())
	}

	#[inline(always)]
	pub fn append(&mut self, bytes: &[u8]) -> Result<()> {
		if self.len + bytes.len() > CAPACITY {
			self.flush()?;
			if bytes.len() > CAPACITY {
				return self.sink.write_all(bytes).map_err(Error::Write);
			}
		}
		self.bytes[self.len..self.len + bytes.len()].copy_from_slice(bytes);
		self.commit(bytes.len());
		Ok(())
	}

	#[cold]
	pub fn flush(&mut self) -> Result<()> {
		let len = std::mem::take(&mut self.len);
		self.sink.write_all(&self.bytes[..len]).map_err(Error::Write)?;
		self.sink.flush().map_err(Error::Write)
	}
}

impl<W: Write> Drop for Buffer<W> {
	fn drop(&mut self) {
		let _ = self.flush();
	}
}
}

mod digits {
use super::super::shared::integer::Parts;
use super::super::shared::word::{store, word_of, E8, SCALES, ZEROS};

pub const ROOM: usize = 48;

#[inline(always)]
pub fn signed(Parts { negative, magnitude }: Parts, room: &mut [u8]) -> usize {
	room[0] = b'-';
	let sign = usize::from(negative);
	if magnitude > u128::from(u64::MAX) {
		return sign + wide(magnitude, &mut room[sign..]);
	}
	sign + natural(magnitude as u64, &mut room[sign..])
}

#[inline(always)]
pub fn natural(value: u64, room: &mut [u8]) -> usize {
	if value < E8 {
		return put(word_of(value), width_of(value), room);
	}
	let high = value / E8;
	let len = if high < E8 {
		put_leading(word_of(high), room)
	} else {
		let len = put_leading(word_of(high / E8), room);
		len + put(word_of(high % E8), 8, &mut room[len..])
	};
	len + put(word_of(value % E8), 8, &mut room[len..])
}

#[inline]
pub fn padded(value: u64, width: usize, room: &mut [u8]) {
	let len = if width > 8 { put(word_of(value / E8), width - 8, room) } else { 0 };
	put(word_of(value % E8), width - len, &mut room[len..]);
}

fn wide(value: u128, room: &mut [u8]) -> usize {
	const E19: u128 = 10u128.pow(19);
	let (high, low) = (value / E19, (value % E19) as u64);
	let len = signed(Parts { negative: false, magnitude: high }, room);
	padded(low / E8, 11, &mut room[len..]);
	padded(low % E8, 8, &mut room[len + 11..]);
	len + 19
}

#[inline(always)]
fn width_of(value: u64) -> usize {
	let guess = (64 - (value | 1).leading_zeros() as usize) * 77 / 256;
	guess + usize::from(value | 1 >= SCALES[guess])
}

#[inline(always)]
fn put(word: u64, width: usize, room: &mut [u8]) -> usize {
	store(room, 0, (word ^ ZEROS) >> (64 - 8 * width));
	width
}

#[inline(always)]
fn put_leading(word: u64, room: &mut [u8]) -> usize {
	put(word, 8 - word.trailing_zeros() as usize / 8, room)
}
}

pub mod printable {
use super::{Result, Writer};
use std::io::Write;

pub trait Printable {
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
}

mod records {
use super::buffer::CAPACITY;
use super::{Result, Writer};
use std::io::Write;
use std::ops::Range;

const BATCH: usize = 8192;

impl<W: Write> Writer<W> {
	#[inline]
	pub fn records<F, const N: usize>(&mut self, mut range: Range<usize>, record: F) -> Result<()>
	where
		F: Fn(usize) -> [u8; N],
	{
		assert!(0 < N && N <= CAPACITY, "a record has 1 to 65,536 bytes");
		while !range.is_empty() {
			let count = range.len().min(BATCH / N).max(1);
			let slots = self.buffer.reserve(N * count)?.chunks_exact_mut(N);
			for (slot, index) in slots.zip(range.clone()) {
				slot.copy_from_slice(&record(index));
			}
			self.buffer.commit(N * count);
			range.start += count;
		}
		Ok(())
	}
}
}

use self::buffer::Buffer;
use self::printable::Printable;
use super::{Error, Integer, Result};
use std::io::Write;

pub struct Writer<W: Write> {
	buffer: Buffer<W>,
}

impl<W: Write> Writer<W> {
	pub fn new(sink: W) -> Self {
		Writer { buffer: Buffer::new(sink) }
	}

	#[inline(always)]
	pub fn int<T: Integer>(&mut self, value: T) -> Result<()> {
		let room = self.buffer.reserve(digits::ROOM)?;
		let len = digits::signed(T::to_parts(value), room);
		self.buffer.commit(len);
		Ok(())
	}

	#[inline(always)]
	pub fn bytes(&mut self, bytes: &[u8]) -> Result<()> {
		self.buffer.append(bytes)
	}

	pub fn flush(&mut self) -> Result<()> {
		self.buffer.flush()
	}

	#[inline(always)]
	fn int_then<T: Integer>(&mut self, value: T, end: u8) -> Result<()> {
		self.buffer.fill(
			digits::ROOM,
			#[inline(always)]
			|room| {
				let len = digits::signed(T::to_parts(value), room);
				room[len] = end;
				len + 1
			},
		)
	}
}
}

pub use self::reading::Reader;
pub use self::run::run;
pub use self::shared::error::{Error, Result};
pub use self::shared::integer::Integer;
pub use self::writing::printable::Printable;
pub use self::writing::Writer;
}
// END common_io
