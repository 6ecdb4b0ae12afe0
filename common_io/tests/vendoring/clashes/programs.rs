//! Small programs, sorted by whether a solution's name changes what a module computes.

/// The foot of `lib.rs`, the module `pw`, and a solution's items. The library's `pw::f()` is 1.
#[derive(Clone, Copy, Debug)]
pub struct Program {
    pub root: &'static str,
    pub module: &'static str,
    pub solution: &'static str,
}

impl Program {
    pub const fn root(self, root: &'static str) -> Program {
        Program { root, ..self }
    }

    pub const fn module(self, module: &'static str) -> Program {
        Program { module, ..self }
    }

    pub const fn solution(self, solution: &'static str) -> Program {
        Program { solution, ..self }
    }
}

pub const CONSTANT: Program = Program {
    root: "pub const MOD: u64 = 1;",
    module: "pub fn f() -> u64 { crate::MOD }",
    solution: "const MOD: u64 = 2;",
};
pub const FUNCTION: Program = Program {
    root: "pub fn gcd() -> u64 { 1 }",
    module: "pub fn f() -> u64 { crate::gcd() }",
    solution: "fn gcd() -> u64 { 2 }",
};
const TWO_CONSTANTS: Program = CONSTANT.root(
    "pub mod a { pub const MOD: u64 = 1; } pub mod b { pub const MOD: u64 = 2; }
    pub use self::a::MOD;",
);
const MACRO: Program = Program {
    root: "mod m { macro_rules! gcd { () => { 1 } } pub(crate) use gcd; } pub(crate) use m::gcd;",
    module: "pub fn f() -> u64 { crate::gcd!() }",
    solution: FUNCTION.solution,
};
pub const TYPE: Program = Program {
    root: "pub struct Mint(u8);",
    module: "pub fn f() -> usize { std::mem::size_of::<crate::Mint>() }",
    solution: "#[derive(Clone)] struct Mint(u16);",
};
pub const GLOB: Program = CONSTANT.module("use crate::*; pub fn f() -> u64 { MOD }");
pub const METHOD: Program = Program {
    root: "pub trait Bits { const N: u64 = 1; fn n(&self) -> u64 { 1 } fn m() -> u64 { 1 } }
        impl Bits for u8 {}",
    module: "use crate::*; pub fn f() -> u64 { 0u8.n() }",
    solution: "trait Bits { const N: u64 = 2; fn n(&self) -> u64 { 2 } fn m() -> u64 { 2 } }
        impl Bits for u8 {}",
};
const CURED: Program = CONSTANT.root("pub extern crate self as common_io; pub const MOD: u64 = 1;");

/// In each of these, `pw::f()` would be 2.
pub const REFUSED: &[Program] = &[
    // Ways of taking a name.
    CONSTANT,
    CONSTANT.module("macro_rules! m { () => { $crate::MOD } } pub fn f() -> u64 { m!() }"),
    CONSTANT.module("use crate::MOD; pub fn f() -> u64 { MOD }"),
    CONSTANT.module("use crate::{pw::{f as g}, MOD as M}; pub fn f() -> u64 { M }"),
    GLOB,
    CONSTANT.module("pub fn f() -> u64 { use crate::{*}; (0..MOD).count() as u64 }"),
    CONSTANT.module("use crate::*; pub fn f() -> String { format!(\"{MOD}\") }"),
    CONSTANT.module(
        "use crate::*; mod a { use super::*; pub const B: u64 = MOD; }
        pub fn f() -> u64 { a::B }",
    ),
    CONSTANT.module("use crate::*; fn g() { const MOD: u8 = 0; } pub fn f() -> u64 { MOD | 0 }"),
    FUNCTION.module(
        "use crate::*;
        pub fn f() -> u64 { let gcd = Some(0).map(|_| gcd()); gcd.unwrap() }",
    ),
    FUNCTION.module(
        "use crate::*;
        pub fn f() -> u64 { if 2 == None.unwrap_or_else(gcd) || false { 2 } else { 1 } }",
    ),
    FUNCTION.module(
        "use crate::*; trait T { fn gcd() -> u64 { gcd() } } impl T for u8 {}
        pub fn f() -> u64 { u8::gcd() }",
    ),
    FUNCTION.module(
        "use crate::*; struct S<T>(T); impl S<[u8; 1]> { fn gcd() -> u64 { gcd() } }
        pub fn f() -> u64 { S::gcd() }",
    ),
    Program {
        root: "pub mod graph { pub const A: u64 = 1; }",
        module: "use crate::*; fn g(graph: u64) -> u64 { graph::A } pub fn f() -> u64 { g(0) }",
        solution: "mod graph { pub const A: u64 = 2; }",
    },
    CONSTANT.module(
        "use crate::*; mod a { pub const B: u64 = super::MOD; }
        pub fn f() -> u64 { a::B }",
    ),
    Program {
        root: "pub const W: usize = 1;",
        module: "use crate::*; pub fn f() -> usize { format!(\"{:W$}\", 1).len() }",
        solution: "const W: usize = 2;",
    },
    CONSTANT
        .module("#[macro_export] macro_rules! m { () => { $crate::MOD } } pub use super::*;")
        .solution("const MOD: u64 = 2; mod pw { pub fn f() -> u64 { crate::m!() } }"),
    // Other names for the root.
    CURED.module("use super::*; pub fn f() -> u64 { common_io::MOD }"),
    CURED.module("use super::common_io as root; pub fn f() -> u64 { root::MOD }"),
    CURED.module("pub fn f() -> u64 { crate::common_io::common_io::MOD }"),
    CONSTANT
        .root("extern crate self as common_io; const MOD: u64 = 1; const A: u64 = common_io::MOD;")
        .module("pub fn f() -> u64 { super::A }"),
    CONSTANT.module("extern crate self as mine; pub fn f() -> u64 { mine::MOD }"),
    CONSTANT.module("use crate as root; pub fn f() -> u64 { root::MOD }"),
    METHOD.module("extern crate self as mine; use self::mine::*; pub fn f() -> u64 { 0u8.n() }"),
    CONSTANT.solution(
        "use crate as me; me::a::m!();
        mod a { macro_rules! m { () => { const MOD: u64 = 2; } } pub(crate) use m; }",
    ),
    CONSTANT.solution(
        "extern crate self as me; use me::a::m; m!();
        mod a { macro_rules! n { () => { const MOD: u64 = 2; } } pub(crate) use n as m; }",
    ),
    // Ways of taking a trait's item, with no name.
    METHOD,
    METHOD.module("use crate::*; pub fn f() -> u64 { u8::m() }"),
    METHOD.module("use crate::*; pub fn f() -> u64 { u8::N }"),
    METHOD.solution("trait Mine { fn n(self) -> u64; } impl Mine for u8 { fn n(self) -> u64 { 2 } }"),
    // Ways in which the root has it.
    CONSTANT.root("macro_rules! m { ($it:ident) => { pub const $it: u64 = 1; } } m!(MOD);"),
    Program {
        root: "pub use std::cmp::*;",
        module: "pub fn f() -> u64 { crate::min(1, 2) }",
        solution: "fn min(_: u64, b: u64) -> u64 { b }",
    },
    CONSTANT.root("const MOD: u64 = 1;"),
    TWO_CONSTANTS,
    CONSTANT.root("mod a { pub const B: u64 = 1; } pub use self::{a::B as MOD};"),
    CONSTANT.root(
        "mod a { pub mod b { pub const MOD: u64 = 1; } pub use self::b::*; }
        pub use a::*;",
    ),
    CONSTANT
        .root("pub enum E { A, MOD } pub use self::E::*;")
        .module("pub fn f() -> u64 { crate::MOD as u64 }"),
    // Ways in which the solution has it.
    CONSTANT.solution("macro_rules! m { ($it:ident) => { const $it: u64 = 2; } } m!(MOD);"),
    CONSTANT
        .root("pub const MOD: u64 = 1; #[macro_export] macro_rules! m { () => { const MOD: u64 = 2; } }")
        .solution("m!();"),
    TYPE,
    TYPE.root(
        "pub mod modint { pub struct ModInt7(u8); } pub mod other { pub struct Mint(u16); }
        pub use self::modint::ModInt7 as Mint;",
    )
    .solution("use common_io::other::Mint;"),
    CONSTANT.solution("pub(crate) static MOD: u64 = 2;"),
    CONSTANT.solution("mod a { pub const B: u64 = 2; } use a::{B as MOD};"),
    TWO_CONSTANTS.solution("mod a { pub const MOD: u64 = 2; } use a::MOD;"),
    TWO_CONSTANTS.solution("use self::common_io::b::MOD;"),
    CONSTANT
        .root("pub const MOD: u64 = 1; pub const B: u64 = 2;")
        .solution("use common_io::B as MOD;"),
    FUNCTION,
    Program {
        root: "pub fn max(a: u64, _: u64) -> u64 { a }",
        module: "pub fn f() -> u64 { crate::max(1, 2) }",
        solution: "use std::cmp::{max, min};",
    },
    Program {
        root: "pub mod consts { pub const E: f64 = 1.0; }",
        module: "pub fn f() -> u64 { crate::consts::E as u64 }",
        solution: "use std::f64::consts::{self}; mod a { fn consts() {} }",
    },
    Program {
        root: "pub type Int = u8;",
        module: "pub fn f() -> usize { std::mem::size_of::<crate::Int>() }",
        solution: "struct Int { it: u16 }",
    },
    MACRO.solution("#[macro_export] macro_rules! gcd { () => { 2 } }"),
    MACRO.solution("macro_rules! two { () => { 2 } } use two as gcd;"),
];

/// In each of these, it is 1.
pub const ALLOWED: &[Program] = &[
    // The module does not take the name from `crate::`.
    CONSTANT.module("pub fn f() -> u64 { super::MOD } // crate::MOD"),
    CONSTANT.module("use super::*; use crate::pw; pub fn f() -> u64 { MOD }"),
    CONSTANT.module("pub fn f() -> u64 { 1 } #[cfg(test)] use crate::MOD;"),
    CONSTANT
        .root("pub const MOD: u64 = 1; pub mod idle { const A: u64 = crate::MOD; }")
        .module("pub fn f() -> u64 { 1 }"),
    CONSTANT.module("use crate::*; const MOD: u64 = 1; pub fn f() -> u64 { MOD }"),
    CONSTANT.module("use crate::*; use super::MOD; pub fn f() -> u64 { MOD }"),
    CONSTANT.module(
        "use crate::*; fn g<const MOD: u64>() -> u64 { MOD }
        pub fn f() -> u64 { g::<1>() }",
    ),
    CONSTANT.module("use crate::*; enum E { A, MOD } pub fn f() -> u64 { E::MOD as u64 }"),
    CONSTANT.module("mod a { use crate::*; } use super::*; pub fn f() -> u64 { MOD }"),
    CONSTANT.module(
        "use crate::*; mod a { use super::super::*; pub const B: u64 = MOD; }
        pub fn f() -> u64 { a::B }",
    ),
    FUNCTION.module(
        "use crate::*; struct S { gcd: u64 } impl S { fn gcd(&self) -> u64 { self.gcd } }
        pub fn f() -> u64 { S { gcd: 1 }.gcd() }",
    ),
    TYPE.module(
        "use crate::*; fn g<Mint>() -> usize { std::mem::size_of::<Mint>() }
        pub fn f() -> usize { g::<u8>() }",
    ),
    CONSTANT.module("pub fn f() -> u64 { crate::common_io::MOD } use crate::pw;"),
    CONSTANT
        .root("extern crate self as common_io; pub const MOD: u64 = 1;")
        .module("use crate::*; pub fn f() -> u64 { common_io::MOD }"),
    CONSTANT.module(
        "use crate::*; struct S<const MOD: u64>;
        impl<const MOD: u64> S<MOD> { fn g() -> u64 { MOD } }
        pub fn f() -> u64 { S::<1>::g() }",
    ),
    CONSTANT.module(
        "use crate::*; macro_rules! m { ($MOD:expr) => { { fn h() -> u64 { $MOD } h() } } }
        pub fn f() -> u64 { m!(1) }",
    ),
    CURED.module("use crate::*; pub fn f() -> u64 { common_io::MOD * crate::common_io::MOD }"),
    CURED.module("use super::*; pub fn f() -> u64 { common_io::MOD }").solution(""),
    CONSTANT
        .module("pub fn f() -> u64 { crate::common_io::MOD } use crate::pw;")
        .solution("extern crate self as me; const MOD: u64 = 2; const A: u64 = me::MOD;"),
    // The method is the library's.
    METHOD.solution(""),
    METHOD
        .module("#[macro_export] macro_rules! m { () => { <u8 as $crate::Bits>::m() } } pub fn f() -> u64 { 1 }")
        .solution("fn g() -> u64 { m!() }"),
    // The root does not have it.
    CONSTANT.root("").solution("const MOD: u64 = 1;"),
    CONSTANT
        .root(
            "mod a { const MOD: u64 = 0; pub use super::b::*; } mod b { pub use super::a::*; }
        pub use a::*;",
        )
        .solution("const MOD: u64 = 1;"),
    // The solution's top level does not have it.
    CONSTANT.solution("fn g() { const MOD: u64 = 2; } mod a { const MOD: u64 = 2; }"),
    CONSTANT.solution(
        "enum E { MOD } struct S<const MOD: u8>;
        impl<const MOD: u8> S<MOD> { const MOD: u8 = 2; }",
    ),
    MACRO.solution("mod a { macro_rules! gcd { () => { 2 } } }"),
    MACRO.solution("macro_rules! gcd { () => { 2 } }"),
    Program {
        root: "use std::fmt::Write as _;",
        module: "use crate::*; pub fn f() -> u64 { let _ = 0; 1 }",
        solution: "use std::io::Write as _;",
    },
    // The solution has the very same item.
    TWO_CONSTANTS.solution("use self::common_io::MOD;"),
    TWO_CONSTANTS.solution("use crate::common_io::{a::MOD};"),
    TWO_CONSTANTS.solution("use a::MOD;"),
    CONSTANT
        .root("pub const MOD: u64 = 1; pub mod prelude { pub use super::MOD; }")
        .solution("use common_io::prelude::MOD;"),
    Program {
        root: "pub use std::cmp::min;",
        module: "pub fn f() -> u64 { crate::min(1, 2) }",
        solution: "use std::cmp::{max, min};",
    },
    // The two are in different namespaces.
    Program {
        root: "pub fn cmp(a: u64, _: u64) -> u64 { a }",
        module: "pub fn f() -> u64 { crate::cmp(1, 2) }",
        solution: "use std::cmp;",
    },
    FUNCTION
        .root("pub mod gcd { pub fn gcd() -> u64 { 1 } } pub use self::gcd::gcd;")
        .module("pub fn f() -> u64 { crate::gcd::gcd() }"),
    FUNCTION
        .root("pub mod gcd { pub fn gcd() -> u64 { 1 } }")
        .module("use crate::gcd; pub fn f() -> u64 { gcd::gcd() }"),
    FUNCTION.module(
        "#[macro_export] macro_rules! gcd { () => { $crate::gcd!(1) }; ($a:expr) => { $a } }
        pub fn f() -> u64 { gcd!() }",
    ),
    MACRO.module("use crate::gcd; pub fn f() -> u64 { gcd!() }"),
    CONSTANT.solution("struct MOD { it: u8 }"),
    Program {
        root: "pub mod io { pub const A: u64 = 1; }",
        module: "pub fn f() -> u64 { crate::io::A }",
        solution: "mod a { pub fn io() {} } use a::io;",
    },
    Program {
        root: "pub mod max { pub const A: u64 = 1; }",
        module: "pub fn f() -> u64 { crate::max::A }",
        solution: "use std::cmp::max; fn g() -> u8 { max(1, 2) }",
    },
];

/// In each of these it is 1 too, but rustc finds a name ambiguous.
pub const REFUSED_THOUGH_RIGHT: &[Program] = &[
    // It looks a variable's name up first, in case that is a constant's.
    FUNCTION.module("use crate::*; pub fn f() -> u64 { let (gcd, _) = (1, 0); gcd }"),
    FUNCTION.module("use crate::*; pub fn f() -> u64 { for gcd in 1.. { return gcd } 0 }"),
    FUNCTION.module("use crate::*; pub fn f() -> u64 { Some(1).map_or(0, |gcd| gcd) }"),
    FUNCTION.module(
        "use crate::*;
        pub fn f() -> u64 { match Some(1) { Some(gcd) => gcd, _ => 0 } }",
    ),
    CONSTANT.module("fn g() -> u64 { crate::MOD } pub fn f() -> u64 { 1 }"),
    CONSTANT.solution("const MOD: u64 = 1;"),
];
