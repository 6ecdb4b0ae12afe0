//! Printing where equal items stand, with no branch or division for each item.

use super::digits::{self, FOURS, WINDOW};
use super::{Result, Writer, CAPACITY};
use std::convert::TryInto;
use std::io::Write;

/// Places are printed in blocks that share all but their last three digits.
const BLOCK: usize = 1000;

/// One bit for each item of a block.
type Hits = [u64; 16];

impl<W: Write> Writer<W> {
    /// For each value in `order`, writes the places (counted from 1) at which `items` holds it,
    /// front to back. `separator` goes between places, and a line end after the last.
    ///
    /// It takes one pass over `items` for each value, and is fastest on one-byte items.
    ///
    /// ```
    /// let mut printed = Vec::new();
    /// common_io::Writer::new(&mut printed).places(b"banana", b"nb", b' ')?;
    /// assert_eq!(printed, b"3 5 1\n");
    /// # Ok::<(), common_io::Error>(())
    /// ```
    pub fn places<T: PartialEq>(&mut self, items: &[T], order: &[T], separator: u8) -> Result<()> {
        let mut trailing = 0;
        for wanted in order {
            for round in (0..=items.len()).step_by(BLOCK) {
                let first = round.max(1);
                let hits = find(&items[first - 1..items.len().min(round + BLOCK - 1)], wanted);
                if hits != Hits::default() {
                    self.block(first, &hits, separator)?;
                    trailing = 1;
                }
            }
        }
        self.len -= trailing;
        self.bytes(b"\n")
    }

    /// Writes `first + i` and `separator` for each bit `i` of `hits`.
    #[inline(never)]
    fn block(&mut self, first: usize, hits: &Hits, separator: u8) -> Result<()> {
        let mut text = [0; WINDOW];
        let width = digits::print(first as u64, &mut text);
        if !(4..8).contains(&width) {
            return each(hits, |offset| self.int_then(first + offset, separator));
        }
        // Each place and its separator fit in 8 bytes, and differ from the first's only in digits
        // that are 0 there.
        text[width] = separator;
        let stem = u64::from_le_bytes(text[..8].try_into().unwrap());
        if self.len + 8 * BLOCK > CAPACITY {
            self.flush()?;
        }
        let (buffer, mut len) = (&mut *self.buffer, self.len);
        each(hits, |offset| {
            let place = stem | (u64::from(FOURS[offset]) << (8 * (width - 4)));
            buffer[len..len + 8].copy_from_slice(&place.to_le_bytes());
            len += width + 1;
            Ok(())
        })?;
        self.len = len;
        Ok(())
    }
}

fn find<T: PartialEq>(block: &[T], wanted: &T) -> Hits {
    // Multiplying by this moves the lowest bit of byte `i` to bit `56 + i`.
    const PACK: u64 = 0x0102_0408_1020_4080;
    let mut flags = [0; 16 * 64];
    for (flag, item) in flags.iter_mut().zip(block) {
        *flag = u8::from(item == wanted);
    }
    let mut hits = Hits::default();
    for (bits, flags) in hits.iter_mut().zip(flags.chunks_exact(64)) {
        for (index, eight) in flags.chunks_exact(8).enumerate() {
            let eight = u64::from_le_bytes(eight.try_into().unwrap());
            *bits |= eight.wrapping_mul(PACK) >> 56 << (8 * index);
        }
    }
    hits
}

#[inline(always)]
fn each(hits: &Hits, mut visit: impl FnMut(usize) -> Result<()>) -> Result<()> {
    for (index, mut bits) in hits.iter().copied().enumerate() {
        while bits != 0 {
            visit(64 * index + bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
        }
    }
    Ok(())
}
