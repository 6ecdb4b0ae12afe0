//! A `main.rs` that links the library, and the file to paste that is made from it.

use super::{refresh, Scratch};
use std::fs;
use std::path::PathBuf;

const MAIN: &str = "round1/a/src/main.rs";
const PASTE: &str = "round1/a/target/main.rs";
const HEADING: &str = "// Generated from round1/a/src/main.rs. Edit that file, and paste this one.";
const SOLUTION: &str = "fn main() {\n    common_io::part::one();\n}\n";
const LINK: &str = "\
#[allow(dead_code, unused_imports)]
#[path = \"../../../common_io/src/lib.rs\"]
mod common_io;
";

fn linked(name: &str) -> Scratch {
    let scratch = Scratch::new(&format!("linked {name}"));
    scratch.write("common_io/src/lib.rs", "pub mod part;\npub mod spare;\n");
    scratch.write("common_io/src/part.rs", "pub fn one() {}\n");
    scratch.write("common_io/src/spare.rs", "pub fn two() {}\n");
    scratch
}

impl Scratch {
    fn build(&self, main: &str) -> Result<Vec<String>, String> {
        self.write(MAIN, main);
        refresh(&self.0.join(MAIN), &self.0.join("common_io/src"))
    }

    /// The file to paste that this `main`, which must be left alone, gives.
    fn paste_file(&self, main: &str) -> Option<String> {
        let _ = self.build(main);
        assert_eq!(self.read(MAIN), main);
        fs::read_to_string(self.0.join(PASTE)).ok()
    }

    /// The files beside the file to paste, oldest first.
    fn kept_edits(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.0.join(PASTE).parent().unwrap()).unwrap();
        let mut files: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
        files.retain(|file| !file.ends_with("main.rs"));
        files.sort();
        files
    }
}

#[test]
fn the_file_to_paste_is_the_users_text_with_a_trimmed_block() {
    let scratch = linked("paste");
    scratch.build(SOLUTION).unwrap();
    let expected = scratch.read(MAIN);
    assert!(expected.contains("fn one") && !expected.contains("fn two"));

    let main = format!("{SOLUTION}\n{LINK}");
    for main in [
        format!("\u{feff}{}", main.replace('\n', "\r\n")),
        main.replace("]\n", "] ").replace("path = ", "path=").replace("mod ", "pub mod "),
        main.trim_end().to_string(),
        main,
    ] {
        let paste = scratch.paste_file(&main).unwrap();
        let (heading, rest) = paste.split_once('\n').unwrap();
        assert!(heading.starts_with(HEADING), "{heading}");
        assert_eq!(rest, expected, "{main}");
    }
}

#[test]
fn the_block_takes_the_links_place_and_its_other_attributes() {
    let scratch = linked("place");
    scratch.write("common_io/src/lib.rs", "#[macro_use]\nmod part;\n");
    scratch.write("common_io/src/part.rs", "macro_rules! one { () => {} }\n");
    let link = LINK.replace("mod common_io;\n", "#[macro_use]\nmod common_io;");
    let on_one_line = format!("// A comment.\n{}", link.replace('\n', " "));
    for start in [link.clone() + " ", link + "\n", on_one_line] {
        let main = start + "fn main() { one!(); }";
        scratch.write("main.rs", &scratch.paste_file(&main).unwrap());
        scratch.type_check();
    }
}

#[test]
fn a_file_to_paste_that_is_too_large_or_needs_another_gets_a_warning() {
    let scratch = linked("warned");
    for (line, phrase) in [
        (format!("// {}", "x".repeat(50_000)), "stop at 50,000"),
        ("mod util;".into(), "`mod util;`"),
    ] {
        let warnings = scratch.build(&format!("{line}\n{SOLUTION}{LINK}")).unwrap();
        assert!(matches!(&warnings[..], [warning] if warning.contains(phrase)), "{warnings:?}");
    }
}

#[test]
fn a_typo_does_not_hide_the_link() {
    let scratch = linked("typo");
    for typo in ["\"", "{", "}", "/*"] {
        let main = format!("{SOLUTION}{typo}\n{LINK}");
        assert!(scratch.paste_file(&main).unwrap().contains(&format!("{SOLUTION}{typo}\n")));
    }
}

#[test]
fn a_build_that_cannot_make_the_file_removes_the_old_one() {
    let scratch = linked("stale");
    scratch.write("common_io/src/spare.rs", "const A: u8 = include!(\"a\");\n");
    let good = format!("{SOLUTION}{LINK}");
    for (bad, phrase) in [
        (good.replace("part::one", "spare::two"), Some("spare.rs:1: cannot vendor")),
        (good.replace("../../../", "../../"), Some("does not lead to")),
        (good.replace("#[path", "// #[path"), Some("needs a `#[path]`")),
        (LINK.to_string(), None),
        (String::new(), None),
    ] {
        assert!(scratch.paste_file(&good).is_some());
        assert_eq!(scratch.paste_file(&bad), None, "{bad}");
        match (scratch.build(&bad), phrase) {
            (Err(message), Some(phrase)) => assert!(message.contains(phrase), "{message}"),
            (outcome, _) => assert_eq!((outcome, phrase), (Ok(Vec::new()), None)),
        }
    }
}

#[test]
fn deleting_the_link_puts_the_block_in_place() {
    let scratch = linked("kept");
    assert!(scratch.paste_file(&format!("{SOLUTION}{LINK}")).is_some());
    scratch.build(SOLUTION).unwrap();
    assert!(scratch.read(MAIN).contains("fn one") && !scratch.0.join(PASTE).exists());

    scratch.write(PASTE, "mine");
    scratch.build(SOLUTION).unwrap();
    assert_eq!(scratch.read(PASTE), "mine");
}

#[test]
fn a_file_with_a_block_is_not_linked() {
    let scratch = linked("both");
    scratch.build(SOLUTION).unwrap();
    let main = format!("#[cfg(any())]\n{LINK}{}", scratch.read(MAIN));
    scratch.write("common_io/src/part.rs", "pub fn three() {}\n");
    scratch.build(&main).unwrap();
    assert!(scratch.read(MAIN).contains("fn three") && !scratch.0.join(PASTE).exists());
}

#[test]
fn each_edit_of_the_file_to_paste_is_kept_and_pointed_out() {
    let scratch = linked("edited");
    let main = format!("{SOLUTION}{LINK}");
    let paste = scratch.paste_file(&main).unwrap();
    let edits: [Vec<u8>; 9] = [
        paste.replace("one();", "one(); mended();").into(),
        paste.replace("fn one", "fn mended").into(),
        paste.replacen('\n', " Mine.\n", 1).into(),
        format!("{HEADING} Mine.\n{SOLUTION}").into(),
        format!("{HEADING}\n{SOLUTION}// Mine.").into(),
        format!("// Mine.\n{paste}").into(),
        [paste.as_bytes(), b"// Caf\xe9."].concat(),
        SOLUTION.into(),
        SOLUTION.into(),
    ];
    for edit in &edits {
        fs::write(scratch.0.join(PASTE), edit).unwrap();
        let warnings = scratch.build(&main).unwrap();
        assert_eq!((warnings.len(), scratch.read(PASTE)), (1, paste.clone()));
        let kept = scratch.kept_edits().pop().unwrap();
        let names = [kept.file_name().unwrap().to_str().unwrap(), MAIN];
        assert!(names.iter().all(|name| warnings[0].contains(name)), "{warnings:?}");
        assert_eq!(scratch.build(&main), Ok(Vec::new()));
    }
    let kept = scratch.kept_edits().into_iter().map(|file| fs::read(file).unwrap());
    assert_eq!(kept.collect::<Vec<_>>(), edits);
}

#[test]
fn an_edit_is_kept_when_the_file_to_paste_is_removed() {
    let good = format!("{SOLUTION}{LINK}");
    for next in [SOLUTION, LINK, &good.replace("../../../", "../../")] {
        let scratch = linked("edited and removed");
        let edit = scratch.paste_file(&good).unwrap() + "// Mine.";
        scratch.write(PASTE, &edit);
        scratch.write(MAIN, next);
        let (main, library) = (scratch.0.join(MAIN), scratch.0.join("common_io/src"));
        let mut warnings = String::new();
        let _ = super::vendor::refresh(&main, &library, &mut |warning| warnings += &warning);
        assert!(warnings.contains("is kept in") && !scratch.0.join(PASTE).exists(), "{next}");
        assert_eq!(fs::read_to_string(&scratch.kept_edits()[0]).unwrap(), edit);
    }
}

#[test]
fn a_file_to_paste_that_shows_no_edit_is_replaced_in_silence() {
    let scratch = linked("untouched");
    let paste = scratch.paste_file(&format!("{SOLUTION}{LINK}")).unwrap();
    for old in [&paste, paste.trim_end()] {
        for line_end in ["\n", "\r\n"] {
            scratch.write(PASTE, &old.replace('\n', line_end));
            assert_eq!(scratch.build(&format!("// New.\n{SOLUTION}{LINK}")), Ok(Vec::new()));
            assert!(scratch.read(PASTE).contains("// New.") && scratch.kept_edits().is_empty());
        }
    }
}
