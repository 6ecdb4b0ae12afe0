//! Outputs held against an answer, token by token.

use testdata::compare::{tokens, tokens_within, Leeway};
use testdata::tolerance::{Measure, Tolerance};

#[test]
fn spacing_does_not_matter_on_either_side() {
    let forms =
        ["1 caf\u{e9}", "\n\t1\r\x0bcaf\u{e9} \n\n", "1\r\ncaf\u{e9}\r\n"].map(str::as_bytes);
    for answer in forms {
        for output in forms {
            assert_eq!(tokens(answer, output, None), Ok(()));
        }
    }
}

#[test]
fn the_first_difference_is_named() {
    let row = ".".repeat(50);
    let close = "the numbers are close: if the statement allows an error, give the kind that it \
                 names, --absolute-tolerance, --relative-tolerance or both";
    #[rustfmt::skip]
    let table = [
        ("1 2 3", "1\r\n\r\n5 6", r#"line 3: expected "2", found "5""#),
        ("1 2", "1\n", r#"line 2: expected "2", found the end of the output"#),
        ("", "\x1b[2J", r#"line 1: expected the end of the output, found "\x1b[2J""#),
        ("YES", "Yes", r#"line 1: expected "YES", found "Yes"; only the letter case differs, which --ignore-case allows"#),
        ("\u{c9}", "\u{e9}", r#"found "\xc3\xa9""#),
        ("0.3333", "0.33", &format!(r#"found "0.33"; {close}"#)),
        ("1.0", "1", &format!(r#"found "1"; {close}"#)),
        ("0.00", "-0.00", &format!(r#"found "-0.00"; {close}"#)),
        ("0.5", "0.7", r#"found "0.7""#),
        ("1000000", "1000001", r#"found "1000001""#),
        (&format!("{row}#"), &format!("{row}x"), r#"found ..."....................x" (byte 51 of the token)"#),
    ];
    for (answer, output, ending) in table {
        let fault = tokens(answer.as_bytes(), output.as_bytes(), None).unwrap_err().to_string();
        assert!(fault.ends_with(ending), "{fault}");
    }
    assert!(tokens(b"\xaf", b"\xa0", None).unwrap_err().to_string().ends_with(r#""\xa0""#));
}

#[test]
fn a_tolerance_is_absolute_or_relative_and_only_for_finite_numbers() {
    let near =
        |answer: &str, output: &str| tokens(answer.as_bytes(), output.as_bytes(), Some(0.25));
    for (answer, output) in
        [("0", "0.25"), ("0", "-0.25"), ("-100", "-125"), ("100", "7.5e1"), ("a nan", "a nan")]
    {
        assert_eq!(near(answer, output), Ok(()), "{answer} {output}");
    }
    for (answer, output) in [
        ("0", "0.26"),
        ("100", "126"),
        ("1", "NaN"),
        ("nan", "1"),
        ("inf", "1e308"),
        ("1", "1e999"),
        ("a", "b"),
        ("0", ""),
    ] {
        assert!(near(answer, output).is_err(), "{answer} {output}");
    }
    assert!(near("1", "NaN").unwrap_err().to_string().ends_with(r#"found "NaN""#));
    assert!(near("1", "1.5")
        .unwrap_err()
        .to_string()
        .ends_with("5.0e-1, which is over --tolerance"));
}

#[test]
fn an_error_of_just_the_tolerance_is_allowed() {
    let near =
        |answer: &str, output: &str, most| tokens(answer.as_bytes(), output.as_bytes(), Some(most));
    for (answer, output) in [("0.500000", "0.500001"), ("0.3", "0.299999"), ("100", "100.0001")] {
        assert_eq!(near(answer, output, 1e-6), Ok(()), "{answer} {output}");
    }
    let fault = near("0.5", "0.50000101", 1e-6).unwrap_err().to_string();
    assert!(fault.contains("the error is 1.010000e-6"), "{fault}");
    assert!(near("1000000000000000", "1000000000000001", 0.0).is_err());
}

#[test]
fn an_absolute_tolerance_holds_to_the_last_digit_of_a_large_number() {
    let tolerance = Tolerance { measure: Measure::Absolute, most: 1e-5 };
    for (answer, output, is_near) in [
        ("33259.7807397", "33259.78125", false),
        ("33259.78074", "33259.78075", true),
        ("33259.78074", "33259.7807500001", false),
        ("-100", "-99.99999", true),
        ("-0.000005", "0.000005", true),
        ("-0.5", "0.5", false),
        ("1000000000000.00001", "1000000000000.00003", false),
        ("1000000000000000000", "1000000000000000001", false),
        ("1000000000000000000", "+1000000000000000000.", true),
        ("1500", "1.500000001e3", true),
        ("501", "1.5e3", false),
        (".5", "0.500001", true),
        (&i128::MAX.to_string(), &i128::MIN.to_string(), false),
        ("1", "nan", false),
        ("1", "1.x", false),
    ] {
        for [a, b] in [[answer, output], [output, answer]] {
            assert_eq!(tolerance.allows(a.as_bytes(), b.as_bytes()), is_near, "{a} {b}");
        }
    }
}

#[test]
fn a_relative_tolerance_is_a_part_of_the_answer_however_small() {
    let tolerance = Tolerance { measure: Measure::Relative, most: 0.25 };
    for (answer, output, is_near) in [
        ("-100", "-75", true),
        ("75", "100", false),
        ("4e-20", "5e-20", true),
        ("4e-20", "5.1e-20", false),
        ("0", "-0.0", true),
        ("0", "1e-300", false),
    ] {
        let allows = tolerance.allows(answer.as_bytes(), output.as_bytes());
        assert_eq!(allows, is_near, "{answer} {output}");
    }
}

#[test]
fn the_case_of_ascii_letters_may_be_ignored() {
    let same = |answer: &[u8], output: &[u8]| {
        tokens_within(answer, output, &Leeway { ignore_case: true, ..Leeway::default() }).is_ok()
    };
    assert!(same("YES \u{c9}".as_bytes(), "yEs \u{c9}".as_bytes()) && same(b"\xafA", b"\xafa"));
    // The second is the Kelvin sign, whose lower case is the ASCII letter.
    for (answer, output) in [("\u{c9}t\u{e9}", "\u{e9}t\u{e9}"), ("k", "\u{212a}")] {
        assert!(!same(answer.as_bytes(), output.as_bytes()), "{answer} {output}");
    }
    assert!(!same(b"YES", b"no") && !same(b"\xaf", b"\xa0") && !same(b"1.0", b"1"));
}
