//! A user's own modules, added to the real library.

use super::{copy_our_library, Scratch};

const START: &str = "#[allow(unused_imports)]\nuse self::common_io::*;\n";
const SUM: &str = "common_io::run(|input, output| output.line(input.read::<u8>()? + 1));";

impl Scratch {
    /// The real library, with `lines` at the foot of its `lib.rs`.
    fn with_the_library(name: &str, lines: &str) -> Scratch {
        let scratch = Scratch::new(name);
        copy_our_library(&scratch.0.join("library"));
        scratch.append("library/lib.rs", lines);
        scratch
    }

    fn append(&self, name: &str, text: &str) {
        self.write(name, &(self.read(name) + text));
    }

    /// Writes and vendors a `main.rs` whose `main` has this `body`. Returns the warnings.
    fn solve(&self, body: &str) -> Result<Vec<String>, String> {
        self.write("main.rs", &format!("fn main() {{ {body} }}\n"));
        self.warnings()
    }
}

#[test]
fn unsafe_is_forbidden_in_our_modules_and_not_in_the_users() {
    let code = "pub fn first(all: &[u8]) -> u8 { unsafe { *all.get_unchecked(0) } }\n";
    let scratch = Scratch::with_the_library("unsafe", "pub mod mine;\n");
    scratch.write("library/mine.rs", code);
    scratch.solve(&format!("common_io::mine::first(&[1]); {SUM}")).unwrap();
    scratch.type_check();

    for ours in ["reading/mod.rs", "run.rs", "shared/mod.rs", "stack.rs", "writing/mod.rs"] {
        scratch.append(&format!("library/{ours}"), code);
    }
    scratch.solve("common_io::run_with_stack(1, |_, _| Ok(()));").unwrap();
    assert_eq!(scratch.errors_in("2015").matches("error: usage of an `unsafe` block").count(), 5);
}

#[test]
fn a_users_module_may_be_called_str() {
    let scratch = Scratch::with_the_library("str", "pub mod str;\n");
    scratch.write("library/str.rs", "pub fn borders() {}\n");
    scratch.solve(&format!("common_io::str::borders(); {SUM}")).unwrap();
    scratch.type_check();
}

/// A module, and a statement that needs it without naming it.
struct Unnamed {
    code: &'static str,
    statement: &'static str,
}

const GLOB: &str = "mod mine;\npub use self::mine::*;\n";

/// The script can tell what asks for these.
const CLEAR: [Unnamed; 13] = [
    Unnamed {
        code: "macro_rules! chmax { ($a:expr, $b:expr) => { $a.max($b) } }\npub(crate) use chmax;",
        statement: "chmax!(1, 2);",
    },
    Unnamed {
        code: "macro_rules! input { () => { 1 } }\npub(crate) use input;",
        statement: "input!();",
    },
    Unnamed { code: "fn gcd() {}\npub(crate) const HALF: u8 = 1;", statement: "HALF;" },
    Unnamed { code: "pub enum Way { Up, Down }\npub use self::Way::*;", statement: "Up;" },
    Unnamed {
        code: "mod inner { pub fn f() {} }\npub use self::inner::f as g;",
        statement: "g();",
    },
    Unnamed {
        code: "pub struct Mi(pub u32);
            macro_rules! op { ($t:ty) => { impl std::ops::Neg for $t {
                type Output = Self;
                fn neg(self) -> Self { self }
            } } }
            op!(Mi);",
        statement: "-Mi(1);",
    },
    Unnamed {
        code: "pub struct Tree;
            impl Tree { pub fn new() -> Tree { Tree } pub fn read(&self) {} }
            pub trait Sized2 { fn len(&self) {} }
            impl Sized2 for Tree {}",
        statement: "Tree::new().len();",
    },
    Unnamed {
        code: "pub trait Low { fn low(&self) {} }
            macro_rules! low { ($($t:ty),*) => { $(impl Low for $t {})* } }
            low!(u8, u32);",
        statement: "1u8.low();",
    },
    Unnamed {
        code: "pub trait Low { fn low(&self) {} }
            macro_rules! give { ($what:ident) => { impl $what for u8 {} } }
            give!(Low);",
        statement: "1u8.low();",
    },
    Unnamed {
        code: "pub trait Number { fn new() {} }
            pub struct Mi;
            macro_rules! give { ($what:path, $t:ty) => { impl $what for $t {} } }
            give!(Unpin, Mi);",
        statement: "Mi;",
    },
    Unnamed {
        code: "#[derive(Clone)] pub struct Edge;
            pub trait Graph { fn add_edge(&mut self, _: usize, _: usize) {} }
            impl Graph for Vec<Vec<Edge>> {}",
        statement: "let mut g = vec![vec![]; 2]; g.add_edge(0, 1);",
    },
    Unnamed {
        code: "#[macro_export]
            macro_rules! debug { ($($a:expr),*) => { $(eprintln!(\"{:?}\", $a);)* } }
            pub struct Mi;
            macro_rules! give { () => {}; ($t:ty) => { impl Unpin for $t {} give!(); } }
            give!(Mi);",
        statement: "debug!(1, 2);",
    },
    Unnamed { code: "pub fn quote() {}\npub mod search {}", statement: "quote();" },
];

/// Modules of which the script cannot tell whether a problem needs them.
const DOUBTFUL: [Unnamed; 6] = [
    Unnamed {
        code: "pub(crate) use std::fmt::Write as _;",
        statement: "String::new().write_str(\"\");",
    },
    Unnamed { code: "pub use std::collections::*;", statement: "HashSet::<u8>::new();" },
    Unnamed {
        code: "macro_rules! make { ($name:ident) => { pub struct $name; } }\nmake!(Made);",
        statement: "Made;",
    },
    Unnamed {
        code: "pub struct Mi;
            macro_rules! blank { ($($t:ty),*) => { $(impl super::Readable for $t {
                fn read_from(_: &mut super::Reader<impl std::io::Read>) -> super::Result<Self> {
                    Err(\"\".into())
                }
            })* } }
            blank!(Mi, bool);",
        statement: "Reader::new(std::io::empty()).read::<bool>();",
    },
    Unnamed {
        code: "impl From<std::fmt::Error> for super::Error {
                fn from(_: std::fmt::Error) -> Self { \"\".into() }
            }",
        statement: "Error::from(std::fmt::Error);",
    },
    Unnamed {
        code: "#[global_allocator]\nstatic HEAP: std::alloc::System = std::alloc::System;",
        statement: "",
    },
];

/// The module that `lib.rs` exports by a glob.
fn library_with(name: &str, code: &str) -> Scratch {
    let scratch = Scratch::with_the_library(name, GLOB);
    scratch.write("library/mine.rs", code);
    scratch
}

/// The modules `a`, `b` and `c`, and a statement that needs them all.
struct Several {
    exports: &'static str,
    modules: [&'static str; 3],
    statement: &'static str,
}

const SEVERAL: [Several; 6] = [
    Several {
        exports: "pub use self::a::*;",
        modules: [
            "pub trait Bits { fn bit(self, at: u8) -> bool; }",
            "impl super::Bits for u64 { fn bit(self, at: u8) -> bool { self >> at & 1 == 1 } }",
            "impl crate::Bits for u8 { fn bit(self, _: u8) -> bool { true } }",
        ],
        statement: "5u64.bit(2); u8::bit(5, 2);",
    },
    // The method has the name of one of std's, and the `impl` does not have it at all.
    Several {
        exports: "pub use self::a::Flip;",
        modules: [
            "pub trait Flip { fn reverse(&self) -> u8 { super::c::SEVEN } }",
            "macro_rules! give { ($t:ty) => { impl super::Flip for $t {} } }\ngive!(Vec<i64>);",
            "pub const SEVEN: u8 = 7;",
        ],
        statement: "let _: u8 = vec![1i64].reverse();",
    },
    Several {
        exports: "pub use self::b::*;",
        modules: [
            "#[derive(Clone)] pub struct Edge;",
            "pub trait Graph { fn add_edge(&mut self) {} }",
            "impl super::Graph for Vec<Vec<super::a::Edge>> {}",
        ],
        statement: "vec![vec![]; 2].add_edge();",
    },
    // The trait is named, and is not exported.
    Several {
        exports: "",
        modules: [
            "pub struct Edge;",
            "pub trait Graph { fn new(&mut self) {} }",
            "pub struct Arc;\nimpl super::b::Graph for Vec<(Arc, super::a::Edge)> {}",
        ],
        statement: "use self::common_io::b::Graph; vec![].new();",
    },
    // Only another module calls the method.
    Several {
        exports: "pub use self::a::*;",
        modules: [
            "pub trait Low { fn low(&self) {} }",
            "impl<T> super::Low for [T] {}",
            "use super::*;\npub fn f() { [1].low() }",
        ],
        statement: "c::f();",
    },
    Several {
        exports: "pub use self::a::*;\npub use self::b::*;",
        modules: [
            "pub trait Small {}",
            "pub trait Twice { fn twice(&self) {} }\nimpl<T: super::Small> Twice for T {}",
            "impl super::Small for u8 {}",
        ],
        statement: "1u8.twice();",
    },
];

fn library_of(name: &str, several: &Several) -> Scratch {
    let lines = format!("pub mod a;\npub mod b;\npub mod c;\n{}\n", several.exports);
    let scratch = Scratch::with_the_library(name, &lines);
    for (name, code) in ["a", "b", "c"].iter().zip(several.modules) {
        scratch.write(&format!("library/{name}.rs"), code);
    }
    scratch
}

#[test]
fn whatever_builds_whole_builds_trimmed() {
    let map = Unnamed {
        code: "pub(crate) use std::collections::HashMap;",
        statement: "HashMap::<u8, u8>::new();",
    };
    for Unnamed { code, statement } in CLEAR.iter().chain(&DOUBTFUL).chain([&map]) {
        let scratch = library_with("used", code);
        scratch.solve(&format!("#![allow(unused)] use self::common_io::*; {statement}")).unwrap();
        assert!(scratch.main().contains("mod mine {"), "{code}");
        assert_eq!(scratch.errors_in("2021"), "", "{code}");
    }
    for several @ Several { statement, .. } in &SEVERAL {
        let scratch = library_of("used", several);
        scratch.write("main.rs", &format!("{START}fn main() {{ {statement} }}\n"));
        assert_eq!(scratch.warnings(), Ok(Vec::new()), "{statement}");
        assert_eq!(scratch.errors_in("2021"), "", "{statement}");
    }
}

#[test]
fn a_macro_that_a_problem_does_not_call_gets_no_warning() {
    let scratch = library_with("uncalled", &[CLEAR[0].code, "pub fn f() {}"].join("\n"));
    scratch.solve("common_io::f();").unwrap();
    assert_eq!(scratch.errors_in("2021"), "");
}

#[test]
fn an_unused_module_costs_nothing() {
    let bare = Scratch::with_the_library("bare", "");
    bare.solve(SUM).unwrap();
    for Unnamed { code, .. } in CLEAR {
        let scratch = library_with("unused", code);
        assert_eq!(scratch.solve(SUM), Ok(Vec::new()), "{code}");
        assert!(scratch.main() == bare.main(), "{code}");
    }
    for several in &SEVERAL {
        let scratch = library_of("unused", several);
        assert_eq!(scratch.solve(SUM), Ok(Vec::new()), "{}", several.statement);
        assert!(scratch.main() == bare.main(), "{}", several.statement);
    }

    // The IO has a `search::` of its own, and takes an `ops::` from std.
    let scratch = Scratch::with_the_library(
        "unused",
        "pub mod search;\npub mod ops;\n#[macro_use]\nmod macros;\n",
    );
    scratch.write("library/search.rs", "pub fn bisect() {}");
    scratch.write("library/ops.rs", "pub fn add() {}");
    scratch.write("library/macros.rs", "macro_rules! debug { () => {} }");
    let body = "common_io::run(|input, _| input.token().map(drop));";
    assert_eq!([scratch.solve(body), bare.solve(body)], [Ok(Vec::new()), Ok(Vec::new())]);
    assert!(scratch.main() == bare.main());
}

#[test]
fn a_module_that_is_kept_in_doubt_is_named_until_a_note_settles_it() {
    for Unnamed { code, .. } in DOUBTFUL {
        let scratch = library_with("doubtful", code);
        let warnings = scratch.solve(SUM).unwrap();
        assert_eq!(warnings.len(), 1, "{code}");
        assert!(warnings[0].contains("`mine` is pasted") && warnings[0].contains("mine; // for:"));

        let root = scratch.read("library/lib.rs");
        scratch.write("library/lib.rs", &root.replace("mod mine;", "mod mine; // for: Mine"));
        assert_eq!(scratch.solve(SUM), Ok(Vec::new()));
        assert!(!scratch.main().contains("mine"), "{code}");
    }
}

#[test]
fn a_note_inside_a_folder_settles_the_folders_doubt_too() {
    let scratch = Scratch::with_the_library("inner note", "pub mod algo;\n");
    scratch.write("library/algo/mod.rs", "pub mod heap;\n");
    scratch.write("library/algo/heap.rs", DOUBTFUL[5].code);
    let warnings = scratch.solve(SUM).unwrap();
    assert!(warnings.len() == 1 && warnings[0].contains("`algo"), "{warnings:?}");
    scratch.write("library/algo/mod.rs", "pub mod heap; // for: Heap\n");
    assert_eq!(scratch.solve(SUM), Ok(Vec::new()));
    assert!(!scratch.main().contains("algo"));
    scratch.solve("struct Heap;").unwrap();
    assert!(scratch.main().contains("global_allocator"));
}

#[test]
fn a_users_line_in_one_of_our_modules_may_use_theirs() {
    for line in ["use super::mine::help;", "use super::*;", "use crate::common_io::mine::help;"] {
        let scratch = library_with("from the io", "pub fn help() {}");
        scratch.append("library/run.rs", &format!("{line}\npub fn helped() {{ help() }}"));
        scratch.solve(SUM).unwrap();
        scratch.type_check();
    }
}

#[test]
fn a_module_may_print_floats_its_own_way_once_ours_is_deleted() {
    let scratch = Scratch::with_the_library("floats", "pub mod money; // for: main\n");
    let code = "impl super::Printable for f64 {
        fn print_then(&self, to: &mut super::Writer<impl std::io::Write>, end: u8) -> super::Result<()> {
            super::Fixed(*self, 2).print_then(to, end)
        }
    }";
    scratch.write("library/money.rs", code);
    let body = "common_io::run(|_, output| output.line(0.5));";
    scratch.solve(body).unwrap();
    assert!(scratch.errors_in("2021").contains("conflicting implementations"));

    let writing = scratch.read("library/writing/mod.rs");
    scratch.write("library/writing/mod.rs", &writing.replace("mod floats;", ""));
    scratch.solve(body).unwrap();
    scratch.type_check();
}

#[test]
fn the_warning_of_a_large_file_says_what_takes_the_room() {
    let scratch =
        Scratch::with_the_library("room", "pub mod table;\npub mod small;\npub mod idle;\n");
    scratch.write("library/table/mod.rs", "pub mod rows;\n");
    scratch.write(
        "library/table/rows.rs",
        &format!("pub const A: &str = \"{}\";", "x".repeat(30_000)),
    );
    scratch.write("library/small.rs", "pub fn f() {}\n");
    scratch.write("library/idle.rs", "pub fn g() {}\n");
    let body = format!("common_io::table::rows::A; common_io::small::f(); {SUM}");
    let warning = scratch.solve(&body).unwrap().concat();

    let total = scratch.main().replace('\n', "\r\n").len();
    let solution = format!("fn main() {{ {body} }}\r\n").len();
    let (table, small) = (30_064, 35);
    let io = total - solution - table - small;
    let expected = format!(
        "the file to paste has {total} bytes with CRLF line ends, and some judges stop at 50,000: \
         the solution has {solution}, the IO {io}, `table` {table}, `small` {small}."
    );
    assert_eq!(warning, expected);
}
