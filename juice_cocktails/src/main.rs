//! Juice Cocktails (Timus 2071)
//!
//! Task: each of N glasses must get its own mix of apple, banana and pineapple juice. One pouring
//! adds one juice to a stretch of neighbouring glasses, and a glass must get its juices in order of
//! density: apple, banana, pineapple. Line the glasses up so that the fewest pourings do, and print
//! that number and the row.
//!
//! Idea: keep equal cocktails together, and find the best order of the at most 7 kinds exactly.
//!
//! Proof: a pouring cannot cross a glass that must go without its juice, so a juice takes one
//! pouring for each run of glasses that hold it. (Density is no obstacle: pour all the apple, then
//! the banana, then the pineapple.) A row therefore costs, at each glass, the juices that the glass
//! has and its left neighbour lacks. Taking a glass away never adds a run, and neither does
//! standing it next to its equal. So some best row keeps each kind together, and costs what one
//! glass of each kind would. What the rest of such a row costs depends only on the kinds still to
//! place and on the last one placed, and `Plan` tries every next kind from every such state.
//!
//! Cost: O(N) time, of which the plan is at most 128 * 8 * 7 steps, and one byte for each glass.
//!
//! Tested: on the jury's cases in `testdata`, whose checker is held against a brute force.

use self::common_io::*;
use std::io::{Read, Write};
use std::process::ExitCode;

/// The statement stops at 100,000; longer rows are arranged all the same.
const MAX_GLASSES: usize = 10_000_000;

/// A set of juices: one bit each for apple, banana and pineapple.
#[derive(Clone, Copy, PartialEq)]
struct Cocktail(u8);

impl Cocktail {
    /// What stands to the left of the first glass.
    const NOTHING: Cocktail = Cocktail(0);

    /// The pourings that start at this glass when it stands to the right of `left`.
    fn pourings_after(self, left: Cocktail) -> u8 {
        (self.0 & !left.0).count_ones() as u8
    }
}

/// A set of cocktails: one bit for each of the 7 kinds.
#[derive(Clone, Copy)]
struct Kinds(usize);

impl Kinds {
    const ALL: Kinds = Kinds(0b111_1111);

    fn bit(kind: Cocktail) -> usize {
        1 << (kind.0 - 1)
    }

    fn of(glasses: &[Cocktail]) -> Kinds {
        Kinds(Kinds::ALL.iter().filter(|kind| glasses.contains(kind)).map(Kinds::bit).sum())
    }

    fn iter(self) -> impl Iterator<Item = Cocktail> {
        (1..=7).map(Cocktail).filter(move |&kind| self.0 & Kinds::bit(kind) != 0)
    }

    fn without(self, kind: Cocktail) -> Kinds {
        Kinds(self.0 & !Kinds::bit(kind))
    }
}

/// The fewest pourings that finish a row, by the kinds still to place and the last one placed.
struct Plan([[u8; 8]; 128]);

impl Plan {
    fn new() -> Plan {
        let mut plan = Plan([[0; 8]; 128]);
        // A set is a larger number than its subsets, so they are ready before it.
        for rest in (1..=Kinds::ALL.0).map(Kinds) {
            for last in (0..8).map(Cocktail) {
                let costs = rest.iter().map(|next| plan.pourings_via(rest, last, next));
                plan.0[rest.0][usize::from(last.0)] = costs.min().unwrap_or(0);
            }
        }
        plan
    }

    fn pourings(&self, rest: Kinds, last: Cocktail) -> u8 {
        self.0[rest.0][usize::from(last.0)]
    }

    fn pourings_via(&self, rest: Kinds, last: Cocktail, next: Cocktail) -> u8 {
        next.pourings_after(last) + self.pourings(rest.without(next), next)
    }

    fn best_order(&self, mut rest: Kinds) -> Vec<Cocktail> {
        let mut order = Vec::new();
        let mut last = Cocktail::NOTHING;
        while let Some(next) = rest.iter().min_by_key(|&next| self.pourings_via(rest, last, next)) {
            order.push(next);
            rest = rest.without(next);
            last = next;
        }
        order
    }
}

/// Public, since the benchmarks call it.
pub fn solve(input: &mut Reader<impl Read>, output: &mut Writer<impl Write>) -> Result<()> {
    let count = input.int_in(1..=MAX_GLASSES)?;
    let glasses = input.letter_sets(count, b"ABP", Cocktail)?;

    let kinds = Kinds::of(&glasses);
    let plan = Plan::new();
    let order = plan.best_order(kinds);

    output.line(plan.pourings(kinds, Cocktail::NOTHING))?;
    output.places(&glasses, &order, b' ')
}

fn main() -> ExitCode {
    common_io::run(solve)
}

// BEGIN common_io: generated, do not edit. Checksum 7dd4f0f4266865fd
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

mod letter_sets {
use super::alphabet::{too_few, Alphabet, Swept, Symbol, SWEEP};
use super::blanks::prefix;
use super::{Reader, Result, MOST_RESERVED};
use std::io::Read;

const EMPTY: u8 = 0x80;
const OTHER: u8 = 0xff;

impl<R: Read> Reader<R> {
	pub fn letter_sets<T, F>(&mut self, count: usize, alphabet: &[u8], make: F) -> Result<Vec<T>>
	where
		F: Fn(u8) -> T,
	{
		assert!(alphabet.len() <= 7, "a set has at most 7 letters");
		let alphabet = Alphabet::new(alphabet)?;
		let mut sweeper = Sweeper::new(&alphabet);
		let expected = format!("letters {} with no repeat", alphabet.names);
		let mut items = Vec::with_capacity(count.min(MOST_RESERVED));
		while items.len() < count {
			let most = (count - items.len()).min(SWEEP / 2) * 2 - 1;
			let unread = self.buffer.unread();
			let Swept { bytes, values } = sweeper.sweep(&unread[..unread.len().min(most)]);
			items.extend(sweeper.found[..values].iter().map(|set| make(set ^ EMPTY)));
			self.buffer.advance(bytes);

			self.go_past(|c| alphabet.is_gap(c))?;
			let len = self.measure(SWEEP, |text| prefix(text, |c| !alphabet.is_gap(c)))?;
			match sweeper.set_of(&self.buffer.unread()[..len]) {
				Some(EMPTY) => return Err(self.error(&expected, too_few(items.len(), count))),
				Some(set) => items.push(make(set ^ EMPTY)),
				None => return Err(self.reject(len, &expected)),
			}
			self.buffer.advance(len);
		}
		Ok(items)
	}
}

struct Sweeper {
	bits: [u8; 256],
	masks: [u8; 256],
	found: [u8; SWEEP],
}

impl Sweeper {
	fn new(alphabet: &Alphabet) -> Sweeper {
		let bits = alphabet.symbols.map(|symbol| match symbol {
			Symbol::Letter(index) => 1 << index,
			Symbol::Space => 0,
			Symbol::Other => OTHER,
		});
		let masks = bits.map(|bits| if bits == 0 { EMPTY } else { 0xff });
		Sweeper { bits, masks, found: [0; SWEEP] }
	}

	fn sweep(&mut self, text: &[u8]) -> Swept {
		let (mut end, mut values, mut set) = (text.len(), 0, u32::from(EMPTY));
		for (at, &byte) in text.iter().enumerate() {
			let bits = u32::from(self.bits[usize::from(byte)]);
			if set & bits != 0 {
				end = at;
				break;
			}
			let next = (set | bits) & u32::from(self.masks[usize::from(byte)]);
			self.found[values % SWEEP] = set as u8;
			values += usize::from(next < set);
			set = next;
		}
		let unfinished = (set as u8 ^ EMPTY).count_ones() as usize;
		Swept { bytes: end - unfinished, values }
	}

	fn set_of(&self, token: &[u8]) -> Option<u8> {
		let mut bits = token.iter().map(|&byte| self.bits[usize::from(byte)]);
		bits.try_fold(EMPTY, |set, bits| (set & bits == 0).then_some(set | bits))
	}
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

mod floats {
use super::{Printable, Result, Writer};
use std::io::Write;

impl Printable for f64 {
	fn print_then(&self, output: &mut Writer<impl Write>, end: u8) -> Result<()> {
		write!(output, "{self}")?;
		output.bytes(&[end])
	}
}

impl Printable for f32 {
	fn print_then(&self, output: &mut Writer<impl Write>, end: u8) -> Result<()> {
		write!(output, "{self}")?;
		output.bytes(&[end])
	}
}
}

mod formatted {
use super::{Error, Result, Writer};
use std::fmt;
use std::io::{ErrorKind, Write};

impl<W: Write> Writer<W> {
	pub fn write_fmt(&mut self, text: fmt::Arguments) -> Result<()> {
		let mut pieces = Pieces { output: self, failure: None };
		match fmt::write(&mut pieces, text) {
			Ok(()) => Ok(()),
			Err(_) => Err(pieces.failure.unwrap_or(Error::Write(ErrorKind::Other.into()))),
		}
	}
}

struct Pieces<'a, W: Write> {
	output: &'a mut Writer<W>,
	failure: Option<Error>,
}

impl<W: Write> fmt::Write for Pieces<'_, W> {
	fn write_str(&mut self, text: &str) -> fmt::Result {
		self.output.bytes(text.as_bytes()).map_err(|error| {
			self.failure = Some(error);
			fmt::Error
		})
	}
}
}

mod places {
use super::super::shared::word::{load, store, FOURS};
use super::{digits, Result, Writer};
use std::io::Write;

const BLOCK: usize = 1000;

impl<W: Write> Writer<W> {
	pub fn places<T: PartialEq>(&mut self, items: &[T], order: &[T], separator: u8) -> Result<()> {
		let mut latest = None;
		for wanted in order {
			for round in (0..=items.len()).step_by(BLOCK) {
				let (first, last) = (round.max(1), items.len().min(round + BLOCK - 1));
				let mut hits = Hits::find(&items[first - 1..last], wanted);
				if let Some(offset) = hits.take_last() {
					if let Some(place) = latest.replace(first + offset) {
						self.int_then(place, separator)?;
					}
					self.block(first, &hits, separator)?;
				}
			}
		}
		match latest {
			Some(place) => self.int_then(place, b'\n'),
			None => self.bytes(b"\n"),
		}
	}

	#[inline(never)]
	fn block(&mut self, first: usize, hits: &Hits, separator: u8) -> Result<()> {
		let mut text = [0; digits::ROOM];
		let width = digits::natural(first as u64, &mut text);
		if !(4..8).contains(&width) {
			return hits.each(|offset| self.int_then(first + offset, separator));
		}
		text[width] = separator;
		let (stem, shift) = (load(&text, 0), 256u64.pow(width as u32 - 4));
		let (room, mut len) = (self.buffer.reserve(8 * BLOCK)?, 0);
		hits.each(|offset| {
			store(room, len, stem | (u64::from(FOURS[offset]) * shift));
			len += width + 1;
			Ok(())
		})?;
		self.buffer.commit(len);
		Ok(())
	}
}

struct Hits([u8; 128]);

impl Hits {
	fn find<T: PartialEq>(block: &[T], wanted: &T) -> Hits {
		let mut flags = [0; 1024];
		for (flag, item) in flags.iter_mut().zip(block) {
			*flag = u8::from(item == wanted);
		}
		let pack = |eight: u64| (eight.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8;
		Hits(std::array::from_fn(|at| pack(load(&flags, 8 * at))))
	}

	#[inline]
	fn take_last(&mut self) -> Option<usize> {
		let index = (0..16).rfind(|index| load(&self.0, 8 * index) != 0)?;
		let offset = 64 * index + 63 - load(&self.0, 8 * index).leading_zeros() as usize;
		self.0[offset / 8] ^= 1 << (offset % 8);
		Some(offset)
	}

	#[inline(always)]
	fn each(&self, mut visit: impl FnMut(usize) -> Result<()>) -> Result<()> {
		for index in 0..16 {
			let mut bits = load(&self.0, 8 * index);
			while bits != 0 {
				visit(64 * index + bits.trailing_zeros() as usize)?;
				bits &= bits - 1;
			}
		}
		Ok(())
	}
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

mod values {
use super::{Printable, Result, Writer};
use std::io::Write;

impl<W: Write> Writer<W> {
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
