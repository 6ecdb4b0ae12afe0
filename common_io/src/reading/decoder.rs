//! Undoes how a file was saved: a byte-order mark, UTF-16, and a closing Ctrl-Z.
//!
//! Every other byte passes as it is, and only the ends of a chunk are looked at.

use super::blanks::is_space;
use std::io::{self, ErrorKind, Read};

const CTRL_Z: u8 = 0x1a;
/// A Ctrl-Z closes the file if only white space follows it, within this many bytes.
const TAIL: usize = 4096;

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    /// A byte-order mark may still come.
    Unknown,
    /// UTF-8, or any code page.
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
    /// The start of a byte-order mark, or of a character in UTF-16.
    undecoded: Vec<u8>,
    /// Text whose meaning hangs on what comes next.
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

    /// Puts whole characters into `room`, which must have at least 8 KiB. Returns their length,
    /// which is 0 only at the end.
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

    /// Decodes what one read brings.
    fn next_text(&mut self, room: &mut [u8]) -> io::Result<usize> {
        // UTF-16 can grow by half as it is decoded.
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

    /// The undecoded bytes, and those of one more read.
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

    /// Settles the encoding if the file's first `bytes` are enough. Returns how many are left.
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
        // The first half of a surrogate pair waits for the second.
        if let Some(0xd800..=0xdbff) = units.last() {
            units.pop();
        }
        self.undecoded = bytes[2 * units.len()..].to_vec();
        if self.ended && !self.undecoded.is_empty() {
            units.push(0xfffd);
        }
        String::from_utf16_lossy(&units)
    }

    /// The length of `text` without a Ctrl-Z that may be closing, or a character that may go on.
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

/// The length of the unfinished UTF-8 character that `text` ends with, or 0.
fn cut_len(text: &[u8]) -> usize {
    for (byte, len) in text.iter().rev().zip(1..4) {
        // A first byte has as many leading ones as its character has bytes. A later one has one.
        match byte.leading_ones() as usize {
            1 => {}
            width if width > len => return len,
            _ => break,
        }
    }
    0
}
