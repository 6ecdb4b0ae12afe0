//! Checkers as people have them, written for `sh`.

#![cfg(target_os = "linux")]

use crate::support::{paths, Said, Scratch};
use std::process::Command;

const RUN: &str = "run --cases c";
/// A sound testlib checker that compares with ANSWER.
const COMPARES: &str = r#"cmp -s "$2" "$3""#;

fn with_checker(name: &str, checker: &str) -> Scratch {
    let scratch = Scratch::new(name);
    scratch.write("checker", checker);
    scratch.write("c/1.in", "7\n");
    scratch.write("c/1.ans", "7\n");
    scratch
}

#[test]
fn a_checker_gets_plain_text() {
    let scratch = with_checker("plain-text", &format!(r#"cmp -s "$1" "$3" && {COMPARES}"#));
    for saved in [&b"\xef\xbb\xbf7\n"[..], b"\xff\xfe7\0\n\0"] {
        for file in ["c/1.ans", "c/1.in"] {
            scratch.write(file, saved);
            scratch.judge(&format!("{RUN} --checker sh~checker -- cat")).is(0, &["1 accepted"]);
        }
    }
}

#[test]
fn a_validator_is_called_as_kattis_calls_it() {
    let validator =
        r#"cmp -s - "$2" && exit 42; echo $(cat "$1" "$2") >"${3}judgemessage.txt"; exit 43"#;
    let scratch = with_checker("validator", validator);
    scratch.write("c/1.ans", "49\n");
    let line = format!("{RUN} --validator sh~checker");
    scratch.judge_script(&line, "echo 49").is(0, &["1 accepted"]);
    scratch.judge_script(&line, "cat").is(1, &["the checker says: 7 49\n"]);
    for (flag, code, hint) in [
        ("--checker", 42, "--validator"),
        ("--checker", 43, "--validator"),
        ("--validator", 0, "--checker"),
    ] {
        scratch.write("checker", format!("exit {code}"));
        scratch.judge_script(&format!("{RUN} {flag} sh~checker"), "cat").is(3, &[hint]);
    }
    scratch.write("checker", "exit 1");
    scratch.judge_script(&line, "cat").is(3, &["exited with code 1"]);
    scratch.judge_script(&format!("{line} --checker true"), "cat").is(3, &["give only one"]);
}

#[test]
fn eight_lines_of_a_checkers_reason_are_shown_whole_and_a_flood_is_cut() {
    let (long, endless) = ("0".repeat(200), format!("{}...{}", "0".repeat(131), "0".repeat(66)));
    for (says, lines) in [
        ("seq 8", vec!["1", "2", "3", "4", "5", "6", "7", "8"]),
        ("seq 9999", vec!["1", "2", "3", "4", "(9992 more lines)", "9997", "9998", "9999"]),
        (r"printf 'a\r\n b\033\r\n\r\n'", vec!["a", r" b\u{1b}"]),
        (r"printf '%s\n\n \t\r\n' $(seq 8)", vec!["1", "2", "3", "4", "5", "6", "7", "8"]),
        ("printf err >&2; printf out", vec!["err", "out"]),
        ("printf %0200d 0", vec![&long]),
        ("printf %09999d 0", vec![&endless]),
    ] {
        let scratch = with_checker("reason", &format!("{says}; exit 1"));
        let reason = format!("\n  reason  the checker says: {}\n", lines.join("\n          "));
        scratch
            .judge(&format!("{RUN} --checker sh~checker -- cat"))
            .is(1, &[&(reason + "  input")]);
    }
}

#[test]
fn a_validators_files_are_shown_in_order_and_before_its_streams_however_it_ends() {
    let says = r#"printf out; printf err >&2; cd "$3"
        printf team > teammessage.txt; printf error > judgeerror.txt; printf judge > judgemessage.txt"#;
    let lines = ["judge", "error", "team", "err", "out"];
    for (ending, code, shown) in [
        ("exit 42", 0, format!("and said \"{}\"\n", lines.join(" / "))),
        ("exit 43", 1, format!("the checker says: {}\n  input", lines.join("\n          "))),
        ("kill -ABRT $$", 3, format!("(abort)\n  {}\nits input", lines.join("\n  "))),
    ] {
        let scratch = with_checker("feedback", &format!("{says}; {ending}"));
        scratch.judge(&format!("{RUN} --validator sh~checker -- echo 8")).is(code, &[&shown]);
    }
}

#[test]
fn a_checker_that_fails_has_the_lines_of_a_verdict_and_then_any_panic() {
    let line = format!("{RUN} --validator sh~checker -- cat");
    let validator = r#"seq 9999 > "${3}judgeerror.txt"; printf %0200d 0 >&2; exit 1"#;
    let scratch = with_checker("long failure", validator);
    let lines = ["1", "2", "3", "4", "(9992 more lines)", "9997", "9998", "9999", &"0".repeat(200)];
    scratch.judge(&line).is(3, &[&format!("code 1\n  {}\nits input", lines.join("\n  "))]);

    scratch.write("mine.rs", r#"fn main() { print!("{}", "out\n".repeat(99)); panic!("short") }"#);
    let panic = "\n  out\n  panicked at mine.rs:1:47:\n  short\nits input";
    scratch.judge(&format!("{RUN} --checker mine.rs -- cat")).is(3, &["(92 more lines)", panic]);
}

#[test]
fn no_file_or_stream_of_a_checkers_pushes_out_the_reason_in_another() {
    let places = [r#">"${3}judgemessage.txt""#, r#">"${3}teammessage.txt""#, ">&2", ""];
    for (ending, code, indent) in [("exit 1", 3, 2), ("exit 43", 1, 10)] {
        for place in places {
            let says = |it| if it == place { "seq -f why%g 8" } else { "seq 99" };
            let script = places.map(|it| format!("{} {it}; ", says(it))).concat() + ending;
            let reason: Vec<String> = (1..=8).map(|line| format!("why{line}")).collect();
            with_checker("pushed out", &script)
                .judge(&format!("{RUN} --validator sh~checker -- cat"))
                .is(code, &[&reason.join(&format!("\n{:indent$}", ""))]);
        }
    }
}

#[test]
fn stress_shows_a_validators_lines_before_and_after_shrinking() {
    let validator = r#"seq 4 > "${3}judgemessage.txt"; exit 43"#;
    let line = "stress --gen echo --shrink-time 0.001 --validator sh~checker -- cat";
    let phrases = [
        "\n  wrong answer: the checker says: 1\n    2\n    3\n    4\n  made by",
        "\n  reason  the checker says: 1\n          2\n          3\n          4\n  input",
    ];
    with_checker("reason in stress", validator).judge(line).is(1, &phrases);
}

#[test]
fn a_checker_that_accepts_or_refuses_anything_is_doubted() {
    let stress = "stress --rounds 2 --shrink-time 0.001 --gen echo --brute cat";
    for (checker, program, code, doubt) in [
        (COMPARES, "cat", 0, None),
        (COMPARES, "echo 8", 1, None),
        ("echo 0.0", "echo 8", 0, Some("accepts anything")),
        ("exit 1", "cat", 1, Some("refuses the answer itself")),
        ("exit 2", "cat", 1, Some("refuses the answer itself")),
        (r#"grep -qx 1 "$1" && cmp -s "$2" "$3""#, "cat", 1, Some("refuses the answer itself")),
    ] {
        let scratch = with_checker("doubted", checker);
        scratch.write("c/0.in", "1\n");
        scratch.write("c/0.ans", "1\n");
        for line in [RUN, stress] {
            let said = scratch
                .judge_script(&format!("{line} --checker sh~checker"), program)
                .is(code, &[]);
            let warning = said
                .text
                .lines()
                .find_map(|it| it.strip_prefix("warning: the checker `sh checker` "));
            assert_eq!(warning.and_then(|it| it.split(',').next()), doubt, "{}", said.text);
        }
    }
}

#[test]
fn a_checker_that_gets_no_answer_is_doubted() {
    let scratch = with_checker("unanswered", COMPARES);
    scratch.write("lone/1.in", "7\n");
    for line in ["run --cases lone", "stress --gen echo --rounds 2"] {
        let line = format!("{line} --checker sh~checker -- true");
        scratch.judge(&line).is(0, &["\nwarning: the checker", "ANSWER was empty"]);
    }
    scratch.write("checker", "exit 3");
    scratch.judge("run --cases lone --checker sh~checker -- true").is(3, &["ANSWER was empty"]);
}

#[test]
fn a_pass_on_empty_answers_or_by_a_huge_tolerance_is_doubted() {
    let scratch = with_checker("empty", "");
    scratch
        .judge(&format!("{RUN} --tolerance 1 -- echo 0"))
        .is(0, &["\nwarning: --tolerance 1e0 "]);
    scratch.write("c/2.in", "");
    scratch.write("c/2.ans", "\u{feff}\r\n");
    let said = scratch.judge(&format!("{RUN} --tolerance 0.9 -- cat")).is(0, &["2 accepted"]);
    assert!(!said.text.contains("warning"));
    scratch.write("c/1.ans", "");
    scratch.judge(&format!("{RUN} -- true")).is(0, &["\nwarning: every answer was empty"]);
    assert!(!scratch.judge(&format!("{RUN} -- cat")).is(1, &[]).text.contains("warning"));
}

#[test]
fn what_a_checker_says_as_it_accepts_another_output_is_quoted() {
    let scorer = r#"cmp -s "$2" "$3" && echo AC || printf 'WA\n\033 %s' $(cat "$1")"#;
    let scratch = with_checker("quoted", scorer);
    for (number, answer) in [("2", "8\n"), ("3", "9\n")] {
        scratch.write(&format!("c/{number}.in"), number);
        scratch.write(&format!("c/{number}.ans"), answer);
    }
    let line = format!("{RUN} --checker sh~checker");
    let quote =
        "\n  on 2, the checker accepted an output unlike the answer, and said \"WA / \\u{1b} 2\"\n";
    let said = scratch.judge_script(&line, "echo 7").is(0, &["3 accepted", quote]);
    assert_eq!(said.text.matches("and said").count(), 1);
    let said = scratch.judge_script(&format!("{line} --case 1"), "echo 7").is(0, &[]);
    assert!(!said.text.contains("and said"), "{}", said.text);

    scratch.write("checker", "");
    let stress = "stress --rounds 2 --gen echo --brute cat --checker sh~checker";
    scratch.judge_script(stress, "echo 7").is(0, &["on round 1, the checker", "said nothing\n"]);
}

#[test]
fn the_quote_of_an_accepting_checker_is_short() {
    let wordy = r#"echo WA; for n in 1 2 3 4 5 6; do printf '%0190d\n' $n; done; echo score 0"#;
    let line = format!("{RUN} --checker sh~checker");
    let said = with_checker("wordy", wordy).judge_script(&line, "echo other").is(0, &[]);
    let quote = said.after("  on 1, the checker accepted an output unlike the answer, and said ");
    assert!(quote.starts_with("\"WA / 000") && quote.ends_with("006 / score 0\""), "{quote}");
    assert_eq!(quote.len(), 202);
}

#[test]
fn a_probe_that_ends_in_no_verdict_is_a_doubt() {
    let line = format!("{RUN} --checker sh~checker -- echo 8");
    for (checker, probe) in [
        (
            r#"grep -q nonsense "$2" && kill -ABRT $$; echo WA"#,
            "signal 6 (abort), when it was shown nonsense.",
        ),
        (
            r#"cmp -s "$2" "$3" && exit 3; grep -q 8 "$2""#,
            "code 3, when it was shown the answer itself.",
        ),
    ] {
        let said = with_checker("no-verdict", checker).judge(&line);
        said.is(0, &["\nwarning: the checker `sh checker` failed: ", probe]);
    }
}

#[test]
fn problems_of_several_passes_and_interactive_ones_are_not_judged_here() {
    let scratch = with_checker("passes", r#"cat > "${3}nextpass.in"; exit 42"#);
    let line = format!("{RUN} --validator sh~checker -- cat");
    let said = scratch.judge(&line).is(3, &["nextpass.in", "not judged here"]);
    assert!(!said.text.contains("accepted"), "{}", said.text);
    scratch.write("checker", "exit 43");
    scratch.judge(&line).is(1, &["the answer itself", "interactive", "not judged here"]);
}

#[test]
fn the_manuals_line_gives_a_validator_its_flags_last() {
    let page = std::fs::read_to_string(paths::workspace().join("docs/judge.md")).unwrap();
    let line = page.lines().find(|line| line.contains("--validator \"sh -c")).unwrap();
    let scratch = with_checker("flags last", "");
    scratch.write_program("validate", "#!/bin/sh\n[ -d \"$3\" ] && echo $4 $5 > flags\nexit 42\n");
    let line = line.replace("cargo judge run a", r#""$0" "$@""#);
    let (judge, mut shell) = (scratch.command(RUN), Command::new("sh"));
    shell.args(["-c", &format!("{line} -- cat")]).arg(judge.get_program()).args(judge.get_args());
    Said::of(shell.current_dir(&scratch.0).env("CARGO_TARGET_DIR", "target")).is(0, &[]);
    assert_eq!(scratch.read("flags"), "float_tolerance 1e-6\n");
}
