//! The vendoring script's rules, on scratch files, and the programs that it makes.

#[allow(dead_code)]
#[path = "../../vendor.rs"]
mod vendor;

#[path = "../support/paths.rs"]
mod paths;

mod blocks;
mod builds;
mod items;
mod linked;
mod own_modules;
mod recipes;
mod saves;
mod sources;
mod trimming;

use std::fs;
use std::path::PathBuf;
use std::process::Command;

const SOLUTION: &str = "fn main() {}\n";

/// A library and a `main.rs` in a folder of their own.
struct Scratch(PathBuf);

impl Scratch {
    fn new(name: &str) -> Scratch {
        let scratch = Scratch(paths::scratch(&format!("vendoring/{name}")));
        scratch.write("library/lib.rs", "//! Docs.\n\nmod part;\n");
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
        vendor::refresh(&self.0.join("main.rs"), &self.0.join("library"))
    }

    /// Panics unless `main.rs` is sound by itself, with warnings denied.
    fn type_check(&self) {
        assert_eq!(self.errors_in("2015"), "");
    }

    /// What the compiler has against `main.rs` by itself, in this `edition`.
    fn errors_in(&self, edition: &str) -> String {
        let mut rustc = Command::new("rustc");
        rustc.args(["-O", "-Dwarnings", "--emit=metadata", "main.rs", "--edition", edition]);
        rustc.current_dir(&self.0);
        String::from_utf8(rustc.output().unwrap().stderr).unwrap()
    }

    /// The reason for a refusal, which must leave the file alone.
    fn refusal(&self) -> String {
        let before = self.main();
        let message = self.refresh().expect_err(&before);
        assert_eq!(self.main(), before);
        message
    }
}
