//! Bulk writing of lines of one size.

use super::buffer::CAPACITY;
use super::{Result, Writer};
use std::io::Write;
use std::ops::Range;

/// About how many bytes are reserved at a time.
const BATCH: usize = 8192;

impl<W: Write> Writer<W> {
    /// Writes `record(i)` for each `i` in `range`. Records of one size can be made many at a time,
    /// which makes this several times faster than calling [`bytes`](Self::bytes) for each.
    ///
    /// ```
    /// let mut printed = Vec::new();
    /// common_io::Writer::new(&mut printed).records(0..3, |i| [b"xyz"[i], b'\n'])?;
    /// assert_eq!(printed, b"x\ny\nz\n");
    /// # Ok::<(), common_io::Error>(())
    /// ```
    ///
    /// # Panics
    /// Unless a record has 1 to 65,536 bytes.
    #[inline]
    pub fn records<F, const N: usize>(&mut self, mut range: Range<usize>, record: F) -> Result<()>
    where
        F: Fn(usize) -> [u8; N],
    {
        assert!(0 < N && N <= CAPACITY, "a record has 1 to 65,536 bytes");
        while !range.is_empty() {
            let count = range.len().min(BATCH / N).max(1);
            let slots = self.buffer.reserve(N * count)?.chunks_exact_mut(N);
            for (slot, index) in slots.zip(range.clone()) {
                slot.copy_from_slice(&record(index));
            }
            self.buffer.commit(N * count);
            range.start += count;
        }
        Ok(())
    }
}
