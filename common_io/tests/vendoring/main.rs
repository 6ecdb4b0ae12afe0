//! The vendoring script's rules, on scratch files, and the programs that it makes.

#[allow(dead_code)]
#[path = "../../vendor.rs"]
mod vendor;

#[path = "../support/paths.rs"]
mod paths;

mod benches;
mod blocks;
mod builds;
mod clashes;
mod impls;
mod items;
mod linked;
mod origins;
mod own_modules;
mod programs;
mod recipes;
mod saves;
mod sources;
mod stack;
mod trimming;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const SOLUTION: &str = "fn main() {}\n";

/// Copies the real library to `folder`. Its `lib.rs` loses whatever a user has added for their own
/// modules, so that those cannot sway a test.
fn copy_our_library(folder: &Path) {
    use vendor::block::{piece, source};
    paths::copy("src".as_ref(), folder);
    let root = fs::read_to_string("src/lib.rs").unwrap();
    let code = source::skeleton(&root);
    let is_ours = |item: &str| {
        let words = source::words(item).skip_while(|it| !["mod", "use"].contains(&it.text));
        let first = words.skip(1).find(|word| word.text != "self");
        let is_ours = |name| name == "std" || piece::is_io(&format!("{name}::"));
        first.map_or(item.contains("#!["), |word| is_ours(word.text))
    };
    let mut ours = String::new();
    for item in source::items(&code).into_iter().filter(|item| is_ours(&code[item.clone()])) {
        // To the end of the line, for the note.
        let start = item.end - code[item.clone()].trim_start().len();
        let end = root[item.end..].find('\n').map_or(root.len(), |len| item.end + len + 1);
        ours += &root[start..end];
    }
    fs::write(folder.join("lib.rs"), ours).unwrap();
}

/// Returns the script's warnings.
fn refresh(main: &Path, library: &Path) -> Result<Vec<String>, String> {
    let mut warnings = Vec::new();
    vendor::refresh(main, library, &mut |warning| warnings.push(warning)).map(|()| warnings)
}

/// A library and a `main.rs` in a folder of their own.
struct Scratch(PathBuf);

impl Scratch {
    fn new(name: &str) -> Scratch {
        let scratch = Scratch(paths::scratch(&format!("vendoring/{name}")));
        scratch.write("library/lib.rs", "//! Docs.\n\nmod part; // for: main\n");
        scratch.write("library/part.rs", "/// Docs.\npub fn one() -> u8 {\n    1 // Dropped.\n}\n");
        scratch.write("main.rs", SOLUTION);
        scratch
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.0.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn main(&self) -> String {
        self.read("main.rs")
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.join(name)).unwrap()
    }

    fn refresh(&self) -> Result<String, String> {
        self.warnings().map(|_| self.main())
    }

    fn warnings(&self) -> Result<Vec<String>, String> {
        refresh(&self.0.join("main.rs"), &self.0.join("library"))
    }

    /// Panics unless `main.rs` is sound by itself, with warnings denied.
    fn type_check(&self) {
        assert_eq!(self.errors_in("2015"), "");
    }

    /// What the compiler has against `main.rs` by itself, in this `edition`.
    fn errors_in(&self, edition: &str) -> String {
        let mut rustc = Command::new("rustc");
        rustc.args(["-O", "-Dwarnings", "--emit=metadata", "main.rs", "--edition", edition]);
        let built = rustc.current_dir(&self.0).output().unwrap();
        assert!(built.status.success() || !built.stderr.is_empty(), "rustc failed in silence");
        String::from_utf8(built.stderr).unwrap()
    }

    /// The reason for a refusal, which must leave the file alone.
    fn refusal(&self) -> String {
        let before = self.main();
        let message = self.refresh().expect_err(&before);
        assert_eq!(self.main(), before);
        message
    }
}
