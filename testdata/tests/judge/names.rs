//! Which problem, or which case, a word means.

use crate::support::paths::native;
use crate::support::{Said, Scratch};

/// A workspace with a linked crate for the jury of `stl_queue`, and one at each of these `paths`
/// whose solution fails its one sample.
fn failing(name: &str, paths: &str) -> Scratch {
    let scratch = Scratch::workspace(name, &[]);
    scratch.judge(&format!("new --linked stl_queue {paths}")).is(0, &[]);
    for path in paths.split(' ') {
        scratch.write(&format!("testdata/{path}/1.in"), "2 3 4");
        scratch.write(&format!("testdata/{path}/1.out"), "8");
    }
    scratch
}

impl Scratch {
    /// `revendor` names the crate, and builds nothing.
    #[track_caller]
    fn means(&self, folder: &str, word: &str, name: &str) {
        let said = self.judge_in(folder, &format!("revendor {word}")).is(0, &[]);
        let expected = format!("{name}: it is linked, and has no block\n");
        assert_eq!(said.text, expected, "{word} in {folder}");
    }
}

#[test]
fn a_name_that_fits_several_crates_means_the_one_that_holds_the_working_folder() {
    let scratch = Scratch::workspace("namesakes", &[]);
    scratch.judge("new --linked r1/a r2/a r3/a r1/b c r2/c").is(0, &[]);
    for (folder, word, meant) in [
        ("r2/a", "a", "r2-a"),
        ("r2/a/src", "a/", "r2-a"),
        ("r1/a", "a", "a"),
        ("r2/c", "c", "r2-c"),
        // Paths.
        ("r2", "a", "r2-a"),
        ("r2/a", "r1/a", "a"),
        ("", "c", "c"),
        ("r2/c", "./c", "c"),
        // Names that fit one crate.
        ("r1/a", "r2-a", "r2-a"),
        ("r2/a", "b", "b"),
    ] {
        scratch.means(folder, word, meant);
    }
    scratch.judge_in("r2/a", "run a -- cat").is(3, &[&native("testdata/r2/a;")]);
    scratch.judge_in("r2/a", "stress a").is(3, &["r2-a has no jury"]);
}

#[test]
fn anywhere_else_such_a_name_is_refused() {
    let scratch = Scratch::workspace("ambiguous", &[]);
    scratch.judge("new --linked r1/a r2/a r3/a c r2/c").is(0, &[]);
    let refusal = native("error: \"a\" may be any of r1/a, r2/a, r3/a; give its path\n");
    for line in ["run a", "stress a", "revendor a", "check a in out", "validate a", "cases a out"] {
        for folder in ["", "r2/c"] {
            assert_eq!(scratch.judge_in(folder, line).is(3, &[]).text, refusal, "{line}");
        }
    }
    scratch.judge_in("r1", "run c").is(3, &[&native("may be any of ./c, r2/c;")]);
}

#[test]
fn a_word_that_could_mean_the_crate_you_are_in_means_no_other() {
    let scratch = failing("spellings", "r1/b r2/B r1/x_y r2/x-y gen");
    scratch.write("r2/B/gen/main.py", "");
    for (folder, word, meant) in [
        ("r2/B", "b", "r2-B"),
        ("r2/B/src", "b/", "r2-B"),
        ("r2/B", "r2/b", "r2-B"),
        ("r2/B", "r2-b", "r2-B"),
        ("r2/B", "./gen", "r2-B"),
        ("r1/b", "B", "b"),
        ("r2/x-y", "x_y", "r2-x-y"),
        // Words that cannot mean it.
        ("r2/B", "r1/b", "b"),
        ("r2/B", "gen", "gen"),
        ("r1/x_y", "b", "b"),
    ] {
        scratch.means(folder, word, meant);
    }
    scratch.judge_in("r2/B", "run b").is(1, &["r2-B: 1 wrong answer"]);
}

#[test]
fn a_path_from_the_root_comes_before_the_end_of_a_longer_one() {
    let scratch = failing("from the root", "r1/a old/r1/a b");
    for (folder, word) in [("", "r1/a"), ("b", "r1/a"), ("r1/a", "r1/a"), ("old/r1/a", "./r1/a")] {
        scratch.means(folder, word, "a");
    }
    let refusal = native("may be any of ./r1/a, old/r1/a; give its path");
    scratch.judge_in("old/r1/a", "run r1/a").is(3, &[&refusal]);
}

#[test]
fn the_namesake_of_a_jurys_problem_does_not_get_its_pass() {
    let scratch = failing("jury's namesake", "r2/stl_queue");
    for (folder, word) in [("r2/stl_queue", "stl_queue"), ("r2", "stl_queue/"), ("r2", "stl_queue")]
    {
        scratch.judge_in(folder, &format!("run {word}")).is(1, &["r2-stl_queue: 1 wrong answer"]);
        scratch.judge_in(folder, &format!("stress {word}")).is(3, &["r2-stl_queue has no jury"]);
    }
    scratch.judge_in("r2", "stress stl_queue/ -- absent").is(3, &["r2-stl_queue has no jury"]);
}

#[test]
fn a_jurys_name_is_its_own_elsewhere_and_for_a_command_or_a_file() {
    let scratch = failing("jury's name", "r1/a r2/stl_queue");
    for folder in ["", "r1", "r1/a"] {
        scratch.means(folder, "stl_queue", "stl_queue");
        scratch.means(folder, "stl_queue/", "stl_queue");
    }
    let judge = |line: &str| scratch.judge_in("r2/stl_queue", line);
    scratch.write("r2/stl_queue/one.rs", "fn main() { println!(\"1\") }");
    judge("run stl_queue --case small-G -- one.rs").is(0, &["stl_queue: 1 accepted"]);
    judge("stress stl_queue --rounds 1 -- one.rs").is(0, &["stl_queue: 1 accepted"]);
    scratch.write("r2/stl_queue/in", "1\nG\n");
    judge("validate stl_queue in").is(0, &["valid: subtasks"]);
}

#[test]
fn a_case_is_named_by_the_path_that_the_judge_prints() {
    let scratch = failing("case by path", "r/a");
    for (file, text) in [("in/2.txt", "1 5"), ("out/2.txt", "6")] {
        scratch.write(&format!("testdata/r/a/{file}"), text);
    }
    let judge = |folder: &str, case: &str| {
        let mut judge = scratch.command("run a --case");
        Said::of(judge.arg(case).current_dir(scratch.0.join(folder)))
    };
    // From the root the path is relative, and from the crate it is absolute.
    for folder in ["", "r/a"] {
        let said = scratch.judge_in(folder, "run a").is(1, &["a: 2 wrong answer"]);
        let file = said.after("  file    ");
        judge(folder, file).is(1, &["wrong answer on in/2\n", "a: 1 wrong answer\n"]);
    }

    // A file elsewhere is run too, such as a saved failure.
    scratch.write("saved/1.in", "1 5");
    scratch.write("saved/1.out", "5");
    judge("", "saved/1.in").is(0, &["a: 1 accepted\n"]);
    judge("saved", "1.in").is(1, &["a: 1 accepted, 1 wrong answer\n"]);
    judge("", "saved/1.out").is(3, &["there is no case \"saved/1.out\"; the first is \"1\""]);
}

#[test]
fn a_bare_run_in_a_problem_that_has_no_jury_judges_that_problem() {
    let scratch = failing("bare run", "r/d");
    for (folder, line) in [("r/d", "run"), ("r/d/src", "run --case 1")] {
        let said = scratch.judge_in(folder, line).is(1, &["d: 1 wrong answer"]);
        assert!(
            !said.text.contains("stl_queue") && !said.text.contains("warning"),
            "{}",
            said.text
        );
    }
    // Anywhere else it asks for each jury's crate, and this workspace lacks one.
    for folder in ["", "r"] {
        scratch.judge_in(folder, "run").is(3, &["the workspace has no crate"]);
    }
}
