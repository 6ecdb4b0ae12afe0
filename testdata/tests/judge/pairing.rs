//! Which files of a folder are taken for cases.

#![cfg(target_os = "linux")]

use crate::support::{Said, Scratch};

/// Judges `cat` on a folder of these files, of which each holds its own name.
fn judge(name: &str, files: &str) -> Said {
    let scratch = Scratch::new(name);
    files.split(' ').for_each(|file| scratch.write(&format!("c/{file}"), file));
    scratch.judge("run --time-limit 600 --cases c -- cat")
}

#[test]
fn files_are_paired_as_people_save_them() {
    for (input, answer, name) in [
        ("2.in.txt", "2.out.txt", "2"),
        ("input2.txt", "output2.txt", "input2"),
        ("in/c.txt", "out/c.txt", "in/c"),
        ("input/input00.txt", "output/output00.txt", "input/input00"),
        ("in/1.in", "ans/1.out", "in/1"),
        ("in/sign-in.in", "in/sign-in.out", "in/sign-in"),
        ("out/1.in", "out/1.out", "out/1"),
        ("Test.IN", "test.Ans", "Test"),
        ("sampleInput1", "sampleOutput1", "sampleInput1"),
        ("a.in.3", "a.out.3", "a.in.3"),
        ("tests/02", "tests/02.a", "tests/02"),
    ] {
        let phrases = [
            format!("wrong answer on {name}\n"),
            format!("answer  {answer}\n  from    c/{answer}\n"),
            format!("  file    c/{input}\n"),
            "command: 1 wrong answer\n".into(),
        ];
        let said = judge("paired", &format!("{input} {answer}"));
        assert!(!said.is(1, &phrases.each_ref().map(|it| &**it)).text.contains("warning"));
    }
}

#[test]
fn the_likeliest_answer_is_used_and_the_other_is_named() {
    for (files, used, other) in [
        ("1.in 1.out 1.ans", "1.ans", "1.out"),
        ("a.in A.ans a.out", "a.out", "A.ans"),
        ("in/1.in in/1.out out/1.ans", "in/1.out", "out/1.ans"),
    ] {
        judge("likeliest", files)
            .is(1, &[&format!("from    c/{used}\n"), &format!("warning: c/{other} ")]);
    }
}

#[test]
fn half_of_a_case_is_named_in_a_warning() {
    for half in ["3.ans", "3.out.txt", "input3.txt", "in/3.csv", "03", "03.a"] {
        let warning = format!("\nwarning: c/{half} looks like half of a case, and was not used\n");
        judge("half", &format!("1.in 1.out {half}")).is(1, &["1 wrong answer\n", &warning]);
        judge("half", half).is(3, &["no cases in c", &warning]);
    }
    judge("half", "1.in 1.out out/2.in.txt in/2.out.txt")
        .is(1, &["1 wrong answer\n", "were not used"]);
}

#[test]
fn other_files_and_a_packages_other_folders_are_passed_over() {
    let scratch = Scratch::new("others");
    let others = "README.md in/README.txt gen_input.py input.tex output.tex point.txt in/Makefile \
                  valid_output/1.in valid_output/1.out invalid_input/1.in 1.files/a.in";
    others.split(' ').for_each(|file| scratch.write(&format!("c/{file}"), file));
    for (file, text) in [("1.in", "1"), ("1.ans", "1"), ("a.out", "\x7fELF"), ("make-input", "#!")]
    {
        scratch.write(&format!("c/{file}"), text);
    }
    let said =
        scratch.judge("run --time-limit 600 --cases c -- cat").is(0, &["command: 1 accepted"]);
    assert!(!said.text.contains("warning"), "{}", said.text);
}
