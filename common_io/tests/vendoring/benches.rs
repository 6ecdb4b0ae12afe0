//! The build script of `benches`, which runs the vendoring script and includes the three solutions.

use super::{copy_our_library, paths, Scratch};

const PROBLEMS: [&str; 3] = ["stl_queue", "juice_cocktails", "beginning_of_end"];
const QUEUE: &str = "stl_queue/src/main.rs";
const LINK: &str =
    "#[allow(dead_code)]\n#[path = \"../../common_io/src/lib.rs\"]\nmod common_io;\n";

/// A workspace with copies of the three problems, our library, and the library of `benches`.
fn with_the_three_problems(name: &str) -> Scratch {
    let scratch = Scratch::workspace(name);
    let copy = |part: &str| paths::copy(&paths::workspace().join(part), &scratch.0.join(part));
    for problem in PROBLEMS {
        scratch.cargo(&format!("new --vcs=none --edition=2021 {problem}"));
        copy(&format!("{problem}/build.rs"));
        copy(&format!("{problem}/src/main.rs"));
    }
    scratch.cargo("new --vcs=none --lib benches");
    copy("benches/build.rs");
    copy("benches/src/lib.rs");
    let manifest = scratch.read("benches/Cargo.toml");
    scratch.write("benches/Cargo.toml", &(manifest + "common_io = { path = \"../common_io\" }\n"));
    scratch.write("common_io/Cargo.toml", "[package]\nname = \"common_io\"\nedition = \"2021\"\n");
    copy_our_library(&scratch.0.join("common_io/src"));
    scratch
}

/// A solution that needs the text on each side of the `middle`.
fn solution_round(middle: &str) -> String {
    let solve = "pub fn solve<R, W>(_: R, _: W) -> common_io::Result<()> { helper() }";
    let helper = "fn helper() -> common_io::Result<()> { Ok(()) } // No line end.";
    format!("\u{feff}{solve}\nfn main() {{}}\n{middle}#[cfg(test)] mod tests;\n{helper}")
}

#[track_caller]
fn builds(scratch: &Scratch, line: &str) {
    let said = scratch.cargo(line);
    assert!(said.contains("Finished") && !said.contains("error"), "{said}");
}

#[track_caller]
fn stops_with(scratch: &Scratch, phrase: &str) {
    let said = scratch.cargo("check -p benches");
    assert!(said.contains(phrase) && !said.contains("Finished"), "{said}");
}

/// Cargo compiles the script anew for each workspace, so these checks take turns with one.
#[test]
#[ignore = "slow, and run by .ci/run"]
fn the_benchmarks_follow_a_solution_through_its_life() {
    let scratch = with_the_three_problems("benches follow");
    scratch.write("stl_queue/src/tests.rs", "use crate::helper;");
    let block = text_on_each_side_of_a_link_or_a_block_is_included(&scratch);

    let edited = solution_round(&block.replacen("pub mod", "pub  mod", 1));
    scratch.write(QUEUE, &edited);
    stops_with(&scratch, "has been edited");

    std::fs::remove_file(scratch.0.join("stl_queue/build.rs")).unwrap();
    a_retired_problem_is_left_alone_and_still_watched(&scratch, &edited);
}

/// Returns the block.
fn text_on_each_side_of_a_link_or_a_block_is_included(scratch: &Scratch) -> String {
    scratch.write(QUEUE, &solution_round(LINK));
    builds(scratch, "check -p benches");

    let paste = scratch.read("stl_queue/target/main.rs");
    let block = &paste[paste.find("// BEGIN").unwrap()..paste.find("#[cfg(test)]").unwrap()];
    scratch.write(QUEUE, &solution_round(block).replace('\n', "\r\n"));
    builds(scratch, "test -p benches --lib");
    builds(scratch, "check -p benches");
    block.into()
}

fn a_retired_problem_is_left_alone_and_still_watched(scratch: &Scratch, main: &str) {
    builds(scratch, "check -p benches");
    assert_eq!(scratch.read(QUEUE), main);
    // The second build finds every file as the first left it.
    builds(scratch, "check -p benches");
    scratch.write(QUEUE, &main.replace("Ok(()) } // No", "misspelt() } // No"));
    stops_with(scratch, "`misspelt`");
    scratch.write(QUEUE, &main.replace("// END common_io", ""));
    stops_with(scratch, "stl_queue/src/main.rs: the markers");
}

#[test]
#[ignore = "slow, and run by .ci/run"]
fn a_users_library_leaves_the_three_problems_and_the_benchmarks_building() {
    let scratch = with_the_three_problems("three problems");
    // The module is kept in doubt.
    let mine = "pub extern crate self as common_io;
        #[macro_export] macro_rules! modulus { () => { $crate::common_io::MOD } }
        pub const MOD: u8 = 7;
        pub mod mine { #[no_mangle] pub fn modulus() -> u8 { crate::MOD } }\n";
    scratch.write("common_io/src/lib.rs", &(scratch.read("common_io/src/lib.rs") + mine));
    let call = "pub const SEVEN: u8 = modulus!();\nfn main";
    scratch.write(QUEUE, &scratch.read(QUEUE).replacen("fn main", call, 1));

    builds(&scratch, "check --workspace");
    for problem in PROBLEMS {
        let main = scratch.read(&format!("{problem}/src/main.rs"));
        assert!(main.contains("macro_rules! modulus") && main.contains("crate::MOD"));
    }
}
