//! `new`: the names that it gives, and what it leaves when it fails.

use crate::support::paths::{self, native};
use crate::support::{Scratch, TEMPLATE};

#[test]
fn a_crate_gets_a_name_that_cargo_takes() {
    let scratch = Scratch::workspace("names", &["stl_queue"]);
    for (path, name) in [
        ("1850A", "problem-1850A"),
        ("match", "problem-match"),
        ("x/judge", "x-judge"),
        ("x/stl-queue", "x-stl-queue"),
    ] {
        scratch.judge(&format!("new {path}")).is(0, &[&format!("crate {name}.")]);
    }
}

#[test]
fn a_path_is_typed_with_either_slash_and_shown_with_the_systems() {
    let scratch = Scratch::workspace("slashes", &[]);
    for (typed, path) in [(r"r1\a", "r1/a"), (r".\r1\b\", "r1/b"), ("./r1/c/", "r1/c")] {
        let said = scratch.judge(&format!("new --linked {typed}"));
        let source = native(&format!(" {path}/src/main.rs. "));
        let cases = native(&format!(" testdata/{path} as "));
        said.is(0, &[&source, &cases, &native(&format!(" {path}/target/main.rs."))]);
    }
    scratch.write("c/d/1.in", "");
    scratch.judge("run --cases c//d -- r1/a/src/main.rs").is(3, &[&native("c/d/1.in has no")]);
}

/// The problem `a`, made from the real template.
fn from_the_workspaces_template(name: &str) -> Scratch {
    let scratch = Scratch::workspace(name, &[]);
    let template = "common_io/template.rs";
    paths::copy(&paths::workspace().join(template), &scratch.0.join(template));
    scratch.judge("new a").is(0, &[]);
    scratch
}

#[test]
fn the_workspaces_template_builds() {
    from_the_workspaces_template("our template").judge("run a").is(3, &["no cases in testdata"]);
}

#[test]
#[ignore = "a user's own template need not pass; run by .ci/run"]
fn the_workspaces_template_takes_a_glob_of_std_io() {
    let scratch = from_the_workspaces_template("our template and std");
    scratch.edit("a/src/main.rs", "fn main", "use std::io::*;\nfn main");
    scratch.judge("run a").is(3, &["no cases in testdata"]);
}

#[test]
fn the_template_is_read_each_time_however_it_was_saved() {
    let scratch = Scratch::workspace("template", &[]);
    let mine = format!("// By Zo\u{eb}.\n{TEMPLATE}");
    let windows = format!("\u{feff}{}", mine.trim_end().replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (number, bytes) in [mine.as_bytes(), windows.as_bytes(), &utf16].into_iter().enumerate() {
        scratch.write("common_io/template.rs", bytes);
        for (name, flag, next) in [("a", "", "// BEGIN common_io"), ("b", "--linked", "#[allow")] {
            scratch.judge(&format!("new {flag} {name}{number}")).is(0, &[]);
            let main = scratch.read(&format!("{name}{number}/src/main.rs"));
            assert!(main.starts_with(&format!("{mine}\n{next}")), "{main:.400}");
        }
    }
    for (bytes, phrase) in [
        (scratch.read("a0/src/main.rs").into_bytes(), "template.rs has a `mod common_io`"),
        (scratch.read("b0/src/main.rs").into_bytes(), "template.rs has a `mod common_io`"),
        (b"// Zo\xeb".into(), "template.rs is not UTF-8"),
    ] {
        scratch.write("common_io/template.rs", bytes);
        scratch.judge("new --linked c").is(3, &["nothing was made", phrase]);
    }
    std::fs::remove_file(scratch.0.join("common_io/template.rs")).unwrap();
    scratch.judge("new c").is(3, &["nothing was made: cannot read", "template.rs"]);
}

#[test]
fn new_overwrites_nothing() {
    let scratch = Scratch::workspace("room", &["stl_queue"]);
    scratch.write("testdata/b", "mine");
    let manifest = scratch.read("Cargo.toml");
    for (name, phrase) in [
        ("stl_queue", "exists"),
        ("stl_queue/a", "is another crate"),
        ("b", "is a file"),
        ("src", "the workspace's own files"),
        ("../a", "NAME is a path"),
        ("/a", "NAME is a path"),
        ("-a", "NAME is a path"),
        ("a\x1b", "NAME is a path"),
    ] {
        scratch.judge(&format!("new {name}")).is(3, &[phrase]);
    }
    assert_eq!(scratch.read("Cargo.toml"), manifest);
    scratch.write("testdata/c/1.in", "mine");
    scratch.judge("new c").is(0, &[]);
    assert_eq!(scratch.read("testdata/c/1.in"), "mine");
}

#[test]
fn a_folder_that_holds_only_our_file_to_paste_is_free() {
    let scratch = Scratch::workspace("vacant", &[]);
    scratch.judge("new --linked r/a").is(0, &[]);
    let ours = &*scratch.read("r/a/target/main.rs");
    let no_checksum = "// Generated from r/b/src/main.rs. Edit that file, and paste this one.\n";
    for (file, text) in [
        ("target/main.rs", "mine"),
        ("target/main.rs", no_checksum),
        ("target/copy.rs", ours),
        (".notes", "mine"),
    ] {
        scratch.write("r/b/target/main.rs", ours);
        scratch.write(&format!("r/b/{file}"), text);
        scratch.judge("new r/b").is(3, &["exists"]);
        assert_eq!(scratch.read(&format!("r/b/{file}")), text);
        std::fs::remove_file(scratch.0.join("r/b").join(file)).unwrap();
    }
    std::fs::create_dir(scratch.0.join("r/c")).unwrap();
    scratch.judge("new --linked r/b r/c").is(0, &["crates b, c."]);
    assert!(scratch.read("r/b/target/main.rs").contains("fn main"));
    scratch.write("r/d/target/main.rs", scratch.read("r/b/target/main.rs") + "// Mine.");
    scratch.judge("new r/d").is(3, &["exists"]);
    scratch.write("r/d/target/main.rs", scratch.read("r/b/target/main.rs"));
    scratch.judge("new r/d").is(0, &[]);
    assert!(!scratch.0.join("r/d/target/main.rs").exists());
}

#[test]
fn new_makes_all_of_several_problems_or_none() {
    let scratch = Scratch::workspace("several", &["stl_queue"]);
    scratch.judge("new r1/a r1/b r2/b").is(0, &["crates a, b, r2-b."]);
    let state = || {
        let made =
            ["r1/c", "r3", "testdata/r1/c", "testdata/r3"].map(|it| scratch.0.join(it).exists());
        (made, scratch.read("Cargo.toml"), scratch.read("Cargo.lock"))
    };
    let before = state();
    for last in ["r1/a", "r3/a", "r3/a/inside"] {
        scratch.judge(&format!("new r1/c r3/a {last}")).is(3, &["nothing was made"]);
        assert_eq!(state(), before, "{last}");
    }
    scratch.write("common_io/src/lib.rs", "mod absent;");
    scratch.judge("new r1/c").is(3, &["nothing was made", "absent.rs"]);
    assert_eq!(state(), before);
    assert!(scratch.0.join("r1/b/build.rs").exists() && scratch.0.join("testdata/r1/b").exists());
}

#[test]
fn a_crate_that_would_break_a_pattern_among_the_members_is_refused() {
    let scratch = Scratch::workspace("pattern", &[]);
    scratch.judge("new r1/a").is(0, &[]);
    scratch.edit("Cargo.toml", "\"r1/a\"", "\"r1/*\"");
    let manifest = scratch.read("Cargo.toml");
    scratch.judge("new r1/b").is(0, &["crate b."]);
    scratch.judge("new r2/a r1/day/c").is(3, &["nothing was made", "would not load", "`members`"]);
    assert!(!scratch.0.join("r1/day").exists() && !scratch.0.join("r2").exists());
    assert_eq!(scratch.read("Cargo.toml"), manifest);
}

#[cfg(target_os = "linux")]
mod mishaps {
    use crate::support::{eventually, judge_binary, Said, Scratch, TEMPLATE};
    use std::fs;
    use std::process::Command;

    /// What is at the top of the workspace, and the texts of Cargo's files.
    fn state(scratch: &Scratch) -> (Vec<std::ffi::OsString>, [String; 2]) {
        let entries = fs::read_dir(&scratch.0).unwrap();
        let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name()).collect();
        names.sort();
        (names, ["Cargo.toml", "Cargo.lock"].map(|name| scratch.read(name)))
    }

    /// A workspace whose Cargo runs the shell text `after` when it has done this `verb`.
    fn with_cargo(name: &str, verb: &str, after: &str) -> (Scratch, Command) {
        let scratch = Scratch::workspace(name, &[]);
        scratch.judge("new first").is(0, &[]);
        let cargo = format!("'{}' \"$@\" || exit", env!("CARGO"));
        scratch.write_program(
            "cargo",
            format!("#!/bin/sh\n{cargo}\n[ $3 != {verb} ] || {{ {after}; }}\n"),
        );
        let mut judge = scratch.command("new r1/a r1/b");
        judge.env("CARGO", scratch.0.join("cargo"));
        (scratch, judge)
    }

    #[test]
    fn a_shell_in_the_new_problems_folder_is_still_in_it() {
        let scratch = Scratch::workspace("shell", &[]);
        let new_from = |folder: &str, names: &str| {
            fs::create_dir_all(scratch.0.join(folder)).unwrap();
            let line = format!("\"$0\" new --linked {names} ; echo $(pwd -P) has $(ls -A).");
            let mut shell = Command::new("sh");
            shell.args(["-c", &line]).arg(judge_binary()).env("LC_ALL", "C");
            Said::of(shell.current_dir(scratch.0.join(folder)))
        };
        new_from("z", "z").is(0, &["/z has Cargo.toml build.rs src target.", "made the crate z"]);
        new_from("y/src", "y").is(0, &["/y/src has main.rs.", "made the crate y"]);

        scratch.write("common_io/src/lib.rs", "mod absent;");
        new_from("x", "x").is(0, &["/x has .", "nothing was made"]);
    }

    #[test]
    fn a_full_disk_costs_no_file_its_text() {
        let scratch = Scratch::workspace("quota", &[]);
        scratch.judge("new first").is(0, &[]);
        let before = state(&scratch);
        scratch.write("common_io/template.rs", format!("// {}\n{TEMPLATE}", "-".repeat(1024)));
        // In blocks. With one of them, only a main.rs is too long.
        for most in [0, 1] {
            let line = format!("trap '' XFSZ; ulimit -f {most}; exec \"$0\" new r1/a r1/b");
            let mut shell = Command::new("sh");
            shell.args(["-c", &line]).arg(judge_binary()).current_dir(&scratch.0);
            Said::of(&mut shell).is(3, &["nothing was made"]);
            assert_eq!(state(&scratch), before);
        }
    }

    #[test]
    fn a_lock_file_that_cargo_cuts_short_is_put_back() {
        let (scratch, mut judge) = with_cargo("cut lock", "update", ": > Cargo.lock; exit 1");
        let lock = scratch.read("Cargo.lock");
        Said::of(&mut judge).is(0, &["crates a, b."]);
        assert_eq!(scratch.read("Cargo.lock"), lock);
    }

    #[test]
    fn what_cannot_be_put_back_is_said() {
        let spoil = "rm Cargo.lock; mkdir Cargo.lock; rm build-*/Cargo.toml.old; exit 1";
        let (scratch, mut judge) = with_cargo("stuck", "update", spoil);
        let said = Said::of(&mut judge).is(3, &["cannot put back Cargo.lock", "was not undone"]);
        assert!(!said.text.contains("nothing was made"), "{}", said.text);
        assert!(scratch.read("Cargo.toml").contains("r1/a") && scratch.0.join("r1/a").exists());
    }

    #[test]
    fn ctrl_c_leaves_no_half_of_a_crate() {
        let (scratch, mut judge) = with_cargo("ctrl-c", "new", "kill -KILL $PPID");
        let before = state(&scratch);
        assert!(!judge.status().unwrap().success());
        eventually("the staging folder is gone", || state(&scratch) == before);
    }
}
