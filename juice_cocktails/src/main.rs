//! Juice Cocktails (Timus 2071)
//!
//! Task: each of N glasses must get its own mix of apple, banana and pineapple juice. One pouring
//! adds one juice to a stretch of neighbouring glasses. Line the glasses up so that the fewest
//! pourings do, and print that number and the row.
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

// common_io: trim
use self::common_io::{Reader, Result, Writer};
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

// BEGIN common_io: generated, do not edit. Checksum 9a2d5fcf7bae09fe
#[allow(dead_code, unused_imports, clippy::all)]
#[rustfmt::skip]
pub mod common_io {
#![forbid(unsafe_code)]

mod alphabet {
use super::*;

pub const SWEEP: usize = 4096;
pub const UNKNOWN: u8 = 0xff;

pub fn byte_codes(letters: &[u8], code: impl Fn(usize) -> u8) -> Result<[u8; 256]> {
	if letters.iter().copied().any(is_space) {
		return Err("an alphabet cannot hold white space".into());
	}
	let mut codes = std::array::from_fn(|byte| if is_space(byte as u8) { 0 } else { UNKNOWN });
	for spell in [u8::to_ascii_lowercase, u8::to_ascii_uppercase, u8::clone] {
		for (index, letter) in letters.iter().enumerate() {
			codes[usize::from(spell(letter))] = code(index);
		}
	}
	Ok(codes)
}

pub fn list(letters: &[u8]) -> String {
	let names: Vec<String> = letters.iter().map(|c| c.escape_ascii().to_string()).collect();
	let text = names.join(", ");
	text.rsplit_once(", ").map_or(text.clone(), |(rest, last)| format!("{rest} or {last}"))
}

pub fn too_few(read: usize, count: usize) -> String {
	format!("end of input after {read} of {count} items")
}
}

mod blanks {
#[inline]
pub fn is_space(byte: u8) -> bool {
	const TABLE: [bool; 256] = {
		let (mut table, mut at) = ([false; 256], 9);
		while at <= 32 {
			table[at] = at <= 13 || at == 32;
			at += 1;
		}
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
	match text.get(..text[0].leading_ones() as usize) {
		Some(whole) if whole.len() > 1 && std::str::from_utf8(whole).is_ok() => whole,
		_ => &text[..1],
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

mod decoder {
use std::io::{self, Read};

const CTRL_Z: u8 = 0x1a;
const TAIL: usize = 4096;

type Unit = fn([u8; 2]) -> u16;

pub struct Decoder<R> {
	source: R,
	fresh: bool,
	unit: Option<Unit>,
	raw: Vec<u8>,
	held: Vec<u8>,
	ended: bool,
}

impl<R: Read> Decoder<R> {
	pub fn new(source: R) -> Self {
		Decoder { source, fresh: true, unit: None, raw: vec![], held: vec![], ended: false }
	}

	pub fn fill(&mut self, text: &mut [u8]) -> io::Result<usize> {
		while !self.ended {
			let mut old = self.held.len();
			text[..old].copy_from_slice(&self.held);
			let room = text.len() / 8 * 5;
			let mut len = match self.source.read(&mut text[old..room]) {
				Err(cause) if cause.kind() == io::ErrorKind::Interrupted => continue,
				new => old + new?,
			};
			self.ended = len == old;
			if self.fresh && !matches!(text[..len], [0xfe | 0xff]) {
				(self.fresh, old) = (false, 0);
				self.unit = match text[..len] {
					[0xff, 0xfe, ..] => Some(u16::from_le_bytes),
					[0xfe, 0xff, ..] => Some(u16::from_be_bytes),
					_ => None,
				};
			}
			if let Some(unit) = self.unit {
				let new = self.utf16(&text[old..len], unit);
				len = old + new.len();
				text[old..len].copy_from_slice(new.as_bytes());
			}
			let sure = self.sure_len(&text[..len]);
			self.held = text[sure..len].to_vec();
			if sure > 0 {
				return Ok(sure);
			}
		}
		Ok(0)
	}

	fn utf16(&mut self, bytes: &[u8], unit: Unit) -> String {
		self.raw.extend(bytes);
		let mut units: Vec<_> = self.raw.chunks_exact(2).map(|b| unit([b[0], b[1]])).collect();
		if let Some(0xd800..=0xdbff) = units.last() {
			units.pop();
		}
		self.raw.drain(..2 * units.len());
		if self.ended && !self.raw.is_empty() {
			units.push(0xfffd);
		}
		String::from_utf16_lossy(&units)
	}

	fn sure_len(&self, text: &[u8]) -> usize {
		let last = |count| (0..text.len()).rev().take(count);
		let tail = last(TAIL).take_while(|&at| matches!(text[at], 9..=13 | b' ' | CTRL_Z));
		let closing = tail.filter(|&at| text[at] == CTRL_Z).last();
		let width = |at: usize| text[at].leading_ones() as usize;
		let cut = last(3).find(|&at| width(at) != 1).filter(|&at| at + width(at) > text.len());
		closing.or(cut.filter(|_| !self.ended)).unwrap_or(text.len())
	}
}
}

mod digits {
use super::shared::word::value_of;
use std::convert::TryInto;

pub const WINDOW: usize = 48;
const EACH: u64 = 0x0101_0101_0101_0101;
const ZEROS: u64 = EACH * b'0' as u64;
const E8: u64 = 100_000_000;
const SCALES: [u64; 9] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, E8 / 10, E8];

pub struct Number {
	pub value: u128,
	pub len: usize,
}

#[inline(always)]
pub fn scan(text: &[u8; WINDOW], negative: bool, many: bool) -> Option<Number> {
	let minus = |at| u64::from(negative && at == 0) * u64::from(b'-' ^ b'0');
	let word = |at| u64::from_le_bytes(text[at..at + 8].try_into().unwrap()) ^ ZEROS ^ minus(at);
	let part = |at, len| value_of(word(at) << 8 << (56 - 8 * len));
	let end = |high: u64, at, len: usize| {
		Some(Number { value: (high * SCALES[len] + part(at, len)).into(), len: at + len })
	};
	if let Some(len) = digits_in(word(0)) {
		let value = value_of(word(0).checked_shl(64 - 8 * len as u32)?).into();
		return (len > negative.into()).then_some(Number { value, len });
	}
	if let Some(len) = digits_in(word(8)) {
		return end(value_of(word(0)), 8, len);
	}
	let high = value_of(word(0)) * E8 + value_of(word(8));
	if let Some(len @ 0..=3) = digits_in(word(16)) {
		return end(high, 16, len);
	}
	let mut value = many.then_some(u128::from(high))?;
	for at in [16, 23, 30, 37] {
		let len = digits_in(word(at)).unwrap_or(7);
		value = value.checked_mul(SCALES[len].into())?.checked_add(part(at, len).into())?;
		if len < 7 {
			return Some(Number { value, len: at + len });
		}
	}
	None
}

#[inline]
fn digits_in(word: u64) -> Option<usize> {
	let others = (word | word.wrapping_add(EACH * 118)) & (EACH * 0x80);
	(others != 0).then(|| others.trailing_zeros() as usize / 8)
}
}

mod ints {
use super::*;

const WIDEST: usize = 4096;

impl<R: Read> Reader<R> {
	#[inline(always)]
	pub fn int<T: Integer>(&mut self) -> Result<T> {
		self.int_in(T::LEAST..=T::MOST)
	}

	#[inline(always)]
	pub fn int_in<T: Integer>(&mut self, range: std::ops::RangeInclusive<T>) -> Result<T> {
		let (least, most) = range.into_inner();
		self.fast_int(self.start, least, most, std::mem::size_of::<T>() > 8)
			.map_or_else(|| self.later_int(least, most), Ok)
	}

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

	#[inline(never)]
	fn later_int<T: Integer>(&mut self, least: T, most: T) -> Result<T> {
		let mut at = self.start;
		while is_space(self.buffer[at]) {
			at += 1;
		}
		self.fast_int(at, least, most, true).map_or_else(|| self.rare_int(least, most), Ok)
	}

	#[cold]
	fn rare_int<T: Integer>(&mut self, least: T, most: T) -> Result<T> {
		let taken = self.take(is_gap, WIDEST, |text| prefix(text, |c| !is_gap(c)))?;
		match str::from_utf8(&self.buffer[taken.clone()]).map(T::from_str) {
			Ok(Ok(value)) if taken.len() <= WIDEST && least <= value && value <= most => Ok(value),
			_ => Err(self.reject(taken, &format!("an integer from {least} to {most}"))),
		}
	}
}
}

mod letter_sets {
use super::alphabet::*;
use super::*;

const EMPTY: u8 = 0x80;

impl<R: Read> Reader<R> {
	pub fn letter_sets<T, F>(&mut self, count: usize, alphabet: &[u8], make: F) -> Result<Vec<T>>
	where
		F: Fn(u8) -> T,
	{
		assert!(alphabet.len() <= 7, "a set has at most 7 letters");
		let bits = byte_codes(alphabet, |index| 1 << index)?;
		let keeps = bits.map(|bit| if bit == 0 { EMPTY } else { 0xff });
		let gap = |c: &[u8]| is_gap(c) && matches!(bits[usize::from(c[0])], 0 | UNKNOWN);
		let expected = format!("letters {} with no repeat", list(alphabet));
		let mut items = Vec::with_capacity(count.min(LONGEST));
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

			self.start += used - (set as u8 ^ EMPTY).count_ones() as usize;
			let taken = self.take(gap, SWEEP, |text| prefix(text, |c| !gap(c)))?;
			let mut token_bits =
				self.buffer[taken.clone()].iter().map(|&byte| bits[usize::from(byte)]);
			match token_bits.try_fold(EMPTY, |set, bit| (set & bit == 0).then_some(set | bit)) {
				Some(EMPTY) => {
					return Err(self.error(self.start, &expected, too_few(items.len(), count)))
				}
				Some(set) => items.push(make(set ^ EMPTY)),
				None => return Err(self.reject(taken, &expected)),
			}
		}
		Ok(items)
	}
}
}

mod reader {
use super::*;

pub struct Reader<R> {
	source: decoder::Decoder<R>,
	pub(super) buffer: Vec<u8>,
	pub(super) start: usize,
	end: usize,
	pub(super) first_line: u64,
	pub(super) spacing: fn(&[u8]) -> bool,
}

impl<R: Read> Reader<R> {
	pub fn new(source: R) -> Self {
		let (source, mut buffer) = (decoder::Decoder::new(source), vec![0; CAPACITY / 2]);
		buffer[0] = b'\n';
		Reader { source, buffer, start: 1, end: 1, first_line: 1, spacing: is_gap }
	}

	pub fn finish(mut self) -> Result<()> {
		self.start += prefix(self.unread(), is_gap);
		match prefix(self.unread(), |c| !is_gap(c)) {
			0 => Ok(()),
			len => Err(self.reject(self.start..self.start + len, "end of input")),
		}
	}

	pub(super) fn take(
		&mut self,
		blank: impl Fn(&[u8]) -> bool,
		most: usize,
		span: impl Fn(&[u8]) -> usize,
	) -> Result<Range<usize>> {
		self.start += self.blanks(blank)?;
		let len = self.measure(most, span)?;
		Ok(self.consume(len))
	}

	pub(super) fn consume(&mut self, len: usize) -> Range<usize> {
		let taken = self.start..self.start + len;
		self.start = taken.end + usize::from(is_space(self.buffer[taken.end]));
		taken
	}

	pub(super) fn blanks(&mut self, blank: impl Fn(&[u8]) -> bool) -> Result<usize> {
		match self.measure(LONGEST, |text| prefix(text, &blank))? {
			len @ 0..=LONGEST => Ok(len),
			_ => Err(self.error(self.start, "a value", "endless white space".into())),
		}
	}

	pub(super) fn measure(&mut self, most: usize, span: impl Fn(&[u8]) -> usize) -> Result<usize> {
		let mut len = 0;
		loop {
			len += span(&self.buffer[self.start + len..self.end]);
			if self.start + len < self.end || len > most || !self.refill()? {
				return Ok(len);
			}
		}
	}

	pub(super) fn window(&self, at: usize) -> &[u8; WINDOW] {
		let at = at as u32 as usize;
		self.buffer[at..at + WINDOW].try_into().unwrap()
	}

	pub(super) fn unread(&self) -> &[u8] {
		&self.buffer[self.start..self.end]
	}

	#[cold]
	fn refill(&mut self) -> Result<bool> {
		if self.start > 1 {
			self.first_line = self.line_at(self.start);
			self.buffer.copy_within(self.start - 1..self.end, 0);
			(self.start, self.end) = (1, self.end - self.start + 1);
		}
		if self.buffer.len() < self.end + CAPACITY / 4 {
			self.buffer.resize(self.end + CAPACITY, 0);
		}
		let len = self.source.fill(&mut self.buffer[self.end..]);
		self.end += len.as_ref().unwrap_or(&0);
		self.buffer[self.end] = 0;
		Ok(len.map_err(Error::Read)? > 0)
	}

	fn line_at(&self, at: usize) -> u64 {
		let ends = |(&a, &b): (&u8, &u8)| u8::from((a == b'\r') | (b == b'\n'));
		let blocks = self.buffer.chunks(224).zip(self.buffer[1..at].chunks(224));
		let counts = blocks.map(|(a, b)| a.iter().zip(b).map(ends).sum::<u8>());
		self.first_line + counts.map(u64::from).sum::<u64>()
	}

	pub(super) fn reject(&self, taken: Range<usize>, expected: &str) -> Error {
		self.error(taken.start, expected, error::quote(&self.buffer[taken]))
	}

	pub(super) fn error(&self, at: usize, expected: &str, found: String) -> Error {
		let line = self.line_at(at) + u64::from(self.buffer[at - 1] == b'\r');
		Error::Input { line, expected: expected.into(), found }
	}
}
}

mod run {
use super::*;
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
	let report =
		|level, error| drop(io::stderr().write_all(format!("{level}: {error}\n").as_ref()));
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
}

mod shared {
pub mod error {
use std::char::ParseCharError;
use std::num::{ParseFloatError, ParseIntError};
use std::str::{ParseBoolError, Utf8Error};
use std::string::FromUtf8Error;
use std::{fmt, io};

pub type Result<T> = std::result::Result<T, Error>;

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
			Self::Input { line, expected, found } => {
				write!(f, "line {line}: expected {expected}, found {found}")
			}
			Self::Read(cause) => write!(f, "cannot read the input: {cause}"),
			Self::Write(cause) => write!(f, "cannot write the output: {cause}"),
		}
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
	pub fn reserve(&mut self, least: usize) -> Result<&mut [u8]> {
		if self.len > CAPACITY - least {
			self.flush()?;
			return Ok(&mut self.bytes[..]);
		}
		Ok(&mut self.bytes[self.len..])
	}

	#[inline(always)]
	pub fn commit(&mut self, len: usize) {
		debug_assert!(self.len + len <= CAPACITY);
		self.len += len;
	}

	#[inline(always)]
	pub fn append(&mut self, bytes: &[u8]) -> Result<()> {
		if bytes.len() > CAPACITY {
			self.flush()?;
			return self.sink.write_all(bytes).map_err(Error::Write);
		}
		self.reserve(bytes.len())?[..bytes.len()].copy_from_slice(bytes);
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
	if width <= 8 {
		put(word_of(value), width, room);
	} else {
		padded(value / E8, width - 8, room);
		put(word_of(value % E8), 8, &mut room[width - 8..]);
	}
}

fn wide(value: u128, room: &mut [u8]) -> usize {
	const E19: u128 = 10u128.pow(19);
	let len = signed(Parts { negative: false, magnitude: value / E19 }, room);
	padded((value % E19) as u64, 19, &mut room[len..]);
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
		let mut started = false;
		for wanted in order {
			for round in (0..=items.len()).step_by(BLOCK) {
				let (first, last) = (round.max(1), items.len().min(round + BLOCK - 1));
				let mut hits = Hits::find(&items[first - 1..last], wanted);
				if !started {
					if let Some(offset) = hits.take_first() {
						self.int(first + offset)?;
						started = true;
					}
				}
				self.block(first, &hits, separator)?;
			}
		}
		self.bytes(b"\n")
	}

	#[inline(never)]
	fn block(&mut self, first: usize, hits: &Hits, separator: u8) -> Result<()> {
		let mut text = [separator; digits::ROOM];
		let width = digits::natural(first as u64, &mut text[1..]);
		if !(4..8).contains(&width) {
			return hits.each(|offset| {
				self.bytes(&[separator])?;
				self.int(first + offset)
			});
		}
		let (stem, shift) = (load(&text, 0), 256u64.pow(1 + width as u32 - 4));
		let (room, mut len) = (self.buffer.reserve(8 * BLOCK)?, 0);
		hits.each(|offset| {
			store(room, len, stem | (u64::from(FOURS[offset]) * shift));
			len += 1 + width;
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
	fn take_first(&mut self) -> Option<usize> {
		let at = self.0.iter().position(|&bits| bits != 0)?;
		let bit = self.0[at].trailing_zeros() as usize;
		self.0[at] ^= 1 << bit;
		Some(8 * at + bit)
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
	pub fn line<T: Printable>(&mut self, value: T) -> Result<()> {
		value.print_then(self, b'\n')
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
		let room = self.buffer.reserve(digits::ROOM)?;
		let len = digits::signed(T::to_parts(value), room);
		room[len] = end;
		self.buffer.commit(len + 1);
		Ok(())
	}
}
}

pub use self::reader::Reader;
pub use self::run::run;
pub use self::shared::error::{Error, Result};
pub use self::shared::integer::Integer;
pub use self::writing::printable::Printable;
pub use self::writing::Writer;

use self::blanks::*;
use self::digits::WINDOW;
use self::shared::error;
use std::convert::TryInto;
use std::io::Read;
use std::ops::Range;
use std::str;

const LONGEST: usize = 1 << 24;
const CAPACITY: usize = 1 << 16;
}
// END common_io
