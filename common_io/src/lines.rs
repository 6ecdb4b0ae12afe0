//! Reading lines: the next one with text on it, or each as it stands.

use super::*;

impl<R: Read> Reader<R> {
    /// Skips white space, line ends included, and reads the rest of that line: at most 16 MiB.
    pub fn line(&mut self) -> Result<&[u8]> {
        self.spacing = is_blank;
        let taken = self.take(is_blank, LONGEST, line_len)?;
        self.bounded(taken, "a line")
    }

    /// Reads a line's own bytes, at most 16 MiB, without its LF, CRLF or CR. Blank lines, indents
    /// and trailing spaces all stay. Gives `None` at the end of the input.
    ///
    /// After a value that was the last on its line, it starts at the next line. After any other,
    /// it gives the rest of that line, from the white space that follows the value.
    ///
    /// ```
    /// let mut input = common_io::Reader::new("2 \r\n\r\n  x \r\n".as_bytes());
    /// assert_eq!(input.int::<u8>()?, 2);
    /// assert_eq!(input.raw_line()?, Some(&b""[..]));
    /// assert_eq!(input.raw_line()?, Some(&b"  x "[..]));
    /// assert_eq!(input.raw_line()?, None);
    /// # Ok::<(), common_io::Error>(())
    /// ```
    #[inline(always)]
    pub fn raw_line(&mut self) -> Result<Option<&[u8]>> {
        self.spacing = is_blank;
        let before = self.buffer[self.start - 1];
        if before != b'\n' && before != b'\r' {
            // The space after a value may have gone with it, and is still in the buffer.
            let rest = self.rest_of_line()?;
            let rest = rest.start - usize::from(is_space(before))..rest.end;
            if prefix(&self.buffer[rest.clone()], is_blank) < rest.len() {
                return Ok(Some(&self.buffer[rest]));
            }
        }
        if before != b'\n' || self.start == 1 {
            // Skips the second half of a CRLF, or the file's byte-order mark.
            self.measure(0, |_| 0)?;
            self.start += match (self.first_line, self.start, &self.buffer[self.start - 1..]) {
                (_, _, [b'\r', b'\n', ..]) => 1,
                (1, 1, [b'\n', 0xef, 0xbb, 0xbf, ..]) => 3,
                _ => 0,
            };
        }
        let taken = self.rest_of_line()?;
        Ok((taken.start < self.start).then_some(&self.buffer[taken]))
    }

    #[inline(always)]
    fn rest_of_line(&mut self) -> Result<Range<usize>> {
        let (start, len) = (self.start, line_len(self.unread()));
        if len < self.unread().len() {
            self.start += len + 1;
            return Ok(start..start + len);
        }
        let taken = self.take(|_| false, LONGEST, line_len)?;
        if taken.len() > LONGEST {
            self.bounded(taken.clone(), "a line")?;
        }
        Ok(taken)
    }
}

/// How much of `text` comes before its first CR or LF.
#[inline(always)]
fn line_len(text: &[u8]) -> usize {
    let mut len = 0;
    loop {
        len += search::plain_len(&text[len..], b'\r' + 1, false);
        match text.get(len) {
            None | Some(b'\r' | b'\n') => return len,
            _ => len += 1,
        }
    }
}
