//! A solution's own names never change what a module computes.

mod process;
mod programs;
mod unfinished;

use self::programs::{Program, ALLOWED, REFUSED, REFUSED_THOUGH_RIGHT};
use self::programs::{CONSTANT, FUNCTION, GLOB, METHOD, TYPE};
use super::programs::{compile, feed};
use super::Scratch;

const MAIN: &str = "use self::common_io::*;\nfn main() { print!(\"{}\", pw::f()); }\n";
const LINK: &str = "#[path = \"../library/lib.rs\"]\nmod common_io;\n";
const CLASH: &str = "which would mean the solution's";
const UNCHECKED: &str = "the solution's names were not checked, since rustc stopped";

impl Program {
    /// With the solution as `main.rs`, and linked as `src/main.rs`.
    fn write(&self, name: &str) -> Scratch {
        let scratch = Scratch::new(name);
        scratch.write("library/lib.rs", &format!("pub mod pw;\n{}\n", self.root));
        scratch.write("library/pw.rs", self.module);
        let main = format!("#![allow(warnings)]\n{}\n{MAIN}", self.solution);
        scratch.write("main.rs", &main);
        scratch.write("src/main.rs", &(main + LINK));
        scratch
    }
}

impl Scratch {
    fn refresh_the_linked(&self) -> Result<Vec<String>, String> {
        super::refresh(&self.0.join("src/main.rs"), &self.0.join("library"))
    }

    #[track_caller]
    fn has_a_clash(&self) {
        let refusal = self.refusal();
        assert!(refusal.contains(CLASH), "{}: {refusal}", self.main());
    }
}

#[test]
fn a_name_that_would_replace_the_librarys_stops_the_build_linked_or_not() {
    for program in REFUSED.iter().chain(REFUSED_THOUGH_RIGHT) {
        let scratch = program.write("clash");
        let refusal = scratch.refusal();
        assert!(refusal.contains(CLASH), "{program:?}: {refusal}");
        assert_eq!(scratch.refresh_the_linked(), Err(refusal));
    }
}

#[test]
fn a_name_that_replaces_nothing_is_allowed() {
    for program in ALLOWED {
        assert_eq!(program.write("no clash").warnings().err(), None, "{program:?}");
    }
}

#[test]
#[ignore = "slow, and run by .ci/run"]
fn the_programs_compute_what_their_lists_say() {
    for (programs, value) in [(REFUSED, b"2"), (ALLOWED, b"1"), (REFUSED_THOUGH_RIGHT, b"1")] {
        for program in programs {
            let main = program.write("clash built").0.join("src/main.rs");
            assert_eq!(feed(compile(&main, &["--edition=2021"]), "").stdout, value, "{program:?}");
        }
    }
}

#[test]
fn what_rustc_cannot_build_alone_hides_no_clash_and_makes_none() {
    for beside in [
        "use other::{input, marker::Chars}; use another::*; fn g() { input!(); other::f(); }",
        "#[macro_use] extern crate other;",
        "mod util; use util::helper;",
        "#[path = \"../../helper.rs\"] mod helper;",
        "include!(\"util.rs\");",
        "const TABLE: &str = include_str!(\"table.txt\");",
        "fn g() { if let Some(a) = Some(1) && a > 0 {} } unsafe extern \"C\" { safe fn h(); }",
        "macro_rules! m { ($it:expr) => { $it } } const ONLY_IN_2024: u8 = m!(const { 1 });",
        "use common_io::{misspelt, pw}; fn g() -> u8 { common_io::misspelt_too() }",
    ] {
        for program in [TYPE, GLOB, METHOD] {
            let scratch = program.write("clash beside");
            scratch.write("main.rs", &format!("{beside}\n{}\n{MAIN}", program.solution));
            scratch.has_a_clash();
            scratch.write("main.rs", &format!("{beside}\n{MAIN}"));
            assert!(!scratch.warnings().expect(beside).concat().contains(UNCHECKED), "{beside}");
        }
    }
}

#[test]
fn an_endless_loop_in_a_constant_does_not_hang_the_check() {
    let solution = "const MOD: u64 = { let i = 0; while i < 9 {} i };";
    CONSTANT.solution(solution).write("clash endless").has_a_clash();
}

#[test]
fn a_lint_that_the_solution_denies_hides_no_clash() {
    for program in [TYPE, GLOB, METHOD] {
        let scratch = program.write("clash denied");
        scratch.write("main.rs", &scratch.main().replace("#![allow(", "#![forbid("));
        scratch.has_a_clash();
    }
}

#[test]
fn an_import_from_another_crate_or_file_clashes_too() {
    for program in [
        TYPE.solution("use other::ModInt998244353 as Mint;"),
        TYPE.solution("extern crate other; use other::Mint;"),
        TYPE.solution("mod util; use self::util::Mint;"),
        TYPE.solution("use {std::io, other::Mint};"),
        CONSTANT.solution("use other::consts::{A, MOD};"),
        FUNCTION.solution("use other::gcd; fn g() { gcd(); }"),
    ] {
        program.write("foreign clash").has_a_clash();
    }
    let module = FUNCTION
        .root("pub mod gcd { pub fn one() -> u64 { 1 } }")
        .module("pub fn f() -> u64 { crate::gcd::one() }");
    for import in [
        "use other::gcd;",
        "use other::gcd::{self, lcm};",
        "use other::gcd; fn g() { ext_gcd(); 1.gcd(); gcd::gcd(); } // gcd()",
    ] {
        module.solution(import).write("foreign clash").has_a_clash();
    }
    for program in [
        module.solution("use other::gcd; fn g() { gcd(); }"),
        CONSTANT.solution("use other::A; use self::common_io::MOD;"),
    ] {
        assert_eq!(program.write("foreign clash").warnings().err(), None, "{program:?}");
    }
}

#[test]
fn a_clash_in_only_some_builds_is_found() {
    let scratch = CONSTANT.write("clash under cfg");
    for cfg in ["debug_assertions", "not(debug_assertions)", "ONLINE_JUDGE", "atcoder"] {
        scratch.write("main.rs", &format!("#[cfg({cfg})]\n{}\n{MAIN}", CONSTANT.solution));
        scratch.has_a_clash();
    }
}

#[test]
fn a_clash_is_found_however_the_file_is_laid_out() {
    let scratch = TYPE.write("clash laid out");
    let main = scratch.main();
    for main in [
        format!("\u{feff}{}", main.replace('\n', "\r\n")),
        format!("#!/usr/bin/env run\n{main}"),
        format!("//! Docs.\n{main}// No line end."),
    ] {
        scratch.write("main.rs", &main);
        scratch.has_a_clash();
    }
}

#[test]
fn a_macro_may_declare_the_clashing_item_however_late_it_is_expanded() {
    // Each `use` has to be resolved first, which takes rustc one more round.
    for call in [
        "m!();",
        "use m as a; a!();",
        "mod inner { macro_rules! a { () => { use m as b; b!(); } } pub(crate) use a; } inner::a!();",
    ] {
        for program in [TYPE, GLOB, METHOD] {
            let scratch = program.write("clash late");
            let code = format!("macro_rules! m {{ () => {{ {} }} }} {call}\n", program.solution);
            for main in [format!("{MAIN}{code}{LINK}"), format!("{LINK}{MAIN}{code}")] {
                scratch.write("src/main.rs", &main);
                assert!(scratch.refresh_the_linked().expect_err(&main).contains(CLASH), "{main}");
            }
        }
    }
}

#[test]
fn many_modules_may_each_export_the_two_before_them() {
    let scratch = CONSTANT.write("clash through globs");
    let mut root = "pub mod pw; pub mod m0 { pub const MOD: u64 = 1; } pub mod m1 {}\n".to_string();
    for n in 2..24 {
        let (a, b) = (n - 1, n - 2);
        root += &format!("pub mod m{n} {{ pub use super::m{a}::*; pub use super::m{b}::*; }}\n");
    }
    scratch.write("library/lib.rs", &(root + "pub use self::m23::*;\n"));
    scratch.has_a_clash();
}

#[test]
fn each_line_is_named_with_the_name_and_then_the_cures_once() {
    let scratch = CONSTANT
        .root("pub const MOD: u64 = 1;\nconst A: u64 = crate::MOD;")
        .module("/* Two\nlines. */\nuse crate::{\n    pw,\n    MOD,\n};\nmod deep; // for: main\n")
        .solution("const MOD: u64 = 2; const CHECKS: bool = cfg!(debug_assertions);")
        .write("clash lines");
    scratch.write("library/pw/deep.rs", "\r\nconst B: u64 = crate::MOD * crate::MOD;\r\n");
    let line = |file: &[&str], line: usize| {
        let file = file.iter().fold(scratch.0.join("library"), |path, step| path.join(step));
        format!("{}:{line}: cannot vendor `MOD`, {CLASH}\n", file.display())
    };
    let lines = [line(&["pw.rs"], 5), line(&["pw", "deep.rs"], 2), line(&["lib.rs"], 3)].concat();
    let expected = format!(
        "main.rs needs lines that cannot be pasted:\n{lines}\
         Rename the solution's item or import. Or put `pub extern crate self as common_io;` in \
         lib.rs, and write `crate::common_io::` for `crate::` in the library, except before an \
         exported macro's name."
    );
    assert_eq!(scratch.refusal(), expected);
}

#[test]
fn the_cure_works_in_the_librarys_own_build_in_another_crate_and_linked_and_pasted() {
    let scratch = Program {
        root: "pub extern crate self as common_io;
            pub const MOD: u64 = 1;
            pub mod idle { pub struct Idle; pub struct Too; }
            pub use crate::common_io::idle::Idle;
            pub use crate::common_io::{idle::Too, pw::f};",
        module: "#[macro_export] macro_rules! modulus { () => { $crate::common_io::MOD } }
            mod deep { use crate::common_io::*; pub const A: u64 = MOD; }
            pub fn f() -> u64 { crate::common_io::MOD * deep::A * crate::modulus!() }",
        solution: "const MOD: u64 = 2; const _: () = assert!(modulus!() == 1);",
    }
    .write("clash cured");
    let flags = ["--edition=2021", "--crate-type=lib", "--crate-name=common_io"];
    let library = scratch.0.join("libcommon_io.rlib");
    std::fs::rename(compile(&scratch.0.join("library/lib.rs"), &flags), &library).unwrap();
    let user = "use common_io::*; const MOD: u64 = 2;
        fn main() { print!(\"{}\", f() * modulus!() * common_io::MOD * MOD / 2); }";
    scratch.write("user.rs", user);
    let flags = ["--edition=2021", "--extern", &format!("common_io={}", library.display())];
    assert_eq!(feed(compile(&scratch.0.join("user.rs"), &flags), "").stdout, b"1");

    assert_eq!(scratch.refresh_the_linked(), Ok(Vec::new()));
    assert!(!scratch.read("target/main.rs").contains("idle"));
    for (file, edition) in [("src/main.rs", "--edition=2021"), ("target/main.rs", "--edition=2015")]
    {
        assert_eq!(feed(compile(&scratch.0.join(file), &[edition]), "").stdout, b"1", "{file}");
    }
}

#[test]
fn two_names_on_a_line_are_each_named_once() {
    let program = Program {
        root: "pub const A: u64 = 1; pub const B: u64 = 1;",
        module: "pub fn f() -> u64 { crate::A * crate::B * crate::A }",
        solution: "const A: u64 = 2; const B: u64 = 2; const C: bool = cfg!(debug_assertions);",
    };
    let refusal = program.write("two clashes").refusal();
    assert_eq!(["`A`", "`B`"].map(|name| refusal.matches(name).count()), [1, 1], "{refusal}");
}
