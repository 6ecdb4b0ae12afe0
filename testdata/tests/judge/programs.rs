//! `run` and `stress` on programs that behave and misbehave, which are written for `sh`.

#![cfg(target_os = "linux")]

use crate::support::{eventually, judge_binary, side_by_side, Scratch};
use std::path::Path;

const RUN: &str = "run stl_queue";

/// [`RUN`] on three tiny cases, for a test that is not about the jury's.
const RUN_FEW: &str = "run stl_queue --cases few";

fn with_few_cases(name: &str) -> Scratch {
    let scratch = Scratch::new(name);
    for (name, input) in [("1", "1\nG\n"), ("2", "2\nS\nG\n"), ("3", "3\nS\nB\nG\n")] {
        scratch.write(&format!("few/{name}.in"), input);
    }
    scratch
}

/// Solves `stl_queue` if `order` is `G S B`.
fn queue(order: &str) -> String {
    let print = "for (t = 1; t <= 3; t++) for (i = 2; i <= NR; i++) if (at[i] == o[t]) print i - 1";
    format!("awk '{{ at[NR] = $1 }} END {{ split(\"{order}\", o); {print} }}'")
}

/// Shell text that leaves two children, one in a session of its own, and notes all three ids.
const SPAWN: &str = "sleep 999 & a=$!; setsid sleep 999 & echo $$ $a $! >> ids";

fn all_are_gone(scratch: &Scratch) -> bool {
    let ids = scratch.read("ids");
    !ids.is_empty() && ids.split_whitespace().all(|id| !Path::new("/proc").join(id).exists())
}

#[test]
fn with_no_command_main_rs_is_built_and_judged() {
    let scratch = Scratch::new("own");
    scratch.write_program(
        "rustc",
        "#!/bin/sh\necho \"$@\" $(ls) > ../../../flags\nshift # Unoptimised, to be quick.\nexec rustc \"$@\"\n",
    );
    let said =
        scratch.judge(&format!("{RUN} --case largest-random --rustc ./rustc --edition 2021"));
    said.is(0, &["stl_queue: 1 accepted\n"]);
    assert_eq!(scratch.read("flags"), "-O --edition=2021 main.rs main.rs\n");
    assert_eq!(std::fs::read_dir(scratch.0.join("target/judge")).unwrap().count(), 0);
    scratch.judge("run stl_queue --rustc ./absent").is(3, &["cannot start"]);
    scratch.judge("run stl_queue --rustc false").is(3, &["false failed"]);
}

#[test]
fn a_wrong_answer_is_shown_scored_and_saved() {
    let scratch = Scratch::new("wrong");
    // Points take all of the jury's cases. The program gives up at the first Bronze.
    let gives_up = queue("G S B").replace("awk '", "awk '/B/ { exit } ");
    let script = format!("printf '\\033[2Jdebug' >&2; {gives_up}");
    let phrases = [
        "wrong answer on small-B\n",
        "\\u{1b}[2Jdebug",
        "also    sample-1, sample-2, small-GB, small-SB, and 114 more\n",
        "subtask 2 (27/27)",
        "score 27/100",
    ];
    let said = scratch.judge_script(RUN, &script).is(1, &phrases);
    assert!(said.text.lines().count() <= 24, "{}", said.text);
    assert_eq!(scratch.read("target/judge/stl_queue/small-B.in"), "1\nB\n");
    assert!(said.text.contains("\n  answer  1\n"), "{}", said.text);
    assert_eq!(scratch.read("target/judge/stl_queue/small-B.out"), "1\n");

    scratch.write("target/judge/stl_queue/small-B.in", "mine");
    scratch.judge_script(&format!("{RUN} --case small-B"), &script).is(1, &["small-B-2.in"]);
    assert_eq!(scratch.read("target/judge/stl_queue/small-B.in"), "mine");
}

#[test]
fn each_misdeed_gets_its_verdict() {
    let scratch = with_few_cases("misdeeds");
    for (script, phrases) in [
        ("true", ["3 wrong answer", "(nothing)"]),
        ("echo 0", ["also    2, 3\n", "found \"0\""]),
        ("exit 7", ["3 run-time error", "code 7"]),
        ("kill -ABRT $$", ["3 run-time error", "signal 6 (abort)"]),
        ("kill -KILL 0", ["3 run-time error", "signal 9"]),
    ] {
        scratch.judge_script(RUN_FEW, script).is(1, &phrases);
    }
    for (script, phrases) in [
        ("yes", ["2 output limit, 161 skipped", "more than 8 MB (--output-limit)"]),
        ("tail /dev/zero", ["2 memory limit, 161 skipped", "more than 256 MB (--memory-limit)"]),
    ] {
        scratch.judge_script(RUN, script).is(1, &phrases);
    }
    scratch.judge("run stl_queue -- ./absent").is(3, &["cannot start \"./absent\""]);
}

#[test]
fn a_program_that_never_ends_is_killed_and_not_run_on_every_case() {
    let scripts = ["while :; do :; done", "yes >&2", "exec >&- 2>&-; sleep 999", "kill -STOP $$"];
    side_by_side(scripts, |number, script| {
        let scratch = with_few_cases(&format!("endless {number}"));
        scratch.write("ids", "");
        // A busy machine may need a longer limit before the program gets to note its ids.
        for limit in ["0.2", "2", "20"] {
            let line = format!("run stl_queue --time-limit {limit} --cases few");
            scratch
                .judge_script(&line, &format!("{SPAWN}; {script}"))
                .is(1, &["1 time limit, 2 skipped"]);
            if !scratch.read("ids").is_empty() {
                break;
            }
        }
        assert!(all_are_gone(&scratch));
    });
    let scratch = Scratch::new("endless");
    let said = scratch.judge_script("run stl_queue --time-limit 0.2", "while :; do :; done");
    said.is(1, &["2 time limit, 161 skipped", "score 0/100"]);
}

#[test]
fn children_that_hold_the_pipes_are_killed_and_the_answer_counts() {
    let scratch = with_few_cases("children");
    scratch.judge_script(RUN_FEW, &format!("{SPAWN}; {}", queue("G S B"))).is(0, &["3 accepted"]);
    assert!(all_are_gone(&scratch));
}

#[test]
fn nothing_outlives_an_interrupted_judge() {
    use std::os::unix::process::CommandExt;
    for signal in ["INT", "TERM", "KILL"] {
        let scratch = Scratch::new(signal);
        scratch.write("ids", "");
        scratch.write("program", format!("trap '' INT TERM; {SPAWN}; sleep 999"));
        let mut judge =
            scratch.command(&format!("{RUN} -- sh program")).process_group(0).spawn().unwrap();
        eventually("the program starts", || scratch.read("ids").ends_with('\n'));
        // To the whole group, as a terminal sends it. A shell's background job ignores SIGINT, and
        // so do its children, hence the second signal.
        let kill = format!("kill -{signal} -{0}; sleep 0.2; kill -KILL -{0} 2>&-", judge.id());
        std::process::Command::new("sh").args(["-c", &kill]).status().unwrap();
        assert!(!judge.wait().unwrap().success());
        eventually("the program is gone", || all_are_gone(&scratch));
    }
}

/// The judge holds every case in memory, and none of that may count as the program's.
#[test]
fn peak_memory_is_the_programs_own() {
    let scratch = Scratch::new("memory");
    let peak = |line: &str, code| -> f64 {
        let text = scratch.judge(line).is(code, &["peak memory "]).text;
        text.rsplit(' ').nth(1).unwrap().parse().unwrap()
    };
    assert!(peak(&format!("{RUN} --case largest-random -- true"), 1) < 4.0);
    let hog = "dd if=/dev/zero of=/dev/null bs=20M count=1";
    assert!((20.0..24.0).contains(&peak(&format!("{RUN} --case largest-random -- {hog}"), 1)));
}

#[test]
fn stress_shrinks_saves_and_repeats() {
    let scratch = Scratch::new("stress");
    let stress = "stress stl_queue --seed 5 --rounds 100";
    scratch.judge_script(stress, &queue("G S B")).is(0, &["100 accepted with seed 5"]);

    let script = format!("{} | head -n 6", queue("G S B"));
    let phrases = ["--seed 5", "no item can be dropped", "stress-5.in", "stress-5.out"];
    let first = scratch.judge_script(stress, &script).is(1, &phrases);
    assert_eq!(scratch.read("target/judge/stl_queue/stress-5.in"), "7\nG\nG\nG\nG\nG\nG\nG\n");
    assert_eq!(scratch.judge_script(stress, &script).text, first.text);

    let rerun = "run stl_queue --cases target/judge/stl_queue --case stress-5";
    scratch.judge_script(rerun, &script).is(1, &["stl_queue: 1 wrong answer\n"]);

    let slow = format!("sleep 0.01; {script}");
    scratch
        .judge_script(&format!("{stress} --shrink-time 0.001"), &slow)
        .is(1, &["stopped shrinking"]);
}

#[test]
#[ignore = "slow, and run by .ci/run"]
fn stress_reaches_the_statements_bound() {
    let scratch = Scratch::new("bound");
    let script = format!("{} | head -n 99999", queue("G S B"));
    let stress = "stress stl_queue --seed 1 --shrink-time 0.001";
    scratch.judge_script(stress, &script).is(1, &["failed with N = 100000"]);
}

#[test]
fn a_rebuilt_judge_does_not_end_a_run() {
    let scratch = Scratch::new("rebuilt");
    // By `cp`, since a file that this process wrote could still be open in a child of another test.
    let mut copy = std::process::Command::new("cp");
    assert!(copy.arg(judge_binary()).arg(&scratch.0).status().unwrap().success());
    scratch.write("program", format!("rm -f judge; {}", queue("G S B")));
    let mut judge = std::process::Command::new(scratch.0.join("judge"));
    judge.args("stress stl_queue --rounds 3 --time-limit 600s -- sh program".split(' '));
    let output = judge.current_dir(&scratch.0).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    assert!(output.stdout.starts_with(b"stl_queue: up to 3 rounds with --seed "));
}

#[test]
fn an_interrupted_judge_leaves_no_build() {
    use std::os::unix::process::CommandExt;
    let scratch = Scratch::new("litter");
    let builds = || std::fs::read_dir(scratch.0.join("target/judge")).map_or(0, Iterator::count);
    let mut judge = scratch.command("stress stl_queue --rounds 999999999");
    let mut judge = judge.process_group(0).stdout(std::process::Stdio::null()).spawn().unwrap();
    eventually("the build starts", || builds() > 0);
    let kill = format!("kill -KILL -{}", judge.id());
    std::process::Command::new("sh").args(["-c", &kill]).status().unwrap();
    judge.wait().unwrap();
    eventually("the build is gone", || builds() == 0);
}
