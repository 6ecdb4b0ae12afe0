//! Finding the workspace and its crates, and keeping what Cargo says of them from a program.

use crate::support::paths;
use crate::support::{Said, Scratch};

#[test]
#[ignore = "slow, and run by .ci/run"]
fn the_workspace_is_the_one_that_the_judge_is_run_in_and_one_failure_fails_the_run() {
    let scratch = Scratch::with_the_juries_problems("copy");
    scratch.edit("stl_queue/src/main.rs", "[Gold, Silver, Bronze]", "[Gold, Bronze, Silver]");
    scratch.edit("common_io/src/lib.rs", "mod run;", "const COPY: u8 = 0;\nmod run;");
    // Inside a jury's problem too, a bare run judges them all.
    let said = scratch.judge_in("juice_cocktails", "run").is(1, &["score 27/100"]);
    for jury in testdata::ALL.iter().filter(|jury| jury.name() != "stl_queue") {
        let summary = format!("{}: {} accepted\n", jury.name(), jury.cases().unwrap().len());
        assert!(said.text.contains(&summary), "{}", said.text);
    }
    assert!(scratch.read("stl_queue/src/main.rs").contains("const COPY"));
}

#[test]
fn a_failure_in_the_middle_problem_fails_a_bare_run() {
    let scratch = Scratch::with_the_juries_problems("middle");
    scratch.write("juice_cocktails/src/main.rs", "fn main() {}\n");
    let said = scratch.judge("run").is(1, &[]);
    let verdict = |problem| {
        let summary = said.text.lines().rev().find_map(|line| line.strip_prefix(problem));
        summary.unwrap().trim_start_matches(|c: char| !c.is_alphabetic())
    };
    let problems = ["stl_queue:", "juice_cocktails:", "beginning_of_end:"];
    assert_eq!(problems.map(verdict), ["accepted", "wrong answer", "accepted"]);
}

#[test]
#[ignore = "slow, and run by .ci/run"]
fn the_users_files_are_judged_beside_the_jurys_cases() {
    let scratch = Scratch::workspace("beside", &["stl_queue"]);
    scratch.write("testdata/stl_queue/sample-1.in", "3\r\nS\r\nB\r\nG\r\n");
    scratch.write("testdata/stl_queue/small-B.in", "1\nB\n");
    scratch.write("testdata/stl_queue/small-G.in", "5 GGGGG");
    let phrases = [
        "stl_queue: 164 accepted\n",
        "  files              1 accepted\n",
        "(58/58)  164 accepted",
        "score 100/100",
    ];
    scratch.judge("run stl_queue").is(0, &phrases);
}

#[test]
fn a_new_problem_builds_and_is_judged_on_its_samples() {
    let scratch = Scratch::workspace("new", &[]);
    scratch
        .judge("new contests/round1/a")
        .is(0, &["crate a.", "`cargo judge run contests/round1/a`"]);
    assert!(scratch.read("contests/round1/a/src/main.rs").contains("// BEGIN common_io"));
    assert!(scratch.0.join("testdata/contests/round1/a").is_dir());
    let mut cargo = paths::cargo_in(&scratch.0);
    cargo.args(["check", "-q", "--locked", "-p", "a"]).env("CARGO_INCREMENTAL", "0");
    let built = cargo.output().unwrap();
    assert_eq!(
        (built.status.code(), String::from_utf8(built.stderr).unwrap()),
        (Some(0), "".into())
    );

    scratch.judge("run a").is(3, &["no cases in testdata"]);
    scratch.write("testdata/contests/round1/a/1.in", "2\n3 4\n");
    scratch.write("testdata/contests/round1/a/1.out", "7\n");
    scratch.judge("run a").is(0, &["a: 1 accepted\n"]);
    scratch.judge("stress a").is(3, &["needs a --gen"]);
    scratch.judge("validate a").is(3, &["no jury module"]);
    scratch.judge("run b").is(3, &[", a."]);

    scratch.judge("new contests/round2/a/").is(0, &["crate round2-a."]);
    scratch.judge("run round1/a").is(0, &["a: 1 accepted\n"]);
    scratch.judge("run round2/a -- cat").is(3, &["no cases in testdata", "round2"]);
    scratch.judge("new old/round2/a").is(0, &["crate old-round2-a."]);
    scratch.judge("run round2/a").is(3, &["give its path"]);
    for name in ["round2-a", "contests/round2/a", "./contests/round2/a/"] {
        scratch.judge(&format!("run {name} -- cat")).is(3, &["no cases in testdata", "round2"]);
    }
}

#[test]
fn a_crate_without_its_build_script_is_retired() {
    let scratch = Scratch::workspace("retired", &[]);
    scratch.judge("new a").is(0, &[]);
    scratch.write("testdata/a/1.in", "2 3 4");
    scratch.write("testdata/a/1.out", "7");
    std::fs::remove_file(scratch.0.join("a/build.rs")).unwrap();
    scratch.edit("common_io/src/lib.rs", "mod run;", "const NEW: u8 = 0;\nmod run;");
    let before = scratch.read("a/src/main.rs");
    scratch.judge("revendor").is(0, &[]);
    scratch.judge("run a").is(0, &["1 accepted"]);
    assert!(scratch.read("a/src/main.rs") == before);
}

#[test]
fn a_problem_has_one_folder_of_cases_by_whichever_name() {
    let scratch = Scratch::workspace("folder", &[]);
    scratch.judge("new old/stl_queue").is(0, &["crate stl_queue."]);
    scratch.write("one.rs", "fn main() { println!(\"1\") }");
    for (folder, case) in [("stl_queue", "first"), ("old/stl_queue", "second")] {
        scratch.write(&format!("testdata/{folder}/{case}.in"), "1 G");
        for name in ["stl_queue", "old/stl_queue"] {
            let line = format!("run {name} --case {case} -- one.rs");
            scratch.judge(&line).is(0, &["1 accepted"]);
        }
    }
}

/// Cargo sets its variables for a test as it does for `cargo judge`, so the judge has them here too.
#[test]
fn a_file_that_builds_only_with_cargos_variables_is_a_failed_build() {
    let scratch = Scratch::workspace("needs cargo", &[]);
    scratch.judge("new --linked a").is(0, &[]);
    scratch.write("testdata/a/1.in", "2 3 4");
    scratch.write("testdata/a/1.out", "7");
    let debug_code =
        r#"if cfg!(debug_assertions) { eprintln!("{}", env!("CARGO_MANIFEST_DIR")); }"#;
    scratch.edit("a/src/main.rs", "let input", &format!("{debug_code} let input"));
    let message = "environment variable `CARGO_MANIFEST_DIR` not defined at compile time";
    let said = scratch.judge("run a").is(3, &["error: cannot build ", message]);
    assert!(!said.text.contains("trimming"), "{}", said.text);

    scratch.edit("a/src/main.rs", "if cfg!(debug_assertions)", "#[cfg(debug_assertions)]");
    scratch.judge("run a").is(0, &["a: 1 accepted\n", "a: paste "]);
    scratch.write("gen.rs", "fn main() { println!(\"2 3 4\") }");
    let warning = "\nwarning: the program does not build with overflow checks and debug assertions";
    scratch.judge("stress a --rounds 1 --gen gen.rs").is(3, &[warning, "1 not judged"]);
}

#[test]
fn every_build_and_run_gets_the_users_variables_and_none_of_cargos() {
    let cargos = [
        "CARGO",
        "CARGO_MANIFEST_DIR",
        "CARGO_MANIFEST_PATH",
        "CARGO_PKG_NAME",
        "CARGO_PKG_VERSION_MAJOR",
    ];
    let users = ["CARGO_HOME", "CARGO_TARGET_DIR", "CARGO_PKGS", "RUSTUP_DIST_SERVER", "MINE"];
    let check = |name, is_set| {
        let both = format!("[option_env!({name:?}).is_some(), std::env::var({name:?}).is_ok()]");
        format!("assert_eq!({both}, [{is_set}; 2], {name:?});\n")
    };
    let checks =
        cargos.map(|it| check(it, false)).concat() + &users.map(|it| check(it, true)).concat();
    let scratch = Scratch::new("variables");
    scratch.write("all.rs", format!("fn main() {{\n{checks} }}"));
    let line = "stress --rounds 1 --gen all.rs --brute all.rs --checker all.rs -- all.rs";
    let mut judge = scratch.command(line);
    for name in cargos.iter().chain(&users) {
        judge.env(name, scratch.0.join("target"));
    }
    Said::of(&mut judge).is(0, &["1 accepted"]);
}
