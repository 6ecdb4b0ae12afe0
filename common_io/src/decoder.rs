//! The one place that knows how people save files.
//!
//! It turns UTF-16 with a byte-order mark into UTF-8, and it turns Unicode's spaces, byte-order
//! marks and a closing Ctrl-Z into ASCII spaces. Plain ASCII costs one vectorised scan and no copy.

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

/// What a run of raw bytes starts with.
enum Unit {
    /// A character, and how many bytes spell it.
    Char(char, usize),
    /// A byte that starts no character.
    Stray,
    /// Too little to tell.
    Partial,
}

pub struct Decoder<R> {
    source: R,
    encoding: Encoding,
    /// Read from the source, but not yet decoded.
    raw: Vec<u8>,
    /// Nothing but white space has come since a Ctrl-Z.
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

    /// Puts whole characters into `text` and returns their length, which is 0 only at the end.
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

    /// Moves as much of `raw` into `text` as is complete and fits.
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
                Unit::Partial if self.encoding != Encoding::Utf8 => {
                    ("\u{fffd}".as_bytes(), raw.len())
                }
                Unit::Char('\u{feff}', width) => (b" ", width),
                Unit::Char(c, width) if !c.is_ascii() && c.is_whitespace() => (b" ", width),
                Unit::Char(c, width) => (c.encode_utf8(&mut spelling).as_bytes(), width),
                // The no-break space of Windows' legacy code pages.
                Unit::Stray | Unit::Partial if raw[0] == 0xa0 => (b" ", 1),
                Unit::Stray | Unit::Partial => (&raw[..1], 1),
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
    // Ctrl-Z becomes 255, the rest of ASCII 0 to 126. With no early exit, the loop is vectorised.
    let rank = |byte: &u8| (byte ^ CTRL_Z).wrapping_sub(1);
    chunk.iter().map(rank).fold(0, u8::max) < 127
}

/// The first character of decoded `text`, or its first byte if that starts none.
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
