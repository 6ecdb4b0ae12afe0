//! Printing where equal items stand, with no branch or division for each item.

use super::super::shared::word::{load, store, FOURS};
use super::{digits, Result, Writer};
use std::io::Write;

/// Places are printed in blocks that share all but their last three digits.
const BLOCK: usize = 1000;

impl<W: Write> Writer<W> {
    /// For each value in `order`, writes the places (counted from 1) at which `items` holds it,
    /// front to back. `separator` goes between places, and a line end after the last.
    ///
    /// The method takes one pass over `items` for each value, and is fastest on one-byte items.
    ///
    /// ```
    /// let mut printed = Vec::new();
    /// common_io::Writer::new(&mut printed).places(b"banana", b"nb", b' ')?;
    /// assert_eq!(printed, b"3 5 1\n");
    /// # Ok::<(), common_io::Error>(())
    /// ```
    pub fn places<T: PartialEq>(&mut self, items: &[T], order: &[T], separator: u8) -> Result<()> {
        // The latest place waits until it is known what follows it.
        let mut latest = None;
        for wanted in order {
            for round in (0..=items.len()).step_by(BLOCK) {
                // There is no place 0, so the first block is one short.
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

    /// Writes `first + offset` and then `separator`, for each offset in `hits`.
    #[inline(never)]
    fn block(&mut self, first: usize, hits: &Hits, separator: u8) -> Result<()> {
        let mut text = [0; digits::ROOM];
        let width = digits::natural(first as u64, &mut text);
        if !(4..8).contains(&width) {
            return hits.each(|offset| self.int_then(first + offset, separator));
        }
        // A place and its separator fit in 8 bytes, and differ from `stem` only in digits that are
        // 0 there. Multiplying moves an offset's four digits over them, faster than a shift would.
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

/// One bit for each item of a block.
struct Hits([u8; 128]);

impl Hits {
    fn find<T: PartialEq>(block: &[T], wanted: &T) -> Hits {
        let mut flags = [0; 1024];
        for (flag, item) in flags.iter_mut().zip(block) {
            *flag = u8::from(item == wanted);
        }
        // The multiplication moves the lowest bit of byte `i` to bit `56 + i`.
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
