//! STL Queue
//!
//! Task: N customers stand in a queue, each of tier Gold, Silver or Bronze. Print their places in
//! serving order: higher tiers first, and within a tier, front to back.
//!
//! Idea: walk the queue once for each tier, from Gold down, and print that tier's customers.
//!
//! Proof: take any two customers. If their tiers differ, the higher one is printed on an earlier
//! walk. If not, one walk prints both, and meets the one in front first. So every pair comes out
//! in the order that the rules demand.
//!
//! Cost: O(N) time, and one byte of memory for each customer.

use self::common_io::{positions, Reader, Result, Writer};
use std::io::{Read, Write};
use std::process::ExitCode;

/// The statement stops at 100,000; longer queues are served all the same.
const MAX_CUSTOMERS: usize = 10_000_000;

#[derive(Clone, Copy, PartialEq)]
enum Tier {
    Bronze,
    Silver,
    Gold,
}

pub fn solve(input: &mut Reader<impl Read>, output: &mut Writer<impl Write>) -> Result<()> {
    use self::Tier::{Bronze, Gold, Silver};

    let customers = input.int_in(1..=MAX_CUSTOMERS)?;
    let queue = input.letters(customers, &[(b'B', Bronze), (b'S', Silver), (b'G', Gold)])?;

    let served = [Gold, Silver, Bronze]
        .iter()
        .flat_map(|&tier| positions(&queue, tier));

    output.ints(served.map(|index| index + 1), b'\n')
}

fn main() -> ExitCode {
    common_io::run(solve)
}

// BEGIN common_io: generated, do not edit. Checksum f79dc31e63ae4ca4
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
        // One step writes at most a Ctrl-Z and a four-byte character.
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
                Unit::Partial if self.encoding == Encoding::Utf8 => (raw, raw.len()),
                Unit::Partial => ("\u{fffd}".as_bytes(), raw.len()),
                Unit::Char('\u{feff}', width) => (b"", width),
                Unit::Char(c, width) if !c.is_ascii() && c.is_whitespace() => (b" ", width),
                Unit::Char(c, width) => (c.encode_utf8(&mut spelling).as_bytes(), width),
                // The no-break space of Windows' legacy code pages.
                Unit::Stray if raw[0] == 0xa0 => (b" ", 1),
                Unit::Stray => (&raw[..1], 1),
            };
            used += width;
            for &byte in bytes {
                // A Ctrl-Z passes for a space, and comes back if text turns out to follow it.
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
    // The top bit marks a rare byte. With no early exit, the loop is vectorised.
    let mark = |&byte: &u8| if byte == CTRL_Z { 0xff } else { byte };
    chunk.iter().map(mark).fold(0, |all, byte| all | byte) < 0x80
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

pub const WINDOW: usize = 32;
const EACH: u64 = 0x0101_0101_0101_0101;
const ZEROS: u64 = EACH * b'0' as u64;
const E8: u64 = 100_000_000;

pub struct Number {
    pub value: u64,
    pub len: usize,
}

#[inline(always)]
pub fn parse(text: &[u8; 24]) -> Option<Number> {
    const SCALES: [u64; 8] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000];
    let mut value = 0u64;
    for at in [0, 8, 16] {
        let word = u64::from_le_bytes(text[at..at + 8].try_into().unwrap()) ^ ZEROS;
        // Adding 118 lifts a byte of 10 or more into its top bit. A carry spoils only later bytes.
        let others = (word | word.wrapping_add(EACH * 118)) & (EACH * 0x80);
        if others != 0 {
            let count = others.trailing_zeros() as usize / 8;
            let len = at + count;
            if len == 0 || len > 19 {
                break;
            }
            // Shifting out the other bytes shifts in leading zeros.
            value = value * SCALES[count] + value_of(word << 8 << (56 - 8 * count));
            return Some(Number { value, len });
        }
        value = value.wrapping_mul(E8).wrapping_add(value_of(word));
    }
    None
}

#[inline(always)]
fn value_of(word: u64) -> u64 {
    let pairs = (word.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(1 + (100 << 16)) >> 16) & 0x0000_ffff_0000_ffff;
    fours.wrapping_mul(1 + (10_000 << 32)) >> 32
}

#[inline(always)]
pub fn print(value: u64, text: &mut [u8; 24]) -> usize {
    let mut put = |at: usize, word: u64, zeros: usize| {
        text[at..at + 8].copy_from_slice(&((word ^ ZEROS) >> (8 * zeros)).to_le_bytes());
        at + 8 - zeros
    };
    // The bit in the last byte keeps one digit of a plain 0.
    let mut lead = |word: u64| put(0, word, (word | (1 << 56)).trailing_zeros() as usize / 8);
    if value < E8 {
        return lead(word_of(value));
    }
    let high = value / E8;
    let at = if high < E8 {
        lead(word_of(high))
    } else {
        let at = lead(word_of(high / E8));
        put(at, word_of(high % E8), 0)
    };
    put(at, word_of(value % E8), 0)
}

#[inline(always)]
fn word_of(value: u64) -> u64 {
    static FOURS: [u32; 10_000] = {
        let mut table = [0; 10_000];
        let mut n = 1;
        while n < 10_000 {
            table[n] = (table[n / 10] >> 8) | ((n as u32 % 10) << 24);
            n += 1;
        }
        table
    };
    let four = |n: u32| u64::from(FOURS[n as usize]);
    four(value as u32 / 10_000) | (four(value as u32 % 10_000) << 32)
}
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
            Error::Input {
                line,
                expected,
                found,
            } => write!(f, "line {line}: expected {expected}, found {found}"),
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

pub trait Integer: Copy + PartialOrd + Display + FromStr + TryFrom<i128> + Sealed {}

pub trait Sealed {
    const LEAST: Self;
    const MOST: Self;
    fn is_below_zero(&self) -> bool;
    fn magnitude(&self) -> u128;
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
            fn magnitude(&self) -> u128 {
                self.abs_diff(0) as u128
            }
        }
    )*};
}
integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
}

mod letters {
use super::error::{quote, Error, Result};
use super::Reader;
use std::io::Read;

const SWEEP: usize = 4096;
const TRUSTED_COUNT: usize = 1 << 24;
const UNKNOWN: u8 = 0xff;

impl<R: Read> Reader<R> {
    pub fn letters<T: Copy>(&mut self, count: usize, alphabet: &[(u8, T)]) -> Result<Vec<T>> {
        let letters: Vec<u8> = alphabet.iter().map(|entry| entry.0).collect();
        let steps = byte_codes(&letters, |_| 1);
        let values = byte_codes(&letters, |index| index as u8)
            .map(|index| alphabet.get(usize::from(index)).unwrap_or(&alphabet[0]).1);
        let mut items = Vec::with_capacity(count.min(TRUSTED_COUNT));
        let mut found = [values[0]; SWEEP];
        while items.len() < count {
            if self.at_end()? {
                return Err(self.too_few(&list(&letters), items.len(), count));
            }
            let unread = self.unread();
            let text = &unread[..unread.len().min(SWEEP).min(count - items.len())];
            let (mut used, mut len) = (0, 0);
            for &byte in text {
                let step = steps[usize::from(byte)];
                if step == UNKNOWN {
                    break;
                }
                // White space is stored too, and overwritten by the next letter.
                found[len % SWEEP] = values[usize::from(byte)];
                len += usize::from(step);
                used += 1;
            }
            if used == 0 {
                let tail = unread[1..].iter().take_while(|&&byte| byte >> 6 == 0b10);
                return Err(self.error(&list(&letters), quote(&unread[..=tail.count()])));
            }
            items.extend_from_slice(&found[..len]);
            self.consume(used);
        }
        Ok(items)
    }

    pub fn letter_sets<T>(
        &mut self,
        count: usize,
        alphabet: &[u8],
        make: impl Fn(u8) -> T,
    ) -> Result<Vec<T>> {
        assert!(alphabet.len() <= 7, "a set has at most 7 letters");
        let bits = byte_codes(alphabet, |index| 1 << index);
        let expected = format!("letters from {} with no repeats", list(alphabet));
        let mut items = Vec::with_capacity(count.min(TRUSTED_COUNT));
        let mut found = [0; SWEEP];
        while items.len() < count {
            let unread = self.unread();
            let most = (count - items.len()).min(SWEEP / 2) * 2 - 1;
            let text = &unread[..unread.len().min(most)];
            let (mut used, mut len, mut set) = (0, 0, 0x80u8);
            for &byte in text {
                let bit = bits[usize::from(byte)];
                if set & bit != 0 {
                    break;
                }
                found[len % SWEEP] = set;
                len += usize::from((bit == 0) & (set != 0x80));
                set = if bit == 0 { 0x80 } else { set | bit };
                used += 1;
            }
            items.extend(found[..len].iter().map(|set| make(set & 0x7f)));
            self.consume(used - (set & 0x7f).count_ones() as usize);

            let token = self.gather(SWEEP, u8::is_ascii_whitespace)?;
            let set = token.iter().try_fold(0x80, |set, &byte| {
                let bit = bits[usize::from(byte)];
                (set & bit == 0).then_some(set | bit)
            });
            match set {
                Some(0x80) => return Err(self.too_few(&expected, items.len(), count)),
                Some(set) => items.push(make(set & 0x7f)),
                None => return Err(self.reject(&expected)),
            }
        }
        Ok(items)
    }

    fn too_few(&self, expected: &str, read: usize, count: usize) -> Error {
        self.error(
            expected,
            format!("end of input after {read} of {count} items"),
        )
    }
}

fn byte_codes(letters: &[u8], code: impl Fn(usize) -> u8) -> [u8; 256] {
    let mut codes = [UNKNOWN; 256];
    for spell in [u8::to_ascii_lowercase, u8::to_ascii_uppercase, u8::clone] {
        for (index, letter) in letters.iter().enumerate() {
            codes[usize::from(spell(letter))] = code(index);
        }
    }
    for &blank in b" \t\n\x0c\r" {
        codes[usize::from(blank)] = 0;
    }
    codes
}

fn list(letters: &[u8]) -> String {
    let mut text = String::new();
    for (index, letter) in letters.iter().enumerate() {
        if index > 0 {
            text += if index + 1 < letters.len() {
                ", "
            } else {
                " or "
            };
        }
        text += &letter.escape_ascii().to_string();
    }
    text
}
}

mod positions {
use std::convert::TryInto;
use std::iter;

pub fn positions<'a, T: Copy + PartialEq>(
    items: &'a [T],
    wanted: T,
) -> impl Iterator<Item = usize> + 'a {
    items
        .chunks(64)
        .enumerate()
        .flat_map(move |(number, block)| {
            let mut hits = hits(block, wanted);
            iter::from_fn(move || {
                let offset = hits.trailing_zeros() as usize;
                hits &= hits.checked_sub(1)?;
                Some(64 * number + offset)
            })
        })
}

#[inline(always)]
fn hits<T: Copy + PartialEq>(block: &[T], wanted: T) -> u64 {
    // Multiplying by this moves the lowest bit of byte `i` to bit `56 + i`.
    const PACK: u64 = 0x0102_0408_1020_4080;
    let mut flags = [0; 64];
    for (flag, &item) in flags.iter_mut().zip(block) {
        *flag = u8::from(item == wanted);
    }
    flags.chunks_exact(8).rev().fold(0, |hits, eight| {
        let eight = u64::from_le_bytes(eight.try_into().unwrap());
        (hits << 8) | (eight.wrapping_mul(PACK) >> 56)
    })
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

const LONGEST_TEXT: usize = 1 << 26;
const LONGEST_INTEGER: usize = 4096;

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
            buffer: vec![0; CAPACITY + WINDOW]
                .into_boxed_slice()
                .try_into()
                .unwrap(),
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
        while self.buffer[self.start].is_ascii_whitespace() {
            self.start += 1;
        }
        let window = &self.buffer[self.start..self.start + WINDOW];
        let sign = usize::from(T::LEAST.is_below_zero() && window[0] == b'-');
        if let Some(number) = digits::parse(window[sign..sign + 24].try_into().unwrap()) {
            let (len, value) = (sign + number.len, i128::from(number.value));
            if let Ok(value) = T::try_from(if sign == 1 { -value } else { value }) {
                if window[len].is_ascii_whitespace() && least <= value && value <= most {
                    self.start += len + 1;
                    return Ok(value);
                }
            }
        }
        self.rare_int(least, most)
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
            _ => Err(self.reject(&format!("{name} of at most 64 MiB"))),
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
        while self.buffer[self.start].is_ascii_whitespace() {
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
        let mut line = self.first_line + u64::from(ends_line(self.previous, read[0]));
        // Sums that fit a byte are vectorised the widest.
        for (before, bytes) in read.chunks(224).zip(read[1..].chunks(224)) {
            let ends = before
                .iter()
                .zip(bytes)
                .map(|(&a, &b)| u8::from(ends_line(a, b)));
            line += u64::from(ends.sum::<u8>());
        }
        line
    }

    pub(super) fn reject(&self, expected: &str) -> Error {
        self.error(expected, quote(&self.token))
    }

    pub(super) fn error(&self, expected: &str, found: String) -> Error {
        Error::Input {
            line: self.line_number(),
            expected: expected.to_string(),
            found,
        }
    }
}
}

mod writer {
use super::digits::{self, WINDOW};
use super::{Error, Integer, Result, CAPACITY};
use std::convert::{TryFrom, TryInto};
use std::io::Write;
use std::{fmt, mem};

pub struct Writer<W: Write> {
    sink: W,
    buffer: Box<[u8; CAPACITY + WINDOW]>,
    len: usize,
}

impl<W: Write> Writer<W> {
    pub fn new(sink: W) -> Self {
        Writer {
            sink,
            buffer: vec![0; CAPACITY + WINDOW]
                .into_boxed_slice()
                .try_into()
                .unwrap(),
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
        values.into_iter().try_for_each(|value| {
            trailing = 1;
            self.int_then(value, separator)
        })?;
        self.len -= trailing;
        self.bytes(b"\n")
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
    fn int_then<T: Integer>(&mut self, value: T, end: u8) -> Result<()> {
        let magnitude = match u64::try_from(value.magnitude()) {
            Ok(magnitude) => magnitude,
            Err(_) => return self.bytes(&[value.to_string().as_bytes(), &[end]].concat()),
        };
        if self.len > CAPACITY {
            self.flush()?;
        }
        let window = &mut self.buffer[self.len..self.len + WINDOW];
        let sign = usize::from(value.is_below_zero());
        window[0] = b'-';
        let len = sign
            + digits::print(
                magnitude,
                (&mut window[sign..sign + 24]).try_into().unwrap(),
            );
        window[len] = end;
        self.len += len + 1;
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
pub use self::positions::positions;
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
    // Not `eprintln!`, which panics if stderr cannot be written.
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
