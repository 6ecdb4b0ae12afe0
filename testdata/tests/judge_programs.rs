//! `run` and `stress` on programs that behave and misbehave, which are written for `sh`.

#![cfg(target_os = "linux")]

mod support;

use std::path::Path;
use std::time::Duration;
use support::{Said, Scratch};

/// No test here is about speed, so only a program that never ends meets a time limit.
const RUN: &str = "run stl_queue --time-limit 600";

/// Solves `stl_queue` if `order` is `G S B`.
fn queue(order: &str) -> String {
    let gather = "NR > 1 { at[$1, count[$1]++] = NR - 1 }";
    let print = "for (t = 1; t <= 3; t++) for (i = 0; i < count[o[t]]; i++) print at[o[t], i]";
    format!("awk '{gather} END {{ split(\"{order}\", o); {print} }}'")
}

fn judge(scratch: &Scratch, line: &str, script: &str) -> Said {
    scratch.write("program", script);
    scratch.judge(&format!("{line} -- sh program"))
}

/// Waits for something that is sure to happen if all is well.
fn eventually(what: &str, holds: impl Fn() -> bool) {
    let held = (0..6000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        holds()
    });
    assert!(held, "never: {what}");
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
    scratch.write("rustc", "#!/bin/sh\necho \"$@\" $(ls) > ../../../flags\nexec rustc \"$@\"\n");
    let runnable = std::os::unix::fs::PermissionsExt::from_mode(0o755);
    std::fs::set_permissions(scratch.0.join("rustc"), runnable).unwrap();
    let said = scratch.judge("run --time-limit 600 --rustc ./rustc --edition 2021");
    said.is(0, &["stl_queue: 133 accepted\n", "score 100/100", "juice_cocktails: 150 accepted\n"]);
    assert_eq!(scratch.read("flags"), "-O --edition=2021 main.rs main.rs\n");
    assert_eq!(std::fs::read_dir(scratch.0.join("target/judge")).unwrap().count(), 0);
    scratch.judge("run stl_queue --rustc ./absent").is(3, &["cannot start"]);
    scratch.judge("run stl_queue --rustc false").is(3, &["false failed"]);
}

#[test]
fn a_wrong_answer_is_shown_scored_and_saved() {
    let scratch = Scratch::new("wrong");
    let script = format!("printf '\\033[2Jdebug' >&2; {}", queue("G S X"));
    let said = judge(&scratch, RUN, &script).is(
        1,
        &["wrong answer on small-B\n", "\\u{1b}[2Jdebug", "subtask 2 (27/27)", "score 27/100"],
    );
    assert!(said.text.lines().count() <= 24, "{}", said.text);
    assert_eq!(scratch.read("target/judge/stl_queue/small-B.in"), "1\nB\n");

    scratch.write("target/judge/stl_queue/small-B.in", "mine");
    judge(&scratch, RUN, &script).is(1, &["small-B-2.in"]);
    assert_eq!(scratch.read("target/judge/stl_queue/small-B.in"), "mine");
}

#[test]
fn each_misdeed_gets_its_verdict() {
    let scratch = Scratch::new("misdeeds");
    for (script, phrases) in [
        ("true", ["133 wrong answer", "(nothing)"]),
        ("exit 7", ["133 run-time error", "code 7"]),
        ("kill -ABRT $$", ["133 run-time error", "signal 6 (abort)"]),
        ("kill -KILL 0", ["133 run-time error", "signal 9"]),
        ("yes", ["2 output limit, 131 skipped", "more than 8 MB"]),
        ("tail /dev/zero", ["2 memory limit, 131 skipped", "more than 64 MB"]),
    ] {
        judge(&scratch, RUN, script).is(1, &phrases);
    }
    scratch.judge("run stl_queue -- ./absent").is(3, &["cannot start \"./absent\""]);
}

#[test]
fn a_program_that_never_ends_is_killed_and_not_run_on_every_case() {
    let scratch = Scratch::new("endless");
    for script in ["while :; do :; done", "yes >&2", "exec >&- 2>&-; sleep 999", "kill -STOP $$"] {
        let said = judge(&scratch, "run stl_queue --time-limit 0.3", &format!("{SPAWN}; {script}"));
        said.is(1, &["2 time limit, 131 skipped", "score 0/100"]);
        assert!(all_are_gone(&scratch));
    }
}

#[test]
fn children_that_hold_the_pipes_are_killed_and_the_answer_counts() {
    let scratch = Scratch::new("children");
    judge(&scratch, RUN, &format!("{SPAWN}; {}", queue("G S B"))).is(0, &["133 accepted"]);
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
    assert!(peak(&format!("{RUN} -- true"), 1) < 4.0);
    let hog = "dd if=/dev/zero of=/dev/null bs=20M count=1";
    assert!((20.0..24.0).contains(&peak(&format!("{RUN} -- {hog}"), 1)));
}

#[test]
fn stress_shrinks_saves_and_repeats() {
    let scratch = Scratch::new("stress");
    let stress = "stress stl_queue --time-limit 600 --seed 5 --rounds 100";
    judge(&scratch, stress, &queue("G S B")).is(0, &["100 accepted with seed 5"]);

    let script = format!("{} | head -n 6", queue("G S B"));
    let phrases = ["--seed 5", "no item can be dropped", "stress-5.in"];
    let first = judge(&scratch, stress, &script).is(1, &phrases);
    assert_eq!(scratch.read("target/judge/stl_queue/stress-5.in"), "7\nG\nG\nG\nG\nG\nG\nG\n");
    assert_eq!(judge(&scratch, stress, &script).text, first.text);

    let slow = format!("sleep 0.01; {script}");
    judge(&scratch, &format!("{stress} --shrink-time 0.001"), &slow).is(1, &["stopped shrinking"]);
}
