//! The input on which a checker, a generator or a brute force fails is never lost.

#![cfg(target_os = "linux")]

use crate::support::{Said, Scratch};

/// Each fails on the input 2, and accepts anything else.
const CHECKERS: [(&str, &str); 4] = [
    ("--checker", r#"! grep -qx 2 "$1" || exit 3"#),
    ("--checker", r#"! grep -qx 2 "$1" || kill -SEGV $$"#),
    ("--validator", r#"grep -qx 2 "$1" || exit 42"#),
    ("--validator", r#"grep -qx 2 "$1" && : > "$3/nextpass.in"; exit 42"#),
];
const STRESS: &str = "stress --seed 1 --gen sh~gen";

/// The generator prints its size, and notes its last call.
fn with_a_generator(name: &str) -> Scratch {
    let scratch = Scratch::new(name);
    scratch.write("gen", "echo sh gen $1 $2 > call; echo $2");
    scratch
}

impl Said {
    #[track_caller]
    fn has_no_hint(self) -> Said {
        assert!(!self.text.contains("--max-size"), "{}", self.text);
        self
    }
}

#[test]
fn run_names_the_case_that_breaks_a_checker() {
    let scratch = Scratch::new("broken in run");
    for case in ["1", "2", "3"] {
        scratch.write(&format!("c/{case}.in"), case);
    }
    for (flag, checker) in CHECKERS {
        scratch.write("checker", checker);
        let said = scratch.judge(&format!("run --cases c {flag} sh~checker -- sed s/^/out/"));
        let said = said.is(3, &["\nits input: c/2.in\n", "stopped at the case \"2\""]);
        assert_eq!(scratch.read(said.after("the output: ")), "out2");
    }
}

#[test]
fn run_saves_a_jurys_case_that_breaks_a_checker_and_one_that_failed_before() {
    let scratch = Scratch::new("broken on a jury's case");
    scratch.write("checker", r#"grep -qx 6 "$1" && exit 3; exit 1"#);
    let said = scratch.judge("run stl_queue --checker sh~checker -- cat");
    let said = said.is(3, &["wrong answer on sample-1", "stopped at the case \"sample-2\""]);
    assert_eq!(scratch.read(said.after("its input: ")), "6\nB\nG\nB\nS\nS\nG\n");
    assert_eq!(scratch.read(said.after("  saved   ")), "3\nS\nB\nG\n");
}

#[test]
fn stress_saves_the_input_that_breaks_a_checker_and_gives_no_hint_to_avoid_it() {
    for (flag, checker) in CHECKERS {
        let scratch = with_a_generator("broken in stress");
        scratch.write("checker", checker);
        let said = scratch.judge(&format!("{STRESS} {flag} sh~checker -- cat"));
        let said = said.is(3, &["its input: target/judge/command/checker.in\n"]).has_no_hint();
        assert_eq!(scratch.read(said.after("its input: ")), "2\n");
        assert_eq!(said.after("made by: "), scratch.read("call").trim_end());

        // What was saved has no answer, and does not get in the way of a rerun.
        scratch.write("target/judge/command/1.in", "1");
        scratch.write("target/judge/command/1.out", "1");
        let said = scratch.judge("run --cases target/judge/command -- cat").is(0, &["1 accepted"]);
        assert!(!said.text.contains("warning"), "{}", said.text);
    }
}

#[test]
fn the_answer_that_a_checker_fails_on_is_named_wherever_it_came_from() {
    let scratch = with_a_generator("broken on an answer");
    scratch.write("checker", "exit 3");
    scratch.write("c/1.in", "1");
    scratch.write("c/1.ans", "mine");
    scratch.write("lone/1.in", "2\nS\nG\n");
    let judge = |line: &str| scratch.judge(&format!("{line} --checker sh~checker -- cat"));
    let stress = format!("{STRESS} --brute echo~slow");
    for (line, input, answer, text) in [
        ("run --cases c", "c/1.in", "c/1.ans", "mine"),
        ("run stl_queue --cases lone", "lone/1.in", "stl_queue/checker.out", "2\n1\n"),
        ("run stl_queue", "stl_queue/checker-2.in", "stl_queue/checker-2.out", "3\n1\n2\n"),
        (&stress, "command/checker.in", "command/checker.out", "slow\n"),
    ] {
        let said = judge(line).is(3, &[&format!("{input}\n"), &format!("{answer}\nthe output: ")]);
        assert_eq!(scratch.read(said.after("the answer: ")), text);
    }
    let said = judge("run --cases lone").is(3, &["\nits input: lone/1.in\n"]);
    assert!(!said.text.contains("the answer: "), "{}", said.text);
}

#[test]
fn an_input_that_breaks_a_checker_in_shrinking_is_saved_beside_the_failure() {
    let scratch = Scratch::new("broken in shrinking");
    scratch.write("gen", "[ -e called ] && echo 2 || echo 100; : > called");
    scratch.write("checker", r#"grep -qx 2 "$1" && exit 3; exit 1"#);
    let said = scratch.judge(&format!("{STRESS} --checker sh~checker -- cat")).is(3, &[]);
    assert_eq!(scratch.read(said.after("its input: ")), "2\n");
    assert_eq!(scratch.read("target/judge/command/stress-1.in"), "100\n");
}

#[test]
fn an_input_whose_own_answer_breaks_a_checker_is_saved() {
    let scratch = with_a_generator("broken by the answer");
    scratch.write("checker", r#"cmp -s "$2" "$3" && exit 3; grep -q 8 "$2""#);
    let line = format!("{STRESS} --rounds 1 --brute cat --checker sh~checker -- echo 8");
    scratch
        .judge(&line)
        .is(0, &["the answer itself", "its input: target/judge/command/checker.in"]);
    assert_eq!(scratch.read("target/judge/command/checker.in"), "1\n");
}

#[test]
fn a_brute_forces_failure_names_the_generators_call() {
    let scratch = with_a_generator("broken brute force");
    let said = scratch.judge(&format!("{STRESS} --brute grep~-vx~2 -- cat")).is(3, &[]);
    assert_eq!(scratch.read(said.after("its input: ")), "2\n");
    assert_eq!(said.after("made by: "), scratch.read("call").trim_end());
}

#[test]
fn what_a_jury_finds_wrong_with_a_helper_is_saved_and_gets_no_hint() {
    let scratch = Scratch::new("wrong helpers");
    let judge = |brute: &str| {
        scratch
            .judge_script(&format!("{STRESS} stl_queue {brute}"), "read n rest; seq $n")
            .has_no_hint()
    };
    scratch.write("gen", "echo $2; yes G | head -n $2");
    let said = judge("--brute echo~1").is(3, &["`echo 1` is wrong"]);
    assert_eq!(scratch.read(said.after("its input: ")), "2\nG\nG\n");

    scratch.write("gen", "echo $2 G");
    let said = judge("").is(3, &["does not meet the statement"]);
    assert_eq!(scratch.read(said.after("it printed: ")), "2 G\n");
    let rerun = "run stl_queue --cases target/judge/stl_queue";
    let said = scratch.judge_script(rerun, "read n; seq $n").is(0, &["1 accepted"]);
    assert!(!said.text.contains("warning"), "{}", said.text);
}
