//! The script under Cargo.

use super::{paths, Scratch};

const MAIN: &str = "fn main() {\n    println!(\"{}\", common_io::part::answer());\n}\n";

impl Scratch {
    /// A workspace with the real script, and a library that is quick to build.
    pub fn workspace(name: &str) -> Scratch {
        let scratch = Scratch::new(name);
        let quick = "[profile.dev]\ndebug = false\nincremental = false\n";
        scratch
            .write("Cargo.toml", &format!("[workspace]\nmembers = []\nresolver = \"2\"\n{quick}"));
        for part in ["common_io/vendor.rs", "common_io/vendor"] {
            paths::copy(&paths::workspace().join(part), &scratch.0.join(part));
        }
        scratch.write("common_io/src/lib.rs", "pub mod part;\npub mod token;\npub mod letters;\n");
        scratch.write("common_io/src/part.rs", "pub fn answer() -> u8 { 6 * 7 }");
        scratch.write("common_io/src/token.rs", "pub fn token() {}");
        scratch.write("common_io/src/letters.rs", "pub fn letters() {}");
        scratch
    }

    pub fn cargo(&self, line: &str) -> String {
        let output = paths::cargo_in(&self.0).args(line.split(' ')).output().unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    }
}

/// Cargo compiles the script anew for each crate, so these checks take turns with one.
#[test]
fn a_new_problem_takes_cargo_new_and_a_copy_of_build_rs() {
    let scratch = Scratch::workspace("workspace");
    scratch.cargo("new --vcs=none fourth");
    paths::copy(&paths::workspace().join("stl_queue/build.rs"), &scratch.0.join("fourth/build.rs"));
    a_trimmed_block_follows_the_file_of_tests(&scratch);
    cargo_keeps_a_linked_problems_file_to_paste_up_to_date(&scratch);
    cargo_keeps_a_block_up_to_date_until_it_is_edited(&scratch);
}

fn cargo_keeps_a_block_up_to_date_until_it_is_edited(scratch: &Scratch) {
    scratch.write("fourth/src/main.rs", MAIN);
    assert_eq!(scratch.cargo("run -q -p fourth"), "42\n");
    scratch.cargo("build");
    let idle = scratch.cargo("build");
    assert!(idle.contains("Finished") && !idle.contains("Compiling"), "{idle}");

    let read = |name| scratch.read(name);
    let vendored = || read("fourth/src/main.rs");
    scratch.write("common_io/src/lib.rs", &(read("common_io/src/lib.rs") + "pub fn added() {}\n"));
    scratch.cargo("build");
    assert!(vendored().starts_with(MAIN) && vendored().contains("fn added"));

    scratch.write("fourth/src/util.rs", "");
    scratch.write("fourth/src/main.rs", &format!("mod util;\n{}", vendored()));
    let warned = scratch.cargo("build");
    assert!(warned.contains("needs a second file") && warned.contains("Finished"), "{warned}");

    scratch.write("fourth/src/main.rs", &vendored().replace("fn added", "fn mine"));
    let stopped = scratch.cargo("build");
    assert!(stopped.contains("has been edited") && !stopped.contains("Finished"), "{stopped}");
    assert!(stopped.contains(&paths::native("error: ./src/main.rs: ")), "{stopped}");
}

fn a_trimmed_block_follows_the_file_of_tests(scratch: &Scratch) {
    let main = format!("{MAIN}#[cfg(test)]\nmod tests;\n");
    scratch.write("fourth/src/main.rs", &main);
    scratch.write("fourth/src/tests.rs", "");
    // The second build finds main.rs as the first left it.
    scratch.cargo("check");
    scratch.cargo("check");
    let test = "#[test] fn f() { crate::common_io::token::token(); }";
    scratch.write("fourth/src/tests.rs", test);
    let said = scratch.cargo("test");
    assert!(said.contains("1 passed") && !said.contains("warning"), "{said}");
    let main = scratch.read("fourth/src/main.rs");
    assert!(main.contains("fn token") && !main.contains("fn letters"));
}

fn cargo_keeps_a_linked_problems_file_to_paste_up_to_date(scratch: &Scratch) {
    let link = "#[allow(dead_code, unused_imports)]\n#[path = \"../../common_io/src/lib.rs\"]\nmod common_io;\n";
    scratch.write("fourth/src/main.rs", &format!("{MAIN}{link}"));
    assert_eq!(scratch.cargo("run -q"), "42\n");
    let paste = scratch.read("fourth/target/main.rs");
    assert!(paste.starts_with("// Generated from fourth/src/main.rs.") && paste.contains(MAIN));

    scratch.write("fourth/src/main.rs", &format!("// Edited.\n{MAIN}{link}"));
    assert!(scratch.cargo("build").contains("Compiling"));
    let paste = scratch.read("fourth/target/main.rs");
    assert!(paste.contains("// Edited."));
    // So small a library may be pasted within one tick of the clock. A real one is written later.
    scratch.write("fourth/target/main.rs", &paste);
    assert!(!scratch.cargo("build").contains("Compiling"));
}

#[test]
#[ignore = "slow, and run by .ci/run"]
fn a_crate_may_lie_at_any_depth_and_be_of_any_edition() {
    let scratch = Scratch::workspace("deep");
    paths::copy("src".as_ref(), &scratch.0.join("common_io/src"));
    let main = "fn main() {\n    common_io::run(|_, output| output.line(6 * 7));\n}\n";
    for edition in [2015, 2018, 2021, 2024] {
        let folder = format!("contests/round1/a{edition}");
        scratch.cargo(&format!("new --vcs=none --edition={edition} {folder}"));
        scratch.write(&format!("{folder}/build.rs"), "include!(\"../../../common_io/vendor.rs\");");
        scratch.write(&format!("{folder}/src/main.rs"), main);
        assert_eq!(scratch.cargo(&format!("run -q -p a{edition}")), "42\n");
    }
}
