//! Problems that link the library, and have their block only in the file to paste.

#![cfg(target_os = "linux")]

use crate::support::{paths, Said, Scratch};
use std::fs;
use std::process::Command;

const MAIN: &str = "r1/a/src/main.rs";
const RUN: &str = "run a --time-limit 600";
const SUM: &str = "values.iter().sum::<i64>()";

/// A workspace with the linked problem `a`, a sample, and a module of the user's.
fn linked(name: &str) -> Scratch {
    let scratch = Scratch::workspace(name, &[]);
    scratch.judge("new --linked r1/a").is(0, &["paste the whole of r1/a/target/main.rs."]);
    scratch.write("testdata/r1/a/1.in", "2\n3 4\n");
    scratch.write("testdata/r1/a/1.out", "7\n");
    scratch
        .write("common_io/src/lib.rs", scratch.read("common_io/src/lib.rs") + "\npub mod mine;\n");
    let mine = "pub fn third(all: &[i64]) -> i64 {\n    all[2]\n}\n\n\
                pub fn total(all: &[i64]) -> i64 {\n    all.iter().sum()\n}\n";
    scratch.write("common_io/src/mine.rs", mine);
    scratch
}

#[test]
fn a_pass_names_the_file_to_paste_and_both_print_the_same() {
    let scratch = linked("linked pass");
    scratch.edit(MAIN, SUM, "mine::total(&values)");
    let main = scratch.read(MAIN);
    assert!(main.lines().count() < 20 && main.contains("\"../../../common_io/src/lib.rs\""));
    let last_line = "a: paste r1/a/target/main.rs\n";
    assert!(scratch.judge(RUN).is(0, &["a: 1 accepted\n"]).text.ends_with(last_line));

    scratch.write("gen", "echo $2; seq $1 $(($1 + $2 - 1))");
    scratch.write("same", "cmp \"$2\" \"$3\"");
    let stress = "stress a --time-limit 600 --rounds 9 --gen sh~gen --checker sh~same";
    let said = scratch.judge(&format!("{stress} --brute r1/a/target/main.rs"));
    assert!(said.is(0, &["9 accepted"]).text.ends_with(last_line));

    scratch.judge("revendor").is(0, &["a: it is linked"]);
    scratch.write("testdata/r1/a/1.out", "8\n");
    assert!(!scratch.judge(RUN).is(1, &["1 wrong answer"]).text.contains("paste"));
    assert_eq!(scratch.read(MAIN), main);
}

#[test]
fn errors_and_panics_name_the_real_files() {
    let scratch = linked("linked places");
    scratch.edit(MAIN, SUM, "mine::third(&values)");
    scratch.judge(RUN).is(1, &["panicked at common_io/src/mine.rs:2:5"]);

    scratch.edit(MAIN, "third", "total");
    scratch.write("testdata/r1/a/1.in", format!("2\n{0} {0}\n", i64::MAX));
    scratch.judge(RUN).is(1, &["with overflow checks, it panicked at common_io/src/mine.rs:6:"]);

    scratch.edit(MAIN, "mine::total(&values)", "\"yes");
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
fn builds_share_a_cache_one_at_a_time() {
    let scratch = linked("linked cache");
    let note = "case \"$*\" in *--out-dir*) echo \"$@\" > flags;; esac";
    scratch.write_program("rustc", format!("#!/bin/sh\n{note}\nexec rustc \"$@\"\n"));
    let flags = || {
        scratch.judge(&format!("{RUN} --rustc ./rustc")).is(0, &["1 accepted"]);
        scratch.read("flags")
    };
    let first = flags();
    assert!(first.contains("-Cincremental="), "{first}");
    assert_eq!(flags(), first, "rustc reuses nothing if even the output's path changes");

    let out = scratch.0.join("target/judge/.incremental/a/Plain/out");
    fs::create_dir(&out).unwrap();
    assert!(!flags().contains("-Cincremental="));
    fs::File::open(out).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    assert_eq!(flags(), first);
}

#[test]
#[ignore = "slow, and run by .ci/run"]
fn cargos_commands_work_beside_a_linked_crate() {
    let scratch = linked("linked cargo");
    paths::copy(&paths::workspace().join(".rustfmt.toml"), &scratch.0.join(".rustfmt.toml"));
    let tests = "\n#[cfg(test)]\nmod tests {\n    #[test]\n    fn adds() {\n        \
                 assert_eq!(crate::mine::total(&[1, 2]), 3);\n    }\n}\n";
    scratch.write("common_io/src/mine.rs", scratch.read("common_io/src/mine.rs") + tests);
    for (line, phrase) in [
        ("test", "mine::tests::adds ... ok"),
        ("fmt --check", ""),
        ("clippy --all-targets -- -D warnings", "Finished"),
        ("bench", "Finished"),
    ] {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(line.split(' ')).current_dir(&scratch.0).env("CARGO_TARGET_DIR", "target");
        Said::of(cargo.env("CARGO_TERM_COLOR", "never")).is(0, &[phrase]);
    }
}
