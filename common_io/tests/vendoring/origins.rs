//! Each line of a block is traced to its line in the library.

use super::vendor::block::{self, Layout};
use super::{Scratch, SOLUTION};
use std::fs;
use std::path::Path;

/// A line of the block, and where the script says that it came from.
struct Traced {
    text: String,
    file: String,
    line: usize,
}

fn traced_lines(solution: &str, library: &Path) -> Vec<Traced> {
    let fresh = block::fresh(&Layout::of(solution).unwrap(), None, library).unwrap();
    let block = fresh.text.lines().skip_while(|line| !line.starts_with("// BEGIN")).skip(1);
    let traced = block.zip(fresh.origins()).filter_map(|(text, origin)| {
        let file = origin?.file.strip_prefix(library).unwrap().to_str()?.replace('\\', "/");
        Some(Traced { text: text.trim().into(), file, line: origin?.line })
    });
    traced.collect()
}

#[test]
fn no_comment_test_or_trimmed_module_shifts_a_line() {
    let scratch = Scratch::new("origins");
    let root = "//! Docs.\nmod idle;\n\n#[macro_use]\nmod part;\n#[allow(unused)]\n\
                pub use self::{\n    idle::g,\n    // Ours.\n    part::{f,\n    A},\n};\n";
    let part = "\u{feff}/* Two\n   lines. */ pub fn f() {\n\n\n    // Caf\u{e9}.\n    \
                let _ = \"// \u{e9}\"; // Gone.\n}\n#[cfg(test)]\nmod tests {\n}\npub struct A; // End";
    scratch.write("library/idle.rs", "pub fn g() {}\n");
    let expected = [
        "lib.rs:4 #[macro_use]",
        "lib.rs:5 mod part {",
        "part.rs:2 pub fn f() {",
        "part.rs:6 let _ = \"// \u{e9}\";",
        "part.rs:7 }",
        "part.rs:11 pub struct A;",
        "lib.rs:5 }",
        "lib.rs:6 #[allow(unused)]",
        "lib.rs:10 pub use self::part::{f,",
        "lib.rs:11 A};",
    ];
    for line_end in ["\n", "\r\n"] {
        scratch.write("library/lib.rs", &root.replace('\n', line_end));
        scratch.write("library/part.rs", &part.replace('\n', line_end));
        let solution = "fn main() { common_io::f() }";
        let lines = traced_lines(solution, &scratch.0.join("library"));
        let show = |Traced { text, file, line }: &Traced| format!("{file}:{line} {text}");
        assert_eq!(lines.iter().map(show).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn each_line_of_our_library_stands_where_it_is_said_to() {
    let scratch = Scratch::new("our origins");
    let library = scratch.0.join("library");
    super::copy_our_library(&library);
    let lines = traced_lines(&format!("mod may_use_any_of_it;\n{SOLUTION}"), &library);
    assert!(lines.len() > 1000, "only {} lines", lines.len());
    for Traced { text, file, line } in lines {
        let source = fs::read_to_string(library.join(&file)).unwrap();
        let there = source.lines().nth(line - 1).unwrap().trim();
        let is_a_brace_of_a_module = there.contains("mod ") && text.ends_with(['{', '}']);
        assert!(there.starts_with(&text) || is_a_brace_of_a_module, "{file}:{line} is not {text}");
    }
}
