//! Making a file fit to read, however it was saved.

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
