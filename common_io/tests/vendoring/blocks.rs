//! Which blocks are replaced, and which are left.

use super::{Scratch, SOLUTION};
use std::fs;

/// A block in format 1, as users' files hold it.
/// Every later script must still take it for an unedited one.
const STORED: &str = "\
// BEGIN common_io: generated, do not edit. Checksum 38f771fc6cf57568
#[allow(dead_code, unused_imports, clippy::all)]
#[rustfmt::skip]
pub mod common_io {
mod part {
pub fn one() -> u8 {
\t1 // Kept.
}
}

}
// END common_io
";

/// The block that the scratch library gives.
fn fresh(scratch: &Scratch) -> String {
    scratch.write("main.rs", SOLUTION);
    scratch.refresh().unwrap().strip_prefix(&format!("{SOLUTION}\n")).unwrap().into()
}

#[test]
fn a_file_with_no_block_gets_one_without_comments() {
    let scratch = Scratch::new("first");
    let block = fresh(&scratch);
    let expected = STORED.replace(" // Kept.", "").replace("}\n\n}", "}\n}");
    let expected = expected.replace("rustfmt::skip", "cfg_attr(any(), rustfmt::skip)");
    assert_eq!(block.split_once('\n').unwrap().1, expected.split_once('\n').unwrap().1);
    scratch.write("main.rs", "fn main() {} // No line end");
    assert_eq!(scratch.refresh().unwrap(), format!("fn main() {{}} // No line end\n\n{block}"));
}

#[test]
fn a_half_written_file_is_left_alone() {
    let scratch = Scratch::new("half");
    for text in ["", "use std::io;\nfn ma", "// fn main() {}\n", STORED] {
        scratch.write("main.rs", text);
        assert_eq!(scratch.refresh().unwrap(), text);
    }
}

#[test]
fn a_stored_block_is_replaced_and_nothing_round_it_changes() {
    let scratch = Scratch::new("stale");
    scratch.write("library/part.rs", "pub fn two() {}\n");
    for above in ["\u{feff}// caf\u{e9}\r\n\t \n", "\u{feff}", ""] {
        let below = "\r\nfn main() {}  ";
        scratch.write("main.rs", &format!("{above}{STORED}{below}"));
        let text = scratch.refresh().unwrap();
        let block = text.strip_prefix(above).unwrap().strip_suffix(below).unwrap();
        assert!(block.starts_with("// BEGIN") && block.ends_with("// END common_io\n"));
        assert!(block.contains("fn two") && !block.contains("fn one"));
    }
    assert_eq!(fs::read_dir(&scratch.0).unwrap().count(), 2, "a draft was left behind");
}

#[test]
fn a_fresh_block_is_not_written_again() {
    let scratch = Scratch::new("fresh");
    let path = scratch.0.join("main.rs");
    let text = SOLUTION.to_string() + &fresh(&scratch);
    for (old, new) in [("", ""), ("\n", "\r\n"), ("\t", "    "), ("\t", "  ")] {
        scratch.write("main.rs", &text.replace(old, new));
        let long_ago = std::time::UNIX_EPOCH + std::time::Duration::from_secs(1 << 30);
        fs::File::options().write(true).open(&path).unwrap().set_modified(long_ago).unwrap();
        scratch.refresh().unwrap();
        assert_eq!(fs::metadata(&path).unwrap().modified().unwrap(), long_ago);
    }
}

#[test]
fn a_crlf_checkout_gets_the_same_block_in_crlf() {
    let scratch = Scratch::new("crlf");
    let block = fresh(&scratch);
    scratch.write("main.rs", SOLUTION);
    for name in ["library/lib.rs", "library/part.rs", "main.rs"] {
        let text = fs::read_to_string(scratch.0.join(name)).unwrap();
        scratch.write(name, &text.replace('\n', "\r\n"));
    }
    assert_eq!(scratch.refresh().unwrap(), format!("{SOLUTION}\n{block}").replace('\n', "\r\n"));
    scratch.write("library/part.rs", "pub fn two() {}\n");
    assert!(!scratch.refresh().unwrap().replace("\r\n", "").contains('\n'));
}

#[test]
fn a_stale_block_whose_tabs_became_spaces_is_replaced() {
    let scratch = Scratch::new("spaces");
    let block = fresh(&scratch);
    for width in 1..=8 {
        scratch.write("main.rs", &(STORED.replace('\t', &" ".repeat(width)) + SOLUTION));
        assert_eq!(scratch.refresh().unwrap(), block.clone() + SOLUTION);
    }
}

#[test]
fn an_edit_inside_the_block_is_never_overwritten() {
    let scratch = Scratch::new("edited");
    for (old, new) in [("1 //", "2 //"), ("Kept", "Mine"), ("}\n//", "}\n\n//"), ("\t", "")] {
        scratch.write("main.rs", &(STORED.replace(old, new) + SOLUTION));
        let message = scratch.refusal();
        assert!(message.contains("has been edited") && message.contains("cargo judge revendor"));
    }
}

#[test]
fn damaged_markers_stop_the_build() {
    let scratch = Scratch::new("damaged");
    let (begin, rest) = STORED.split_once('\n').unwrap();
    let body = rest.strip_suffix("// END common_io\n").unwrap();
    for text in [
        rest.to_string(),
        body.to_string(),
        format!("{begin}\n{body}"),
        format!("// END common_io\n{body}{begin}\n"),
        STORED.repeat(2),
        STORED.replace("generated, ", ""),
        STORED.replace("END common_io", "END common_io, and a note"),
    ] {
        scratch.write("main.rs", &format!("{SOLUTION}{text}"));
        let message = scratch.refusal();
        assert!(message.contains("damaged") && message.contains("cargo judge revendor"), "{text}");
    }
}

#[test]
fn an_exported_macro_may_have_the_name_of_one_of_stds() {
    let scratch = Scratch::new("own dbg");
    let code = "#[macro_export]\nmacro_rules! dbg { ($a:expr) => { $crate::twice!($a) } }
        #[macro_export]\nmacro_rules! twice { ($a:expr) => { [$a, $a] } }";
    scratch.write("library/part.rs", code);
    scratch.write("main.rs", "fn main() { let [_, _] = dbg!(1); }");
    scratch.warnings().unwrap();
    for edition in ["2015", "2021"] {
        assert_eq!(scratch.errors_in(edition), "");
    }
}
