//! A `main.rs` that links the library, and the file to paste that is made from it.

use super::{vendor, Scratch};
use std::fs;

const MAIN: &str = "round1/a/src/main.rs";
const PASTE: &str = "round1/a/target/main.rs";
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
        vendor::refresh(&self.0.join(MAIN), &self.0.join("common_io/src"))
    }

    /// The file to paste that this `main`, which must be left alone, gives.
    fn paste_file(&self, main: &str) -> Option<String> {
        let _ = self.build(main);
        assert_eq!(self.read(MAIN), main);
        fs::read_to_string(self.0.join(PASTE)).ok()
    }
}

#[test]
fn the_file_to_paste_is_the_users_text_with_a_trimmed_block() {
    let scratch = linked("paste");
    scratch.build(&format!("{SOLUTION}// common_io: trim\n")).unwrap();
    let heading = "// Generated from round1/a/src/main.rs. Edit that file, and paste this one.\n";
    let expected = heading.to_string() + &scratch.read(MAIN);
    assert!(expected.contains("fn one") && !expected.contains("fn two"));

    let main = format!("{SOLUTION}\n{LINK}");
    for main in [
        format!("{SOLUTION}// common_io: trim\n\n{LINK}"),
        format!("\u{feff}{}", main.replace('\n', "\r\n")),
        main.replace("]\n", "] ").replace("path = ", "path=").replace("mod ", "pub mod "),
        main.trim_end().to_string(),
        main,
    ] {
        assert_eq!(scratch.paste_file(&main).as_ref(), Some(&expected), "{main}");
    }
}

#[test]
fn the_block_takes_the_links_place_and_its_other_attributes() {
    let scratch = linked("place");
    scratch.write("common_io/src/lib.rs", "#[macro_use]\nmod part;\n");
    scratch.write("common_io/src/part.rs", "macro_rules! one { () => {} }\n");
    let link = LINK.replace("mod common_io;\n", "#[macro_use]\nmod common_io;");
    for main in [link.clone() + " fn main() { one!(); }", link + "\nfn main() { one!(); }"] {
        scratch.write("main.rs", &scratch.paste_file(&main).unwrap());
        scratch.type_check();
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
