//! Undoes how a file was saved: UTF-16 with a byte-order mark, and a closing Ctrl-Z.
//!
//! Every other byte passes as it is, and only the ends of a chunk are looked at.

use std::io::{self, Read};

const CTRL_Z: u8 = 0x1a;
/// A Ctrl-Z closes the file if only white space follows it, within this many bytes.
const TAIL: usize = 4096;

/// Makes a UTF-16 unit of two bytes, in the order that the file has them.
type Unit = fn([u8; 2]) -> u16;

pub struct Decoder<R> {
    source: R,
    /// A byte-order mark may still come.
    fresh: bool,
    unit: Option<Unit>,
    /// UTF-16 that is not yet a whole character.
    raw: Vec<u8>,
    /// Text whose meaning hangs on what comes next.
    held: Vec<u8>,
    ended: bool,
}

impl<R: Read> Decoder<R> {
    pub fn new(source: R) -> Self {
        Decoder { source, fresh: true, unit: None, raw: vec![], held: vec![], ended: false }
    }

    /// Puts whole characters into `text`, which must be several times as long as `TAIL`. Returns
    /// their length, which is 0 only at the end, and leaves over a twentieth of `text` unused.
    pub fn fill(&mut self, text: &mut [u8]) -> io::Result<usize> {
        while !self.ended {
            let mut old = self.held.len();
            text[..old].copy_from_slice(&self.held);
            // UTF-16 can grow by half as it is decoded.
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
        // The first half of a surrogate pair waits for the second.
        if let Some(0xd800..=0xdbff) = units.last() {
            units.pop();
        }
        self.raw.drain(..2 * units.len());
        if self.ended && !self.raw.is_empty() {
            units.push(0xfffd);
        }
        String::from_utf16_lossy(&units)
    }

    /// The length of `text` without a Ctrl-Z that may be closing, or a character that is cut short.
    fn sure_len(&self, text: &[u8]) -> usize {
        let last = |count| (0..text.len()).rev().take(count);
        let tail = last(TAIL).take_while(|&at| matches!(text[at], 9..=13 | b' ' | CTRL_Z));
        let closing = tail.filter(|&at| text[at] == CTRL_Z).last();
        // A first byte has as many leading ones as its character has bytes. So a lone 0xfe or 0xff,
        // which may be half of a byte-order mark, waits too.
        let width = |at: usize| text[at].leading_ones() as usize;
        let cut = last(3).find(|&at| width(at) != 1).filter(|&at| at + width(at) > text.len());
        closing.or(cut.filter(|_| !self.ended)).unwrap_or(text.len())
    }
}
