//! `read`, `vec` and `index`, floats held against std, and what `?` takes.

use crate::support::{empty_and_filled, holds, pick};
use common_io::{Reader, Result};

#[test]
fn tuples_arrays_and_lists_read_their_parts_in_turn() -> Result<()> {
    let text = "2 3\n-1 0.5\n4 1e3\n#.\n.#\nab caf\u{e9} \u{e9}t\u{e9} 1 2 3 4 5 6 0.1";
    for mut input in empty_and_filled(text.as_bytes()) {
        let (n, m): (usize, usize) = input.read()?;
        assert_eq!((n, m), (2, 3));
        assert_eq!(input.vec::<(i64, f64)>(n)?, [(-1, 0.5), (4, 1000.0)]);
        assert_eq!(input.vec::<Vec<u8>>(n)?, [b"#.", b".#"]);
        assert_eq!(input.read::<([char; 2], String)>()?, (['a', 'b'], "caf\u{e9}".into()));
        assert_eq!(input.read::<Vec<char>>()?, ['\u{e9}', 't', '\u{e9}']);
        assert_eq!(input.read::<(u8, i8, u16, i32, u64, i128)>()?, (1, 2, 3, 4, 5, 6));
        assert_eq!(input.read::<f32>()?, 0.1);
        let error = input.vec::<char>(usize::MAX).unwrap_err();
        assert_eq!(error.to_string(), "line 6: expected a character, found end of input");
    }
    Ok(())
}

#[test]
fn an_index_is_checked_and_counted_from_0() {
    for (text, index) in [("0 ", None), ("1 ", Some(0)), ("3 ", Some(2)), ("4 ", None)] {
        for mut input in empty_and_filled(text.as_bytes()) {
            assert_eq!(input.index(3).ok(), index);
        }
    }
}

fn float_agrees_with_std(text: &str) {
    for mut input in empty_and_filled(format!("{text}\r\n{text}\n{text} ").as_bytes()) {
        for _ in 0..2 {
            let expected = text.parse().ok().map(f64::to_bits);
            assert_eq!(input.read().ok().map(f64::to_bits), expected, "{text}");
        }
        assert_eq!(input.read().ok().map(f32::to_bits), text.parse().ok().map(f32::to_bits));
    }
}

#[test]
fn floats_are_bit_for_bit_those_of_std() {
    fn property(bits: u64, digits: i64, cut: u8, point: u8) {
        let (value, decimals) = (f64::from_bits(bits), usize::from(point % 21));
        float_agrees_with_std(&format!("{value}"));
        float_agrees_with_std(&format!("{value:e}"));
        let mut text = format!("{:+01$}", digits >> (cut % 64), decimals + 2).replace('+', "");
        text.insert(text.len() - decimals, '.');
        float_agrees_with_std(&text);
    }
    holds(property as fn(_, _, _, _));
    // 2^53 + 1 lies halfway between two floats, and is the first that one division gets wrong.
    let known = "-0.0 -0 0. .5 -.5 . - -. +1.5 5e-324 1e999 inf -inf NaN 9007199254740993.0 \
                 900719925474099.2 900719925474099.3 0.9007199254740993 1,5 1.2.3 1.-2";
    known.split_whitespace().for_each(float_agrees_with_std);
}

#[test]
fn so_is_what_is_no_float() {
    fn property(picks: Vec<u8>) {
        let pieces: [&[u8]; 9] = [b"0", b"7", b"12345678", b".", b".", b"-", b"e", b",", b"/"];
        let text = pick(&pieces, &picks[..picks.len().min(1 + picks.len() % 6)]);
        float_agrees_with_std(std::str::from_utf8(&text).unwrap());
    }
    holds(property as fn(_));
}

#[test]
fn a_question_mark_takes_the_errors_of_std_and_a_message() {
    fn sum(line: &[u8]) -> Result<f64> {
        let mut input = Reader::new(line);
        let text = std::str::from_utf8(input.raw_line()?.ok_or("there's no line")?)?;
        let (whole, part) = text.split_once(':').ok_or(text)?;
        Ok(f64::from(whole.parse::<i32>()?) + part.parse::<f64>()?)
    }
    assert_eq!(sum(b"1:0.5").unwrap(), 1.5);
    let long = "z".repeat(999);
    for (line, ending) in [
        (&b""[..], ": there's no line"),
        (b"\xff", "from index 0"),
        (b"x:1", "invalid digit found in string"),
        (b"1:x", "invalid float literal"),
        (b"\x1b[2J", r": \u{1b}[2J"),
        (long.as_bytes(), &format!(": {}", &long[..200])),
    ] {
        let message = sum(line).unwrap_err().to_string();
        assert!(message.ends_with(ending), "{message}");
    }
}

#[test]
fn result_takes_an_error_type_of_the_users_own() {
    struct Even(u8);
    impl std::str::FromStr for Even {
        type Err = ();
        fn from_str(text: &str) -> Result<Even, ()> {
            text.parse().ok().filter(|n| n % 2 == 0).map(Even).ok_or(())
        }
    }
    let mut input = Reader::new("4 5".as_bytes());
    assert_eq!(input.parse::<Even>().unwrap().0, 4);
    assert!(input.parse::<Even>().is_err());
}
