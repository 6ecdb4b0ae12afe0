//! Each message about a linked problem names the file to edit, and the line in it.

#![cfg(target_os = "linux")]

use crate::linked::{linked, with_own, DEEP_OVERFLOW, MAIN, PASTE, RUN, SUM};
use crate::support::Said;

impl Said {
    /// No place is in the file to paste, by its path or by the name that the compiler saw.
    #[track_caller]
    fn names_only_files_to_edit(self) -> Said {
        let places = self.text.matches("main.rs:").count();
        assert_eq!(places, self.text.matches("src/main.rs:").count(), "{}", self.text);
        self
    }
}

#[test]
fn a_modules_warning_debug_line_and_panic_name_its_file() {
    let own = r#"//! Docs.

/// More docs.
pub fn f(n: usize) -> usize {
    // A comment.
    let spare = dbg!(n);
    eprintln!("at {}:{}, not domain.rs:9", file!(), line!());
    panic!("in process {}", std::process::id())
}"#;
    let scratch = with_own("places module", own, "own::f(values.len())");
    scratch.add_module("pub mod idle;", "idle", "pub fn idle() -> u8 { \"\" }");
    let printed = "[common_io/src/own.rs:6] n = 2\nat common_io/src/own.rs:7, not domain.rs:9\n";
    let phrases = [
        "--> common_io/src/own.rs:6\n",
        " 6 |     let spare",
        &printed.replace('\n', "\n          "),
        "panicked at common_io/src/own.rs:8:\n",
    ];
    let said = scratch.judge(RUN).is(1, &phrases);
    assert!(!said.text.contains("idle") && !said.text.contains(PASTE), "{}", said.text);
    assert!(scratch.read("target/judge/a/failure.stderr").starts_with(printed));
}

#[test]
fn a_panic_or_an_overflow_in_a_module_shows_the_solutions_line_too() {
    let scratch = linked("places caller");
    // With `-O`, these two calls share their panic.
    let calls =
        "if values.len() == 1 {\n mine::third(&values)\n} else {\n 1 + mine::third(&values)\n}";
    scratch.edit(MAIN, SUM, calls);
    let traced = "traced  it panicked at common_io/src/mine.rs:2\n          \
                  called from r1/a/src/main.rs:10\n";
    scratch.judge(RUN).is(1, &[traced]).names_only_files_to_edit();

    // An exit code of the solution's own does not make the panic a crash.
    let caught =
        format!("std::panic::catch_unwind(|| {calls}).unwrap_or_else(|_| std::process::exit(200))");
    scratch.edit(MAIN, calls, &caught);
    scratch.judge(RUN).is(1, &["it exited with code 200", traced]);

    scratch.edit(MAIN, &caught, "mine::total(&values)");
    scratch.write("testdata/r1/a/1.in", format!("2\n{0} {0}\n", i64::MAX));
    let checked = "with overflow checks, it panicked at common_io/src/mine.rs:6: \
                   attempt to add with overflow\n          called from r1/a/src/main.rs:7\n";
    scratch.judge(RUN).is(1, &[checked]);
}

#[test]
fn a_program_that_breaks_a_limit_unless_it_is_optimised_is_still_checked() {
    let scratch = with_own("places heavy", DEEP_OVERFLOW, "own::f(1 << 30, values[0] as u8)");
    let phrases = ["1 wrong answer", "it panicked at common_io/src/own.rs:2: attempt to add"];
    scratch.judge(RUN).is(1, &phrases);
}

#[test]
fn a_quoted_line_has_no_number_under_another_files_name() {
    let own = "// Docs.\n#[macro_export]\nmacro_rules! idle {\n    () => { let spare = 0; };\n}\n";
    let scratch = with_own("places quoted", own, "{ idle!(); values.iter().sum::<i64>() }");
    let said = scratch.judge(RUN).is(0, &["--> common_io/src/own.rs:4\n", " 4 |     () => {"]);
    let call = said.text.lines().find(|line| line.contains("{ idle!();")).unwrap();
    assert!(call.trim_start().starts_with('|'), "{}", said.text);
    said.names_only_files_to_edit();
}

#[test]
fn a_place_that_was_cut_short_is_not_taken_for_another() {
    let code = r#"pub fn f() -> u8 { eprintln!("{:x<53} main.rs:1234 {0:x<99}", ""); 0 }"#;
    let scratch = with_own("places cut", code, "own::f()");
    scratch.judge(RUN).is(1, &[" main.rs:12..."]);
}

#[test]
fn a_lone_file_that_is_given_a_block_names_the_modules_too() {
    let scratch = linked("places lone");
    scratch.write("slow.rs", "fn main() {\n    common_io::mine::third(&[]);\n}\n");
    let said = scratch.judge("stress --gen true --brute slow.rs -- cat");
    said.is(3, &["panicked at common_io/src/mine.rs:2:\n"]);
}

#[test]
fn a_problem_in_place_names_its_own_block() {
    let scratch = linked("places in place");
    scratch.write(MAIN, "fn main() {\n    common_io::mine::third(&[]);\n}\n");
    let said = scratch.judge(RUN);
    let line = 1 + scratch.read(MAIN).lines().position(|it| it.contains("all[2]")).unwrap();
    let place = format!("panicked at {MAIN}:{line}:5:\n");
    assert!(!said.is(1, &[&place]).text.contains("traced"));
    scratch.judge(&format!("stress --gen true --brute {MAIN} -- cat")).is(3, &[&place]);
}

#[test]
fn the_solutions_lines_have_their_numbers_on_both_sides_of_the_link() {
    let scratch = linked("linked lines");
    let below = "\nfn check(n: usize) {\n    let spare = dbg!(n);\n    assert!(n > 2);\n}\n";
    scratch.edit(MAIN, "let values", "let idle = check(2);\n    let values");
    scratch.write(MAIN, (scratch.read(MAIN) + below).replace('\n', "\r\n"));
    let phrases = [
        "--> r1/a/src/main.rs:6:9\n",
        "6 |     let idle",
        "--> r1/a/src/main.rs:16:9\n",
        "16 |     let spare",
        "[r1/a/src/main.rs:16:17] n = 2\n",
        "panicked at r1/a/src/main.rs:17:5:\n",
    ];
    let said = scratch.judge(RUN).is(1, &phrases);
    assert!(!said.text.contains(PASTE) && !said.text.contains("traced"), "{}", said.text);
}

#[test]
fn code_that_shares_the_links_line_has_no_column() {
    let scratch = linked("places column");
    scratch.edit(MAIN, "mod common_io;", "mod common_io; fn idle() {}");
    scratch.judge(RUN).is(0, &["--> r1/a/src/main.rs:12\n"]);
}

#[test]
fn an_open_quote_anywhere_is_shown_in_the_source() {
    let scratch = linked("linked quote");
    let main = scratch.read(MAIN);
    for next in ["fn main", "#[allow(dead_code"] {
        scratch.write(MAIN, main.replace(next, &format!("const A: &str = \"a;\n{next}")));
        let said = scratch.judge(RUN).is(3, &["cannot build r1/a/src/main.rs", "unterminated"]);
        assert!(!said.text.contains("target/") && !said.text.contains("END"), "{}", said.text);
    }

    scratch.write(MAIN, main.replace(SUM, "\"yes"));
    let said =
        scratch.judge(RUN).is(3, &["cannot build r1/a/src/main.rs", "--> r1/a/src/main.rs:"]);
    assert!(said.text.lines().count() < 50 && !said.text.contains("target/"), "{}", said.text);
}

#[test]
fn a_file_to_paste_that_does_not_compile_alone_is_no_pass() {
    let scratch = linked("linked alone");
    scratch.write("r1/a/src/util.rs", "");
    scratch.edit(MAIN, "fn main", "mod util;\nfn main");
    scratch.write("gen", "echo 0");
    for line in [RUN, "stress a --gen sh~gen --brute echo~0"] {
        scratch.judge(line).is(3, &["cannot build r1/a/target/main.rs alone", "`util`"]);
    }
}

#[test]
fn whatever_stops_the_source_is_shown_as_cargo_would_show_it() {
    let scratch = with_own("places errors", "", "{ let idle = own::f(&values); 0 }");
    let index = "pub fn f(all: &[i64]) -> i64 {\n    all.iter().map(|x| x + 1)[0]\n}\n";
    let mismatch = "pub fn f(_: &[i64]) -> u64 { \"x\" }\n";
    for (own, place) in [
        (mismatch, "--> common_io/src/own.rs:1:30\n"),
        (index, "{closure@common_io/src/own.rs:2:20"),
        ("pub fn f(_: &[i64]) {}\npub const A: u8 = 1", "--> common_io/src/own.rs:2:"),
    ] {
        scratch.write("common_io/src/own.rs", own);
        let said = scratch.judge(RUN).is(3, &["cannot build r1/a/src/main.rs with", place]);
        assert!(!said.text.contains("trimming"), "{}", said.text);
        said.names_only_files_to_edit();
    }

    scratch.add_module("pub mod idle;", "idle", "pub fn idle() -> u8 { \"\" }");
    scratch.write("common_io/src/own.rs", mismatch);
    scratch.edit(MAIN, "; 0 }", "; values.iter().map(|x| x + 1)[0] }");
    let places = ["own.rs:1:30\n", "idle.rs:1:23\n", "{closure@r1/a/src/main.rs:7:"];
    scratch.judge(RUN).is(3, &places).names_only_files_to_edit();
}

#[test]
fn an_error_that_only_the_file_to_paste_has_points_at_trimming() {
    let own = "// Docs.\npub struct P<T>(pub T);\npub fn f() {\n    let _ = -P(|| 1);\n}\n";
    let scratch = with_own("places trimmed", own, "{ own::f(); let _ = -own::P(|| 2); 7 }");
    let negation =
        "impl<T> std::ops::Neg for super::own::P<T> { type Output = (); fn neg(self) {} }";
    scratch.add_module("mod negation; // for: Nothing", "negation", negation);
    let phrases = [
        "cannot build r1/a/target/main.rs alone",
        "--> common_io/src/own.rs:4\n",
        "{closure@common_io/src/own.rs:4}",
        "{closure@r1/a/src/main.rs:7:48}",
        "builds with the whole library",
        "// for: main",
    ];
    scratch.judge(RUN).is(3, &phrases).names_only_files_to_edit();
    scratch.edit("common_io/src/lib.rs", "for: Nothing", "for: main");
    scratch.judge(RUN).is(0, &["1 accepted"]);
}

#[test]
fn with_another_edition_or_compiler_only_the_file_to_paste_is_built() {
    let own = "// Docs.\npub fn f() -> u8 {\n    7u32.try_into().unwrap()\n}\n";
    let scratch = with_own("places edition", own, "own::f()");
    scratch.add_module("pub mod idle;", "idle", "pub async fn idle() {}");
    // It plays a compiler that has only edition 2015.
    scratch
        .write_program("rustc", "#!/bin/sh\necho >> ../../../builds\nshift 2; exec rustc \"$@\"\n");
    for option in ["--edition 2015", "--rustc ./rustc"] {
        let phrases = ["cannot build r1/a/target/main.rs alone", "--> common_io/src/own.rs:3\n"];
        let said = scratch.judge(&format!("{RUN} {option}")).is(3, &phrases);
        assert!(!said.text.contains("idle") && !said.text.contains("trimming"), "{}", said.text);
    }
    assert_eq!(scratch.read("builds").lines().count(), 1);

    scratch.edit(MAIN, "fn main", "fn mian");
    let said =
        scratch.judge(&format!("{RUN} --edition 2015")).is(3, &["`main` function not found"]);
    assert!(!said.text.contains("idle"), "{}", said.text);
}

#[test]
fn a_suggested_edit_of_a_module_has_no_numbers() {
    let own = "// Docs.\npub fn f() -> u8 {\n    \"\".parse::<u8>();\n    7\n}\n";
    let scratch = with_own("places help", own, "own::f()");
    let said = scratch.judge(RUN).is(0, &[" 3 |     \"\".parse"]);
    let edit = said.text.lines().find(|line| line.contains("let _ = \"\"")).unwrap();
    assert!(edit.trim_start().starts_with('|'), "{}", said.text);
}
