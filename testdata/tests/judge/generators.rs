//! `stress` with a generator, for programs written for `sh`.

#![cfg(target_os = "linux")]

use crate::support::{side_by_side, Said, Scratch};
use std::process::Command;

const STRESS: &str = "stress --seed 1 --gen sh~gen";

/// A generator of `size` lines, and a brute force that counts them.
fn with_helpers(name: &str) -> Scratch {
    let scratch = Scratch::new(name);
    // They run hundreds of times, so they start no process of their own.
    let lines = "n=$2; while [ $((n -= 1)) -ge 0 ]; do echo $(($1 % 7)); done";
    scratch.write("gen", format!("echo $1 $2 >> calls; {lines}"));
    scratch.write("brute", "n=0; while read -r line; do n=$((n + 1)); done; echo $n");
    scratch
}

#[test]
fn a_generator_gets_new_seeds_and_growing_sizes() {
    let scratch = with_helpers("sizes");
    let line = format!("{STRESS} --brute sh~brute --rounds 7");
    let said =
        scratch.judge_script(&line, "wc -l").is(0, &["7 accepted with seed 1, size up to 3"]);
    assert!(!said.text.contains("warning"));
    let calls = scratch.read("calls");
    let (seeds, sizes): (std::collections::HashSet<_>, String) =
        calls.lines().filter_map(|it| it.split_once(' ')).unzip();
    assert_eq!((seeds.len(), &*sizes), (7, "1112223"));
    scratch.judge_script(&line, "wc -l");
    assert_eq!(scratch.read("calls"), calls.repeat(2));
}

fn sizes(scratch: &Scratch) -> Vec<u32> {
    scratch.read("calls").lines().map(|it| it.split(' ').nth(1).unwrap().parse().unwrap()).collect()
}

#[test]
fn a_third_of_the_rounds_are_tiny_and_none_is_above_max_size() {
    let scratch = with_helpers("tiny");
    let line = format!("{STRESS} --brute sh~brute --rounds 90");
    scratch.judge_script(&line, "wc -l").is(0, &["size up to 30"]);
    let tries = |size| sizes(&scratch).iter().filter(|&&it| it == size).count();
    assert_eq!([1, 2, 3, 4].map(tries), [12, 12, 12, 2]);
    scratch
        .judge_script(&line.replace("90", "12 --max-size 2"), "wc -l")
        .is(0, &["size up to 2\n"]);

    let script = "read n; echo $n >> lengths; awk '{ print index(\"GSB\", $1), NR }' | sort -n -s | cut -d' ' -f2";
    let line = "stress stl_queue --seed 1 --rounds 60 --max-size 9";
    scratch.judge_script(line, script).is(0, &["N up to 9\n"]);
    assert!(
        scratch.read("lengths").lines().filter(|it| ["1", "2", "3"].contains(it)).count() >= 20
    );
}

#[test]
fn a_brute_force_that_fails_at_a_new_size_is_told_of_max_size() {
    let scratch = with_helpers("too-large");
    scratch.write("brute", "n=$(wc -l); [ $n -lt 5 ] && echo $n");
    let phrases = ["well until round 14, with size up to 4.", "--max-size 4"];
    scratch.judge_script(&format!("{STRESS} --brute sh~brute"), "wc -l").is(3, &phrases);

    // Round 13 is a tiny one, of size 2.
    scratch.write("calls", "");
    scratch.write("brute", "[ $(wc -l < calls) -lt 13 ] && wc -l");
    let said = scratch.judge_script(&format!("{STRESS} --brute sh~brute"), "wc -l");
    said.is(3, &["well until round 13, with size up to 4.\n"]);
}

#[test]
#[ignore = "slow, and run by .ci/run"]
fn the_shortest_failure_is_saved_with_its_answer_and_can_be_rerun() {
    let scratch = with_helpers("shortest");
    // Wrong on three or more lines of 3. Seed 1 first gets there with more than three.
    let wrong = "exec awk '{ last = $1 } END { print NR + (NR > 2 && last == 3) }'";
    let line = format!("{STRESS} --brute sh~brute");
    let said =
        scratch.judge_script(&line, wrong).is(1, &["the last 200 brought no", "answer  3\n"]);
    assert!(!said.text.contains("size = 3;"), "{}", said.text);
    // After the failure, the sizes start again from 1, and never pass the one that failed.
    let round = said.text.split(" round ").nth(1).unwrap().split(' ').next().unwrap();
    let sizes = sizes(&scratch);
    let (before, after) = sizes.split_at(round.parse().unwrap());
    assert!(after[0] == 1 && after.iter().max() <= before.last(), "{sizes:?}");
    assert!(said.text.contains(&format!("shrunk with {} more inputs", after.len())));
    assert_eq!([after[after.len() - 200], after[after.len() - 1]], [1, 3]);
    let saved =
        ["in", "out"].map(|it| scratch.read(&format!("target/judge/command/stress-1.{it}")));
    assert_eq!(saved, ["3\n3\n3\n", "3\n"]);
    scratch.judge_script("run --cases target/judge/command", wrong).is(1, &["2 wrong answer"]);
    scratch
        .judge_script(&format!("{line} --shrink-time 0.001"), wrong)
        .is(1, &["stopped shrinking", "stress-1-2.out"]);
}

#[test]
fn a_failure_shows_the_call_that_made_its_input() {
    let scratch = with_helpers("call");
    scratch.write("gen", "echo $1 $2");
    let said = scratch.judge_script(&format!("{STRESS} --brute cat"), "echo 0").is(1, &[]);
    let calls: Vec<&str> =
        said.text.lines().filter_map(|it| it.strip_prefix("  made by ")).collect();
    let shrunk = scratch.read("target/judge/command/stress-1.in");
    assert_eq!(calls.len(), 2, "one for the first failure, and one for the last");
    assert_eq!(calls[1], format!("sh gen {}", shrunk.trim_end()));
}

#[test]
fn the_call_can_be_pasted_into_a_shell() {
    for generator in [
        "sh 'my contest/gen'",
        "sh -c 'echo $1 $2' sh",
        r#"printf '[%s]' '' 'it'"'"'s' '"' 'a\b' '*' '~' '#' 'a;b' '`a`' '{a,b}' --n=1,2"#,
    ] {
        let scratch = Scratch::new("pasted call");
        scratch.write("my contest/gen", "echo $1 $2");
        let mut judge = scratch.command("stress --seed 1 --shrink-time 0.001");
        let said = Said::of(judge.args(["--gen", generator, "--", "false"])).is(1, &[]);
        let call = said.text.lines().rev().find_map(|it| it.strip_prefix("  made by ")).unwrap();
        assert!(call.starts_with(&format!("{generator} ")), "{call}");
        let pasted = Said::of(Command::new("sh").args(["-c", call]).current_dir(&scratch.0));
        assert_eq!(pasted.text, scratch.read("target/judge/command/stress-1.in"));
    }
}

#[test]
fn a_call_quotes_all_of_asciis_punctuation_that_a_shell_might_act_on() {
    let scratch = Scratch::new("punctuation");
    for mark in ('!'..='~').filter(char::is_ascii_punctuation) {
        let word = format!("a{mark}b");
        let expected = match mark {
            '%' | '+' | ',' | '-' | '.' | '/' | ':' | '=' | '@' | '_' => word.clone(),
            '\'' => r#"'a'"'"'b'"#.into(),
            _ => format!("'{word}'"),
        };
        let call = testdata::text::command(&["printf", "%s", &word].map(Into::into));
        assert_eq!(call, format!("printf %s {expected}"));
        let pasted = Said::of(Command::new("sh").args(["-c", &call]).current_dir(&scratch.0));
        assert_eq!(pasted.text, word);
    }
}

#[test]
fn nothing_else_that_the_judge_saves_gets_in_the_way_of_a_rerun() {
    let scratch = with_helpers("rerun");
    scratch.judge_script(&format!("{STRESS} --brute sh~brute"), "echo 0").is(1, &[]);
    for seed in ["--seed 1", "--seed 2"] {
        let line = STRESS.replace("--seed 1", seed);
        scratch.judge_script(&format!("{line} --brute false"), "wc -l").is(3, &["brute-force"]);
    }
    scratch.write("lone/1.in", "");
    scratch.judge("run --cases lone -- cat").is(3, &["no answer for 1"]);
    assert!(scratch.0.join("target/judge/command/brute-force-2.in").exists());

    let rerun = "run --cases target/judge/command";
    let said = scratch.judge_script(rerun, "wc -l").is(0, &["command: 1 accepted\n"]);
    assert!(!said.text.contains("warning"), "{}", said.text);
    scratch.write("target/judge/command/brute-force.out", "1\n");
    scratch.judge_script(rerun, "wc -l").is(0, &["command: 2 accepted\n"]);

    std::fs::rename(scratch.0.join("target/judge/command"), scratch.0.join("mine")).unwrap();
    let phrases = ["mine/failure.stdout", "brute-force-2.in has no answer"];
    scratch.judge_script("run --cases mine", "wc -l").is(3, &phrases);
}

#[test]
fn the_first_failure_is_saved_and_announced_before_any_shrinking() {
    let scratch = with_helpers("first");
    let line = format!("{STRESS} --brute sh~brute");
    let said = scratch.judge_script(&line, "echo 0").is(1, &["shrunk with 10 more inputs"]);
    // Nothing smaller failed, so one copy will do.
    assert!(!scratch.0.join("target/judge/command/stress-1-first.in").exists());
    assert!(!said.text.contains("\n  first"), "{}", said.text);

    // From its second call on, the generator stops the judge as Ctrl-C would.
    scratch.write(
        "gen",
        "[ -e called ] && kill -KILL $(cut -d' ' -f4 /proc/$PPID/stat); touch called; echo x",
    );
    let said = scratch.judge(&format!("{line} -- echo 0")).text;
    assert!(
        said.contains("expected \"1\", found \"0\"") && said.contains("stress-1-first.in\n"),
        "{said}"
    );
    assert_eq!(scratch.read("target/judge/command/stress-1-first.in"), "x\n");
    assert_eq!(scratch.read("target/judge/command/stress-1-first.out"), "1\n");
}

#[test]
fn the_first_failure_is_kept_beside_the_shrunk_one_whatever_its_verdict() {
    for (misdeed, verdict) in [("echo 0", "wrong answer"), ("yes", "output limit")] {
        let scratch = Scratch::new("both failures");
        scratch.write("gen", "echo $2");
        let line = format!("{STRESS} --brute cat --rounds 1 --max-size 500 --output-limit 0.001");
        // Shrinking slips to the crash.
        let program = format!("read size; [ $size = 500 ] && {misdeed}");
        let phrases = [&format!("\n  {verdict}: "), "run-time error on stress-1\n"];
        let said = scratch.judge_script(&line, &program).is(1, &phrases);
        assert_eq!(scratch.read(said.after("  first   ")), "500\n");
        assert_eq!(scratch.read("target/judge/command/stress-1-first.out"), "500\n");
        assert_eq!(scratch.read("target/judge/command/stress-1.in"), "1\n");

        // A later run that cannot shrink it deletes nothing of this one's.
        let program = format!("read size; [ $size = 500 ] && {misdeed} || echo $size");
        scratch.judge_script(&line, &program).is(1, &["stress-1-2.in"]);
        assert_eq!(scratch.read(said.after("  first   ")), "500\n");
    }
}

#[test]
fn the_first_failure_is_kept_if_it_cannot_be_saved_again() {
    let scratch = Scratch::new("second save fails");
    // From the generator's second call on, the judge can open no file. It can still delete one.
    let judge = "$(cut -d' ' -f4 /proc/$PPID/stat)";
    let generator =
        format!("[ -e called ] && prlimit --nofile=3 --pid {judge}; : > called; echo x");
    scratch.write("gen", generator);
    let said = scratch.judge(&format!("{STRESS} -- false"));
    let said = said.is(3, &["\n  saved   nowhere: cannot write "]);
    assert_eq!(scratch.read("target/judge/command/stress-1-first.in"), "x\n");
    assert_eq!(said.after("  first   "), "target/judge/command/stress-1-first.in");
}

#[test]
fn a_helper_that_fails_is_named_and_the_solution_is_not_blamed() {
    let failures = [
        ("gen", "echo oops >&2; exit 1", "1` failed: it exited with code 1\n  oops"),
        (
            "brute",
            "exit 2",
            "the brute force `sh brute` failed: it exited with code 2\nits input: target/",
        ),
    ];
    side_by_side(failures, |number, (helper, script, phrase)| {
        let scratch = with_helpers(&format!("helpers {number}"));
        scratch.write(helper, script);
        scratch.judge_script(&format!("{STRESS} --brute sh~brute"), "exit 1").is(3, &[phrase]);
    });
    with_helpers("helpers")
        .judge_script(&format!("{STRESS} --brute ./absent"), "")
        .is(3, &["`./absent` failed: cannot start"]);
}

/// The helper that hangs is the first to be called, so no other has to be quick.
#[test]
fn a_helper_that_never_ends_is_stopped() {
    let scratch = Scratch::new("endless helpers");
    scratch.write("busy", "while :; do :; done");
    for (helpers, title) in [
        ("--gen sleep~999 --brute cat", "the generator `sleep 999 "),
        ("stl_queue --brute sh~busy", "the brute force `sh busy`"),
    ] {
        let said = scratch.judge(&format!("stress {helpers} --helper-time 0.2 -- cat"));
        said.is(3, &[title, "did not end within 0.2 s (--helper-time)"]);
    }
}

#[test]
fn the_brute_force_is_not_held_to_the_solutions_limits() {
    let scratch = with_helpers("slow");
    scratch.write("brute", "sleep 0.5; dd if=/dev/zero of=/dev/null bs=30M count=1; wc -l");
    let line = "stress --gen sh~gen --brute sh~brute --rounds 1 --time-limit 0.1 --memory-limit 20";
    scratch
        .judge_script(&format!("{line} --shrink-time 0.001"), "sleep 999")
        .is(1, &["answer  1\n"]);
}

#[test]
fn a_generator_that_ignores_its_arguments_is_found_out() {
    let scratch = with_helpers("same");
    scratch.write("gen", "echo 1");
    let line = format!("{STRESS} --brute sh~brute --rounds 5");
    scratch
        .judge_script(&line, "wc -l")
        .is(0, &["warning: the generator `sh gen` printed the same input"]);
}

#[test]
fn the_different_inputs_are_counted_and_few_get_a_warning() {
    let scratch = with_helpers("few");
    let line = format!("{STRESS} --brute sh~brute --rounds 12");
    for (kinds, is_few) in [(3, true), (4, false)] {
        scratch.write("calls", "");
        scratch.write("gen", format!("echo >> calls; echo $(($(wc -l < calls) % {kinds}))"));
        let count = format!("\n  {kinds} different inputs, longest 2 bytes, slowest");
        let said = scratch.judge_script(&line, "wc -l").is(0, &["12 accepted", &count]);
        let warning =
            format!("warning: the generator `sh gen` gave only {kinds} different inputs in 12");
        assert_eq!(said.text.contains(&warning), is_few, "{}", said.text);
    }
    let jury = "stress stl_queue --seed 1 --rounds 30 --max-size 1 -- echo 1";
    scratch.judge(jury).is(0, &["warning: the jury gave only 3 different inputs in 30 rounds"]);
}

fn warnings(said: &Said) -> Vec<&str> {
    said.text.lines().filter_map(|line| line.strip_prefix("warning: ")).collect()
}

#[test]
fn different_inputs_that_all_get_one_output_get_a_warning() {
    let scratch = Scratch::new("one output");
    scratch.write("gen", "echo $1 $2");
    let long = format!("\"{}\"...", "0".repeat(30));
    for (program, judged_by, code, output) in [
        ("echo NO", "--brute echo~NO", 0, r#""NO""#),
        ("echo NO", "", 3, r#""NO""#),
        ("", "", 3, r#""""#),
        (r#"read seed size; printf "NO%${size}s""#, "--brute echo~NO", 0, r#""NO""#),
        (r"printf '\033[2J\n1\n'", "", 3, r#""\x1b[2J\n1""#),
        ("printf %09999d 0", "", 3, &long),
    ] {
        let said = scratch.judge_script(&format!("{STRESS} --rounds 4 {judged_by}"), program);
        let warning = format!(
            "all 4 different inputs got the output {output}; the generator `sh gen` may never reach \
             the other cases"
        );
        assert_eq!(warnings(&said.is(code, &[])), [warning]);
    }
    let jury = "stress stl_queue --seed 1 --rounds 6 --max-size 1 -- echo 1";
    scratch.judge(jury).is(0, &["got the output \"1\"; the jury may never reach"]);
}

#[test]
fn the_warning_of_one_output_counts_an_input_once() {
    let scratch = Scratch::new("one output, repeated inputs");
    scratch.write("gen", "echo $2");
    let said = scratch.judge_script(&format!("{STRESS} --rounds 6"), "echo NO");
    said.is(3, &["6 not judged", "\nwarning: all 2 different inputs got the output"]);
}

#[test]
fn outputs_that_differ_and_then_repeat_are_not_one_output() {
    let scratch = Scratch::new("one output, but for the first");
    scratch.write("gen", "echo $1 $2");
    let program = "[ -e called ] && echo NO || echo YES; : > called";
    let said = scratch.judge_script(&format!("{STRESS} --rounds 4"), program);
    assert_eq!(warnings(&said.is(3, &["4 different inputs"])), [""; 0]);
}

#[test]
fn one_output_gets_no_warning_beside_a_failure_or_another_cause_or_in_run() {
    let scratch = Scratch::new("one output, no warning");
    scratch.write("gen", "echo $2");
    for (name, text) in [("1.in", "1"), ("1.out", "NO"), ("2.in", "2"), ("2.out", "NO")] {
        scratch.write(&format!("c/{name}"), text);
    }
    // The sizes are 1, 1, 1, 2, 2, 2 and 3.
    let stress = |options| format!("{STRESS} --shrink-time 0.001 {options}");
    for (line, program, code, only_warning) in [
        (stress("--rounds 7"), "[ $(cat) = 2 ] && echo YES || echo NO", 3, None),
        (stress("--rounds 1 --brute echo~NO"), "echo NO", 0, None),
        (stress("--rounds 3 --brute echo~NO"), "echo NO", 0, Some("the same input every time")),
        (stress("--rounds 4 --brute true"), "", 0, Some("every answer was empty")),
        (stress("--rounds 4 --brute cat"), "echo 1", 1, None),
        (stress("--rounds 7 --brute sed~/3/q1;s/.*/NO/"), "echo NO", 3, None),
        ("run --cases c".into(), "echo NO", 0, None),
    ] {
        let said = scratch.judge_script(&line, program).is(code, only_warning.as_slice());
        assert_eq!(warnings(&said).len(), only_warning.iter().count(), "{}", said.text);
    }
}

#[test]
fn the_summary_gives_the_longest_input_whatever_size_was_asked_for() {
    let scratch = Scratch::new("longest");
    let line = format!("{STRESS} --rounds 3 --max-size 200000");
    for (generator, summary) in [
        ("printf 7", "1 different input, longest 1 byte, "),
        ("echo >> calls; [ $(wc -l < calls) = 2 ] && seq 10 || echo 7", "longest 21 bytes, "),
    ] {
        scratch.write("gen", generator);
        for (brute, code) in [("--brute cat", 0), ("", 3)] {
            scratch.write("calls", "");
            let said = scratch.judge(&format!("{line} {brute} -- cat"));
            said.is(code, &["size up to 200000\n", summary]);
        }
    }
    let jury = "stress stl_queue --rounds 1 -- echo 1";
    scratch.judge(jury).is(0, &["\n  1 different input, longest 4 bytes, slowest "]);
}

#[test]
fn a_jury_needs_no_brute_force_and_checks_both_helpers() {
    let scratch = with_helpers("jury");
    let line = format!("{STRESS} stl_queue --rounds 9");
    scratch
        .judge_script(&line, "")
        .is(3, &["the generator `sh gen", "does not meet the statement"]);
    scratch.write("gen", "echo $2; yes G | head -n $2");
    scratch.judge_script(&line, "read n; seq $n").is(0, &["9 accepted"]);
    scratch
        .judge_script(&format!("{line} --shrink-time 0.001"), "echo 1")
        .is(1, &["answer  1\n          2\n"]);
    scratch.judge_script(&format!("{line} --brute sh~brute"), "").is(3, &["`sh brute` is wrong"]);
}
