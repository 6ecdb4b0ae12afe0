//! Seeded properties, and sources that split their bytes in awkward places.

use common_io::Reader;
use quickcheck::{Gen, QuickCheck, Testable};
use std::io::{self, ErrorKind, Read};

/// The size of the writer's buffer, and more than the reader takes in at once.
pub const BUFFER: usize = 1 << 16;

pub fn holds(property: impl Testable) {
    QuickCheck::new().rng(Gen::from_size_and_seed(60, 2071)).tests(1000).quickcheck(property);
}

/// Gives out `bytes` in pieces whose sizes follow `sizes` round and round. A size of 0 is an
/// interrupted call.
pub struct Chunked {
    bytes: io::Cursor<Vec<u8>>,
    sizes: std::iter::Cycle<std::vec::IntoIter<usize>>,
}

impl Read for Chunked {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.sizes.next().unwrap().min(buffer.len()) {
            0 => Err(ErrorKind::Interrupted.into()),
            size => self.bytes.read(&mut buffer[..size]),
        }
    }
}

/// With no `sizes`, the reader gets as much at a time as it asks for.
pub fn chunked(bytes: &[u8], sizes: &[u8]) -> Reader<Chunked> {
    let mut sizes: Vec<usize> = sizes.iter().map(|&size| usize::from(size % 40)).collect();
    if sizes.iter().all(|&size| size == 0) {
        sizes.push(usize::MAX);
    }
    Reader::new(Chunked {
        bytes: io::Cursor::new(bytes.to_vec()),
        sizes: sizes.into_iter().cycle(),
    })
}

/// Two readers of `bytes`. A new one has an empty buffer, so its first value never takes a fast
/// path. The second has filled its buffer already.
pub fn empty_and_filled(bytes: &[u8]) -> [Reader<Chunked>; 2] {
    let mut filled = chunked(bytes, &[]);
    filled.at_end().unwrap();
    [chunked(bytes, &[]), filled]
}

/// `text` in two reads, so that the edge of the buffer is at `edge`.
pub fn cut_at(text: &[u8], edge: usize) -> Reader<impl Read + '_> {
    Reader::new(text[..edge].chain(&text[edge..]))
}

/// Text made by picking from `pieces`, so that random tests spend their time on likely input.
pub fn pick(pieces: &[&[u8]], picks: &[u8]) -> Vec<u8> {
    picks.iter().flat_map(|&pick| pieces[usize::from(pick) % pieces.len()]).copied().collect()
}

/// The number of the line on which `text` ends.
pub fn last_line(text: &[u8]) -> u64 {
    String::from_utf8_lossy(text).replace("\r\n", "\n").split(['\r', '\n']).count() as u64
}

/// Calls `$check::<T>(..)` for every integer type.
macro_rules! for_each_integer {
    ($check:ident $arguments:tt) => {
        for_each_integer!($check $arguments: u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize)
    };
    ($check:ident $arguments:tt: $($type:ty)*) => {{ $($check::<$type> $arguments;)* }};
}

/// The numbers on each side of every power of two and of ten, with both signs. They include each
/// integer type's extremes and the first values past them.
pub fn boundaries() -> Vec<String> {
    let powers = (0..128).map(|n| 1u128 << n).chain((0..39).map(|n| 10u128.pow(n)));
    let near = powers.flat_map(|power| [power - 1, power, power + 1]).chain([u128::MAX]);
    let mut texts: Vec<String> = near.flat_map(|n| [format!("{n}"), format!("-{n}")]).collect();
    texts.push("340282366920938463463374607431768211456".into());
    texts
}
