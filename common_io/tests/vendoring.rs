//! The vendoring script's rules, on scratch files.

#[allow(dead_code)]
#[path = "../vendor.rs"]
mod vendor;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const SOLUTION: &str = "fn main() {}\n";

/// A library and a `main.rs` in a folder of their own.
struct Scratch(PathBuf);

impl Scratch {
    fn new(name: &str) -> Scratch {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("vendoring").join(name);
        let _ = fs::remove_dir_all(&folder);
        let scratch = Scratch(folder);
        scratch.write("library/lib.rs", "//! Docs.\n\nmod part;\n");
        scratch.write("library/part.rs", "/// Docs.\npub fn one() -> u8 {\n    1 // Kept.\n}\n");
        scratch.write("main.rs", SOLUTION);
        scratch
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.0.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn main(&self) -> String {
        fs::read_to_string(self.0.join("main.rs")).unwrap()
    }

    fn refresh(&self) -> Result<String, String> {
        vendor::refresh(&self.0.join("main.rs"), &self.0.join("library")).map(|()| self.main())
    }

    /// The reason for a refusal, which must leave the file alone.
    fn refusal(&self) -> String {
        let before = self.main();
        let message = self.refresh().expect_err(&before);
        assert_eq!(self.main(), before);
        message
    }

    fn cargo(&self, arguments: &[&str]) -> String {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(arguments).current_dir(&self.0).env("CARGO_TARGET_DIR", self.0.join("target"));
        let output = cargo.env("CARGO_TERM_COLOR", "never").output().unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    }
}

/// A block as users' files hold it. Every later script must still take it for an unedited one.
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

#[test]
fn a_file_with_no_block_gets_one_without_doc_comments() {
    let scratch = Scratch::new("first");
    assert_eq!(scratch.refresh().unwrap(), format!("{SOLUTION}\n{STORED}"));
    scratch.write("main.rs", "// No line end");
    assert_eq!(scratch.refresh().unwrap(), format!("// No line end\n\n{STORED}"));
}

#[test]
fn a_stored_block_is_replaced_and_nothing_round_it_changes() {
    let scratch = Scratch::new("stale");
    scratch.write("library/part.rs", "pub fn two() {}\n");
    for above in ["\u{feff}// caf\u{e9}\r\n\t \n", "\u{feff}", ""] {
        let below = "\r\nfn after() {}  ";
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
    for line_end in ["\n", "\r\n"] {
        scratch.write("main.rs", &STORED.replace('\n', line_end));
        let long_ago = std::time::UNIX_EPOCH + std::time::Duration::from_secs(1 << 30);
        fs::File::options().write(true).open(&path).unwrap().set_modified(long_ago).unwrap();
        scratch.refresh().unwrap();
        assert_eq!(fs::metadata(&path).unwrap().modified().unwrap(), long_ago);
    }
}

#[test]
fn a_crlf_checkout_gets_the_same_block_in_crlf() {
    let scratch = Scratch::new("crlf");
    for name in ["library/lib.rs", "library/part.rs", "main.rs"] {
        let text = fs::read_to_string(scratch.0.join(name)).unwrap();
        scratch.write(name, &text.replace('\n', "\r\n"));
    }
    assert_eq!(scratch.refresh().unwrap(), format!("{SOLUTION}\n{STORED}").replace('\n', "\r\n"));
    scratch.write("library/part.rs", "pub fn two() {}\n");
    assert!(!scratch.refresh().unwrap().replace("\r\n", "").contains('\n'));
}

#[test]
fn an_edit_inside_the_block_is_never_overwritten() {
    let scratch = Scratch::new("edited");
    for (old, new) in [("1 //", "2 //"), ("Kept", "Mine"), ("}\n//", "}\n\n//"), ("\t", "    ")] {
        scratch.write("main.rs", &STORED.replace(old, new));
        let message = scratch.refusal();
        assert!(message.contains("has been edited") && message.contains("delete the whole block"));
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
        scratch.write("main.rs", &text);
        assert!(scratch.refusal().contains("damaged"), "{text}");
    }
}

#[test]
fn source_that_cannot_be_vendored_faithfully_stops_the_build() {
    let scratch = Scratch::new("unfaithful");
    for line in [
        "use crate::one;",
        "macro_rules! m { () => { $crate::one() } }",
        "#[macro_export]",
        "const A: &str = include_str!(\"a\");",
        "const A: &str = include_str ! (\"a\");",
        "const A: &str = env!(\"A\");",
        "const A: bool = !cfg!(test);",
        "#[cfg(test)]",
        "#![cfg(test)]",
        "const A: u32 = line![];",
        "#[path = \"other.rs\"]",
        "mod nested;",
        "mod nested; fn f() {}",
        "const A: &str = \"two\n/// lines\";",
        "const A: &str = r#\"raw\"#;",
        "/** A block. */",
        "const A: char = '\u{e9}';",
        "// END common_io",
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
fn what_only_looks_like_trouble_is_copied_as_it_is() {
    let scratch = Scratch::new("faithful");
    for line in [
        r#"const A: &str = "/// crate:: /* \" mod x;";"#,
        r#"fn f<'a>(_: &'a u8) -> [char; 3] { ['"', '\'', '/'] }"#,
        "const A: u8 = 1; // Not in this crate, it's \"odd.",
        "fn f(line: u8) -> bool { line != 0 && line!=1 }",
        "pub(crate) fn f() {}",
        "mod inner { }",
    ] {
        scratch.write("library/part.rs", &format!("/// Caf\u{e9}.\n{line}\n"));
        assert!(scratch.refresh().unwrap().contains(&format!("mod part {{\n{line}\n}}")), "{line}");
    }
}

#[cfg(unix)]
#[test]
fn a_link_and_its_permissions_survive() {
    use std::os::unix::fs::{symlink, PermissionsExt};
    let scratch = Scratch::new("link");
    let real = scratch.0.join("real.rs");
    fs::rename(scratch.0.join("main.rs"), &real).unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&real, scratch.0.join("main.rs")).unwrap();
    scratch.refresh().unwrap();
    assert!(fs::read_to_string(&real).unwrap().ends_with(STORED));
    assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_new_problem_takes_cargo_new_and_a_copy_of_build_rs() {
    let scratch = Scratch::new("workspace");
    let home = Path::new(env!("CARGO_MANIFEST_DIR"));
    let copy = |from: &Path, to: &str| scratch.write(to, &fs::read_to_string(from).unwrap());
    scratch.write("Cargo.toml", "[workspace]\nmembers = []\nresolver = \"2\"\n");
    copy(&home.join("vendor.rs"), "common_io/vendor.rs");
    for file in fs::read_dir(home.join("src")).unwrap().map(Result::unwrap) {
        copy(&file.path(), &format!("common_io/src/{}", file.file_name().to_string_lossy()));
    }
    scratch.cargo(&["new", "--vcs=none", "fourth"]);
    copy(&home.join("../stl_queue/build.rs"), "fourth/build.rs");
    let main = "fn main() {\n    common_io::run(|_, output| output.line(6 * 7));\n}\n";
    scratch.write("fourth/src/main.rs", main);

    assert_eq!(scratch.cargo(&["run", "-q", "-p", "fourth"]), "42\n");
    scratch.cargo(&["build"]);
    let idle = scratch.cargo(&["build"]);
    assert!(idle.contains("Finished") && !idle.contains("Compiling"), "{idle}");

    let vendored = || fs::read_to_string(scratch.0.join("fourth/src/main.rs")).unwrap();
    let library = fs::read_to_string(home.join("src/lib.rs")).unwrap();
    scratch.write("common_io/src/lib.rs", &(library + "pub fn added() {}\n"));
    scratch.cargo(&["build"]);
    assert!(vendored().starts_with(main) && vendored().contains("fn added"));

    scratch.write("fourth/src/main.rs", &vendored().replace("fn added", "fn mine"));
    let stopped = scratch.cargo(&["build"]);
    assert!(stopped.contains("has been edited") && !stopped.contains("Finished"), "{stopped}");
}
