//! Which files of a folder are taken for cases.

#![cfg(target_os = "linux")]

use crate::support::{Said, Scratch};
use std::process::Command;

/// Judges `cat` on a folder of these files, of which each holds its own name.
fn judge(name: &str, files: &str) -> Said {
    let scratch = Scratch::new(name);
    files.split(' ').for_each(|file| scratch.write(&format!("c/{file}"), file));
    scratch.judge("run --cases c -- cat")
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
        ("inputs/2.txt", "outputs/2.txt", "inputs/2"),
        ("02/ECHO.INP", "02/ECHO.OUT", "02/ECHO"),
        ("t.in.2a", "t.out.2a", "t.in.2a"),
        ("t.in.c", "t.out.c", "t.in.c"),
        ("in/1.in", "out/1.in", "in/1"),
        ("input/way-out-1.txt", "output/way-out-1.txt", "input/way-out-1"),
        ("g/IN/deep/1.in", "g/Ans/deep/1.in", "g/IN/deep/1"),
        ("out/in/1.in", "out/out/1.in", "out/in/1"),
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
        ("in/1.in out/1.in ans/1.in", "ans/1.in", "out/1.in"),
        ("in/1.in out/1.in ans/1.ans", "ans/1.ans", "out/1.in"),
        ("in/1.in out/1.in out/1.out", "out/1.out", "out/1.in"),
    ] {
        judge("likeliest", files)
            .is(1, &[&format!("from    c/{used}\n"), &format!("warning: c/{other} ")]);
    }
}

/// Each case of a folder as `INPUT>ANSWER`, in the order in which they run.
fn cases_of(files: &str) -> String {
    let scratch = Scratch::new("cases of");
    files.split(' ').for_each(|file| scratch.write(&format!("c/{file}"), file));
    scratch.write("checker", r#"grep -qx ok "$2" && echo "$(cat "$1")>$(cat "$3")" >> seen"#);
    scratch.judge("run --cases c --checker sh~checker -- echo ok").is(0, &[]);
    scratch.read("seen").lines().collect::<Vec<_>>().join(" ")
}

#[test]
fn namesakes_displace_a_pair_only_if_each_half_has_one() {
    #[rustfmt::skip]
    let table = [
        ("in/a_in in/a_out out/a_in out/a_out", "in/a_in>out/a_in in/a_out>out/a_out"),
        ("in/a_in in/a_out ans/a_in ans/a_out out/a_in out/a_out", "in/a_in>ans/a_in in/a_out>ans/a_out"),
        ("in/a_in in/a_out out/a_in", "in/a_in>in/a_out"),
        ("in/a_in in/a_out out/a_out", "in/a_in>in/a_out"),
        ("in/a_in in/a_out ans/a_out", "in/a_in>ans/a_out"),
        ("in/1.in in/1.out out/1.in out/1.out", "in/1.in>in/1.out out/1.in>out/1.out"),
        ("in/1.in out/1.in in/2.ANS out/2.ANS", "in/1.in>out/1.in"),
        ("in/1.in out/1.in in/2.in out/2.out in/10.in out/10.in", "in/1.in>out/1.in in/2.in>out/2.out in/10.in>out/10.in"),
        ("in/1.in out/2.in", "in/1.in> out/2.in>"),
        ("a/in/1.in b/out/1.in", "a/in/1.in> b/out/1.in>"),
        ("in/01 out/01 out/01.a", "in/01>out/01 out/01>out/01.a"),
        ("in/A in/a out/A out/a", "in/A>out/A in/a>out/a"),
        (
            "check-in/input1 check-in/output1 check-out/input1 check-out/output1",
            "check-in/input1>check-in/output1 check-out/input1>check-out/output1",
        ),
    ];
    for (files, cases) in table {
        assert_eq!(cases_of(files), cases, "{files}");
    }
}

#[test]
fn a_dangling_link_or_a_pipe_is_no_namesake() {
    // The link comes first, since a judge that opened the pipe would wait for ever.
    for make in ["ln -s absent c/ans/way-out", "mkfifo c/ans/way-out"] {
        let scratch = Scratch::new("no plain namesake");
        scratch.write("c/in/way-out", "1");
        scratch.write("c/out/way-out", "1");
        let script = format!("mkdir c/ans && {make}");
        Said::of(Command::new("sh").args(["-c", &script]).current_dir(&scratch.0)).is(0, &[]);
        let phrases = ["command: 1 accepted\n", "warning: c/ans/way-out is no part of a case"];
        scratch.judge("run --cases c -- cat").is(0, &phrases);
    }
}

#[test]
fn half_of_a_case_is_named_in_a_warning() {
    for half in ["3.ans", "3.out.txt", "input3.txt", "in/3.csv", "03", "03.a", "point.txt"] {
        let warning = format!("\nwarning: c/{half} is no part of a case, and was not used\n");
        judge("half", &format!("1.in 1.out {half}")).is(1, &["1 wrong answer\n", &warning]);
        judge("half", half).is(3, &["no cases in c", &warning]);
    }
    judge("half", "1.in 1.out out/2.in.txt in/2.out.txt")
        .is(1, &["1 wrong answer\n", "were not used"]);
}

#[test]
fn every_file_that_may_be_data_and_is_not_judged_is_named() {
    let pairs = "2.stdin 2.stdout I.2 O.2 testinput2.txt testoutput2.txt";
    let copies = "1.in~ 1.out~ 2.in.bak 2.out.bak 1.in.orig 1.out.orig 1.in.old 1.out.old \
                  input.zip output.zip";
    let said = judge("named", &format!("1.in 1.out {pairs} {copies}"));
    let text = said.is(1, &["command: 1 wrong answer\n"]).text;
    let warnings: Vec<&str> = text.lines().filter(|it| it.starts_with("warning")).collect();
    assert_eq!(warnings.len(), 1, "{text}");
    let named: Vec<&str> =
        warnings[0].split([' ', ',']).filter_map(|it| it.strip_prefix("c/")).collect();
    assert_eq!(named.len(), 16, "{text}");
    assert!(pairs.split(' ').chain(copies.split(' ')).all(|file| named.contains(&file)), "{text}");
    assert_eq!(named[14..], ["input.zip", "output.zip"]);
}

#[test]
fn a_label_after_another_cases_name_makes_no_copy() {
    let files = "t.in t.out t.in.2a t.out.2a t.in.b t.out.b t.in.txt t.out.txt";
    assert!(!judge("labels", files).is(1, &["command: 4 wrong answer\n"]).text.contains("warning"));
}

#[test]
fn other_files_and_a_packages_other_folders_are_passed_over() {
    let scratch = Scratch::new("others");
    let others = "README.md in/README.txt gen_input.py input.tex output.tex 1.desc 1.jpg 1.jpeg in/Makefile \
                  valid_output/1.in valid_output/1.out invalid_input/1.in 1.files/a.in \
                  1.in:Zone.Identifier 1.ans:Zone.Identifier 1.in.statement 1.ans.statement";
    others.split(' ').for_each(|file| scratch.write(&format!("c/{file}"), file));
    for (file, text) in [("1.in", "1"), ("1.ans", "1"), ("a.out", "\x7fELF"), ("make-input", "#!")]
    {
        scratch.write(&format!("c/{file}"), text);
    }
    let said = scratch.judge("run --cases c -- cat").is(0, &["command: 1 accepted"]);
    assert!(!said.text.contains("warning"), "{}", said.text);
}
