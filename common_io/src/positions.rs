//! Picking out equal items with no branch per item.

use std::convert::TryInto;
use std::iter;

/// The indices at which `items` holds `wanted`, in rising order.
///
/// It does what `enumerate` and `filter` do, but compares 64 items at a time, so that on one-byte
/// items in random order it is not held up by mispredicted branches.
///
/// ```
/// let found: Vec<usize> = common_io::positions(b"banana", b'a').collect();
/// assert_eq!(found, [1, 3, 5]);
/// ```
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

/// Sets bit `i` where `block[i]` is `wanted`.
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
