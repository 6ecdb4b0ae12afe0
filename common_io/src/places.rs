//! Printing where equal items stand, with no branch or division for each item.

use super::*;

/// Places are printed in blocks that share all but their last three digits.
const BLOCK: usize = 1000;

/// One bit for each item of a block.
type Hits = [u8; 128];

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
                if hits != [0; 128] {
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
            return each(hits, |offset| self.number(false, (first + offset) as u128, separator));
        }
        // Each place and its separator fit in 8 bytes, and differ from the first's only in digits
        // that are 0 there.
        text[width] = separator;
        let stem = word(&text, 0);
        if self.len + 8 * BLOCK > CAPACITY {
            self.flush()?;
        }
        // Multiplying is faster than a shift by a variable amount.
        let (buffer, mut len, shift) = (&mut *self.buffer, self.len, 256u64.pow(width as u32 - 4));
        each(hits, |offset| {
            let place = stem | (u64::from(digits::FOURS[offset]) * shift);
            buffer[len..len + 8].copy_from_slice(&place.to_le_bytes());
            len += width + 1;
            Ok(())
        })?;
        self.len = len;
        Ok(())
    }
}

fn find<T: PartialEq>(block: &[T], wanted: &T) -> Hits {
    let mut flags = [0; 1024];
    for (flag, item) in flags.iter_mut().zip(block) {
        *flag = u8::from(item == wanted);
    }
    // The multiplication moves the lowest bit of byte `i` to bit `56 + i`.
    std::array::from_fn(|at| (word(&flags, at).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8)
}

/// The eight bytes from `8 * at`.
#[inline]
fn word(bytes: &[u8], at: usize) -> u64 {
    u64::from_le_bytes(bytes[8 * at..][..8].try_into().unwrap())
}

#[inline(always)]
fn each(hits: &Hits, mut visit: impl FnMut(usize) -> Result<()>) -> Result<()> {
    for index in 0..16 {
        let mut bits = word(hits, index);
        while bits != 0 {
            visit(64 * index + bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
        }
    }
    Ok(())
}
