//! `stress` and `run` with nothing to judge an output by.

use crate::support::{Said, Scratch};

/// Three rounds of size 1, and one of size 1000.
const STRESS: &str = "stress --seed 1 --gen gen.rs --rounds 4 --max-size 1000";
const SAVED: &str = "target/judge/command";
/// From a size of 328, this overflows.
const WRAPS: &str = "println!(\"{}\", size * 100)";
const OVERFLOW: &str = "\n  checked with overflow checks, it panicked at mine.rs:3:16: \
                        attempt to multiply with overflow\n";
const LAST_LINE: &str =
    "\ncommand: no output was judged; for that, give a --brute or a --checker\n";

/// A generator that prints its size, and `mine.rs`, which reads that and has this `code` on line 3.
fn with_program(name: &str, code: &str) -> Scratch {
    let scratch = Scratch::new(name);
    scratch.write("gen.rs", "fn main() { print!(\"{}\", std::env::args().nth(2).unwrap()) }");
    let read = "std::io::read_to_string(std::io::stdin()).unwrap().parse().unwrap()";
    scratch.write("mine.rs", format!("fn main() {{\nlet size: i16 = {read};\n{code} }}"));
    scratch
}

fn stress(scratch: &Scratch, options: &str) -> Said {
    scratch.judge(&format!("{STRESS} {options} -- mine.rs"))
}

#[test]
fn a_run_that_finds_nothing_says_what_it_looked_for_and_is_no_pass() {
    let scratch = with_program("nothing found", "println!(\"{size}\")");
    let phrases = [
        "--seed 1\n  With no --brute or --checker, no output is judged. This looks only for \
         crashes, broken limits and overflow.\n",
        "command: 4 not judged with seed 1, size up to 1000\n  2 different inputs, \
         longest 4 bytes, slowest ",
        "\n  found no crash, broken limit or overflow\n",
    ];
    let said = stress(&scratch, "").is(3, &phrases);
    assert!(!said.text.contains("accepted") && !said.text.contains("warning"), "{}", said.text);
    assert!(said.text.ends_with(LAST_LINE) && !said.text.contains("error"), "{}", said.text);
}

#[test]
fn that_no_output_was_judged_is_said_after_any_warning() {
    let scratch = with_program("last line", "println!(\"{size}\")");
    let said = scratch.judge("stress --gen gen.rs --rounds 2 -- mine.rs");
    let said = said.is(3, &["\nwarning: the generator `gen.rs` printed the same input"]);
    assert!(said.text.ends_with(LAST_LINE), "{}", said.text);
}

#[test]
fn an_overflow_is_shrunk_and_saved_and_run_shows_it_again() {
    let scratch = with_program("overflow found", WRAPS);
    let first = "\n  checked panic: with overflow checks, it panicked at mine.rs:3:16: attempt";
    let said = stress(&scratch, "").is(1, &[first, "checked panic on stress-1\n", OVERFLOW]);
    assert_eq!(scratch.read(said.after("  first   ")), "1000");
    assert_eq!(scratch.read(&format!("{SAVED}/stress-1.in")), "331");

    let said = scratch.judge(&format!("run --cases {SAVED} -- mine.rs"));
    let said = said.is(3, &["  output  -32436\n", "command: 2 not judged\n"]);
    assert_eq!(said.text.matches(OVERFLOW).count(), 2, "{}", said.text);
}

#[test]
fn a_saved_crash_fails_a_rerun_until_it_is_mended() {
    let scratch = with_program("crash rerun", "assert!(size < 1)");
    stress(&scratch, "").is(1, &["run-time error on stress-1\n"]);
    let rerun = format!("run --cases {SAVED} -- mine.rs");
    let said = scratch.judge(&rerun).is(1, &["command: 1 run-time error\n"]);
    assert!(!said.text.contains("no answer"), "{}", said.text);
    scratch.edit("mine.rs", "size < 1", "size > 0");
    scratch.judge(&rerun).is(3, &["command: 1 not judged\n", "stress-1.in has no answer"]);
}

#[test]
fn a_program_that_wraps_on_purpose_passes_if_its_output_is_judged() {
    let scratch = with_program("wraps on purpose", WRAPS);
    scratch.write("yes.rs", "fn main() {}");
    for judged_by in ["--brute mine.rs", "--checker yes.rs"] {
        let said = stress(&scratch, judged_by).is(0, &["4 accepted"]);
        assert!(!said.text.contains("overflow"), "{}", said.text);
    }
}

#[test]
fn a_panic_that_the_exit_code_hides_is_a_failure() {
    let code = "let _ = std::thread::spawn(move || assert!(size < 1000)).join();";
    let said = stress(&with_program("hidden panic", code), "--shrink-time 0.001");
    said.is(1, &["it panicked at mine.rs:3:36: assertion failed: size < 1000\n"]);
}

#[test]
fn the_build_with_checks_gets_the_programs_arguments() {
    let code = r#"debug_assert!(std::env::args().skip(1).ne(["a", "b"]), "{size}, a and b")"#;
    let said = with_program("arguments", code).judge(&format!("{STRESS} -- mine.rs a b"));
    said.is(1, &["checked panic on stress-1\n", ": 1, a and b\n"]);
}

#[test]
fn debug_code_that_does_not_build_gets_a_warning_and_hides_no_overflow() {
    let code = format!("{WRAPS}; #[cfg(debug_assertions)] missing();");
    let start = "This looks only for crashes, broken limits and overflow.\n\
        warning: the program does not build with overflow checks and debug assertions, \
        so it gets overflow checks alone\n";
    let said = stress(&with_program("no debug build", &code), "--shrink-time 0.001");
    said.is(1, &[start, OVERFLOW]);
}

#[cfg(target_os = "linux")]
mod on_linux {
    use super::{stress, with_program, SAVED, STRESS, WRAPS};
    use crate::linked::with_own;
    use crate::support::Scratch;

    /// Writes `./rustc`, which runs this shell `command` before each build with checks.
    fn before_builds_with_checks(scratch: &Scratch, command: &str) {
        let before = format!(r#"case "$*" in *overflow-checks*) {command}; esac"#);
        scratch.write_program("rustc", format!("#!/bin/sh\n{before}\nexec rustc \"$@\""));
    }

    #[test]
    fn a_crash_or_a_broken_limit_is_shrunk_and_saved() {
        for (misdeed, verdict) in [("exit 1", "run-time error"), ("yes", "output limit")] {
            let scratch = with_program("misdeed found", "");
            let line = format!("{STRESS} --output-limit 0.001");
            let said = scratch.judge_script(&line, &format!("[ $(cat) -lt 6 ] || {misdeed}"));
            said.is(1, &[&format!("command: {verdict} on stress-1\n")]);
            assert_eq!(scratch.read(&format!("{SAVED}/stress-1.in")), "6");
        }
    }

    #[test]
    fn a_command_gets_no_word_on_overflow() {
        let said = with_program("command", "").judge(&format!("{STRESS} -- cat"));
        let said = said.is(3, &["\n  found no crash or broken limit\n"]);
        assert!(!said.text.contains("overflow"), "{}", said.text);
    }

    #[test]
    fn one_build_with_checks_serves_all_the_inputs() {
        let scratch = with_program("one build", WRAPS);
        before_builds_with_checks(&scratch, r#"echo >> "${0%/*}/builds""#);
        stress(&scratch, "--rustc ./rustc").is(1, &["checked panic"]);
        assert_eq!(scratch.read("builds").len(), 1);
        let rerun = format!("run --cases {SAVED} --rustc ./rustc -- mine.rs");
        scratch.judge(&rerun).is(3, &["2 not judged"]);
        assert_eq!(scratch.read("builds").len(), 2);
    }

    #[test]
    fn with_no_build_with_checks_there_is_no_search_for_overflow() {
        let scratch = with_program("no checked build", WRAPS);
        before_builds_with_checks(&scratch, "exit 1");
        let phrases = [
            "only for crashes and broken limits.\nwarning: the program does not build with overflow \
             checks and debug assertions\n",
            "\n  found no crash or broken limit\ncommand: no output was judged",
        ];
        stress(&scratch, "--rustc ./rustc").is(3, &phrases);
    }

    #[test]
    fn a_checked_run_that_runs_out_of_stack_is_no_finding_and_no_search() {
        let dive = "fn dive(n: &u64) -> u64 { 1 + dive(std::hint::black_box(&(n + 1))) }";
        let code = format!(
            "#[allow(unconditional_recursion)] {dive}
            if cfg!(debug_assertions) && size > 1 {{ std::thread::spawn(|| dive(&0)).join().ok(); }}"
        );
        let phrases = [
            "\n  found no crash or broken limit\n  found no overflow in 3 rounds, size up to 1\n",
            "warning: in 1 of 4 rounds, the build with overflow checks did not run to its end",
        ];
        stress(&with_program("checked stack", &code), "").is(3, &phrases);
    }

    #[test]
    fn a_checked_run_that_breaks_a_limit_is_no_finding_and_has_no_part_in_the_peaks() {
        let code = "let mut held = Vec::new();
            while cfg!(debug_assertions) { held.push(std::hint::black_box(vec![size; 1 << 20])) }";
        let said = stress(&with_program("checked limit", code), "--memory-limit 20");
        let said = said.is(3, &["\n  found no crash or broken limit\nwarning: in 4 of 4 rounds"]);
        let peak = said.after("  2 different inputs").rsplit(' ').nth(1).unwrap();
        assert!(peak.parse::<f64>().unwrap() < 20.0, "{}", said.text);
    }

    /// So that nothing is timed, each build notes the limits on its monitor's command line.
    #[test]
    fn the_build_with_checks_has_four_times_the_time() {
        let code = r#"let monitor = format!("/proc/{}/cmdline", std::os::unix::process::parent_id());
            let note = if cfg!(debug_assertions) { "checked" } else { "plain" };
            std::fs::write(note, std::fs::read(monitor).unwrap()).unwrap();"#;
        let scratch = with_program("checked time", code);
        stress(&scratch, "--time-limit 1000s").is(3, &["4 not judged"]);
        let seconds = |note| {
            let words = scratch.read(note);
            let microseconds = words.split(['\0', ',']).find_map(|it| it.parse::<u64>().ok());
            microseconds.unwrap() / 1_000_000
        };
        assert_eq!(["plain", "checked"].map(seconds), [1000, 4000]);
    }

    #[test]
    fn an_overflow_in_a_module_shows_the_line_that_called_it() {
        check_the_callers_line("unjudged module", "");
    }

    #[test]
    fn debug_code_that_does_not_build_hides_no_callers_line() {
        check_the_callers_line("unjudged module, no debug", "#[cfg(debug_assertions)] missing!();");
    }

    /// The module has this `item` too.
    fn check_the_callers_line(name: &str, item: &str) {
        // With `-O`, the two calls share their panic.
        let own = "pub fn f(n: i64) -> i64 {\n    n + i64::MAX\n}\n";
        let calls =
            "if values.len() == 1 {\n own::f(values[0])\n} else {\n 1 ^ own::f(values[1])\n}";
        let scratch = with_own(name, &format!("{own}{item}"), calls);
        for (input, line) in [("1~7", 8), ("2~7~7", 10)] {
            let checked = format!(
                "checked with overflow checks, it panicked at common_io/src/own.rs:2: attempt to \
                 add with overflow\n          called from r1/a/src/main.rs:{line}\n"
            );
            scratch
                .judge(&format!("stress a --seed 1 --gen sh~-c~'echo~{input}'"))
                .is(1, &[&checked]);
        }
    }
}
