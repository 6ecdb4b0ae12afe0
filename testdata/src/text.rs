//! Making files fit to read, and foreign text fit to show.

use std::borrow::Cow;

const CTRL_Z: u8 = 0x1a;

/// A file as UTF-8, without its byte-order mark or closing Ctrl-Z.
pub fn decode(file: &[u8]) -> Cow<'_, [u8]> {
    let from_utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        // Half a unit becomes the replacement character, which no checker accepts.
        let units = bytes.chunks(2).map(|pair| pair.try_into().map_or(0xfffd, unit));
        let text = String::from_utf16_lossy(&units.collect::<Vec<_>>());
        Cow::Owned(without_ctrl_z(text.as_bytes()).to_vec())
    };
    match file {
        [0xff, 0xfe, rest @ ..] => from_utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => from_utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => Cow::Borrowed(without_ctrl_z(rest)),
    }
}

fn without_ctrl_z(text: &[u8]) -> &[u8] {
    let blanks = text.iter().rev().take_while(|&&byte| byte == CTRL_Z || is_space(byte)).count();
    let closing = (text.len() - blanks..text.len()).find(|&at| text[at] == CTRL_Z);
    &text[..closing.unwrap_or(text.len())]
}

/// ASCII white space, with the vertical tab that std's test leaves out.
pub fn is_space(byte: u8) -> bool {
    byte.is_ascii_whitespace() || byte == 0x0b
}

/// `text` with a plain space for each that a solution would skip: a vertical tab, Unicode's spaces,
/// a byte-order mark, and the no-break space of Windows' legacy code pages.
pub fn with_plain_spaces(text: &[u8]) -> Cow<'_, [u8]> {
    if text.is_ascii() && !text.contains(&0x0b) {
        return Cow::Borrowed(text);
    }
    let odd = |c: char| c == '\u{feff}' || (c.is_whitespace() && !c.is_ascii_whitespace());
    let mut plain = Vec::new();
    for chunk in text.utf8_chunks() {
        plain.extend(chunk.valid().replace(odd, " ").bytes());
        plain.extend(chunk.invalid().iter().map(|&byte| if byte == 0xa0 { b' ' } else { byte }));
    }
    Cow::Owned(plain)
}

/// The number of the line on which the byte `at` stands. LF, CRLF and CR each end a line.
pub fn line_of(text: &[u8], at: usize) -> usize {
    1 + (0..at).filter(|&at| ends_a_line(text, at)).count()
}

fn ends_a_line(text: &[u8], at: usize) -> bool {
    match text[at] {
        b'\r' => text.get(at + 1) != Some(&b'\n'),
        byte => byte == b'\n',
    }
}

/// A token in quotes, escaped and shortened.
pub fn quote(token: &[u8]) -> String {
    let (shown, rest) = token.split_at(token.len().min(30));
    format!("\"{}\"{}", shown.escape_ascii(), if rest.is_empty() { "" } else { "..." })
}

/// A path or a line of output on one line, with whatever a terminal might act on escaped. If it is
/// longer than `width` characters, its middle is left out.
pub fn tame(text: impl AsRef<std::ffi::OsStr>, width: usize) -> String {
    let escape = |c: char| match c {
        ' '..='~' => c.to_string(),
        _ => c.escape_debug().to_string(),
    };
    let text = text.as_ref().to_string_lossy();
    let head: String = text.chars().take(width + 1).map(escape).collect();
    if head.chars().count() <= width {
        return head;
    }
    let mut tail: Vec<String> = text.chars().rev().take(width / 3).map(escape).collect();
    tail.reverse();
    let tail: Vec<char> = tail.concat().chars().collect();
    let tail: String = tail[tail.len().saturating_sub(width / 3)..].iter().collect();
    format!("{}...{tail}", head.chars().take(width - width / 3 - 3).collect::<String>())
}

/// A path or an argument, fit for a message.
pub fn name(text: impl AsRef<std::ffi::OsStr>) -> String {
    tame(text, 200)
}

/// At most `most` tamed lines of `text`. If it has more, the middle ones are left out.
pub fn excerpt(text: &[u8], most: usize) -> Vec<String> {
    let text = String::from_utf8_lossy(text);
    let total = text.lines().count();
    let show = |line: &str| tame(line, 100);
    if total <= most {
        return text.lines().map(show).collect();
    }
    let (head, tail) = (most / 2, (most - 1) / 2);
    let mut lines: Vec<String> = text.lines().take(head).map(show).collect();
    lines.push(format!("({} more lines)", total - head - tail));
    lines.extend(text.lines().skip(total - tail).map(show));
    lines
}

/// Lists a few of `names`, and counts the rest.
pub fn first_few(names: &[String]) -> String {
    first_few_of(names, 4)
}

/// The same with any number for "a few".
pub fn first_few_of(names: &[String], few: usize) -> String {
    match names.split_at(names.len().min(few)) {
        (all, []) => all.join(", "),
        (few, rest) => format!("{}, and {} more", few.join(", "), rest.len()),
    }
}

/// Like [`excerpt`], but of the lines round the byte `at`, with their numbers and a mark on its own.
/// A long line is cut to the columns round that byte.
pub fn excerpt_round(text: &[u8], at: usize) -> Vec<String> {
    const LINES_EACH_WAY: usize = 2;
    const WIDTH: usize = 80;
    let first: Vec<&[u8]> = lines(text).take(2 * LINES_EACH_WAY + 2).collect();
    if first.len() <= 2 * LINES_EACH_WAY + 1 && first.iter().all(|line| line.len() <= WIDTH) {
        return first.iter().map(|line| tame(&*String::from_utf8_lossy(line), 100)).collect();
    }
    let focus = line_of(text, at);
    let column = text[..at].iter().rev().take_while(|byte| !b"\r\n".contains(byte)).count();
    let top = focus.saturating_sub(LINES_EACH_WAY).max(1);
    let near: Vec<&[u8]> = lines(text).take(focus + LINES_EACH_WAY).skip(top - 1).collect();
    let last = (top + near.len() - 1).max(focus);
    let show = |number: usize| {
        let line = near.get(number - top).copied().unwrap_or(b"(the end)");
        let start = column.saturating_sub(WIDTH / 2).min(line.len().saturating_sub(WIDTH));
        let end = line.len().min(start + WIDTH);
        let dots = |is_cut| if is_cut { "..." } else { "" };
        let part = tame(&*String::from_utf8_lossy(&line[start..end]), 100);
        let (mark, digits) = (if number == focus { '>' } else { ' ' }, last.to_string().len());
        format!("{mark} {number:digits$} | {}{part}{}", dots(start > 0), dots(end < line.len()))
    };
    (top..=last).map(show).collect()
}

/// The byte at which the line with this `number` starts, or else the end.
pub fn start_of_line(text: &[u8], number: usize) -> usize {
    let starts = (1..=text.len()).filter(|&at| ends_a_line(text, at - 1));
    [0].into_iter().chain(starts).nth(number.saturating_sub(1)).unwrap_or(text.len())
}

/// One at a time, since a list of millions would take more room than the text.
fn lines(mut text: &[u8]) -> impl Iterator<Item = &[u8]> {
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
