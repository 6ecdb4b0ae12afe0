//! What counts as white space, and as a character.

/// ASCII white space: tab, LF, vertical tab, form feed, CR or space.
#[inline]
pub fn is_space(byte: u8) -> bool {
    // A table has no branch on which of them it is.
    const TABLE: [bool; 256] = {
        let (mut table, mut byte) = ([false; 256], b'\t');
        while byte <= b'\r' {
            table[byte as usize] = true;
            byte += 1;
        }
        table[b' ' as usize] = true;
        table
    };
    TABLE[usize::from(byte)]
}

/// Whether the character `c` stands between tokens: Unicode's white space, or a byte-order mark.
#[inline]
pub fn is_blank(c: &[u8]) -> bool {
    match *c {
        [byte] => is_space(byte),
        _ => matches!(std::str::from_utf8(c).map(str::trim), Ok("" | "\u{feff}")),
    }
}

/// Between numbers and letters: also the no-break space of Windows' legacy code pages. In a token,
/// that byte may be a letter of some other code page.
pub fn is_gap(c: &[u8]) -> bool {
    c == [0xa0] || is_blank(c)
}

/// The first UTF-8 character of `text`, or its first byte if that starts none, or nothing.
#[inline]
pub fn first_character(text: &[u8]) -> &[u8] {
    // A first byte has as many leading ones as its character has bytes.
    let width = text.first().map_or(0, |byte| byte.leading_ones() as usize);
    match text.get(..width) {
        Some(whole) if width > 1 && std::str::from_utf8(whole).is_ok() => whole,
        _ => &text[..text.len().min(1)],
    }
}

/// The length of the characters at the start of `text` that all `belong`.
pub fn prefix(text: &[u8], belong: impl Fn(&[u8]) -> bool) -> usize {
    let mut len = 0;
    while len < text.len() && belong(first_character(&text[len..])) {
        len += first_character(&text[len..]).len();
    }
    len
}
