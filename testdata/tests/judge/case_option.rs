//! `--case`, where its word is the path of a file.

use crate::support::{Said, Scratch};

const ECHO: &str =
    "fn main() { print!(\"{}\", std::io::read_to_string(std::io::stdin()).unwrap()) }";

#[test]
fn a_word_that_fits_a_file_and_another_case_runs_both() {
    let scratch = Scratch::new("file and case");
    scratch.write("echo.rs", ECHO);
    for (case, answer) in [("c/1", "7"), ("c/deep/1", "8"), ("d/1", "8"), ("e/1", "7")] {
        scratch.write(&format!("{case}.in"), "7");
        scratch.write(&format!("{case}.out"), answer);
    }
    for (folder, cases, word, code, counts) in [
        ("d", "c", "1.in", 1, "1 accepted, 1 wrong answer"),
        ("d", "c", "1", 0, "1 accepted"),
        ("d", "c", "./1.in", 1, "1 wrong answer"),
        ("e", "d", "1.in", 1, "1 accepted, 1 wrong answer"),
        // The file is itself in the suite.
        ("c/deep", "c", "1.in", 1, "1 accepted, 1 wrong answer"),
        ("c", "c", "1.in", 0, "1 accepted"),
    ] {
        let mut judge = scratch.command(&format!("run --case {word} --cases"));
        judge.arg(scratch.0.join(cases)).arg("--").arg(scratch.0.join("echo.rs"));
        let said = Said::of(judge.current_dir(scratch.0.join(folder))).is(code, &[]);
        assert!(said.text.contains(&format!("command: {counts}\n")), "{folder}: {}", said.text);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn neither_of_two_cases_with_one_name_hides_the_others_failure() {
    let scratch = Scratch::new("two failures");
    for file in ["1.in", "1.out", "c/1.in", "c/1.out"] {
        scratch.write(file, "7");
    }
    let line = "run --cases c --case 1.in --output-limit 1";
    scratch.judge_script(line, "yes").is(1, &["  also    1\n", "command: 2 output limit\n"]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_is_another_case_than_a_jurys_only_if_its_input_differs() {
    let scratch = Scratch::new("file and jury's case");
    let line = "run stl_queue --case small-G.in -- echo 1";
    scratch.write("small-G.in", "1\nG\n");
    scratch.judge(line).is(0, &["stl_queue: 1 accepted\n"]);
    scratch.write("small-G.in", "2\nG\nG\n");
    scratch.judge(line).is(1, &["stl_queue: 1 accepted, 1 wrong answer\n"]);
}

#[test]
fn a_file_is_run_though_the_problem_has_no_cases() {
    let scratch = Scratch::workspace("no cases but a file", &[]);
    scratch.judge("new --linked a").is(0, &[]);
    scratch.write("saved.in", "2 3 4");
    scratch.write("saved.out", "7");
    scratch.judge("run a --case saved.in").is(0, &["a: 1 accepted\n"]);
    scratch.judge("run a --case absent.in").is(3, &["there are no cases in"]);
}
