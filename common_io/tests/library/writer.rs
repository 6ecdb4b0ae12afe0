//! The writer, held against `fmt`.

use crate::support::{boundaries, holds, BUFFER};
use common_io::{Error, Fixed, Integer, Printable, Result, Text, Writer};
use std::io::{self, Write};

fn printed(print: impl FnOnce(&mut Writer<&mut Vec<u8>>) -> Result<()>) -> String {
    let mut bytes = Vec::new();
    print(&mut Writer::new(&mut bytes)).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn joined<T: ToString>(values: impl IntoIterator<Item = T>, separator: &str) -> String {
    values.into_iter().map(|value| value.to_string()).collect::<Vec<_>>().join(separator) + "\n"
}

/// Prints those of `numbers` that fit a `T`, in each of the three ways.
fn agrees_with_fmt<T: Integer>(numbers: &[String]) {
    let values: Vec<T> = numbers.iter().filter_map(|text| text.parse().ok()).collect();
    assert_eq!(printed(|out| out.ints(values.clone(), b' ')), joined(&values, " "));
    let one_by_one = printed(|out| {
        values.iter().try_for_each(|&value| out.int(value).and_then(|()| out.line(value)))
    });
    assert_eq!(one_by_one, values.iter().map(|v| format!("{v}{v}\n")).collect::<String>());
}

#[test]
fn every_type_prints_its_extremes() {
    for_each_integer!(agrees_with_fmt(&boundaries()));
}

#[test]
fn integers_of_every_length_agree_with_fmt() {
    fn property(numbers: Vec<(i128, u8)>) {
        let numbers: Vec<_> =
            numbers.iter().map(|(n, cut)| (n >> (cut % 128)).to_string()).collect();
        for_each_integer!(agrees_with_fmt(&numbers));
    }
    holds(property as fn(_));
}

#[test]
fn every_entry_of_the_digit_table_is_right() {
    assert_eq!(printed(|out| out.ints(0..120_000, b'\n')), joined(0..120_000, "\n"));
}

#[test]
fn anything_may_be_written_at_the_edge_of_the_buffer() {
    type Print = fn(&mut Writer<&mut Vec<u8>>) -> Result<()>;
    let table: [(Print, String); 10] = [
        (|out| out.int(-i128::from(u64::MAX)), format!("-{}", u64::MAX)),
        (|out| out.int(i128::MIN), i128::MIN.to_string()),
        (|out| out.ints([0u8; 0], b' '), "\n".into()),
        (|out| out.ints([12, 34], b' '), "12 34\n".into()),
        (|out| out.records(0..9, |_| *b"abc"), "abc".repeat(9)),
        (|out| out.places(b"xyx", b"xz", b' '), "1 3\n".into()),
        (|out| write!(out, "{:>5}", 0.5), "  0.5".into()),
        (|out| out.line(u128::MAX), format!("{}\n", u128::MAX)),
        (|out| out.line(("ab", Fixed(-1.5, 3), [""; 0])), "ab -1.500 \n".into()),
        (|out| out.ints(["", "x"], b','), ",x\n".into()),
    ];
    for (print, expected) in table {
        for len in BUFFER - 45..BUFFER + 3 {
            let filler = ".".repeat(len);
            let text = printed(|out| {
                out.bytes(filler.as_bytes())?;
                (0..3).try_for_each(|_| print(out))
            });
            assert!(text == filler + &expected.repeat(3), "{expected:?} after {len} bytes");
        }
    }
}

#[test]
fn a_line_takes_text_tuples_and_lists() {
    let (name, values, row) = (String::from("Ada"), vec![3, -1], b"#.#".to_vec());
    let text = printed(|out| {
        out.line("YES")?;
        out.line((2, '\u{e9}', &name))?;
        out.line(&values)?;
        out.ints(&values, b',')?;
        out.line(&values[..0])?;
        out.line(Text(&row))?;
        out.line(&row)?;
        out.line((1, (2, 3), [4, 5], 6, 7, name))
    });
    assert_eq!(text, "YES\n2 \u{e9} Ada\n3 -1\n3,-1\n\n#.#\n35 46 35\n1 2 3 4 5 6 7 Ada\n");
    let long = "x".repeat(BUFFER + 1);
    assert!(printed(|out| out.line((&long, &long))) == format!("{long} {long}\n"));
}

/// Texts that are each written in one call with `end` after them, and then flushed.
struct Rows(Vec<String>);

impl Printable for Rows {
    fn print_then(&self, output: &mut Writer<impl Write>, end: u8) -> Result<()> {
        for row in &self.0 {
            output.bytes(&[row.as_bytes(), &[end]].concat())?;
        }
        output.flush()
    }
}

#[test]
fn a_printable_may_use_its_end_anywhere_write_any_length_and_flush() {
    for first in ["1".into(), "x".repeat(BUFFER)] {
        let rows = || Rows(vec![first.clone(), "2".into()]);
        let expected = format!("{first}\n2\n");
        assert!(printed(|out| out.line(rows())) == expected);
        assert!(printed(|out| out.line::<&Rows>(&rows())) == expected);
        assert!(printed(|out| out.line(vec![rows()])) == expected);
        assert!(printed(|out| out.line([rows()])) == expected);
        assert!(printed(|out| out.ints([rows()], b',')) == expected);
        assert!(printed(|out| out.line((0, rows()))) == format!("0 {expected}"));
    }
}

fn fixed_agrees_with_fmt(value: f64) {
    for decimals in 0..20 {
        let text = printed(|out| out.line(Fixed(value, decimals)));
        assert_eq!(text, format!("{value:.decimals$}\n"), "{value:e}");
    }
}

#[test]
fn fixed_agrees_with_fmt_on_any_float() {
    fn property(bits: u64, whole: i64, shift: u8) {
        fixed_agrees_with_fmt(f64::from_bits(bits));
        // Any size from 10^-20 to 10^19, and then few bits, which makes for ties.
        fixed_agrees_with_fmt(whole as f64 / 2f64.powi(i32::from(shift % 130)));
        fixed_agrees_with_fmt((whole % 100_000) as f64 / 2f64.powi(i32::from(shift % 20)));
    }
    holds(property as fn(_, _, _));
    let special = [0.0, 5e-324, f64::MIN_POSITIVE, f64::MAX, f64::INFINITY, f64::NAN];
    let near =
        [0.5, 2.5, 0.25, 0.375, 9.9999995, 0.99999999, 5e-17, 2f64.powi(52), 2f64.powi(52) - 0.5];
    for value in special.into_iter().chain(near) {
        fixed_agrees_with_fmt(value);
        fixed_agrees_with_fmt(-value);
    }
}

#[test]
fn a_matrix_and_a_row_of_characters_print_as_the_traps_table_says() {
    let matrix = vec![vec![1, 2], vec![3, 4]];
    assert_eq!(printed(|out| out.line(&matrix)), "1 2 3 4\n");
    assert_eq!(printed(|out| out.ints(&matrix, b'\n')), "1 2\n3 4\n");
    assert_eq!(printed(|out| out.line(vec!['a', 'b'])), "a b\n");
}

#[test]
fn a_bare_float_prints_as_fmt_has_it() {
    let text = printed(|out| out.line((0.1 + 0.2, 0.1f32, [1e21, -0.0], f64::NAN, 2.0)));
    assert_eq!(text, "0.30000000000000004 0.1 1000000000000000000000 -0 NaN 2\n");
}

#[test]
fn a_value_that_cannot_be_formatted_is_an_error() {
    struct Refuses;
    impl std::fmt::Display for Refuses {
        fn fmt(&self, _: &mut std::fmt::Formatter) -> std::fmt::Result {
            Err(std::fmt::Error)
        }
    }
    assert!(matches!(write!(Writer::new(Vec::new()), "{Refuses}"), Err(Error::Write(_))));
}

#[test]
fn records_run_on_across_buffers() {
    let text = printed(|out| out.records(5..BUFFER, |i| [b'a' + (i % 26) as u8; 7]));
    let expected = (5..BUFFER).flat_map(|i| [char::from(b'a' + (i % 26) as u8); 7]);
    assert!(text == expected.collect::<String>());
}

fn places_agree(items: &[u8], order: &[u8]) {
    let places = order.iter().flat_map(|&wanted| {
        (1..).zip(items).filter(move |(_, &item)| item == wanted).map(|(place, _)| place)
    });
    assert!(printed(|out| out.places(items, order, b',')) == joined(places, ","));
}

#[test]
fn places_agree_with_a_filter() {
    fn property(pattern: Vec<u8>, len: u16, order: Vec<u8>) {
        let len = usize::from(len % 2200);
        let items: Vec<u8> = pattern.iter().map(|item| item % 4).cycle().take(len).collect();
        places_agree(&items, &order.iter().map(|item| item % 5).take(4).collect::<Vec<_>>());
    }
    holds(property as fn(_, _, _));
}

#[test]
fn places_are_right_wherever_they_gain_a_digit() {
    for len in [999, 1000, 1001, 9999, 10_000, 100_001] {
        places_agree(&vec![0; len], &[0, 1]);
    }
    let mut items = vec![0; 10_000_001];
    for place in [999_999, 1_000_000, 9_999_999, 10_000_000, 10_000_001] {
        items[place - 1] = 1;
    }
    places_agree(&items, &[1]);
}

#[test]
fn flush_reaches_through_a_buffered_sink() {
    let mut sink = io::BufWriter::new(Vec::new());
    let mut out = Writer::new(&mut sink);
    out.line(7).and_then(|()| out.flush()).unwrap();
    std::mem::forget(out);
    assert_eq!(sink.get_ref(), b"7\n");
}

#[test]
fn a_full_sink_is_an_error_on_every_path() {
    fn fails(print: impl FnOnce(&mut Writer<&mut dyn Write>) -> Result<()>) {
        let mut sink = &mut [0; 3][..];
        let result = print(&mut Writer::new(&mut sink));
        assert!(
            matches!(result, Err(Error::Write(cause)) if cause.kind() == io::ErrorKind::WriteZero)
        );
    }
    fails(|out| out.line(1234).and_then(|()| out.flush()));
    fails(|out| out.bytes(&[0; 2 * BUFFER]));
    fails(|out| write!(out, "{}", "x".repeat(2 * BUFFER)));
    fails(|out| out.line(("x".repeat(2 * BUFFER), 1)));
    fails(|out| out.ints(0..BUFFER, b' '));
    fails(|out| out.records(0..BUFFER, |_| [0; 2]));
    fails(|out| out.places(&[0; BUFFER], &[0], b' '));
}
