//! Time, memory, stack and output.
//!
//! No result here depends on the machine's speed. A program that has to use CPU time counts it
//! itself, and one that has to pass is given no short limit.

#![cfg(target_os = "linux")]

use crate::support::{judge_binary, Said, Scratch};
use std::time::{Duration, Instant};

/// Uses CPU time until it has had this many ticks of 10 ms.
fn burn(ticks: u32) -> String {
    let used = "read -r line < /proc/self/stat; set -- $line; [ $((${14} + ${15})) -lt";
    format!("(while {used} {ticks} ]; do :; done)")
}

/// Judges `script` on one case whose answer is "ok".
fn judge(name: &str, options: &str, script: &str) -> Said {
    let scratch = Scratch::new(name);
    scratch.write("cases/1.in", "");
    scratch.write("cases/1.out", "ok");
    scratch.judge_script(&format!("run --cases cases {options}"), &format!("{script}; echo ok"))
}

impl Said {
    /// The CPU time in the summary.
    fn seconds(&self) -> f64 {
        self.text.split("slowest ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap()
    }

    /// A busy machine may not give a program its `limit` before the backstop ends it.
    #[track_caller]
    fn ran_out_of_time(self, limit: f64) -> Said {
        let was_starved = self.seconds() <= limit && self.text.contains("still waiting");
        let reason = format!("more than {limit} s of CPU time (--time-limit)");
        assert!(was_starved || self.text.contains(&reason), "{}", self.text);
        self.is(1, &["1 time limit"])
    }
}

#[test]
fn the_limit_is_on_cpu_time() {
    let sleep_past =
        |limit| judge("cpu", &format!("--time-limit {limit}"), &format!("sleep {limit}.1"));
    // A busy machine may need a longer limit for the program to end before the backstop.
    let mut runs = [1, 10, 60].into_iter().map(sleep_past);
    let said = runs.find(|said| !said.text.contains("still waiting")).expect("a sleeper ends");
    assert!(said.is(0, &["1 accepted"]).seconds() < 1.0);

    assert!((0.2..1.0).contains(&judge("cpu", "", &burn(30)).is(0, &["1 accepted"]).seconds()));
    judge("cpu", "--time-limit 0.3", &burn(40)).ran_out_of_time(0.3);
}

#[test]
fn children_and_orphans_count_together() {
    for three in
        [format!("{0}; {0}; {0}", burn(20)), format!("({0} & {0} & {0} &) | cat", burn(20))]
    {
        judge("together", "--time-limit 0.5", &three).ran_out_of_time(0.5);
    }
}

#[test]
fn a_busy_program_is_stopped_at_its_limit_and_not_at_the_backstop() {
    let said = judge("stopped", "--time-limit 1", &burn(99_999)).ran_out_of_time(1.0);
    assert!(said.seconds() < 2.0, "{}", said.text);
}

#[test]
fn a_waiting_program_is_told_so() {
    let start = Instant::now();
    judge("waiting", "--time-limit 0.2", "sleep 999")
        .is(1, &["1 time limit", "still waiting after 0.8 s"]);
    // No machine can be too quick for this, or too slow.
    assert!(start.elapsed() >= Duration::from_millis(800), "it was stopped before the backstop");
}

#[test]
fn the_memory_limit_is_the_flags_or_else_the_problems() {
    let hog = "dd if=/dev/zero of=/dev/null bs=100M count=1 2>&-";
    judge("hog", "", hog).is(0, &["peak memory 10"]);
    judge("hog", "--memory-limit 90", hog).is(1, &["more than 90 MB (--memory-limit)"]);
    let line = "run juice_cocktails --case sample-1";
    Scratch::new("timus").judge_script(line, hog).is(1, &["more than 64 MB"]);
}

#[test]
fn of_two_verdicts_that_apply_the_manuals_first_is_given() {
    let print_and_hog = "printf %2000s; exec dd if=/dev/zero of=/dev/null bs=6M count=1".into();
    for (options, script, verdict) in [
        ("--output-limit 0.001 --memory-limit 6", print_and_hog, "1 output limit"),
        ("--memory-limit 0.001 --time-limit 0.001", burn(9), "1 memory limit"),
        ("--time-limit 0.001", burn(1) + "; exit 1", "1 time limit"),
        ("", "echo wrong; exit 1".into(), "1 run-time error"),
    ] {
        judge("two verdicts", options, &script).is(1, &[verdict]);
    }
}

#[test]
fn the_output_limit_has_a_flag() {
    let blanks = |count: usize| format!("yes '' | head -c {}", count - "ok\n".len());
    judge("flood", "--output-limit 9", &blanks(9 << 20)).is(0, &["1 accepted"]);
    judge("flood", "", &blanks((8 << 20) + 1)).is(1, &["1 output limit"]);
}

#[test]
fn the_default_output_limit_grows_to_fit_the_answer() {
    let scratch = Scratch::new("long");
    scratch.write("c/1.in", "");
    scratch.write("c/1.out", "x".repeat(9 << 20));
    let line = "run --cases c";
    scratch.judge_script(line, "cat c/1.out").is(0, &["1 accepted"]);
    scratch.judge_script(line, "yes").is(1, &["more than 18 MB"]);
    scratch
        .judge_script(&format!("{line} --output-limit 8"), "cat c/1.out")
        .is(1, &["1 output limit"]);
}

#[test]
fn a_bare_limit_that_looks_like_ms_or_kb_is_doubted_and_still_holds() {
    let time = "warning: --time-limit 2000 was read as 2000 s; for 2000 ms give --time-limit 2, \
                or confirm it with --time-limit 2000s\n";
    let memory = "warning: --memory-limit 262144 was read as 262144 MB; for 262144 KB give \
                  --memory-limit 256, or confirm it with --memory-limit 262144MB\n";
    let scratch = Scratch::new("wrong unit");
    let hog = "dd if=/dev/zero of=/dev/null bs=300M count=1 2>&-; echo 1";
    scratch.write("c/1.in", "1\nG\n");
    for verb in ["run stl_queue --cases c", "stress --rounds 1 --gen true --brute echo~1"] {
        let line = format!("{verb} --time-limit 2000 --memory-limit=262144");
        scratch.judge_script(&line, hog).is(0, &["1 accepted", time, memory]);
        let said = scratch.judge_script(&line, "echo 2").is(1, &["wrong answer", time, memory]);
        assert_eq!(said.text.matches("warning").count(), 2, "{}", said.text);

        // The first case ends the judge, which is its monitor's parent, as Ctrl-C would.
        let interrupt = "kill -KILL $(cut -d ' ' -f 4 /proc/$PPID/stat)";
        let said = scratch.judge_script(&line, interrupt).text;
        assert!(
            said.starts_with(&format!("{time}{memory}")) && !said.contains("slowest"),
            "{said}"
        );
    }
}

#[test]
fn a_limit_is_doubted_only_if_it_is_large_and_has_no_unit() {
    for (options, advice) in [
        ("--time-limit 100", Some("give --time-limit 0.1,")),
        ("--memory-limit 8192", Some("give --memory-limit 8,")),
        ("--output-limit 65536", Some("give --output-limit 64,")),
        ("--time-limit 60 --memory-limit 4096 --output-limit 4096", None),
        ("--time-limit 3600s --memory-limit 262144MB --output-limit 65536mb", None),
        ("--helper-time 3600", None),
    ] {
        let said = judge("units", options, "true").is(0, advice.as_slice());
        assert_eq!(said.text.matches("warning").count(), advice.iter().count(), "{}", said.text);
    }
}

#[test]
fn recursion_is_bounded_by_memory_and_not_by_the_shells_stack() {
    let scratch = Scratch::workspace("stack", &["stl_queue"]);
    scratch.judge("new deep").is(0, &[]);
    // `try_into` builds only in the crate's own edition.
    let main = r#"fn dive(left: u64) -> u64 {
        let frame = std::hint::black_box([1u8; 500]);
        if left == 0 { 0 } else { dive(left - 1) + u64::from(std::hint::black_box(&frame)[0]) }
    }
    fn main() {
        let depth: i64 = std::io::read_to_string(std::io::stdin()).unwrap().parse().unwrap();
        println!("{}", dive(depth.try_into().unwrap()));
    }"#;
    scratch.write("deep/src/main.rs", main);
    for (name, depth) in [("1", "100000"), ("2", "9000000000000")] {
        scratch.write(&format!("testdata/deep/{name}.in"), depth);
        scratch.write(&format!("testdata/deep/{name}.out"), depth);
    }
    scratch.judge("run deep").is(1, &["deep: 1 accepted, 1 memory limit\n"]);
    scratch.judge("run deep --edition 2015").is(3, &["with --edition=2015", "try_into"]);
}

/// Takes 16 MB of stack or a little more, and gives 16.
const DIVE: &str = "fn dive(left: u32) -> u32 {
    let frame = std::hint::black_box([1u8; 1024]);
    if left == 0 { 16 } else { dive(left - 1) * u32::from(std::hint::black_box(&frame)[0]) }
}
const DEPTH: u32 = 16 << 10;
";

fn with_a_case_for_dive(name: &str) -> Scratch {
    let scratch = Scratch::new(name);
    scratch.write("c/1.in", "");
    scratch.write("c/1.out", "16");
    scratch
}

#[test]
fn run_with_stack_gets_the_stack_that_it_asks_for_and_not_the_judges() {
    let scratch = with_a_case_for_dive("asked stack");
    for (megabytes, code, verdict) in [(14, 1, "1 run-time error"), (40, 0, "1 accepted")] {
        let call = format!("common_io::run_with_stack({megabytes}, |_, o| o.line(dive(DEPTH)))");
        scratch.write("deep.rs", format!("{DIVE} fn main() {{ {call}; }}"));
        scratch.judge("run --cases c -- deep.rs").is(code, &[verdict]);
    }
}

#[test]
fn a_thread_has_its_default_stack_whatever_the_shell_exports() {
    let scratch = with_a_case_for_dive("default stack");
    let main =
        r#"fn main() { println!("{}", std::thread::spawn(|| dive(DEPTH)).join().unwrap()) }"#;
    scratch.write("deep.rs", format!("{DIVE}{main}"));
    let mut judge = scratch.command("run --cases c -- deep.rs");
    Said::of(judge.env("RUST_MIN_STACK", "100000000")).is(1, &["has overflowed its stack"]);
}

/// The threads of C++ and Python take their size from it, unless it is unlimited.
#[test]
fn the_stack_is_finite_and_larger_than_the_memory_limit() {
    for (memory, kilobytes) in [(64, 512 << 10), (1024, 1088 << 10), (9999, 2048 << 10)] {
        let script = format!("[ $(ulimit -s) = {kilobytes} ] || exit 1");
        judge("threads", &format!("--memory-limit {memory}"), &script).is(0, &[]);
    }
    judge("threads", "", "kill -SEGV $$").is(1, &["a stack overflow"]);
}

#[test]
fn showing_a_wrong_answer_takes_the_judge_little_more_memory_than_a_pass() {
    let scratch = Scratch::new("many lines");
    for file in ["c/1.in", "c/1.out"] {
        scratch.write(file, "1\n".repeat(2_000_000));
    }
    // The judge measures a judge.
    scratch.write("outer/1.in", "");
    scratch.write("outer/1.out", "x");
    let peak = |program: &str| -> f64 {
        let inner = format!("\"$0\" run --time-limit 600s --cases c -- {program} >&2; echo x");
        let mut judge = scratch.command("run --cases outer -- sh -c");
        let said = Said::of(judge.arg(inner).arg(judge_binary())).is(0, &["peak memory"]);
        said.text.rsplit(' ').nth(1).unwrap().parse().unwrap()
    };
    let (pass, failure) = (peak("cat"), peak("sed 1999999s/1/2/"));
    assert!(scratch.0.join("target/judge/command/failure.stdout").exists());
    assert!(failure < pass + 8.0, "{failure} MB against {pass}");
}
