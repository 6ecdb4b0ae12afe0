//! The command line, and the commands that work on files.

use crate::support::Scratch;

#[test]
fn help_and_misuse() {
    let scratch = Scratch::new("misuse");
    for line in ["--help", "-h", "help", "run --help"] {
        scratch.judge(line).is(0, &["cargo judge stress PROBLEM", "not a sandbox", "stl_queue"]);
    }
    for (line, phrase) in [
        ("", "expected run, stress"),
        ("rnu", r#"unknown command "rnu""#),
        ("run queue", "the problems are stl_queue, juice_cocktails, beginning_of_end"),
        ("run \x1b[2J", r#""\x1b[2J""#),
        ("run -- cat", "name one of stl_queue"),
        ("run stl_queue python3 a.py", "put -- before a command"),
        ("run stl_queue --", "expected a command"),
        ("run stl_queue --seed 1", r#"has no option "--seed""#),
        ("run --time-limit", "found nothing"),
        ("run --time-limit nan", r#"found "nan""#),
        ("run --time-limit 1e99", r#"found "1e99""#),
        ("run --memory-limit=0", r#"found "0""#),
        ("run --edition 2020", "2015, 2018, 2021 or 2024"),
        ("run --edition 2021 --edition 2018", "given twice"),
        ("run stl_queue --edition 2021 -- cat", "not for a command"),
        ("stress stl_queue --rounds 0", "a count above 0"),
        ("check stl_queue in", "expected check PROBLEM INPUT OUTPUT"),
        ("cases stl_queue out -- cat", "runs no command"),
        ("check stl_queue in out answer -appes", "[ANSWER [REPORT [-appes]]]"),
        ("run --cases .", "or give --cases and a command"),
        ("run --case 1", "name one of"),
        ("stress -- cat", "or give --gen and a command"),
        ("stress --gen 'a~b -- cat", "with its quotes closed"),
        ("run stl_queue --tolerance -1", "a number such as"),
        ("run stl_queue --tolerance inf", "a number such as"),
        ("run stl_queue --absolute-tolerance -1", "a number such as"),
        ("stress stl_queue --relative-tolerance nan", "a number such as"),
        ("run stl_queue --absolute-tolerance 0.1", "takes no --tolerance of any kind"),
        ("run stl_queue --relative-tolerance 0.1 --checker c", "give only one"),
        ("run stl_queue --tolerance 0.1 --absolute-tolerance 0", "give it or --absolute-tolerance"),
        ("run stl_queue --tolerance 0.1", "takes no --tolerance"),
        ("run stl_queue --tolerance 0.1 --checker c", "give only one"),
        ("new", "expected new NAME"),
        ("revendor a b", "expected revendor [PROBLEM]"),
    ] {
        scratch.judge(line).is(3, &[phrase]);
    }
}

#[test]
fn check_has_testlibs_exit_codes() {
    let scratch = Scratch::new("check");
    scratch.write("in", "\u{feff}3\r\nA\r\nB\r\nABP");
    for (output, code, phrase) in [
        ("\u{feff}3\r\n2 3 1\r\n", 0, "accepted"),
        ("4 1 2 3", 1, "wrong answer: the row takes 4"),
        ("3 1 3", 2, "found the end of the file"),
        ("3 1 3 2 0", 2, "expected the end of the file"),
    ] {
        scratch.write("out", output);
        scratch.judge("check juice_cocktails in out").is(code, &[phrase]);
        scratch.judge("check juice_cocktails/ in out any-answer").is(code, &[phrase]);
    }
    scratch.judge("check stl_queue in out").is(3, &["the input does not meet the statement"]);
    scratch.judge("check juice_cocktails in absent").is(3, &["cannot read absent"]);
    if cfg!(unix) {
        scratch.judge("check juice_cocktails in /dev/zero").is(2, &["larger than 64 MB"]);
    }
}

#[test]
fn check_refuses_kattiss_order_of_arguments() {
    let scratch = Scratch::new("kattis");
    scratch.write("in", "1\nG\n");
    scratch.write("feedback/ans", "1\n");
    for rest in ["feedback", "absent/", "feedback case_sensitive"] {
        scratch
            .judge(&format!("check stl_queue in feedback/ans {rest}"))
            .is(3, &["Kattis's order"]);
    }
}

#[test]
fn check_writes_testlibs_report() {
    let scratch = Scratch::new("report");
    scratch.write("in", "2 SG");
    for (output, code, outcome) in
        [("2 1", 0, "accepted"), ("1 2", 1, "wrong-answer"), ("<", 2, "presentation-error")]
    {
        scratch.write("out", output);
        let said =
            scratch.judge("check stl_queue in out ans report --testset a --group 1").is(code, &[]);
        assert_eq!(scratch.read("report"), said.text);
        scratch.judge("check stl_queue in out ans report -appes").is(code, &[]);
        assert!(scratch.read("report").contains(&format!("?><result outcome = \"{outcome}\">")));
    }
    assert!(scratch.read("report").ends_with("found &#34;&#60;&#34;</result>\n"));
    scratch.judge("check stl_queue absent out ans report -APPES").is(3, &["cannot read"]);
    assert!(scratch.read("report").contains("\"fail\""));
    scratch.judge("check stl_queue in out ans ./out").is(3, &["the OUTPUT"]);
    assert_eq!(scratch.read("out"), "<");
}

#[test]
fn validate_names_the_subtasks_or_the_fault() {
    let scratch = Scratch::new("validate");
    scratch.write("in", "1\nB\n");
    scratch.judge("validate stl_queue in").is(0, &["valid: subtasks 1, 3\n"]);
    scratch.judge("validate juice_cocktails in").is(0, &["valid\n"]);
    scratch.judge("validate stl_queue").is(1, &["invalid: line 1: expected N"]);
    scratch.judge("validate stl_queue .").is(3, &["cannot read ."]);
}

#[test]
fn cases_never_overwrites_a_file_that_differs() {
    let scratch = Scratch::new("cases");
    scratch.judge("cases stl_queue a/b").is(0, &["163 cases", "326 files written"]);
    assert_eq!(
        scratch.read("a/b/small-BG.in") + &scratch.read("a/b/small-BG.out"),
        "2\nB\nG\n2\n1\n"
    );
    assert_eq!(scratch.read("a/b/sample-1.out"), "3\n1\n2\n");
    scratch.judge("cases stl_queue a/b").is(0, &["(0 files written)"]);

    std::fs::remove_file(scratch.0.join("a/b/sample-1.in")).unwrap();
    scratch.write("a/b/small-BG.out", "mine");
    scratch.judge("cases stl_queue a/b").is(3, &["small-BG.out exists and differs"]);
    assert_eq!(scratch.read("a/b/small-BG.out"), "mine");
    assert!(!scratch.0.join("a/b/sample-1.in").exists());
    scratch.judge("cases stl_queue a/b/small-BG.out").is(3, &["cannot write"]);
}

#[test]
fn foreign_text_is_escaped_and_shortened() {
    use testdata::text::{excerpt, tame};
    assert_eq!(tame("a\x1b\u{202e}\u{e9}\"", 30), "a\\u{1b}\\u{202e}\u{e9}\"");
    assert_eq!(tame("0123456789abcdef", 12), "01234...cdef");
    assert_eq!(tame("\0".repeat(9), 12).len(), 12);
    assert_eq!(excerpt(b"1\n2\n3\n4\n5\n6\n", 5), ["1", "2", "(2 more lines)", "5", "6"]);
}

#[test]
fn a_command_has_quotes_only_where_a_shell_needs_them() {
    let shown = |word: &str| testdata::text::command(&["gen".into(), word.into()]);
    for plain in ["./a_b-1.py", "--n=1,2", "C:/g++", "\u{e9}t\u{e9}"] {
        assert_eq!(shown(plain), format!("gen {plain}"));
    }
    assert_eq!(shown(r"a\b"), if cfg!(windows) { r"gen a\b" } else { r"gen 'a\b'" });
    assert_eq!(shown("\x1b"), r"gen '\u{1b}'");
    assert_eq!(shown(&"a".repeat(999)).len(), 200);
}

#[test]
fn a_long_line_is_cut_between_characters() {
    for letter in ["\u{44f}", "\u{20ac}", "\u{1f600}"] {
        let line = letter.repeat(200);
        let whole = format!("> 1 | ...{}", letter.repeat(80 / letter.len()));
        for at in 200..204 {
            let shown = testdata::text::excerpt_round(line.as_bytes(), at, '>').concat();
            assert!(shown.starts_with(&whole), "{shown}");
            assert!(shown.ends_with(&format!("{letter}...")), "{shown}");
        }
    }
    let shown = testdata::text::excerpt_round(&[0x80; 200], 0, '>').concat();
    assert!(shown.starts_with(r"> 1 | \x80"), "{shown}");
}
