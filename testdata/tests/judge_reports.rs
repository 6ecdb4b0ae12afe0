//! What a failure's report tells of a Rust program, and of where an output goes wrong.

#![cfg(target_os = "linux")]

mod support;

use support::Scratch;

const RUN: &str = "run a --time-limit 600";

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
