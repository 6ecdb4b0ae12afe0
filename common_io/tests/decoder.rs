//! Encodings, odd spaces and Ctrl-Z, held against std's decoders.

#![allow(clippy::incompatible_msrv)] // Only the library has to build on old compilers.

mod support;

use support::{chunked, holds, pick, BUFFER};

fn tokens(bytes: &[u8], sizes: &[u8]) -> Vec<Vec<u8>> {
    let mut reader = chunked(bytes, sizes);
    let mut tokens = Vec::new();
    while !reader.at_end().unwrap() {
        tokens.push(reader.token().unwrap().to_vec());
    }
    tokens
}

/// The rules, applied to a whole file at once.
fn expected_tokens(bytes: &[u8]) -> Vec<Vec<u8>> {
    let from_utf16 = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.chunks_exact(2).map(|two| unit([two[0], two[1]])).collect();
        let cut_pair = units.last().is_some_and(|unit| (0xd800..0xe000).contains(unit));
        let text = String::from_utf16_lossy(&units);
        let odd_byte = bytes.len() % 2 == 1 && !(cut_pair && text.ends_with('\u{fffd}'));
        (text + if odd_byte { "\u{fffd}" } else { "" }).into_bytes()
    };
    let utf8 = match bytes {
        [0xff, 0xfe, ..] => from_utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] => from_utf16(u16::from_be_bytes),
        _ => bytes.to_vec(),
    };
    let mut text = Vec::new();
    for chunk in utf8.utf8_chunks() {
        let odd_space = |c: char| c == '\u{feff}' || (!c.is_ascii() && c.is_whitespace());
        text.extend(chunk.valid().replace(odd_space, " ").bytes());
        text.extend(chunk.invalid().iter().map(|&byte| if byte == 0xa0 { b' ' } else { byte }));
    }
    // A Ctrl-Z ends a token, and sticks to the front of the next one if there is one.
    let mut tokens = Vec::new();
    for (index, part) in text.split(|&byte| byte == 0x1a).enumerate() {
        let words = part.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
        for (place, word) in words.enumerate() {
            let mark: &[u8] = if index > 0 && place == 0 { b"\x1a" } else { b"" };
            tokens.push([mark, word].concat());
        }
    }
    tokens
}

#[test]
fn any_bytes_in_any_chunking_give_the_same_tokens() {
    fn property(mark: u8, bytes: Vec<u8>, sizes: Vec<u8>) {
        let bytes = [pick(&[b"", b"\xff\xfe", b"\xfe\xff"], &[mark]), bytes].concat();
        assert_eq!(tokens(&bytes, &sizes), expected_tokens(&bytes));
    }
    holds(property as fn(_, _, _));
}

#[test]
fn so_do_the_bytes_that_the_rules_are_about() {
    fn property(picks: Vec<u8>, sizes: Vec<u8>) {
        let pieces: &[u8] =
            b"a| |\n|\0|\x1a|\xa0|\xc2|\xc3|\xe2|\xe2\x80\xaf|\xef\xbb\xbf|\xf0\x9f|\
                              \xff\xfe|\xfe\xff|\xd8|\xdc";
        let bytes = pick(&pieces.split(|&byte| byte == b'|').collect::<Vec<_>>(), &picks);
        assert_eq!(tokens(&bytes, &sizes), expected_tokens(&bytes));
    }
    holds(property as fn(_, _));
}

#[test]
fn known_files() {
    let table: [(&[u8], &[&[u8]]); 9] = [
        (b"\xe2\xa0", &[b"\xe2"]),
        (b"\xef\xbb\xbf1\xc2\xa02", &[b"1", b"2"]),
        (b"1\xa02 voil\xc3\xa0", &[b"1", b"2", b"voil\xc3\xa0"]),
        (b"\xff\xfe1\0\xa0\x002\0\x1a\0", &[b"1", b"2"]),
        (b"\xfe\xff\xd8\x3d\xde\x00", &["\u{1f600}".as_bytes()]),
        (b"12\x1a\r\n", &[b"12"]),
        (b"1\x1a2", &[b"1", b"\x1a2"]),
        (b"\xff", &[b"\xff"]),
        (b"\xef\xbb\xbf", &[]),
    ];
    for (bytes, expected) in table {
        assert_eq!(tokens(bytes, &[]), expected);
        assert_eq!(tokens(bytes, &[1]), expected);
    }
}

#[test]
fn utf16_may_grow_past_the_buffer_as_it_is_decoded() {
    let text = "\u{4e16}".repeat(2 * BUFFER);
    let bytes: Vec<u8> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(tokens(&bytes, &[]), [text.as_bytes()]);
}
