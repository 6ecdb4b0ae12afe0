//! The submitted files, built alone as judges build them.

#[allow(dead_code)]
#[path = "../../../common_io/vendor.rs"]
mod vendor;

use crate::support::paths;
use std::process::Command;
use testdata::building::{Compiler, Workspace};

/// These are held to more than a user's problems are.
const OURS: [&str; 3] = ["stl_queue", "juice_cocktails", "beginning_of_end"];

/// The file of each problem that the jury knows, with a fresh block.
fn sources() -> impl Iterator<Item = (&'static str, String)> {
    let workspace = Workspace::find().unwrap();
    let crates = workspace.crates().unwrap();
    testdata::ALL.iter().map(move |jury| {
        let main = workspace.main_rs(crates.iter().find(|it| it.name == jury.name()).unwrap());
        vendor::refresh(&main, &workspace.library()).unwrap();
        (jury.name(), std::fs::read_to_string(main).unwrap())
    })
}

fn size_of_ours(problem: &str) -> Option<usize> {
    OURS.contains(&problem).then_some(38_000)
}

#[test]
fn each_file_is_small() {
    for (problem, source) in sources() {
        let size = source.replace('\r', "").len();
        assert!(size <= size_of_ours(problem).unwrap_or(50_000), "{problem} has {size} bytes");
        assert!(source.is_ascii() || size_of_ours(problem).is_none());
    }
}

fn passes_alone(flags: &[&str]) {
    let compiler = Compiler::with_flags(&[flags, &["-D", "warnings"]].concat());
    for (problem, source) in sources() {
        let built = compiler
            .build(source.as_bytes(), &std::env::temp_dir())
            .unwrap_or_else(|cause| panic!("{cause}"));
        let mut judge = Command::new(paths::binary("judge"));
        judge.args(["run", problem, "--time-limit=600"]);
        judge.args(
            size_of_ours(problem).filter(|_| cfg!(target_os = "linux")).map(|_| "--memory-limit=4"),
        );
        let output = judge.arg("--").arg(built.path()).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
    }
}

#[test]
fn edition_2015() {
    passes_alone(&["-O"]);
}

#[test]
fn edition_2018_with_overflow_checks() {
    passes_alone(&["--edition=2018"]);
}

#[test]
fn edition_2021() {
    passes_alone(&["--edition=2021", "-C", "opt-level=3", "-C", "target-cpu=native"]);
}

#[test]
fn edition_2024() {
    passes_alone(&["--edition=2024", "-O"]);
}
