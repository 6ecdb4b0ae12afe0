//! What the library's files and a solution may hold.

use super::{Scratch, SOLUTION};

#[test]
fn source_that_cannot_be_vendored_faithfully_stops_the_build() {
    let scratch = Scratch::new("unfaithful");
    scratch.write("main.rs", "fn main() { common_io::part::f() }");
    for line in [
        "const A: &str = include_str!(\"a\");",
        "const A: &str = include_str ! (\"a\");",
        "const A: &str = env!(\"A\");",
        "#[path = \"other.rs\"]",
        "#[cfg_attr(unix, path = \"other.rs\")]",
        "mod outer { mod nested; }",
        "const A: &str = \"two\n/// lines\";",
        "const A: &str = \"two\\\\\n    lines\";",
        "const A: &str = r\"two\\\n    lines\";",
        "const A: &str = r#\"two\n// END common_io\n\"#;",
    ] {
        scratch.write("library/part.rs", &format!("\n{line}\n"));
        assert!(scratch.refusal().contains("part.rs:2: cannot vendor"), "{line}");
    }
    for name in ["\0", "\x1b", "/", "lib", &"m".repeat(999)] {
        scratch.write("library/lib.rs", &format!("mod {name};\n"));
        assert!(scratch.refusal().contains("lib.rs:1: cannot vendor a module"), "{name:?}");
    }
    scratch.write("library/lib.rs", "mod absent;\n");
    assert!(scratch.refusal().contains("absent.rs"));
}

#[test]
fn only_a_problem_that_keeps_such_source_stops_and_it_is_told_of_every_line() {
    let scratch = Scratch::new("obstacles");
    let root =
        "pub mod part;\npub mod mine;\npub use self::mine::Mine;\n#[path = \"a.rs\"]\nmod odd;";
    scratch.write("library/lib.rs", root);
    let mine = "#[cfg(test)]\nmod tests {\n}\nconst A: [&str; 2] = [env!(\"A\"), env!(\"B\")];\n\
                const B: u8 = include!(\"a\");\nstruct Mine(super::odd::Odd);";
    scratch.write("library/mine.rs", mine);

    scratch.write("main.rs", "fn main() { common_io::part::one(); }\n");
    assert_eq!(scratch.warnings(), Ok(Vec::new()));
    scratch.type_check();

    scratch.write("main.rs", "fn main() { common_io::Mine; }");
    let message = scratch.refusal();
    let lines: Vec<&str> = message.lines().skip(1).collect();
    let expected = [
        "mine.rs:4: cannot vendor `env!`",
        "mine.rs:5: cannot vendor `include!`",
        "lib.rs:4: cannot vendor `#[path]`; name the file after its module",
    ];
    assert_eq!(lines.len(), expected.len(), "{message}");
    assert!(lines.iter().zip(expected).all(|(line, part)| line.contains(part)), "{message}");
}

#[test]
fn a_module_may_be_a_folder_in_either_style() {
    for root in ["library/graph/mod.rs", "library/graph.rs"] {
        let scratch = Scratch::new("folders");
        scratch.write("library/lib.rs", "pub mod graph; // for: main\n");
        scratch.write(root, "pub mod flow; // for: main\npub fn one() {} // No line end");
        scratch.write("library/graph/flow.rs", "pub fn two() {}\n");
        let pasted = "pub mod graph {\npub mod flow {\npub fn two() {}\n}\n\npub fn one() {}\n}\n";
        assert!(scratch.refresh().unwrap().contains(pasted), "{}", scratch.main());
        scratch.write("library/graph/flow.rs", "include!(\"a\");\n");
        scratch.write("main.rs", "fn main() { common_io::graph::flow::two() }");
        assert!(scratch.refusal().contains("flow.rs:1: cannot vendor"));
    }
}

#[test]
fn what_only_looks_like_trouble_is_copied_as_it_is() {
    let scratch = Scratch::new("faithful");
    for line in [
        r#"const A: &str = "/// crate:: /* \" mod x;";"#,
        r#"fn f<'a>(_: &'a u8) -> [char; 3] { ['"', '\'', '/'] }"#,
        r##"const A: &str = r#"raw " // \"#;"##,
        "#[cfg(not(any(test, debug_assertions)))] const A: bool = cfg!(test);",
        "#[cfg_attr(test, derive(Debug))] struct A;",
        "fn f(line: u8) -> bool { line != 0 && line!=1 }",
        "pub(crate) fn f() {}",
        "mod inner { }",
        "fn f(r#mod: u8) -> u8 { let a = 1 % r#mod; a }",
        "trait T { fn r#mod(&self); }",
        "macro_rules! m { ($mod:expr) => { const M: u8 = $mod; } }",
        "#[inline] fn f() { let path = 1; }",
    ] {
        scratch.write("library/part.rs", &format!("/// Caf\u{e9}.\n{line}\n"));
        assert!(scratch.refresh().unwrap().contains(&format!("mod part {{\n{line}\n}}")), "{line}");
    }
}

#[test]
fn whatever_compiles_in_a_lone_file_is_pasted() {
    let scratch = Scratch::new("compiles");
    scratch.write("library/lib.rs", "pub mod part;\npub mod far;\n#[cfg(any())]\nmod absent;\n");
    scratch.write("library/far.rs", "pub const ONE: u8 = 1;");
    let part = r#"extern crate core;
use crate::{far::ONE};
#[macro_export]
macro_rules! one { () => { $crate::far::ONE } }
#[cfg(target_pointer_width = "32")]
pub type Wide = u64;
#[cfg_attr(unix, allow(unused))]
#[cfg(not(target_pointer_width = "32"))]
pub type Wide = u128;
pub const PLACE: (&str, &str, u32) = (file!(), module_path!(), line!());
pub const LOCAL: bool = option_env!("LOCAL").is_some() || cfg!(feature = "local");
pub const TEXT: &str = "caf\u{e9} \
    au lait";"#;
    let part = part.replace("\\u{e9}", "\u{e9}");
    let main = "use self::common_io::*;\nfn main() { let _: part::Wide = one!().into(); }";
    scratch.write("main.rs", main);
    for line_end in ["\n", "\r\n"] {
        scratch.write("library/part.rs", &part.replace('\n', line_end));
        assert_eq!(scratch.warnings(), Ok(Vec::new()));
        assert!(scratch.main().contains(&part.replace("    au", "\tau")), "{}", scratch.main());
    }
    assert_eq!(scratch.errors_in("2021"), "");
}

#[test]
fn crate_paths_in_an_unused_module_need_not_resolve() {
    let scratch = Scratch::new("no glob");
    scratch.write("library/lib.rs", "pub mod part;\npub mod mine;\n");
    scratch.write("library/mine.rs", "pub use crate::part::one;");
    assert_eq!(scratch.warnings(), Ok(Vec::new()));
    scratch.type_check();
    scratch.write("main.rs", "use self::common_io::*;\nfn main() { mine::one(); }");
    assert_eq!(scratch.warnings(), Ok(Vec::new()));
    scratch.type_check();
}

#[test]
fn comments_of_every_kind_are_dropped() {
    let scratch = Scratch::new("comments");
    let part = "/* a /* b */\n c */\nfn/**/f() {\n    // caf\u{e9}\n    g() // END common_io\n}\n";
    scratch.write("library/part.rs", part);
    assert!(scratch.refresh().unwrap().contains("mod part {\nfn f() {\n\tg()\n}\n}\n"));
}

#[test]
fn a_file_that_is_over_the_limit_with_crlf_gets_a_warning() {
    let scratch = Scratch::new("large");
    let room = 50_000 - format!("//\n{}", scratch.refresh().unwrap()).replace('\n', "\r\n").len();
    for line_end in ["\n", "\r\n"] {
        let warnings = |len: usize| {
            let main = format!("//{}\n{SOLUTION}", "x".repeat(len));
            scratch.write("main.rs", &main.replace('\n', line_end));
            scratch.warnings().unwrap().concat()
        };
        assert_eq!(warnings(room), "");
        assert!(warnings(room + 1).contains("50001 bytes with CRLF"));
    }
}

#[test]
fn a_file_that_needs_another_gets_a_warning() {
    let scratch = Scratch::new("second");
    scratch.write("tests.rs", "");
    for (code, named) in [
        ("mod util;", Some("`mod util;`")),
        ("#[path = \"../a.rs\"] pub mod a ;", Some("`mod a;`")),
        ("mod outer { mod inner; }", Some("`mod inner;`")),
        ("const A: &str = include_str!(\"a\");", Some("`include_str!`")),
        ("#[cfg(test)]\nmod tests;", None),
        ("mod util {} // mod util;\nconst A: &str = r#\"\"mod util;\"#;", None),
    ] {
        scratch.write("main.rs", &format!("{code}\n{SOLUTION}"));
        match (&scratch.warnings().unwrap()[..], named) {
            ([], None) => {}
            ([text], Some(name)) => assert!(text.contains(name) && text.contains("common_io/src")),
            (warnings, _) => panic!("{code}: {warnings:?}"),
        }
    }
}

#[test]
fn a_module_of_tests_is_dropped_before_anything_looks_at_it() {
    let scratch = Scratch::new("tests");
    let plain = scratch.refresh().unwrap();
    let tests = "{\n    use crate::one;\n    const A: &str = \"caf\u{e9}\n\";\n}";
    for module in [
        format!("#[cfg(test)]\nmod tests {tests}"),
        format!("/// Docs.\n#[allow(unused)]\n#[cfg( test )] pub mod checks {tests}"),
        format!("#[cfg(all(test, unix))]\nmod tests {tests}"),
        "#[cfg(test)]\nmod absent;".into(),
    ] {
        scratch
            .write("library/part.rs", &format!("pub fn one() -> u8 {{\n    1\n}}\n\n{module}\n"));
        assert_eq!(scratch.refresh().unwrap(), plain, "{module}");
    }
    scratch.write("library/part.rs", &format!("mod inner {{\n#[cfg(test)]\nmod tests {tests}\n}}"));
    assert!(scratch.refresh().unwrap().contains("mod inner {\n}"));
}

#[test]
fn a_module_that_helps_other_tests_stays() {
    let scratch = Scratch::new("helpers");
    let helper = "#[cfg(test)]\npub mod naive { pub fn f() {} }\n";
    scratch.write("library/part.rs", &format!("{helper}#[test]\nfn t() {{ naive::f() }}"));
    assert!(scratch.refresh().unwrap().contains(helper));
    scratch.write("library/part.rs", helper);
    assert!(!scratch.refresh().unwrap().contains("naive"));
    scratch.write("main.rs", &format!("{SOLUTION}#[test]\nfn t() {{ common_io::naive::f() }}"));
    assert!(scratch.refresh().unwrap().contains(helper));
}
