//! Reading lines: the next one with text on it, or each as it stands.

use super::blanks::{is_blank, is_space, prefix};
use super::search::line_len;
use super::{Reader, Result, LONGEST};
use std::io::Read;

impl<R: Read> Reader<R> {
    /// Skips white space, line ends included, and reads the rest of that line: at most 64 MiB.
    #[inline(always)]
    pub fn line(&mut self) -> Result<&[u8]> {
        self.has_read_text = true;
        self.go_past_spaces();
        if !self.buffer.window(0)[0].is_ascii_graphic() {
            self.go_to_text()?;
        }
        let len = self.rest_of_line()?;
        Ok(self.take_measured_line(len))
    }

    /// Reads a line's own bytes, at most 64 MiB, without its LF, CRLF or CR. Blank lines, indents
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
        self.has_read_text = true;
        if self.buffer.last_read() != Some(b'\n') {
            self.finish_the_last_line()?;
        }
        let len = self.rest_of_line()?;
        match self.buffer.unread() {
            [] => Ok(None),
            _ => Ok(Some(self.take_measured_line(len))),
        }
    }

    /// Skips white space of every kind, and fails if nothing follows it.
    #[inline(never)]
    fn go_to_text(&mut self) -> Result<()> {
        self.go_past(is_blank)?;
        match self.buffer.unread() {
            [] => Err(self.reject(0, "a line")),
            _ => Ok(()),
        }
    }

    /// Skips the blank rest of a line from which a value was read, and the LF of a CRLF. That is left
    /// until now, since an interactive judge may send a CR and nothing after it.
    #[inline]
    fn finish_the_last_line(&mut self) -> Result<()> {
        if !matches!(self.buffer.last_read(), None | Some(b'\r')) {
            // A space that went with the value belongs to the rest of its line.
            self.buffer.step_back_over(is_space);
            let len = self.rest_of_line()?;
            if prefix(&self.buffer.unread()[..len], is_blank) == len {
                self.take_measured_line(len);
            }
        }
        if self.buffer.last_read() == Some(b'\r') {
            if self.buffer.unread().is_empty() {
                self.buffer.refill()?;
            }
            self.buffer.advance(usize::from(self.buffer.unread().starts_with(b"\n")));
        }
        Ok(())
    }

    /// The length of what comes before the next CR or LF, or the end of the input.
    #[inline(always)]
    fn rest_of_line(&mut self) -> Result<usize> {
        let len = line_len(self.buffer.unread());
        if len < self.buffer.unread().len() && len <= LONGEST {
            return Ok(len);
        }
        self.rest_of_cut_line()
    }

    #[cold]
    fn rest_of_cut_line(&mut self) -> Result<usize> {
        let len = self.measure(LONGEST, line_len)?;
        if len > 0 {
            self.check_len(len, "a line")?;
        }
        Ok(len)
    }

    /// Takes a line of `len` bytes, and the CR or LF after it unless the input has ended.
    #[inline(always)]
    fn take_measured_line(&mut self, len: usize) -> &[u8] {
        let line_end = usize::from(len < self.buffer.unread().len());
        self.buffer.take(len, line_end)
    }
}
