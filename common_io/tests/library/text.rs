//! Encodings, odd spaces and lines. Any calls, on any bytes in any chunking, are held against a
//! model that has the whole file before it.

use crate::support::{chunked, holds, pick, BUFFER};
use common_io::Reader;
use std::io::Read;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Call {
    Int,
    Float,
    Char,
    Letter,
    Token,
    Line,
    RawLine,
    AtEnd,
}

use Call::*;

/// What a call gives, as bytes. `None` is an error, or the end for `RawLine`.
type Answer = Option<Vec<u8>>;

fn real(input: &mut Reader<impl Read>, call: Call) -> Answer {
    match call {
        Int => input.int::<i64>().ok().map(|value| value.to_string().into()),
        Float => input.read::<f64>().ok().map(|value| value.to_string().into()),
        Char => input.read::<char>().ok().map(|value| value.to_string().into()),
        Letter => input.letters(1, &[(b'a', b'a')]).ok(),
        Token => input.token().ok().map(Vec::from),
        Line => input.line().ok().map(Vec::from),
        RawLine => input.raw_line().unwrap().map(Vec::from),
        AtEnd => Some(input.at_end().unwrap().to_string().into()),
    }
}

/// A character, or a byte that is part of none.
type Unit = Result<char, u8>;

struct Model {
    rest: Vec<Unit>,
    after_a_value: bool,
    read_bytes: bool,
}

impl Model {
    fn new(file: &[u8]) -> Model {
        let from_utf16 = |unit: fn([u8; 2]) -> u16| {
            let units: Vec<u16> = file.chunks_exact(2).map(|two| unit([two[0], two[1]])).collect();
            let cut_pair = units.last().is_some_and(|unit| (0xd800..0xdc00).contains(unit));
            let odd_byte = if file.len() % 2 == 1 && !cut_pair { "\u{fffd}" } else { "" };
            (String::from_utf16_lossy(&units) + odd_byte).into_bytes()
        };
        let text = match file {
            [0xff, 0xfe, ..] => from_utf16(u16::from_le_bytes),
            [0xfe, 0xff, ..] => from_utf16(u16::from_be_bytes),
            _ => file.to_vec(),
        };
        let text = text.strip_prefix(b"\xef\xbb\xbf").unwrap_or(&text);
        let only_blanks =
            |rest: &[u8]| rest.iter().all(|byte| b"\t\n\x0b\x0c\r \x1a".contains(byte));
        let closing = (0..text.len()).find(|&at| text[at] == 0x1a && only_blanks(&text[at..]));
        let rest = text[..closing.unwrap_or(text.len())].utf8_chunks().flat_map(|chunk| {
            chunk.valid().chars().map(Ok).chain(chunk.invalid().iter().copied().map(Err))
        });
        Model { rest: rest.collect(), after_a_value: false, read_bytes: false }
    }

    fn take(&mut self, most: usize, wanted: impl Fn(&Unit) -> bool) -> Vec<u8> {
        let len = self.rest.iter().take(most).take_while(|unit| wanted(unit)).count();
        let bytes = |unit: Unit| unit.map_or_else(|byte| vec![byte], |c| c.to_string().into());
        self.rest.drain(..len).flat_map(bytes).collect()
    }

    fn raw_line(&mut self) -> Answer {
        let blank = self.rest.iter().take_while(|unit| in_line(unit)).all(is_blank);
        let more = !self.rest.is_empty();
        let line = self.take(usize::MAX, in_line);
        self.take(1, |unit| *unit == Ok('\r'));
        self.take(1, |unit| *unit == Ok('\n'));
        if std::mem::take(&mut self.after_a_value) && blank {
            return self.raw_line();
        }
        more.then_some(line)
    }

    fn answer(&mut self, call: Call) -> Answer {
        let as_bytes = matches!(call, Token | Line | RawLine);
        self.read_bytes |= as_bytes;
        let keeps_a0 = as_bytes || (call == AtEnd && self.read_bytes);
        let blank = |unit: &Unit| is_blank(unit) || (*unit == Err(0xa0) && !keeps_a0);
        match call {
            RawLine => return self.raw_line(),
            AtEnd => return Some(self.rest.iter().all(blank).to_string().into()),
            _ => self.take(usize::MAX, blank),
        };
        self.after_a_value = true;
        let text = match call {
            Char | Letter => self.take(1, |_| true),
            Line => self.take(usize::MAX, in_line),
            _ => self.take(usize::MAX, |unit| !blank(unit)),
        };
        let utf8 = std::str::from_utf8(&text).ok();
        match call {
            Int => Some(utf8?.parse::<i64>().ok()?.to_string().into()),
            Float => Some(utf8?.parse::<f64>().ok()?.to_string().into()),
            Char => Some(utf8?.parse::<char>().ok()?.to_string().into()),
            Letter => text.eq_ignore_ascii_case(b"a").then(|| b"a".into()),
            _ => Some(text).filter(|text| !text.is_empty()),
        }
    }
}

fn is_blank(unit: &Unit) -> bool {
    unit.is_ok_and(|c| c.is_whitespace() || c == '\u{feff}')
}

fn in_line(unit: &Unit) -> bool {
    !matches!(unit, Ok('\r' | '\n'))
}

fn agrees_with_the_model(file: &[u8], calls: &[u8], sizes: &[u8]) {
    let menu = [Int, Float, Char, Letter, Token, Line, RawLine, RawLine, AtEnd];
    let (mut model, mut whole, mut cut) =
        (Model::new(file), chunked(file, &[]), chunked(file, sizes));
    for call in calls.iter().map(|&pick| menu[usize::from(pick) % menu.len()]) {
        let expected = model.answer(call);
        for reader in [&mut whole, &mut cut] {
            assert_eq!(real(reader, call), expected, "{call:?} on {}", file.escape_ascii());
        }
        // A wrong letter is left unread, where any other wrong value is passed.
        if call == Letter && expected.is_none() {
            return;
        }
    }
}

fn from_pieces(pieces: &[u8], picks: &[u8]) -> Vec<u8> {
    pick(&pieces.split(|&byte| byte == b'|').collect::<Vec<_>>(), picks)
}

#[test]
fn any_bytes() {
    fn property(mark: u8, bytes: Vec<u8>, calls: Vec<u8>, sizes: Vec<u8>) {
        let mark = from_pieces(b"|\xff\xfe|\xfe\xff|\xef\xbb\xbf", &[mark]);
        agrees_with_the_model(&[mark, bytes].concat(), &calls, &sizes);
    }
    holds(property as fn(_, _, _, _));
}

#[test]
fn the_bytes_that_the_rules_are_about() {
    fn property(picks: Vec<u8>, calls: Vec<u8>, sizes: Vec<u8>) {
        let pieces = b"a|1| |\n|\r|\0|\x0b|\x1a|\xa0|\xc2|\xc3|\xe2|\xe2\x80\xaf|\xef\xbb\xbf|\
                       \xf0\x9f|\xff\xfe|\xfe\xff|\xd8|\xdc";
        agrees_with_the_model(&from_pieces(pieces, &picks), &calls, &sizes);
    }
    holds(property as fn(_, _, _));
}

#[test]
fn values_mixed_with_lines() {
    fn property(picks: Vec<u8>, calls: Vec<u8>, sizes: Vec<u8>) {
        let pieces =
            "a|a|7|-12|0.25|3 | | |\t|\n|\n|\r\n|\r|\u{a0}|\u{e9}|a long run of plain text";
        agrees_with_the_model(&from_pieces(pieces.as_bytes(), &picks), &calls, &sizes);
    }
    holds(property as fn(_, _, _));
}

#[test]
fn known_files() {
    type Row = (&'static [u8], &'static [Call], &'static [u8]);
    // Answers are joined by `|`, and `!` stands for none.
    let table: [Row; 20] = [
        (b"a\n\n b\n", &[RawLine; 4], b"a|| b|!"),
        (b"2 \r\n\r\nx\r\n", &[Int, RawLine, RawLine, RawLine], b"2||x|!"),
        (b"1 2 rest \n", &[Int, Int, RawLine], b"1|2| rest "),
        (b"1\n\n  x", &[Int, AtEnd, RawLine, RawLine], b"1|false||  x"),
        (b"a\xe3\x80\x80b", &[Line], b"a\xe3\x80\x80b"),
        (b"\xaf\xa0\xaf\xa0", &[Token, Token], b"\xaf\xa0\xaf\xa0|!"),
        (b"\xa0\xaf \xa0", &[AtEnd, Token, AtEnd, Token], b"false|\xa0\xaf|false|\xa0"),
        (b"1\xa02.5\xa0\n", &[Int, Float, AtEnd], b"1|2.5|true"),
        (b"1\x0b2", &[Int, Int], b"1|2"),
        (b"12\x1a34", &[Int], b"!"),
        (b"12\x1a\r\n", &[Int, AtEnd], b"12|true"),
        (b"a\x1ab\n\x1a\x1a\r\n", &[RawLine; 2], b"a\x1ab|!"),
        (b"ab \xc3\xa0", &[Char; 4], b"a|b|\xc3\xa0|!"),
        (b"\xef\xbb\xbf1\xc2\xa0voil\xc3\xa0", &[Token; 2], b"1|voil\xc3\xa0"),
        (b"\xef\xbb\xbf a\n\xef\xbb\xbfb", &[RawLine; 2], b" a|\xef\xbb\xbfb"),
        (b"\xef\xbb\xbf", &[RawLine], b"!"),
        (b"\xff\xfe1\0\xa0\x002\0\x1a\0", &[Int, Int, AtEnd], b"1|2|true"),
        (b"\xff\xfe \0a\0\r\0\n\0", &[RawLine; 2], b" a|!"),
        (b"\xfe\xff\xd8\x3d\xde\x00", &[Token], "\u{1f600}".as_bytes()),
        (b"\xff", &[Token], b"\xff"),
    ];
    for (file, calls, expected) in table {
        for sizes in [&[][..], &[1]] {
            let mut reader = chunked(file, sizes);
            let answers = calls.iter().map(|&call| real(&mut reader, call).unwrap_or(b"!".into()));
            let answers = answers.collect::<Vec<_>>().join(&b'|');
            assert_eq!(answers, expected, "{}", file.escape_ascii());
        }
    }
}

#[test]
fn a_ctrl_z_closes_a_file_only_within_its_last_4096_bytes() {
    for sizes in [&[][..], &[39]] {
        let first =
            |spaces| real(&mut chunked(format!("1\x1a{:spaces$}", "").as_bytes(), sizes), Int);
        assert_eq!([first(4095), first(4096)], [Some(b"1".into()), None]);
    }
}

#[test]
fn utf16_may_grow_past_the_buffer_as_it_is_decoded() {
    let text = "\u{4e16}".repeat(2 * BUFFER);
    let bytes: Vec<u8> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(chunked(&bytes, &[]).token().unwrap(), text.as_bytes());
}
