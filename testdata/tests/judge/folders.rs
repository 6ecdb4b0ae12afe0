//! `run` on a folder of files, for programs written for `sh`.

#![cfg(target_os = "linux")]

use crate::support::Scratch;

const RUN: &str = "run --cases my~data";

fn with_cases(name: &str, files: &[(&str, &str)]) -> Scratch {
    let scratch = Scratch::new(name);
    files.iter().for_each(|(name, text)| scratch.write(&format!("my data/{name}"), text));
    scratch
}

#[test]
fn cases_are_found_at_any_depth_and_run_in_natural_order() {
    let names = [
        "2",
        "003",
        "10",
        "10b",
        "a.1",
        "sample/1",
        "secret/g2/9",
        "secret/g2/010",
        "secret/G10/1",
    ];
    let scratch =
        with_cases("order", &[("invalid_inputs/1.in", ""), ("._1.in", ""), ("2.out", "stale")]);
    for (name, extension) in names.iter().zip(["ans", "out"].iter().cycle()) {
        scratch.write(&format!("my data/{name}.in"), format!("{name} "));
        scratch.write(&format!("my data/{name}.{extension}"), name);
    }
    std::os::unix::fs::symlink("..", scratch.0.join("my data/secret/loop")).unwrap();
    scratch.judge_script(RUN, "tee -a seen").is(0, &["command: 9 accepted\n  slowest"]);
    assert_eq!(scratch.read("seen").trim_end(), names.join(" "));

    for (case, count) in [("10", 1), ("10.in", 1), ("secret/g2/9", 1), ("9", 1), ("1", 2)] {
        scratch
            .judge(&format!("{RUN} --case {case} -- cat"))
            .is(0, &[&format!(": {count} accepted")]);
    }
    scratch.judge("run --cases my~data/2.in -- cat").is(0, &["1 accepted"]);
    scratch.judge(&format!("{RUN} --case 0 -- cat")).is(3, &["there is no case \"0\""]);
}

#[test]
fn what_cannot_be_judged_is_never_a_pass() {
    let scratch = with_cases("nothing", &[("1.out", "1")]);
    scratch.judge_script(RUN, "cat").is(3, &["no cases in my data"]);
    scratch.judge("run --cases absent -- cat").is(3, &["cannot read absent"]);
    scratch.write("my data/1.in", "1");
    scratch.write("my data/2.in", "2");
    scratch.judge_script(RUN, "cat").is(3, &["my data/2.in has no answer"]);
    scratch.judge_script(&format!("{RUN} --case 1"), "cat").is(0, &["1 accepted"]);
    std::os::unix::fs::symlink("/dev/zero", scratch.0.join("my data/3.in")).unwrap();
    scratch.judge_script(RUN, "cat").is(3, &["3.in: it is not a plain file"]);
}

#[test]
fn a_link_to_nothing_is_said_to_have_no_target() {
    let why = r"it is a link, and its target gone\u{1b} is missing";
    for (link, line, phrase) in [
        ("2.in", RUN, format!("cannot read my data/2.in: {why}\n")),
        ("1.out", RUN, format!("was not used\n  my data/1.out: {why}\n")),
        ("more", "run --cases my~data/more", format!("cannot read my data/more: {why}\n")),
        ("2.in", "validate stl_queue my~data/2.in", format!("cannot read my data/2.in: {why}\n")),
    ] {
        let scratch = with_cases("broken link", &[("1.in", "1")]);
        std::os::unix::fs::symlink("gone\x1b", scratch.0.join("my data").join(link)).unwrap();
        let program = if line.starts_with("run") { "-- cat" } else { "" };
        scratch.judge(&format!("{line} {program}")).is(3, &[&phrase]);
    }
}

#[test]
fn only_the_links_that_the_warning_names_get_a_line() {
    let scratch = with_cases("many broken links", &[("1.in", "1"), ("1.out", "1")]);
    for number in 2..=26 {
        std::os::unix::fs::symlink("gone", scratch.0.join(format!("my data/{number}.out")))
            .unwrap();
    }
    let said = scratch.judge_script(RUN, "cat").is(0, &["and 5 more are no part of any case"]);
    assert_eq!(said.text.matches("its target gone is missing").count(), 20, "{}", said.text);
}

#[test]
fn the_smallest_failure_is_shown_with_its_answer_and_the_others_are_named() {
    let files = [
        ("a.in", "0.5000"),
        ("a.out", "0.501"),
        ("b.in", "0.25"),
        ("b.out", "0.2501"),
        ("c.in", "0.50"),
        ("c.out", "0.5"),
    ];
    let scratch = with_cases("smallest", &files);
    let phrases = [
        "wrong answer on b\n",
        "output  0.25\n  answer  0.2501\n",
        "file    my data/b.in\n  also    a, c\n",
        "if the statement allows an error",
    ];
    scratch.judge_script(RUN, "cat").is(1, &phrases);
    scratch
        .judge_script(&format!("{RUN} --tolerance 5e-4"), "cat")
        .is(1, &["2 accepted, 1 wrong answer"]);
    scratch.judge_script(&format!("{RUN} --tolerance 0.01"), "cat").is(0, &["3 accepted"]);
}

#[test]
fn a_tolerance_is_absolute_or_relative_as_its_flag_says() {
    // The first number is near only in relative terms, and the second only in absolute ones.
    let scratch = with_cases("tolerances", &[("1.in", "33259.78125 2e-7")]);
    scratch.write("my data/1.out", "33259.7807397 1e-7");
    let stress = "stress --rounds 1 --gen sh~-c~'cat~my*/1.in' --brute sh~-c~'cat~my*/1.out'";
    for (flags, code, phrase) in [
        ("--tolerance 1e-5", 0, "1 accepted"),
        ("--absolute-tolerance 1e-5", 1, "is 5.1e-4, which is over --absolute-tolerance\n"),
        ("--relative-tolerance 1e-5", 1, "is 1.0e0, which is over --relative-tolerance\n"),
        ("--absolute-tolerance 1e-6 --relative-tolerance 1e-7", 0, "1 accepted"),
        ("--absolute-tolerance 1e-6 --relative-tolerance 1e-9", 1, "tolerance, or 1.5e-8, which"),
        ("--absolute-tolerance 1e6", 0, "\nwarning: --absolute-tolerance 1e6 lets 0 pass"),
        ("--relative-tolerance 1", 0, "\nwarning: --relative-tolerance 1e0 lets 0 pass"),
    ] {
        for line in [RUN, stress] {
            scratch.judge(&format!("{line} {flags} -- cat")).is(code, &[phrase]);
        }
    }
}

#[test]
fn right_tokens_on_other_lines_pass_with_one_warning() {
    let answer = "0\n1 2\n3 4\n";
    let files = [("1.in", ""), ("1.out", answer), ("2.in", ""), ("2.out", answer)];
    let scratch = with_cases("lines", &files);
    for (output, line) in [
        ("0\n1 2 3 4\n", Some(2)),
        ("0\n1\n2\n3 4\n", Some(2)),
        ("0\n1 2\n3  4\n", Some(3)),
        ("0\n\n1 2\n3 4\n", Some(1)),
        ("\n0\n1 2\n3 4\n", Some(1)),
        ("0\r\n1 2\r3 4", None),
        ("0 \n1 2\t\n3 4 \n\n \n", None),
    ] {
        scratch.write("output", output);
        let said = scratch.judge_script(RUN, "cat output").is(0, &["2 accepted"]);
        let warnings: Vec<&str> =
            said.text.lines().filter(|it| it.starts_with("warning")).collect();
        let start = "warning: on 1, the tokens match the answer's and the lines do not";
        let expected =
            line.map(|line| format!("{start}, from line {line}; some judges refuse that"));
        assert_eq!(warnings, Vec::from_iter(expected), "{output:?}");
    }

    let jury = "run stl_queue --case sample-1";
    scratch.judge_script(jury, "echo 3 1 2").is(0, &["warning: on sample-1, the tokens match"]);
    assert!(!scratch.judge_script(jury, "printf '3\\n1\\n2'").is(0, &[]).text.contains("warning"));
}

#[test]
fn ignore_case_is_a_switch() {
    let scratch = with_cases("letter-case", &[("1.in", "yes"), ("1.ans", "YES")]);
    scratch.judge_script(RUN, "cat").is(1, &["--ignore-case"]);
    scratch.judge_script(&RUN.replace("run", "run --ignore-case"), "cat").is(0, &["1 accepted"]);
    scratch.judge("run --ignore-case stl_queue").is(3, &["stl_queue has a jury"]);
    scratch.judge_script(&format!("{RUN} --ignore-case=no"), "cat").is(3, &["takes no value"]);
}

#[test]
fn a_checker_is_called_as_testlibs_are() {
    let scratch = with_cases("checker", &[("1.in", "in"), ("1.ans", "ans"), ("2.in", "lone")]);
    let line = format!("{RUN} --checker sh~'my~checker'~\"it's\"~''");
    for (ending, code, phrase) in [
        ("exit 0", 0, "2 accepted"),
        ("printf 'too \\033big' >&2; exit 1", 1, "the checker says: too \\u{1b}big"),
        ("exit 2", 1, "gives no reason"),
        (
            "echo FAIL >&2; exit 3",
            3,
            "the checker `sh 'my checker' 'it'\"'\"'s' ''` failed: it exited with code 3\n  FAIL",
        ),
        ("kill -SEGV $$", 3, "signal 11"),
    ] {
        scratch.write("seen", "");
        scratch.write(
            "my checker",
            format!(r#"echo $1 $# $(cat "$3") $(cat "$4") $(cat "$5") >> seen; {ending}"#),
        );
        scratch.judge_script(&line, "echo out").is(code, &[phrase]);
        assert!(scratch.read("seen").starts_with("it's 5 in out ans\n"));
    }
    assert_eq!(scratch.builds(), 0);
}

#[test]
fn a_jury_judges_the_users_own_inputs() {
    let scratch = with_cases(
        "users-inputs",
        &[("mine.in", "2 AB A"), ("other.in", "2 A AP"), ("other.out", "2 2 1")],
    );
    let line = format!("{RUN} juice_cocktails");
    scratch.judge_script(&line, "echo 2 1 2").is(0, &["juice_cocktails: 2 accepted"]);
    scratch.judge_script(&line, "echo 3 1 2").is(1, &["not the 3 claimed"]);
    scratch
        .judge_script(&format!(r#"{line} --checker sh~-c~'cmp~"$1"~"$2"'"#), "echo 2 2 1")
        .is(1, &["checker says"]);
    scratch.write("my data/bad.in", "1 X");
    scratch.judge_script(&line, "exit 1").is(3, &["bad.in: the input does not meet the statement"]);
}
