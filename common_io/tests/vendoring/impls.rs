//! Modules that a problem needs only for an `impl`.

use super::trimming::kept;
use super::Scratch;

/// A library of the modules `a`, `b` and `c`.
fn library(name: &str, modules: [&str; 3]) -> Scratch {
    let scratch = Scratch::new(name);
    scratch.write("library/lib.rs", "pub mod a;\npub mod b;\npub mod c;\n");
    for (name, code) in ["a", "b", "c"].iter().zip(modules) {
        scratch.write(&format!("library/{name}.rs"), code);
    }
    scratch
}

#[test]
fn a_namesake_of_the_trait_does_not_hide_the_type() {
    let add = "type Output = u8; fn add(self, _: Self) -> u8 { 0 }";
    let by_a_macro = format!(
        "use std::ops::Add as Plus;
        macro_rules! give {{ ($name:ident) => {{ impl $name for P {{ {add} }} }} }}
        give!(Plus);"
    );
    for (namesake, block, expression) in [
        ("pub struct Add;", &*format!("impl std::ops::Add for P {{ {add} }}"), "P + P"),
        (
            "pub trait Sum {}",
            "impl std::iter::Sum for P { fn sum<I>(_: I) -> P { P } }",
            "Some(P).into_iter().sum::<P>()",
        ),
        (
            "pub enum Index {}",
            "impl std::ops::Index<u8> for P { type Output = u8; fn index(&self, _: u8) -> &u8 { &0 } }",
            "P[0]",
        ),
        ("macro_rules! make { ($name:ident) => { pub struct $name; } }\nmake!(Max);", &by_a_macro, "P + P"),
    ] {
        let block = format!("use super::b::P;\n{block}");
        let scratch = library("namesakes", [namesake, "pub struct P;", &block]);
        assert_eq!(kept(&scratch, &format!("use self::b::P; let _ = {expression};")), "b c");
        assert_eq!(kept(&scratch, ""), "", "{block}");
    }
}

#[test]
fn an_impl_that_takes_its_modules_own_type_waits_for_that_module() {
    let matrix = "pub struct Matrix;
        impl std::ops::Mul<Matrix> for super::a::Mint { type Output = (); fn mul(self, _: Matrix) {} }";
    let scratch = library("operands", ["pub struct Mint;", matrix, ""]);
    assert_eq!(kept(&scratch, "let _ = a::Mint;"), "a");
}

#[test]
fn an_impl_in_a_third_module_brings_both_sides_unless_it_has_a_note() {
    let block = "impl super::a::Key for super::b::Mint {}";
    let scratch = library("third", ["pub trait Key {}", "pub struct Mint;", block]);
    let (only_mint, only_key) = ("let _ = b::Mint;", "let _: Option<&dyn a::Key> = None;");
    for code in [only_mint, only_key] {
        assert_eq!(kept(&scratch, code), "a b c", "{code}");
        assert_eq!(scratch.warnings(), Ok(Vec::new()));
    }
    scratch.write("library/lib.rs", "pub mod a;\npub mod b;\npub mod c; // for: Key\n");
    assert_eq!(kept(&scratch, only_mint), "b");
    assert_eq!(kept(&scratch, "let _: &dyn a::Key = &b::Mint;"), "a b c");
}

#[test]
fn braces_in_a_header_are_a_doubt() {
    let mint =
        "pub struct Mint<const M: u32>;\nimpl Mint<{ 3 + 4 }> { pub fn new() -> Self { Mint } }";
    for header in [
        "impl Mint<{ 3 + 4 }>",
        "impl<const M: u32> Mint<M> where Mint<{ 3 + 4 }>: Sized",
        "impl Pow for Mint<7> {}\npub trait Pow: Into<Mint<{ 3 + 4 }>>",
    ] {
        let (public, export) = match header.contains("trait") {
            true => ("", "pub use self::b::Pow;"),
            false => ("pub", ""),
        };
        let power = format!("use super::a::Mint;\n{header} {{ {public} fn pow(&self) {{}} }}");
        let scratch = library("braces", [mint, &power, ""]);
        scratch.write("library/lib.rs", &format!("pub mod a;\npub mod b;\n{export}\n"));
        assert_eq!(kept(&scratch, "a::Mint::new().pow()"), "a b", "{header}");
        let warnings = scratch.warnings().unwrap();
        assert!(
            warnings.len() == 1 && warnings[0].contains("`b` is pasted in case"),
            "{warnings:?}"
        );
    }
    // Neither the type's own module nor an empty body is in doubt.
    assert_eq!(kept(&library("braces", [mint, "impl super::a::Mint<7> {}", ""]), ""), "");
}
