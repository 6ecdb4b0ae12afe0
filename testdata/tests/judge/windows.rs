//! Reports of a program that fails as it would on Windows.
//!
//! These tests run on Linux. A `--rustc` puts a script round each program that it builds, which
//! rewrites the backtrace and turns a signal into an exit code.

#![cfg(target_os = "linux")]

use crate::linked::{linked, with_own, DEEP_OVERFLOW, MAIN, RUN, SUM};
use crate::support::{Said, Scratch};

/// Judges the linked problem, whose stderr goes through this script for `sed -E`.
fn judge(scratch: &Scratch, rewrite: &str) -> Said {
    let rustc = r#"#!/bin/sh
        rustc "$@" && mv main main.real && cp "${0%/*}/wrapper" main"#;
    let wrapper = format!(
        r#"#!/bin/sh
        ulimit -s 8192
        "$0.real" 2> "$0.stderr"
        code=$?
        sed -E '{rewrite}' "$0.stderr" >&2
        exit $code"#
    );
    scratch.write_program("rustc", rustc);
    scratch.write_program("wrapper", wrapper);
    scratch.judge(&format!("{RUN} --rustc ./rustc"))
}

#[test]
fn a_frame_needs_no_column_and_may_have_a_drive_letter() {
    let overflow = "checked with overflow checks, it panicked at r1/a/src/main.rs:7: \
                    attempt to multiply with overflow\n";
    let index = "traced  it panicked at common_io/src/mine.rs:2\n          \
                 called from r1/a/src/main.rs:7\n";
    let scratch = linked("windows frames");
    let main = scratch.read(MAIN);
    for (expression, report) in [("values[0].pow(70)", overflow), ("mine::third(&values)", index)] {
        scratch.write(MAIN, main.replace(SUM, expression));
        for (folder, column) in [(r".\\", ""), (r"C:\\my contest\\", ""), (r"C:\\7\\", ":17")] {
            // Each of the program's frames comes after one whose line is unknown.
            let frame = |line| format!("    at {folder}main.rs:{line}{column}");
            let frames = format!(r"{}\n{}", frame("0"), frame(r"\1"));
            let rewrite = format!(r"s|^ +at .*/main\.rs:([0-9]+).*|{frames}|");
            judge(&scratch, &rewrite).is(1, &[report]);
        }
    }
}

#[test]
fn a_program_that_crashes_unless_it_is_optimised_is_still_checked() {
    let scratch = with_own("windows crash", DEEP_OVERFLOW, "own::f(1 << 20, values[0] as u8)");
    let checked = "checked with overflow checks, it panicked at common_io/src/own.rs:2: attempt";
    judge(&scratch, "").is(1, &["1 wrong answer", checked]);
}
