//! `run` on a folder of files and `stress` with a generator, for programs written for `sh`.

#![cfg(target_os = "linux")]

mod support;

use support::Scratch;

const RUN: &str = "run --time-limit 600 --cases my~data";
const STRESS: &str = "stress --time-limit 600 --seed 1 --gen sh~gen";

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
    scratch.judge("run --time-limit 600 --cases my~data/2.in -- cat").is(0, &["1 accepted"]);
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
        "answer  0.2501\n",
        "file    my data/b.in\n  also    a, c\n",
        "--tolerance",
    ];
    scratch.judge_script(RUN, "cat").is(1, &phrases);
    scratch
        .judge_script(&format!("{RUN} --tolerance 5e-4"), "cat")
        .is(1, &["2 accepted, 1 wrong answer"]);
    scratch.judge_script(&format!("{RUN} --tolerance 0.01"), "cat").is(0, &["3 accepted"]);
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
            "the checker `sh my checker it's ` failed: it exited with code 3\n  FAIL",
        ),
        ("kill -SEGV $$", 3, "signal 11"),
    ] {
        scratch.write("seen", "");
        scratch.write(
            "my checker",
            format!("echo $1 $# $(cat $3) $(cat $4) $(cat $5) >> seen; {ending}"),
        );
        scratch.judge_script(&line, "echo out").is(code, &[phrase]);
        assert!(scratch.read("seen").starts_with("it's 5 in out ans\n"));
    }
    assert_eq!(scratch.builds(), 0);
}

#[test]
fn a_jury_judges_the_users_own_inputs() {
    let scratch =
        with_cases("own", &[("mine.in", "2 AB A"), ("other.in", "2 A AP"), ("other.out", "2 2 1")]);
    let line = format!("{RUN} juice_cocktails");
    scratch.judge_script(&line, "echo 2 1 2").is(0, &["juice_cocktails: 2 accepted"]);
    scratch.judge_script(&line, "echo 3 1 2").is(1, &["not the 3 claimed"]);
    scratch
        .judge_script(&format!("{line} --checker sh~-c~'cmp~$1~$2'"), "echo 2 2 1")
        .is(1, &["checker says"]);
    scratch.write("my data/bad.in", "1 X");
    scratch.judge_script(&line, "exit 1").is(3, &["bad.in: the input does not meet the statement"]);
}

/// A generator of `size` lines, and a brute force that counts them.
fn with_helpers(name: &str) -> Scratch {
    let scratch = Scratch::new(name);
    scratch.write("gen", "echo $1 $2 >> calls; yes $(($1 % 7)) | head -n $2");
    scratch.write("brute", "wc -l");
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
    scratch.judge_script(&format!("{line} --max-size 2"), "wc -l").is(0, &["size up to 2\n"]);

    let script = "read n; echo $n >> lengths; awk '{ print index(\"GSB\", $1), NR }' | sort -n -s | cut -d' ' -f2";
    let line = "stress stl_queue --time-limit 600 --seed 1 --rounds 60 --max-size 9";
    scratch.judge_script(line, script).is(0, &["N up to 9\n"]);
    assert!(
        scratch.read("lengths").lines().filter(|it| ["1", "2", "3"].contains(it)).count() >= 20
    );
}

#[test]
fn a_brute_force_that_is_too_slow_is_told_of_max_size() {
    let scratch = with_helpers("too-slow");
    scratch.write("brute", "n=$(wc -l); [ $n -lt 5 ] || sleep 999; echo $n");
    let phrases =
        ["did not end within 1 s", "well until round 14, with size up to 4.", "--max-size 4"];
    scratch
        .judge_script(&format!("{STRESS} --brute sh~brute --helper-time 1"), "wc -l")
        .is(3, &phrases);

    // Round 13 is a tiny one, of size 2.
    scratch.write("calls", "");
    scratch.write("brute", "[ $(wc -l < calls) -lt 13 ] && wc -l");
    let said = scratch.judge_script(&format!("{STRESS} --brute sh~brute"), "wc -l");
    said.is(3, &["well until round 13, with size up to 4.\n"]);
}

#[test]
fn the_shortest_failure_is_saved_with_its_answer_and_can_be_rerun() {
    let scratch = with_helpers("shortest");
    // Wrong on three or more lines of 3. Seed 1 first gets there with more than three.
    let wrong = "awk '{ last = $1 } END { print NR + (NR > 2 && last == 3) }'";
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
    scratch
        .judge_script("run --time-limit 600 --cases target/judge/command", wrong)
        .is(1, &["1 wrong answer"]);
    scratch
        .judge_script(&format!("{line} --shrink-time 0.001"), wrong)
        .is(1, &["stopped shrinking", "stress-1-2.out"]);
}

#[test]
fn the_first_failure_is_saved_and_announced_before_any_shrinking() {
    let scratch = with_helpers("first");
    let line = format!("{STRESS} --brute sh~brute");
    scratch.judge_script(&line, "echo 0").is(1, &["shrunk with 10 more inputs"]);
    assert!(!scratch.0.join("target/judge/command/stress-1-first.in").exists());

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
fn a_helper_that_fails_is_named_and_the_solution_is_not_blamed() {
    for (helper, script, phrase) in [
        ("gen", "echo oops >&2; exit 1", "1` failed: it exited with code 1\n  oops"),
        ("gen", "sleep 999", "the generator `sh gen "),
        (
            "brute",
            "exit 2",
            "the brute force `sh brute` failed: it exited with code 2\nits input: target/",
        ),
        ("brute", "while :; do :; done", "did not end within 2 s (--helper-time)"),
    ] {
        let scratch = with_helpers("helpers");
        scratch.write(helper, script);
        scratch
            .judge_script(&format!("{STRESS} --brute sh~brute --helper-time 2"), "exit 1")
            .is(3, &[phrase]);
    }
    with_helpers("helpers")
        .judge_script(&format!("{STRESS} --brute ./absent"), "")
        .is(3, &["`./absent` failed: cannot start"]);
}

#[test]
fn the_brute_force_is_not_held_to_the_solutions_limits() {
    let scratch = with_helpers("slow");
    scratch.write("brute", "sleep 2.1; dd if=/dev/zero of=/dev/null bs=30M count=1; wc -l");
    let line = "stress --gen sh~gen --brute sh~brute --rounds 1 --time-limit 0.5 --memory-limit 20";
    scratch.judge_script(line, "wc -l").is(0, &["1 accepted"]);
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
fn a_jury_needs_no_brute_force_and_checks_both_helpers() {
    let scratch = with_helpers("jury");
    let line = format!("{STRESS} stl_queue --rounds 9");
    scratch
        .judge_script(&line, "")
        .is(3, &["the generator `sh gen", "does not meet the statement"]);
    scratch.write("gen", "echo $2; yes G | head -n $2");
    scratch.judge_script(&line, "read n; seq $n").is(0, &["9 accepted"]);
    scratch.judge_script(&line, "echo 1").is(1, &["answer  1\n          2\n"]);
    scratch.judge_script(&format!("{line} --brute sh~brute"), "").is(3, &["`sh brute` is wrong"]);
}
