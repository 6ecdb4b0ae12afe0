//! The process that the check starts. The script runs as a program here, to have variables of its own.

use super::super::programs::compile;
use super::super::Scratch;
use super::CLASH;
use std::fs;
use std::process::Command;

#[test]
fn rustc_is_started_only_for_a_path_from_crate_and_needs_no_file() {
    let scratch = Scratch::workspace("clash process");
    scratch.write("common_io/build.rs", "include!(\"vendor.rs\");");
    let script = compile(&scratch.0.join("common_io/build.rs"), &["--edition=2021"]);
    let [problem, missing] = ["a", "missing"].map(|name| scratch.0.join(name));
    scratch.write("a/build.rs", "(");
    let errors = |rustc: &str, body: &str, solution: &str| {
        let root = format!("pub const MOD: u8 = 1; pub fn f() -> u8 {{ {body} }} // crate::MOD");
        scratch.write("common_io/src/lib.rs", &root);
        let main = format!("use self::common_io::*; {solution} fn main() {{ f(); }}");
        scratch.write("a/src/main.rs", &main);
        let mut script = Command::new(&script);
        script.env("RUSTC", rustc).env("TMPDIR", &missing).env("TMP", &missing);
        let output = script.current_dir(&problem).output().unwrap();
        assert_eq!(output.status.success(), scratch.read("a/src/main.rs") != main);
        let count = |folder| fs::read_dir(folder).unwrap().count();
        assert_eq!([&problem, &problem.join("src")].map(count), [2, 1]);
        String::from_utf8(output.stderr).unwrap()
    };
    assert_eq!(errors("rustc", "crate::MOD", ""), "");
    assert!(errors("rustc", "crate::MOD", "const MOD: u8 = 2;").contains(CLASH));
    let long_type = format!("fn g() {{ (0..1){} + 1; }}", ".map(|it| it).zip(0..1)".repeat(9));
    assert_eq!(errors("rustc", "crate::MOD", &long_type), "");

    // rustc looks for a module's file in the working folder, and stops in this one.
    assert_eq!(errors("rustc", "crate::MOD", "mod build;"), "");

    // Cargo starts, and then refuses rustc's flags.
    for broken in ["no-such-rustc", env!("CARGO")] {
        assert_eq!(errors(broken, "self::MOD", ""), "");
        for line in ["", "extern crate self as common_io;", "pub extern crate self as common_io;"] {
            assert_eq!(errors(broken, &format!("{line} crate::common_io::MOD"), ""), "");
        }
        let said = errors(broken, "crate::MOD", "");
        assert!(
            said.starts_with("error: cannot run rustc to check the solution's names"),
            "{said}"
        );
        assert_eq!(said.lines().count(), 1, "{said}");
    }
}
