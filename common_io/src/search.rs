//! What tokens and lines share: finding their end 16 bytes at a time, and their limit.

use super::*;

/// How much of `text` comes before its first byte below `least`, or above 127 if it has to be
/// `ascii`.
#[inline(always)]
pub fn plain_len(text: &[u8], least: u8, ascii: bool) -> usize {
    const EACH: u128 = u128::MAX / 255;
    let stops = |byte: &u8| (*byte < least) | (ascii & (*byte > 127));
    let mut len = 0;
    for chunk in text.chunks_exact(16) {
        // With no early exit among them, the 16 are compared in one step. That pays for lines, but
        // most tokens end in their first chunk.
        if ascii || chunk.iter().fold(false, |any, byte| any | stops(byte)) {
            let bytes = u128::from_le_bytes(chunk.try_into().unwrap());
            // Subtracting sets the top bit of a smaller byte. A borrow spoils only later bytes.
            let below = bytes.wrapping_sub(EACH * u128::from(least));
            let tops = if ascii { below | bytes } else { below & !bytes } & (EACH << 7);
            if tops != 0 {
                return len + tops.trailing_zeros() as usize / 8;
            }
        }
        len += 16;
    }
    len + text[len..].iter().take_while(|byte| !stops(byte)).count()
}

impl<R: Read> Reader<R> {
    /// The text that was taken, unless there is none or too much to be `name`.
    pub(super) fn bounded(&self, taken: Range<usize>, name: &str) -> Result<&[u8]> {
        match taken.len() {
            0 => Err(self.reject(taken, name)),
            1..=LONGEST => Ok(&self.buffer[taken]),
            _ => Err(self.reject(taken, &format!("{name} of at most 16 MiB"))),
        }
    }
}
