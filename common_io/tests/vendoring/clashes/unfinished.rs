//! A check that rustc does not finish is a warning.

use super::programs::{CONSTANT, METHOD};
use super::{LINK, MAIN, UNCHECKED};

const TYPO: &str = "const A: u8 = 1 2;\n";

#[track_caller]
fn stopped(warnings: Result<Vec<String>, String>, place: &str) {
    let warnings = warnings.unwrap();
    assert_eq!(warnings.len(), 1, "{warnings:?}");
    assert!(warnings[0].starts_with(&format!("{UNCHECKED} {place}: \"error")), "{warnings:?}");
}

#[test]
fn the_warning_has_the_line_of_a_file_with_a_block() {
    let scratch = CONSTANT.solution("").write("unfinished in place");
    let main = scratch.refresh().unwrap();
    scratch.write("main.rs", &main.replacen("fn main", &format!("{TYPO}fn main"), 1));
    stopped(scratch.warnings(), "at main.rs:4");
    scratch.write("main.rs", &format!("{main}{TYPO}"));
    stopped(scratch.warnings(), &format!("at main.rs:{}", main.lines().count() + 1));
}

#[test]
fn the_warning_has_the_line_of_a_linked_source() {
    let scratch = CONSTANT.write("unfinished linked");
    for (main, place) in [
        (format!("{TYPO}{MAIN}{LINK}"), "at main.rs:1"),
        (format!("{MAIN}\n\n{LINK}\n{TYPO}\n"), "at main.rs:8"),
        (format!("\u{feff}{MAIN}{LINK}{TYPO}").replace('\n', "\r\n"), "at main.rs:5"),
        (format!("{MAIN}{} {TYPO}", LINK.trim_end()), "at main.rs:4"),
        // rustc places this error at the very end.
        (format!("{MAIN}fn g() {{\n{LINK}"), "early"),
    ] {
        scratch.write("src/main.rs", &main);
        stopped(scratch.refresh_the_linked(), place);
    }
}

#[test]
fn the_warning_has_the_line_of_a_module() {
    let program = CONSTANT.module("// Docs.\nuse crate::MOD;\nconst A: u8 = 1 2;").solution("");
    let scratch = program.write("unfinished module");
    let file = scratch.0.join("library").join("pw.rs");
    stopped(scratch.warnings(), &format!("at {}:3", file.display()));
}

#[test]
fn a_stop_in_only_some_builds_is_a_warning_too() {
    let solution = "#[cfg(ONLINE_JUDGE)] #[cfg_attr(all(), path = \"../absent.rs\")] mod absent;";
    let warnings = METHOD.solution(solution).write("unfinished under cfg").warnings().unwrap();
    assert!(warnings.concat().contains(&format!("{UNCHECKED} at main.rs:2")), "{warnings:?}");
}

#[test]
fn the_error_is_escaped_and_shortened() {
    let scratch = CONSTANT.write("unfinished long");
    scratch
        .write("main.rs", &format!("{MAIN}const A: u8 = 1 \"\u{202e}\u{9b}{}\";", "a".repeat(999)));
    let warning = scratch.warnings().unwrap().concat();
    assert!(warning.contains("\\u{9b}aaa") && warning.len() < 300, "{warning}");
}
