//! Where the lines of a text are. LF, CRLF and CR each end one.

/// The number of the line on which the byte `at` stands.
pub fn line_of(text: &[u8], at: usize) -> usize {
    1 + (0..at).filter(|&at| ends_a_line(text, at)).count()
}

/// The byte at which the line with this `number` starts, or else the end.
pub fn start_of_line(text: &[u8], number: usize) -> usize {
    let starts = (1..=text.len()).filter(|&at| ends_a_line(text, at - 1));
    [0].into_iter().chain(starts).nth(number.saturating_sub(1)).unwrap_or(text.len())
}

/// The lines of `text`, one at a time, since a list of millions would take more room than the text.
pub fn lines(mut text: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        if text.is_empty() {
            return None;
        }
        let end = (0..text.len()).find(|&at| ends_a_line(text, at)).unwrap_or(text.len());
        let line = &text[..end];
        text = text.get(end + 1..).unwrap_or_default();
        Some(line.strip_suffix(b"\r").unwrap_or(line))
    })
}

fn ends_a_line(text: &[u8], at: usize) -> bool {
    match text[at] {
        b'\r' => text.get(at + 1) != Some(&b'\n'),
        byte => byte == b'\n',
    }
}
