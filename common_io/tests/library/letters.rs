//! The bulk paths, held against the obvious loops.

use crate::support::{chunked, holds, last_line, pick, BUFFER};
use common_io::{Error, Reader};

const ALPHABET: [(u8, char); 3] = [(b'A', 'A'), (b'B', 'B'), (b'P', 'P')];

/// The items, or the line of the fault.
type Outcome<T> = Result<Vec<T>, u64>;

fn outcome<T>(result: common_io::Result<Vec<T>>) -> Outcome<T> {
    result.map_err(|error| match error {
        Error::Input { line, .. } => line,
        other => panic!("{other}"),
    })
}

/// Takes `count` items of at most `longest` bytes one by one. Returns the rest of the text too.
fn plainly<T>(
    text: &[u8],
    count: usize,
    longest: usize,
    item: impl Fn(&[u8]) -> Option<T>,
) -> (Outcome<T>, &[u8]) {
    let (mut rest, mut items) = (text, Vec::new());
    for _ in 0..count {
        rest = rest.trim_ascii_start();
        let len = rest.iter().take(longest).take_while(|byte| !byte.is_ascii_whitespace()).count();
        match item(&rest[..len].to_ascii_uppercase()).filter(|_| len > 0) {
            Some(value) => items.push(value),
            None => return (Err(last_line(&text[..text.len() - rest.len()])), rest),
        }
        rest = &rest[len..];
    }
    (Ok(items), rest)
}

fn both_agree(text: &[u8], count: usize, sizes: &[u8]) {
    let next_token = |rest: &[u8]| {
        rest.split(u8::is_ascii_whitespace).find(|token| !token.is_empty()).map(<[u8]>::to_vec)
    };

    let letter = |token: &[u8]| token.first().filter(|c| b"ABP".contains(c)).map(|&c| c as char);
    let (expected, rest) = plainly(text, count, 1, letter);
    let mut reader = chunked(text, sizes);
    assert_eq!(outcome(reader.letters(count, &ALPHABET)), expected);
    if expected.is_ok() {
        assert_eq!(reader.token().ok().map(<[u8]>::to_vec), next_token(rest));
    }

    let set = |token: &[u8]| {
        let bits: u8 = (0..3).filter(|&i| token.contains(&b"ABP"[i])).map(|i| 1 << i).sum();
        (bits.count_ones() as usize == token.len()).then_some(bits)
    };
    let (expected, rest) = plainly(text, count, usize::MAX, set);
    let mut reader = chunked(text, sizes);
    assert_eq!(outcome(reader.letter_sets(count, b"ABP", |bits| bits)), expected);
    if expected.is_ok() {
        assert_eq!(reader.token().ok().map(<[u8]>::to_vec), next_token(rest));
    }
}

#[test]
fn short_texts_in_any_chunking() {
    fn property(picks: Vec<u8>, count: u8, sizes: Vec<u8>) {
        let pieces = "A|B|P|a|p|A\n|BP\n|pba |ABP\r\n|B |P\r|\n| |\t|A\n|B\n|AB\n|X";
        let text = pick(&pieces.split('|').map(str::as_bytes).collect::<Vec<_>>(), &picks);
        both_agree(&text, usize::from(count % 16), &sizes);
    }
    holds(property as fn(_, _, _));
}

#[test]
fn long_texts_with_and_without_a_fault() {
    for unit in ["ABP", "ABp", "A\nP\nB\n", "A B\n", "A\nb\n", "A\r\n", "AB\r\nP\r\n", "PBA  b\n"] {
        let text = unit.repeat(2 * BUFFER / unit.len()).into_bytes();
        for count in [2048, 4096, 4097, 30_000, BUFFER, 3 * BUFFER] {
            both_agree(&text, count, &[]);
        }
        for place in [100, 101, 4095, 4096, BUFFER - 1, BUFFER] {
            let mut spoiled = text.clone();
            spoiled[place] = b'\0';
            both_agree(&spoiled, 3 * BUFFER, &[]);
        }
    }
}

#[test]
fn an_alphabet_may_tell_the_cases_apart() {
    let alphabet = [(b'a', 0), (b'A', 1), (b'#', 2)];
    assert_eq!(Reader::new("aA#".as_bytes()).letters(3, &alphabet).unwrap(), [0, 1, 2]);
    let spaced = Reader::new("a A # a A #".as_bytes()).letters(6, &alphabet);
    assert_eq!(spaced.unwrap(), [0, 1, 2, 0, 1, 2]);
}

#[test]
fn white_space_in_an_alphabet_is_refused() {
    for blank in *b" \t\n" {
        let letters = Reader::new(&b"# #"[..]).letters(2, &[(b'#', 1), (blank, 0)]);
        let sets = Reader::new(&b"# #"[..]).letter_sets(2, &[b'#', blank], |bits| bits);
        for error in [letters.unwrap_err(), sets.unwrap_err()] {
            assert!(error.to_string().ends_with("an alphabet cannot hold white space"));
        }
    }
}

#[test]
fn a_listed_byte_is_a_letter_though_it_could_be_a_no_break_space() {
    for sizes in [&[][..], &[1]] {
        let letters = chunked(b" \xa0A \xa0", sizes).letters(3, &[(0xa0, 0), (b'A', 1)]);
        assert_eq!(letters.unwrap(), [0, 1, 0]);
        let sets = chunked(b" \xa0A \xa0", sizes).letter_sets(2, b"\xa0A", |bits| bits);
        assert_eq!(sets.unwrap(), [3, 1]);
    }
}

#[test]
fn a_set_may_have_seven_letters() {
    let mut reader = Reader::new("g gfedcba a a a a".as_bytes());
    assert_eq!(reader.letter_sets(6, b"abcdefg", |bits| bits).unwrap(), [64, 127, 1, 1, 1, 1]);
}

#[test]
fn a_huge_count_is_an_error_and_not_an_allocation() {
    let error = Reader::new("AB".as_bytes()).letters(usize::MAX, &ALPHABET).unwrap_err();
    let found = format!("end of input after 2 of {} items", usize::MAX);
    assert_eq!(error.to_string(), format!("line 1: expected A, B or P, found {found}"));
    assert!(Reader::new("AB".as_bytes()).letter_sets(usize::MAX, b"AB", drop).is_err());
}

#[test]
fn a_wrong_letter_is_shown_whole_and_alone_in_any_chunking() {
    let table: [(&[u8], &str); 4] = [
        (b"A\xd0\x92A", r"\xd0\x92"),
        (b"\x01\x9c", r"\x01"),
        (b"\xd0\x92\x92", r"\xd0\x92"),
        (b"\x9c\x9c", r"\x9c"),
    ];
    for (text, shown) in table {
        for sizes in [&[][..], &[1]] {
            let error = chunked(text, sizes).letters(3, &ALPHABET).unwrap_err();
            assert_eq!(error.to_string(), format!("line 1: expected A, B or P, found \"{shown}\""));
        }
    }
}
