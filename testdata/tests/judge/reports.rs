//! What a failure's report tells of a Rust program, and of where an output goes wrong.

#![cfg(target_os = "linux")]

use crate::support::{Said, Scratch};

const RUN: &str = "run a";

/// The problem `a` with this `main.rs`, and one case whose answer is 4,000,000,000.
fn problem(name: &str, main: &str) -> Scratch {
    let scratch = Scratch::workspace(name, &[]);
    scratch.write("Cargo.toml", "[workspace]\nmembers = [\"a\"]\nresolver = \"2\"\n");
    scratch.write("a/Cargo.toml", "[package]\nname = \"a\"\nedition = \"2021\"\n");
    scratch.write("a/src/main.rs", main);
    scratch.write("testdata/a/1.in", "2000000000");
    scratch.write("testdata/a/1.out", "4000000000");
    scratch
}

#[test]
fn the_compiler_is_heard_in_full_with_the_users_path() {
    let errors: String = (0..30).map(|n| format!("const C{n}: u8 = missing_{n};\n")).collect();
    let scratch = problem("errors", &(errors + "fn main() {}"));
    scratch.judge(RUN).is(3, &["--> a/src/main.rs:1:", "missing_29", "--> a/src/main.rs:30:"]);
    scratch.write("a/src/main.rs", "fn main() {\n\"\".parse::<u8>(); print!(\"4000000000\") }");
    scratch.judge(RUN).is(0, &["warning: unused `Result`", "--> a/src/main.rs:2:1\n"]);
}

#[test]
fn a_panic_shows_its_place_and_message_among_any_noise() {
    let main = r#"fn main() {
        (0..9000).for_each(|n| { eprintln!("debug {n}"); println!("{n}") });
        eprint!("no line end");
        assert_eq!(std::env::args().count(), 2, "two, please");
    }"#;
    let scratch = problem("panic", main);
    let lines = [
        "no line end",
        "panicked at a/src/main.rs:4:9:",
        "assertion `left == right` failed: two, please",
        "  left: 1",
    ];
    let in_full = "in full target/judge/a/failure.stdout\n";
    scratch.judge(RUN).is(1, &[&lines.join("\n          "), in_full, "failure.stderr\n"]);
    assert_eq!(scratch.read("target/judge/a/failure.stdout").lines().count(), 9000);
    assert_eq!(scratch.read("target/judge/a/failure.stderr").matches("debug ").count(), 9000);
}

#[test]
fn so_does_an_old_compilers_panic_and_a_helpers() {
    let scratch = problem("old-panic", "");
    let panic = "seq 9 >&2; echo \"thread 'main' panicked at 'it', is\nover', b.rs:7:18\" >&2; \
                 echo stack backtrace: >&2; seq 9 >&2; exit 101";
    scratch
        .judge_script(RUN, panic)
        .is(1, &["panicked at b.rs:7:18:\n          it', is\n          over\n"]);
    scratch
        .judge("stress --gen sh~program --brute cat -- cat")
        .is(3, &["panicked at b.rs:7:18:\n  it'"]);
}

#[test]
fn an_overflow_is_pointed_at_and_the_verdict_stands() {
    let main = |rest: &str| {
        let read = "std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap()";
        format!("fn main() {{ let n: i32 = {read};\nlet sum = n + n;\n{rest} }}")
    };
    let pointer = "\n  checked with overflow checks, it panicked at a/src/main.rs:2:11: attempt to add with overflow\n";
    let scratch = problem("overflow", &main("print!(\"{sum}\")"));
    scratch.judge(RUN).is(1, &["a: 1 wrong answer", "-294967296", pointer]);
    let stress = "stress a --shrink-time 0.001 --gen sh~gen --brute cat";
    scratch.write("gen", "echo 2000000000");
    scratch.judge(stress).is(1, &[pointer]);
    scratch.write("a/src/main.rs", main("assert!(sum > 0)"));
    scratch.judge(RUN).is(1, &["a: 1 run-time error", "main.rs:3:1:", pointer]);

    scratch.write("testdata/a/1.in", "0");
    assert!(!scratch.judge(RUN).is(1, &["main.rs:3:1:"]).text.contains("checked"));
}

#[test]
fn debug_prints_past_the_output_limit_do_not_hide_a_panic() {
    // The pause is the judge's chance to stop the program.
    let main = r#"fn main() {
        if cfg!(debug_assertions) {
            println!("{:2000}", "debug");
            std::thread::sleep(std::time::Duration::from_millis(200));
        }
        print!("{}", i32::MAX + std::env::args().count() as i32);
    }"#;
    let said = problem("debug prints", main).judge(&format!("{RUN} --output-limit 0.001"));
    said.is(1, &["1 wrong answer", "it panicked at a/src/main.rs:6:22: attempt to add"]);
}

#[test]
fn an_overflow_inside_std_is_traced_to_the_users_line() {
    let main = "fn main() {
        let values = vec![2_000_000_000; 1 + std::env::args().count()];
        print!(\"{}\", values.iter().sum::<i32>());
    }";
    let scratch = problem("sum", main);
    scratch.judge(RUN).is(1, &["it panicked at a/src/main.rs:3: attempt to add with overflow\n"]);
}

#[test]
fn a_plain_panic_inside_std_is_traced_and_is_no_overflow() {
    let main = "fn main() {
        let step = std::env::args().count() - 1;
        print!(\"{}\", (0..9).step_by(step).count());
    }";
    let scratch = problem("step", main);
    let said = scratch.judge(RUN);
    let said = said.is(1, &["\n  traced  it panicked at a/src/main.rs:3, in a call of std\n"]);
    assert!(!said.text.contains("overflow"), "{}", said.text);
}

#[test]
fn a_backtrace_takes_none_of_the_programs_memory() {
    // Systems differ in what a backtrace takes, so the build that prints one takes 40 MB itself.
    // The pause is the judge's chance to stop it.
    let main = "fn main() {
        let megabytes = if cfg!(debug_assertions) { 96 } else { 56 };
        let held = std::hint::black_box(vec![1u8; megabytes << 20]);
        std::thread::sleep(std::time::Duration::from_millis(100));
        print!(\"{}\", (0..9).step_by(usize::from(held[0]) - 1).count());
    }";
    let scratch = problem("backtrace", main);
    let judge = |line: &str| {
        let asked = [("RUST_BACKTRACE", "1"), ("RUST_LIB_BACKTRACE", "1")];
        Said::of(scratch.command(&format!("{RUN} --memory-limit 64 {line}")).envs(asked))
    };
    judge("").is(1, &["1 run-time error", "traced  it panicked at a/src/main.rs:5,"]);
    scratch.write("program", "echo 4000000000 $RUST_BACKTRACE $RUST_LIB_BACKTRACE");
    judge("-- sh program").is(0, &["1 accepted"]);
}

#[test]
fn a_difference_is_shown_where_it_is_on_both_sides() {
    let scratch = problem("difference", "");
    let numbers: String = (1..=9000).map(|n| format!("{n}\r\n")).collect();
    scratch.write("testdata/a/1.out", format!("\n{numbers}"));
    let output = "output    6122 | 6122\n            6123 | 6123\n          > 6124 | x\n            6125 | 6125\n";
    let answer = "  6124 | 6123\n          > 6125 | 6124\n";
    let wrong = "seq 9000 | sed s/6124/x/";
    scratch.judge_script(RUN, wrong).is(1, &[output, answer]);
    scratch.write("validator", "exit 43");
    let [output, answer] = [output, answer].map(|lines| lines.replace('>', " "));
    for checker in ["--checker false", "--validator sh~validator"] {
        scratch.judge_script(&format!("{RUN} {checker}"), wrong).is(1, &[&output, &answer]);
    }
    scratch.judge_script(RUN, "seq 99").is(1, &["   99 | 99\n          > 100 | (the end)\n"]);
    scratch
        .judge_script(RUN, "seq -s ' ' 9000 | sed s/6124/x/")
        .is(1, &["> 1 | ...", " 6123 x 6125 "]);

    let jury = "run stl_queue --case largest-all-G";
    scratch
        .judge_script(jury, "seq 100000 | sed 6124s/.*/1/")
        .is(1, &["  6123 | 6123\n          > 6124 | 1\n"]);
}

#[test]
fn an_input_that_is_short_in_bytes_and_lines_is_shown_whole() {
    let scratch = problem("tiny", "");
    let ones = |count| vec!["1"; count];
    let cut = [ones(4), vec!["(24 more lines)"], ones(3)].concat();
    for (input, lines) in [
        ("1\n".repeat(30), ones(30)),
        ("1\r\n".repeat(30), ones(30)),
        ("1\n".repeat(30) + "1", cut),
        ("\x1b".repeat(400), vec![&r"\u{1b}".repeat(400)]),
        ("1".repeat(401), vec![&format!("{}...{}", "1".repeat(64), "1".repeat(33))]),
    ] {
        scratch.write("testdata/a/1.in", input);
        let shown = format!("\n  input   {}\n  output", lines.join("\n          "));
        scratch.judge_script(RUN, "echo 0").is(1, &[&shown]);
    }
}

#[test]
fn an_input_with_no_answer_is_run_and_shown_and_is_still_no_pass() {
    let scratch = problem("lone", "");
    scratch.write("testdata/a/2.in", "21");
    let shown = [
        "a: no answer for 2\n  output  42\n",
        "\n  time    0.",
        "a: 1 accepted, 1 not judged\n",
        "2.in has no answer",
    ];
    scratch.judge_script(RUN, "read n; echo $((2 * n))").is(3, &shown);
}

#[test]
fn a_failure_is_exit_1_whatever_has_no_answer() {
    let scratch = problem("lone and failed", "");
    scratch.write("testdata/a/2.in", "21");
    for (script, shown, counts) in [
        ("echo 0", "a: no answer for 2\n", "a: 1 wrong answer, 1 not judged\n"),
        ("grep -qx 21", "a: no answer for 2\n", "a: 1 run-time error, 1 not judged\n"),
        ("grep -qx 21 && exit 9; echo 4000000000", "error on 2\n", "1 accepted, 1 run-time error"),
        ("yes", "a: output limit on 1\n", "a: 1 output limit, 1 skipped\n"),
    ] {
        let said = scratch.judge_script(RUN, script).is(1, &[shown, counts]);
        assert!(!said.text.contains("error: "), "{}", said.text);
    }
}

#[test]
fn with_no_cases_main_rs_is_still_refreshed_and_built() {
    let scratch = problem("caseless", "fn main() { missing }");
    std::fs::remove_dir_all(scratch.0.join("testdata")).unwrap();
    scratch.write("a/build.rs", "include!(\"../common_io/vendor.rs\");");
    scratch.judge(RUN).is(3, &["cannot find value `missing`"]);
    assert!(scratch.read("a/src/main.rs").ends_with("// END common_io\n"));
}

#[test]
fn a_rust_file_is_built_wherever_a_command_can_stand() {
    let scratch = problem("rust-files", "");
    scratch.write("gen.rs", "fn main() { print!(\"{}\", std::env::args().nth(2).unwrap()) }");
    let brute = "fn main() {\ncommon_io::run(|i, o| o.line(6 / (3 - i.int::<u8>()?))); }";
    scratch.write("slow.rs", brute);
    scratch.write("mine.rs", "fn main() { print!(\"3\") }");
    let line = "stress --shrink-time 0.001 --gen gen.rs --brute ./slow.rs --edition 2018";
    scratch.judge(&format!("{line} -- mine.rs")).is(1, &["expected \"6\", found \"3\""]);
    assert_eq!(scratch.read("slow.rs"), brute);
    scratch.judge(&format!("{RUN} -- absent.rs")).is(3, &["cannot read absent.rs"]);
}

#[test]
fn the_edition_is_for_any_rust_file_on_the_line() {
    let scratch = problem("edition", "");
    scratch.write("old.rs", "fn main() { let _async = { let async = 0; async }; }");
    for line in [
        "stress --rounds 1 --gen true --brute old.rs",
        "stress --rounds 1 --gen old.rs --brute true",
        "run a --checker old.rs",
    ] {
        scratch.judge(&format!("{line} --edition 2015 -- cat")).is(0, &["1 accepted"]);
    }
    scratch
        .judge("stress --gen true --brute true --rustc rustc -- cat")
        .is(3, &["not for a command"]);
}

#[test]
fn a_brute_force_may_be_a_copy_of_main_rs_in_either_form() {
    let scratch = Scratch::workspace("copied", &[]);
    scratch.judge("new a").is(0, &[]);
    scratch.judge("new --linked r1/b").is(0, &[]);
    for main in ["a/src/main.rs", "r1/b/src/main.rs"] {
        let more = "let _ = (Error::from(\"\"), values);\npanic!()";
        let copy = scratch.read(main).replace("println!(\"{}\", values.iter().sum::<i64>())", more);
        scratch.write("slow.rs", &copy);
        let stress = "stress --rounds 1 --gen echo~1~7";
        let said = scratch.judge(&format!("{stress} --brute slow.rs -- echo 7"));
        said.is(3, &["the brute force `slow.rs` failed", "panicked at slow.rs:8:1"]);
        assert_eq!(scratch.read("slow.rs"), copy);
    }

    // The program under judgement is taken as it stands.
    scratch.write(
        "mine.rs",
        scratch.read("a/src/main.rs").replacen("let input", "Fixed(0.5, 1); let input", 1),
    );
    scratch.judge("stress --gen true --brute true -- mine.rs").is(3, &["cannot build mine.rs"]);
}

#[test]
fn any_other_source_file_is_told_how_to_run() {
    let scratch = problem("sources", "");
    scratch.write("slow.py", "print(1)");
    for (line, cause) in [
        ("stress --gen true --brute ./slow.py -- cat", "Permission denied"),
        ("stress --gen slow.py --brute cat -- cat", "No such file"),
        ("run a -- ./slow.py", "Permission denied"),
    ] {
        scratch.judge(line).is(3, &[cause, "build it first or name its interpreter", "'python3 "]);
    }
    scratch.write("check.cpp", "int main() {}");
    let said = scratch.judge("run a --validator check.cpp -- cat").is(3, &["build it first"]);
    assert!(!said.text.contains("python"), "{}", said.text);
}
