//! Integers held against std, and the reader's limits and messages.

use crate::support::{
    boundaries, chunked, cut_at, empty_and_filled, holds, last_line, pick, BUFFER,
};
use common_io::{Error, Integer, Reader};
use std::fmt::Debug;
use std::io::{self, Read};

/// Reads every token of ASCII `text` as a `T`. Values, failures and line numbers must be std's.
fn agrees_with_std<T: Integer + Debug>(text: &[u8], sizes: &[u8]) {
    let mut reader = chunked(text, sizes);
    // This fills the buffer, so that the first value can take a fast path too.
    reader.at_end().unwrap();
    let mut at = 0;
    for token in text.split(u8::is_ascii_whitespace) {
        if !token.is_empty() {
            let expected = std::str::from_utf8(token).unwrap().parse::<T>().ok();
            match reader.int::<T>() {
                Ok(value) => assert_eq!(Some(value), expected),
                Err(Error::Input { line, .. }) => {
                    assert_eq!((None, line), (expected, last_line(&text[..at])));
                }
                Err(other) => panic!("{other}"),
            }
        }
        at += token.len() + 1;
    }
    assert!(reader.at_end().unwrap());
    assert!(reader.int::<T>().is_err());
}

#[test]
fn integers_agree_with_std_in_any_chunking() {
    fn property(picks: Vec<u8>, sizes: Vec<u8>) {
        let pieces = "0|1|7|9|25|000|4294967|12345678|-|+| | | |\n|\n|\r\n|\r|\t|/|:|x|\0";
        let text = pick(&pieces.split('|').map(str::as_bytes).collect::<Vec<_>>(), &picks);
        for_each_integer!(agrees_with_std(&text, &sizes));
    }
    holds(property as fn(_, _));
}

#[test]
fn every_type_reads_its_extremes_and_refuses_what_lies_past_them() {
    // A few at a time, since each refusal counts the lines before it.
    for text in boundaries().chunks(40).map(|some| some.join(" ")) {
        for sizes in [&[][..], &[1], &[23]] {
            for_each_integer!(agrees_with_std(text.as_bytes(), sizes));
        }
    }
}

#[test]
fn no_byte_passes_for_a_digit_at_any_place() {
    fn refused<T: Integer>(text: &[u8]) {
        for mut reader in empty_and_filled(text) {
            assert!(reader.int::<T>().is_err(), "{}", text.escape_ascii());
        }
    }
    for byte in (0..=255u8).filter(|byte| !b"0123456789 \t\n\x0b\x0c\r\xa0".contains(byte)) {
        for place in (0..40).filter(|&place| place > 0 || !b"+-".contains(&byte)) {
            // With leading zeros, only the byte can be the fault.
            let text = [&[b'0'; 40][..place], &[byte], b"1\n"].concat();
            for start in [&b""[..], b"\n"] {
                refused::<u64>(&[start, &text].concat());
                refused::<i128>(&[start, &text].concat());
            }
            refused::<i64>(&[b"-0", &text[..]].concat());
        }
    }
}

#[test]
fn a_number_may_lie_across_the_edge_of_the_buffer() {
    let text = format!("0 -1234567890123456789\r\n{} -12.5 x", i128::MIN);
    for edge in 0..text.len() {
        let values = cut_at(text.as_bytes(), edge).read::<(u8, i64, i128, f64)>().unwrap();
        assert_eq!(values, (0, -1234567890123456789, i128::MIN, -12.5));
    }
}

#[test]
fn lines_are_counted_across_many_buffers() {
    for end in ["\n", "\r\n", "\r"] {
        let text = format!("7{end}").repeat(100_000) + "x";
        let error = Reader::new(text.as_bytes()).ints::<u8>(usize::MAX).unwrap_err();
        assert!(matches!(error, Error::Input { line: 100_001, .. }), "{error}");
    }
}

#[test]
fn a_range_includes_both_its_ends() {
    for (text, value) in [("-3 ", None), ("-2 ", Some(-2)), ("5 ", Some(5)), ("6 ", None)] {
        for mut reader in empty_and_filled(text.as_bytes()) {
            assert_eq!(reader.int_in(-2..=5).ok(), value);
        }
    }
}

#[test]
fn a_token_may_be_longer_than_the_buffer() {
    let long = "ab".repeat(2 * BUFFER);
    let mut reader = chunked(format!("{long} end").as_bytes(), &[]);
    assert_eq!(reader.parse::<String>().unwrap(), long);
    assert_eq!(reader.token().unwrap(), b"end");
    let error = reader.parse::<String>().unwrap_err().to_string();
    assert!(error.ends_with("String, found end of input"), "{error}");
}

#[test]
fn messages_are_escaped_and_short() {
    let message = |text: &[u8]| Reader::new(text).parse::<f64>().unwrap_err().to_string();
    assert_eq!(message(b"1,5"), r#"line 1: expected a value of type f64, found "1,5""#);
    assert!(message(b"\x1b[2J\xff\"").ends_with(r#"found "\x1b[2J\xff\"""#));
    assert!(message(&[b'z'; 999]).ends_with(&format!("found \"{}\"...", "z".repeat(24))));
}

#[test]
fn endless_input_ends_in_an_error() {
    let message = |byte| Reader::new(io::repeat(byte)).int::<u8>().unwrap_err().to_string();
    assert!(message(b'0').ends_with(r#"found "000000000000000000000000"..."#));
    assert!(message(b' ').ends_with("found more than 64 MiB of white space"));
    let error = Reader::new(io::repeat(b'x')).token().unwrap_err().to_string();
    assert!(error.contains("expected a token of at most 64 MiB"), "{error}");
}

#[test]
fn each_limit_is_just_where_the_manual_puts_it() {
    const MIB_64: usize = 64 << 20;
    type Take = fn(&mut Reader<crate::support::Chunked>) -> common_io::Result<()>;
    let table: [(u8, usize, Take, &str); 6] = [
        (b'0', 4096, |input| input.int::<u8>().map(drop), "an integer"),
        (b'x', MIB_64, |input| input.token().map(drop), "a token of at most 64 MiB"),
        (b'x', MIB_64, |input| input.read::<String>().map(drop), "String of at most 64 MiB"),
        (b'x', MIB_64, |input| input.line().map(drop), "a line of at most 64 MiB"),
        (b'x', MIB_64, |input| input.raw_line().map(drop), "a line of at most 64 MiB"),
        (b' ', MIB_64 - 1, |input| input.int::<u8>().map(drop), "more than 64 MiB of white space"),
    ];
    for (byte, limit, take, complaint) in table {
        let text = |len| [&vec![byte; len][..], b"\n1\n"].concat();
        take(&mut chunked(&text(limit), &[])).unwrap();
        let error = take(&mut chunked(&text(limit + 1), &[])).unwrap_err();
        assert!(error.to_string().contains(complaint), "{error}");
    }
}

struct Broken;

impl Read for Broken {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("unplugged"))
    }
}

#[test]
fn a_failed_read_does_not_pass_for_the_end_of_a_number() {
    let error = Reader::new(b"12".chain(Broken)).int::<u8>().unwrap_err();
    assert_eq!(error.to_string(), "cannot read the input: unplugged");
}

#[test]
fn nothing_is_read_past_the_line_that_was_asked_for() {
    let mut reader = Reader::new(b"1 ab 0.5 x y\r".chain(Broken));
    assert_eq!(reader.int::<u8>().unwrap(), 1);
    assert_eq!(reader.token().unwrap(), b"ab");
    assert_eq!(reader.parse::<f32>().unwrap(), 0.5);
    assert_eq!(reader.line().unwrap(), b"x y");
    reader.finish().unwrap();

    let mut reader = Reader::new("2 \r\n\u{e9}\r\nx\r".as_bytes().chain(Broken));
    assert_eq!(reader.int::<u8>().unwrap(), 2);
    assert_eq!(reader.raw_line().unwrap().unwrap(), "\u{e9}".as_bytes());
    assert_eq!(reader.raw_line().unwrap().unwrap(), b"x");
}

#[test]
fn finish_names_the_leftover_text() {
    let mut reader = Reader::new("1\n\n 22 3".as_bytes());
    reader.int::<u8>().unwrap();
    let message = reader.finish().unwrap_err().to_string();
    assert_eq!(message, r#"line 3: expected end of input, found "22""#);
}

/// `support/program.rs` counts on this, to put a token at the edge of a real program's buffer.
#[test]
fn the_first_read_is_of_a_known_size() {
    let mut text = &[b'x'; BUFFER][..];
    Reader::new(&mut text).at_end().unwrap();
    assert_eq!(BUFFER - text.len(), 20_478);
}
