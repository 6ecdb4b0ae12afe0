//! Checkers as people have them, written for `sh`.

#![cfg(target_os = "linux")]

mod support;

use support::Scratch;

const RUN: &str = "run --time-limit 600 --cases c";
/// A sound testlib checker that compares with ANSWER.
const COMPARES: &str = "cmp -s $2 $3";

fn with_checker(name: &str, checker: &str) -> Scratch {
    let scratch = Scratch::new(name);
    scratch.write("checker", checker);
    scratch.write("c/1.in", "7\n");
    scratch.write("c/1.ans", "7\n");
    scratch
}

#[test]
fn a_checker_gets_plain_text() {
    let scratch = with_checker("plain-text", &format!("cmp -s $1 $3 && {COMPARES}"));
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
        "cmp -s $1 $2 && cmp -s - $2 && exit 42; echo far off >${3}judgemessage.txt; exit 43";
    let scratch = with_checker("validator", validator);
    let line = format!("{RUN} --validator sh~checker");
    scratch.judge_script(&line, "cat").is(0, &["1 accepted"]);
    scratch.judge_script(&line, "echo 8").is(1, &["the checker says: far off\n"]);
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
