//! Which modules a trimmed file gets. Each file is then built alone, with warnings denied.

use super::Scratch;

/// Each module's name, its lines in `lib.rs` after its `mod`, and its code.
const MODULES: [[&str; 3]; 8] = [
    ["base", "pub use self::base::{\n    Base as Io,\n    Show,\n};", "pub struct Base;\npub trait Show { fn show(&self) {} }"],
    ["extra", "", "impl super::Io {\n    pub fn extra(&self) { let mut new = 0; new += 1; super::helper::help(); assert!(new > 0) }\n    fn own(&self) {}\n}"],
    ["helper", "", "pub fn help() {}\ntrait Own { fn high(&self) {} }\nimpl Own for str {}"],
    ["dsu", "", "pub struct Dsu;\nimpl Dsu { pub fn new() -> Dsu { Dsu } }\nimpl From<Dsu> for u8 { fn from(_: Dsu) -> u8 { 0 } }\n#[cfg(test)]\nmod tests {}"],
    ["math", "pub use self::math::*;", "pub const MOD: u8 = 7;\npub const fn gcd(new: u8) -> u8 { new }"],
    ["bits", "pub use self::bits::Bits;", "pub trait Bits { fn low(&self) {} }\nimpl Bits for u8 {}"],
    ["debug", "#[cfg(debug_assertions)]\npub use self::debug::dump;", "pub fn dump() {}"],
    ["last", "", "pub fn last() {}"],
];

fn library(name: &str) -> Scratch {
    let scratch = Scratch::new(name);
    let mut root = String::from("#![forbid(unsafe_code)]\n");
    for [name, exports, code] in MODULES {
        let attribute = if name == "debug" { "#[cfg(debug_assertions)]\n" } else { "" };
        root += &format!("{attribute}pub mod {name};\n{exports}\n");
        scratch.write(&format!("library/{name}.rs"), code);
    }
    scratch.write("library/lib.rs", &root);
    scratch
}

/// The modules that are pasted for a `main` with this `body`.
pub fn kept(scratch: &Scratch, body: &str) -> String {
    let start = "#[allow(unused_imports)]\nuse self::common_io::*;";
    scratch.write("main.rs", &format!("{start}\nfn main() {{ {body} }}\n"));
    let text = scratch.refresh().unwrap();
    scratch.type_check();
    let names = text.lines().filter_map(|line| line.strip_prefix("pub mod ")?.strip_suffix(" {"));
    names.skip(1).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_module_is_kept_just_when_it_can_be_reached() {
    let scratch = library("reached");
    for (body, expected) in [
        ("", ""),
        ("let _ = Io;", "base"),
        ("Io.extra()", "base extra helper"),
        ("Io::extra(&Io)", "base extra helper"),
        ("macro_rules! call { ($m:ident) => { Io.$m() } } call!(extra)", "base extra helper"),
        ("macro_rules! call { ($low:ident) => { 1u8.$low(1) } } let _ = call!(pow);", ""),
        ("helper::help()", "helper"),
        ("dsu::Dsu::new();", "dsu"),
        ("use self::common_io::{dsu as sets}; sets::Dsu::new();", "dsu"),
        ("println!(\"{MOD}\")", "math"),
        ("gcd(1);", "math"),
        ("1u8.low()", "bits"),
        ("#[cfg(debug_assertions)] dump(); last::last()", "debug last"),
        ("let (dsu, extra, own) = (Vec::<u8>::new(), 1, 2); drop((dsu, extra, own))", ""),
        ("/* Io.extra() */ // dsu::Dsu\n", ""),
    ] {
        assert_eq!(kept(&scratch, body), expected, "{body}");
    }
}

#[test]
fn a_module_that_could_be_used_unnamed_is_kept() {
    let scratch = library("doubt");
    for code in
        ["impl super::Show for bool {}", "trait Own {}\nimpl<T: Own> super::Show for Option<T> {}"]
    {
        scratch.write("library/last.rs", code);
        assert_eq!(kept(&scratch, "fn f(_: &dyn Show) {} let _ = f;"), "base last", "{code}");
        assert_eq!(kept(&scratch, ""), "", "{code}");
    }
    let code = "macro_rules! m { ($f:ident) => { impl super::Io { pub fn $f() {} } } }\nm!(made);";
    scratch.write("library/last.rs", code);
    assert_eq!(kept(&scratch, ""), "base last");
    scratch.write("library/lib.rs", "#[macro_use]\npub mod base;\npub mod last;\n");
    scratch.write("library/base.rs", "macro_rules! make { () => { pub fn made() {} } }");
    for code in ["make!();", "macro_rules! relay { () => { make!(); } }\nrelay!();"] {
        scratch.write("library/last.rs", code);
        assert_eq!(kept(&scratch, ""), "base last", "{code}");
    }
}

#[test]
fn a_note_says_what_asks_for_a_module() {
    let scratch = library("notes");
    scratch.write("library/lib.rs", "pub mod base; // for: Base\npub mod last; // for: .take() .put\npub use self::base::Base;\n");
    scratch.write("library/base.rs", "pub struct Base;");
    scratch.write(
        "library/last.rs",
        "impl super::Base { pub fn take(self) {} pub fn put(self, _: u8) {} }",
    );
    for (body, expected) in [
        ("Base.take()", "base last"),
        ("Base::take(Base)", "base last"),
        ("Base.put(1)", "base last"),
        ("let put = 1; let _ = (0..9).take(put);", ""),
    ] {
        assert_eq!(kept(&scratch, body), expected, "{body}");
    }
}

#[test]
fn a_folder_is_trimmed_as_the_library_is() {
    let scratch = library("folder");
    scratch.write(
        "library/lib.rs",
        "pub mod graph;\npub mod last;\npub use self::graph::flow::Flow;\n",
    );
    scratch.write("library/graph/mod.rs", "pub mod flow;\npub mod walk;\n");
    scratch.write("library/graph/flow.rs", "pub struct Flow;");
    scratch.write("library/graph/walk.rs", "pub fn walk() { super::super::last::last() }");
    for (body, expected) in
        [("", ""), ("let _ = Flow;", "graph flow"), ("graph::walk::walk()", "graph walk last")]
    {
        assert_eq!(kept(&scratch, body), expected, "{body}");
    }
}

#[test]
fn each_path_of_a_group_goes_with_its_own_module() {
    let scratch = library("groups");
    let modules = "pub mod dsu;\npub mod math;\npub mod last;\n";
    for start in ["self::", "crate::", ""] {
        let group = "{\n    dsu::Dsu, // Sets, and {more}.\n    math::{gcd, MOD as M},\n    last::last as end,\n}";
        scratch.write("library/lib.rs", &format!("{modules}pub use {start}{group};\n"));
        for (body, expected) in
            [("", ""), ("Dsu::new();", "dsu"), ("gcd(M);", "math"), ("end()", "last")]
        {
            assert_eq!(kept(&scratch, body), expected, "{start} {body}");
        }
    }
}

#[test]
fn a_format_may_name_a_width_after_its_zero() {
    let scratch = library("widths");
    let root = "pub mod c;\npub mod last; // for: Last\npub use self::{c::WIDTH};\n";
    scratch.write("library/lib.rs", root);
    scratch.write("library/c.rs", "pub const WIDTH: usize = 5;");
    for format in ["{:0WIDTH$}", "{0:+#0WIDTH$x}", "{:0>WIDTH$}"] {
        assert_eq!(kept(&scratch, &format!("println!(\"{format}\", 0)")), "c", "{format}");
    }
}

#[test]
fn a_group_may_have_the_library_itself() {
    let scratch = library("group with self");
    let export = |paths: &str| {
        let root = format!("pub mod dsu;\npub mod math;\npub use self::{{{paths}}};\n");
        scratch.write("library/lib.rs", &root);
    };
    export("dsu::{self as sets}, math::gcd");
    for (body, expected) in [("", ""), ("gcd(1);", "math"), ("sets::Dsu::new();", "dsu")] {
        assert_eq!(kept(&scratch, body), expected, "{body}");
    }

    // Only a new Rust compiles this one, and only with its braces. So its text is checked.
    export("self as all, dsu::Dsu, math::gcd");
    scratch.write("main.rs", "fn main() { common_io::all::gcd(1); }");
    let uses = "pub use self::{self as all};\npub use self::math::gcd;\n}";
    assert!(scratch.refresh().unwrap().contains(uses), "{}", scratch.main());
}

#[test]
fn any_other_item_of_lib_rs_that_keeps_a_module_gets_a_warning() {
    let scratch = library("loose items");
    for item in ["pub type Sets = dsu::Dsu;", "pub use self::dsu as sets;"] {
        scratch.write("library/lib.rs", &format!("pub mod dsu;\npub mod last;\n{item}\n"));
        assert_eq!(kept(&scratch, ""), "dsu");
        let warnings = scratch.warnings().unwrap();
        assert!(warnings.len() == 1 && warnings[0].contains("`dsu` is pasted into every problem"));
        assert!(warnings[0].contains("lib.rs"));
        kept(&scratch, "dsu::Dsu::new();");
        assert_eq!(scratch.warnings(), Ok(Vec::new()));
    }
}

#[test]
fn a_module_in_a_folder_gets_that_warning_only_if_lib_rs_keeps_the_folder_too() {
    let scratch = library("loose paths");
    scratch.write("library/geo/mod.rs", "pub mod cmp;\npub fn area() {}\n");
    scratch.write("library/geo/cmp.rs", "pub fn max(a: u8, _: u8) -> u8 { a }");
    let root = "pub mod geo;\npub fn f() -> u8 { std::cmp::max(1, 2) }\n";
    scratch.write("library/lib.rs", root);
    for body in ["", "geo::area()"] {
        kept(&scratch, body);
        assert_eq!(scratch.warnings(), Ok(Vec::new()), "{body}");
    }
    scratch.write("library/lib.rs", &root.replace("std::", "geo::"));
    assert!(scratch.warnings().unwrap().concat().contains("`geo::cmp` is pasted into every"));
}

#[test]
fn a_module_that_is_written_out_in_lib_rs_is_trimmed_too() {
    let scratch = library("inline");
    let root = "pub mod dsu;\npub mod math;\npub mod last;
pub mod prelude {
    pub use super::{dsu::Dsu, math::gcd};
}
pub mod macros {
    #[macro_export]
    macro_rules! end { () => { $crate::last::last() } }
}
";
    scratch.write("library/lib.rs", root);
    for (body, expected) in [
        ("", ""),
        ("use self::common_io::prelude::*; gcd(1);", "dsu math prelude"),
        ("end!()", "last macros"),
    ] {
        assert_eq!(kept(&scratch, body), expected, "{body}");
        assert_eq!(scratch.warnings(), Ok(Vec::new()));
    }

    let root = format!("{root}pub use self::prelude::*;\n");
    scratch.write("library/lib.rs", &root);
    assert_eq!(kept(&scratch, ""), "dsu math prelude");
    assert!(scratch.warnings().unwrap().concat().contains("`mod prelude { // for: WORD"));
    scratch.write("library/lib.rs", &root.replace("prelude {", "prelude { // for: Dsu gcd"));
    assert_eq!(kept(&scratch, ""), "");
}

#[test]
fn a_module_that_puts_something_in_a_link_section_is_kept_in_doubt() {
    let scratch = library("sections");
    let code = "#[used]\n#[cfg_attr(target_os = \"linux\", link_section = \".init_array\")]\n\
                static START: extern \"C\" fn() = start;\nextern \"C\" fn start() {}\n";
    scratch.write("library/setup.rs", code);
    for root in [&*format!("pub mod setup {{\n{code}}}\n"), "pub mod setup;\n"] {
        scratch.write("library/lib.rs", root);
        assert_eq!(kept(&scratch, ""), "setup");
        assert!(scratch.warnings().unwrap().concat().contains("acts on the whole program"));
    }
}

#[test]
fn what_a_kept_modules_macro_uses_is_kept() {
    let scratch = library("macros");
    let root = std::fs::read_to_string(scratch.0.join("library/lib.rs")).unwrap();
    scratch.write("library/lib.rs", &root.replace("pub mod last", "#[macro_use]\npub mod last"));
    let code =
        "macro_rules! call { ($it:expr) => { $it.extra() } }\npub fn f() { call!(super::Io) }";
    scratch.write("library/last.rs", code);
    assert_eq!(kept(&scratch, "last::f()"), "base extra helper last");
}

#[test]
fn a_path_from_the_crate_asks_for_what_it_names_and_no_more() {
    let scratch = library("crate paths");
    let code = "pub fn f(_: u8) { crate::dsu::Dsu::new(); }
        #[macro_export]
        macro_rules! least { ($a:expr) => { $crate::gcd($a) } }";
    scratch.write("library/last.rs", code);
    // As a method, `low` would ask for `bits`.
    assert_eq!(kept(&scratch, "let low = 1; last::f(least!(low))"), "dsu math last");
    assert_eq!(kept(&scratch, ""), "");
}

#[test]
fn the_block_follows_the_solution() {
    let scratch = library("follows");
    let modules = |old: &str, new: &str| {
        scratch.write("main.rs", &scratch.main().replacen(old, new, 1));
        scratch.refresh().unwrap().matches("pub mod ").count() - 1
    };
    assert_eq!(modules("", ""), 0);
    assert_eq!(modules("{}", "{ common_io::gcd(1); }"), 1);
    assert_eq!(modules("common_io::gcd(1);", ""), 0, "the old block counted as a use");
    assert_eq!(modules("fn main", "mod util;\nfn main"), 8, "util.rs may use any of them");
}

#[test]
fn a_file_of_tests_keeps_only_what_it_uses() {
    let scratch = library("tests");
    let modules = |item: &str| {
        scratch.write("main.rs", &format!("fn main() {{}}\n#[cfg(test)]\n{item}"));
        let warnings = scratch.warnings().unwrap().concat();
        (scratch.main().matches("pub mod ").count() - 1, warnings.contains("not trimmed"))
    };
    assert_eq!(modules("mod tests;"), (8, true));
    scratch.write("tests.rs", "mod more;\n#[test]\nfn f() { crate::common_io::gcd(1); }");
    assert_eq!(modules("mod tests;"), (1, false));
    scratch.write("tests/more.rs", "use crate::common_io::dsu;");
    assert_eq!(modules("mod tests;"), (2, false));
    for item in
        ["#[path = \"a.rs\"]\nmod tests;", "mod a { mod tests; }", "include!(\"tests.rs\");"]
    {
        assert_eq!(modules(item), (8, true), "{item}");
    }
}
