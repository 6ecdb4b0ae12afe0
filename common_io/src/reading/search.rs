//! What tokens and lines share: finding their end 16 bytes at a time, and their limit.

use super::{Reader, Result, LONGEST};
use std::convert::TryInto;
use std::io::Read;

/// Multiplying by this repeats a byte 16 times.
const EACH: u128 = u128::MAX / 255;
const TOP_BITS: u128 = EACH * 0x80;

/// How much of `text` is ASCII that is neither white space nor a control below it.
#[inline(always)]
pub fn visible_len(text: &[u8]) -> usize {
    let mut len = 0;
    for chunk in text.chunks_exact(16) {
        let bytes = u128::from_le_bytes(chunk.try_into().unwrap());
        let stops = (below(b'!', bytes) | bytes) & TOP_BITS;
        if stops != 0 {
            return len + stops.trailing_zeros() as usize / 8;
        }
        len += 16;
    }
    len + text[len..].iter().take_while(|byte| (b'!'..0x80).contains(byte)).count()
}

/// How much of `text` comes before its first CR or LF.
#[inline(always)]
pub fn line_len(text: &[u8]) -> usize {
    let mut len = 0;
    loop {
        len += len_above_cr(&text[len..]);
        match text.get(len) {
            None | Some(b'\r' | b'\n') => return len,
            _ => len += 1,
        }
    }
}

/// How much of `text` comes before its first byte that is CR or lower.
#[inline(always)]
fn len_above_cr(text: &[u8]) -> usize {
    let mut len = 0;
    for chunk in text.chunks_exact(16) {
        // With no early exit among them, the 16 are compared in one step.
        if chunk.iter().fold(false, |any, &byte| any | (byte <= b'\r')) {
            let bytes = u128::from_le_bytes(chunk.try_into().unwrap());
            let stops = below(b'\r' + 1, bytes) & !bytes & TOP_BITS;
            return len + stops.trailing_zeros() as usize / 8;
        }
        len += 16;
    }
    len + text[len..].iter().take_while(|&&byte| byte > b'\r').count()
}

/// Of the ASCII bytes, sets the top bit of those below `least`. A borrow spoils only later bytes.
#[inline(always)]
fn below(least: u8, bytes: u128) -> u128 {
    bytes.wrapping_sub(EACH * u128::from(least))
}

impl<R: Read> Reader<R> {
    /// Rejects the next `len` bytes if they are none, or too many to be `name`.
    pub(super) fn check_len(&mut self, len: usize, name: &str) -> Result<()> {
        match len {
            0 => Err(self.reject(len, name)),
            1..=LONGEST => Ok(()),
            _ => Err(self.reject(len, &format!("{name} of at most 64 MiB"))),
        }
    }
}
