//! Problems that link the library, and have their block only in the file to paste.

#![cfg(target_os = "linux")]

use crate::support::{paths, Said, Scratch, TEMPLATE};

pub const MAIN: &str = "r1/a/src/main.rs";
pub const PASTE: &str = "r1/a/target/main.rs";
pub const RUN: &str = "run a";
pub const SUM: &str = "values.iter().sum::<i64>()";
/// A module that recurses, and then overflows on its line 2. Only the optimiser makes a loop of it,
/// and then sees that the loop does nothing.
pub const DEEP_OVERFLOW: &str = "\
pub fn f(depth: u64, n: u8) -> u8 {
    if depth == 0 { n + 255 } else { f(depth - 1, n) }
}
";

/// A workspace with the linked problem `a`, a sample, and a library of one module.
pub fn linked(name: &str) -> Scratch {
    let scratch = Scratch::workspace(name, &[]);
    scratch.write("common_io/src/lib.rs", "");
    with_a_linked_problem(scratch)
}

/// The linked problem, which prints this `expression`, and has this `code` as the module `own`.
pub fn with_own(name: &str, code: &str, expression: &str) -> Scratch {
    let scratch = linked(name);
    scratch.add_module("pub mod own;", "own", code);
    scratch.edit(MAIN, SUM, expression);
    scratch
}

fn with_a_linked_problem(scratch: Scratch) -> Scratch {
    scratch.judge("new --linked r1/a").is(0, &["paste the whole of r1/a/target/main.rs."]);
    scratch.write("testdata/r1/a/1.in", "2\n3 4\n");
    scratch.write("testdata/r1/a/1.out", "7\n");
    let mine = "pub fn third(all: &[i64]) -> i64 {\n    all[2]\n}\n\n\
                pub fn total(all: &[i64]) -> i64 {\n    all.iter().sum()\n}\n";
    scratch.add_module("pub mod mine;", "mine", mine);
    scratch
}

impl Scratch {
    /// Appends `lines` to the library's `lib.rs`, and writes the module's file.
    pub fn add_module(&self, lines: &str, name: &str, code: &str) {
        self.write(
            "common_io/src/lib.rs",
            format!("{}\n{lines}\n", self.read("common_io/src/lib.rs")),
        );
        self.write(&format!("common_io/src/{name}.rs"), code);
    }
}

#[test]
fn a_pass_names_the_file_to_paste_and_both_print_the_same() {
    let scratch = linked("linked pass");
    scratch.edit(MAIN, SUM, "mine::total(&values)");
    let main = scratch.read(MAIN);
    assert!(main.lines().count() < 20 && main.contains("\"../../../common_io/src/lib.rs\""));
    let last_line = "a: paste r1/a/target/main.rs\n";
    assert!(scratch.judge(RUN).is(0, &["a: 1 accepted\n"]).text.ends_with(last_line));

    scratch.write("gen", "echo $2; seq $1 $(($1 + $2 - 1))");
    scratch.write("same", "cmp \"$2\" \"$3\"");
    let stress = "stress a --rounds 9 --gen sh~gen --checker sh~same";
    let said = scratch.judge(&format!("{stress} --brute r1/a/target/main.rs"));
    assert!(said.is(0, &["9 accepted"]).text.ends_with(last_line));

    scratch.judge("revendor").is(0, &["a: it is linked"]);
    scratch.write("testdata/r1/a/1.out", "8\n");
    let paste = scratch.read(PASTE);
    std::fs::remove_file(scratch.0.join(PASTE)).unwrap();
    assert!(!scratch.judge(RUN).is(1, &["1 wrong answer"]).text.contains("paste"));
    assert!(scratch.read(PASTE) == paste, "the judge brings back a deleted file");
    assert_eq!(scratch.read(MAIN), main);
}

#[test]
fn a_stress_that_judged_no_output_names_no_file_to_paste() {
    let said = linked("linked unjudged").judge("stress a --rounds 1 --gen echo~1");
    let said = said.is(3, &["a: 1 not judged"]);
    assert!(!said.text.contains("paste"), "{}", said.text);
}

#[test]
fn a_pass_does_not_name_a_file_to_paste_that_is_no_longer_what_was_judged() {
    let scratch = linked("linked changed");
    scratch.add_module("pub mod idle;", "idle", "");
    scratch.edit(MAIN, SUM, "mine::total(&values)");
    scratch.write("gen", "echo 2 3 4");
    let stress = "stress a --rounds 1 --gen sh~gen --brute echo~7";
    for (line, file, is_as_judged) in [
        (RUN, MAIN, false),
        (RUN, PASTE, false),
        (stress, "common_io/src/mine.rs", false),
        (stress, "common_io/src/idle.rs", true),
    ] {
        // The checker plays the editor.
        scratch.write("editor", format!("echo 'const _: u8 = 0;' >> {file}; cmp \"$2\" \"$3\""));
        let said = scratch.judge(&format!("{line} --checker sh~editor")).is(0, &["1 accepted"]);
        let has = |phrase| said.text.contains(phrase);
        let warning = "warning: a: r1/a/target/main.rs or its source has changed";
        assert_eq!([has("a: paste"), !has(warning)], [is_as_judged; 2], "{file}: {}", said.text);
    }
}

#[test]
fn the_judge_says_where_an_edit_of_the_file_to_paste_is_kept() {
    let scratch = linked("linked edited");
    for line in [RUN, "revendor a"] {
        let edit = scratch.read(PASTE).replace(SUM, "0");
        scratch.write(PASTE, &edit);
        let said = scratch.judge(line).is(0, &["r1/a/target/main.rs is generated"]);
        let (_, rest) = said.text.split_once(" is kept in ").unwrap();
        let (kept, to_edit) = rest.lines().next().unwrap().split_once("; edit ").unwrap();
        assert!(to_edit.ends_with(MAIN), "{to_edit}");
        assert!(scratch.read(kept) == edit && scratch.read(PASTE).contains(SUM));
    }
}

#[test]
fn a_problem_is_judged_from_any_folder_in_it() {
    let scratch = linked("linked inside");
    scratch.write("r1/a/test/b", "");
    let judge = |folder: &str, word: &str| scratch.judge_in(folder, &format!("run {word}"));
    for (folder, word) in
        [("r1/a/src", "."), ("r1/a/src", "a"), ("r1/a/target", "."), ("", "r1/a/src")]
    {
        let edit = format!("// From {folder}, as {word}.\n");
        scratch.write(MAIN, edit.clone() + &scratch.read(MAIN));
        judge(folder, word).is(0, &["a: 1 accepted", "a: paste"]);
        let paste = scratch.read(PASTE);
        assert!(paste.starts_with(&format!("// Generated from {MAIN}.")) && paste.contains(&edit));
    }
    for (folder, word) in [("r1/a", "test/"), ("r1/a", "test/b"), ("r1", ".")] {
        judge(folder, word).is(3, &["unknown problem"]);
    }
}

#[test]
fn the_verdict_is_that_of_the_file_to_paste() {
    let scratch = linked("linked verdict");
    // The note is wrong, so only the linked source has this `last`, which gives the right answer.
    let own = "pub trait Last { fn last(&self) -> Option<i64> { Some(7) } }\n\
               impl Last for Vec<i64> {}\n";
    scratch.add_module("mod own; // for: Nothing\npub use self::own::*;", "own", own);
    scratch.edit(MAIN, SUM, "values.last().unwrap()");
    scratch.judge(RUN).is(1, &["expected \"7\", found \"4\""]);
    scratch.write("gen", "echo 2 3 4");
    let stress = "stress a --shrink-time 0.001 --gen sh~gen --brute echo~7";
    scratch.judge(stress).is(1, &["expected \"7\", found \"4\""]);
}

#[test]
fn a_pass_takes_one_bare_build_which_no_unused_module_disturbs() {
    let scratch = linked("linked bare");
    scratch.add_module("pub mod idle;", "idle", "pub fn gen(unused: u8) -> u8 { \"\" }");
    scratch.write_program(
        "rustc",
        "#!/bin/sh\necho \"$@\" $(ls) >> ../../../flags\ncp main.rs ../../../built\nexec rustc \"$@\"\n",
    );
    let said = scratch.judge(&format!("{RUN} --rustc ./rustc --edition 2024"));
    assert!(!said.is(0, &["1 accepted"]).text.contains("warning"));
    assert_eq!(scratch.read("flags"), "-O --edition=2024 main.rs main.rs\n");
    assert!(scratch.read("built") == scratch.read(PASTE));
}

#[test]
fn a_program_that_exits_with_an_error_is_built_only_once_more() {
    let scratch = linked("linked exit");
    scratch.edit(MAIN, SUM, "if values.is_empty() { 0 } else { std::process::exit(1) }");
    scratch.write_program("rustc", "#!/bin/sh\necho >> ../../../builds\nexec rustc \"$@\"\n");
    scratch.judge(&format!("{RUN} --rustc ./rustc")).is(1, &["it exited with code 1"]);
    assert_eq!(scratch.read("builds").lines().count(), 2);
}

#[test]
fn naming_either_of_a_problems_files_refreshes_the_one_to_paste() {
    let scratch = linked("linked by path");
    for (line, file) in [(RUN, MAIN), ("run --cases testdata/r1/a", PASTE)] {
        let edit = format!("// Before a run of {file}.\n");
        scratch.write(MAIN, edit.clone() + &scratch.read(MAIN));
        scratch.judge(&format!("{line} -- {file}")).is(0, &["1 accepted", "paste r1/a/target/"]);
        assert!(scratch.read(PASTE).contains(&edit));
    }
}

#[test]
fn a_pass_says_if_the_names_were_not_checked() {
    let own = "pub fn f(all: &[i64]) -> i64 { crate::mine::total(all) }";
    let scratch = with_own("linked unchecked", own, "own::f(&values)");
    // Only edition 2015 takes `async` for a name.
    scratch.edit(MAIN, "fn main", "pub const async: u8 = 0;\nfn main");
    scratch.write("copy.rs", scratch.read(MAIN));
    for (command, name) in [("", "a"), ("-- copy.rs", "copy.rs")] {
        let warning = format!("warning: {name}: the solution's names were not checked");
        let said = scratch.judge(&format!("{RUN} --edition 2015 {command}"));
        said.is(0, &[&warning, "stopped at main.rs:4: ", "1 accepted"]);
    }
}

#[test]
fn a_problems_file_has_its_own_crates_edition_wherever_it_is_named() {
    let scratch = linked("linked edition");
    scratch.judge("new r1/b").is(0, &[]);
    // Before 2024, this call gives references.
    let by_value = "values.into_boxed_slice().into_iter().reduce(|a: i64, b| a + b).unwrap()";
    let run = "run --cases testdata/r1/a";
    for (name, other) in [("a", ""), ("b", "a")] {
        let main = format!("r1/{name}/src/main.rs");
        scratch.edit(&main, SUM, by_value);
        let manifest = format!("r1/{name}/Cargo.toml");
        scratch.edit(&manifest, "edition.workspace = true", "edition = \"2024\"");
        scratch.judge(&format!("{run} {other} -- {main}")).is(0, &["1 accepted"]);
        scratch.judge(&format!("{run} --edition 2021 -- {main}")).is(3, &["--edition=2021"]);
        scratch.edit(&manifest, "2024", "2021");
    }
}

#[test]
fn a_linked_crate_has_the_manuals_empty_library_for_editors() {
    let scratch = linked("linked editor");
    let manual = std::fs::read_to_string(paths::workspace().join("docs/maintaining.md"));
    let manual = manual.unwrap().replace('\r', "");
    let section = manual.split("```toml\n").nth(1).unwrap().split("```").next().unwrap();
    assert!(scratch.read("r1/a/Cargo.toml").ends_with(section));
    let file = scratch.read(&format!("r1/a/{}", section.split('"').nth(3).unwrap()));
    assert!(file.lines().all(|line| line.starts_with("//!")));
}

#[test]
#[ignore = "slow, and run by .ci/run"]
fn cargos_commands_work_beside_a_linked_crate() {
    let scratch = with_a_linked_problem(Scratch::workspace("linked cargo", &[]));
    paths::copy(&paths::workspace().join(".rustfmt.toml"), &scratch.0.join(".rustfmt.toml"));
    let tests = "\n#[cfg(test)]\nmod tests {\n    #[test]\n    fn adds() {\n        \
                 assert_eq!(crate::mine::total(&[1, 2]), 3);\n    }\n}\n";
    scratch.write("common_io/src/mine.rs", scratch.read("common_io/src/mine.rs") + tests);
    let cargo = |line: &str| Said::of(paths::cargo_in(&scratch.0).args(line.split(' ')));
    // This crate has the name of a module.
    scratch.judge("new --linked r2/mine").is(0, &[]);
    scratch.edit("r2/mine/src/main.rs", SUM, "total(&values)");
    scratch.edit("r2/mine/src/main.rs", "\nfn main", "use mine::total;\n\nfn main");
    for (line, phrase) in [
        ("test", "mine::tests::adds ... ok"),
        ("fmt --check", ""),
        ("clippy --all-targets -- -D warnings", "Finished"),
        ("bench", "Finished"),
        ("doc", "Generated"),
    ] {
        let said = cargo(line).is(0, &[phrase]);
        assert!(!said.text.contains("warning"), "{}", said.text);
    }

    // Finished, and then retired.
    scratch.write(MAIN, TEMPLATE);
    cargo("build -p a").is(0, &[]);
    std::fs::remove_file(scratch.0.join("r1/a/build.rs")).unwrap();
    assert!(!cargo("build -p a").is(0, &["Compiling a"]).text.contains("warning"));
    scratch.judge(RUN).is(0, &["1 accepted"]);
}
