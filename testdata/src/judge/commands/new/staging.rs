//! Making crates in a scratch folder, beside a copy of the root manifest that Cargo adds them to.

use super::template;
use crate::cli::{Error, Form};
use crate::vendor;
use crate::vendor::block::link::ALLOW;
use crate::workspace::crates::comparable;
use std::fs;
use std::path::{Path, PathBuf};
use testdata::building::{succeed, Scratch, Workspace};

/// Names of targets in the workspace, and of std's crates. A binary's would clash with them.
const RESERVED: [&str; 5] = ["judge", "speed", "std", "core", "alloc"];

pub struct Staging<'a> {
    workspace: &'a Workspace,
    /// The folder lies in the root of the workspace, so that a rename can take things out of it.
    folder: Scratch,
    /// The names that a crate cannot have, as `comparable` spells them.
    taken: Vec<String>,
    template: String,
}

impl<'a> Staging<'a> {
    pub fn new(workspace: &'a Workspace) -> Result<Staging<'a>, Error> {
        let template = template::read(workspace)?;
        // The lock file has the dependencies too, but it may be behind.
        let lock = fs::read_to_string(workspace.root.join("Cargo.lock")).unwrap_or_default();
        let locked = lock.lines().filter_map(|line| line.strip_prefix("name = "));
        let crates = workspace.crates()?;
        let names = crates.iter().map(|member| &*member.name).chain(RESERVED);
        let taken = names.chain(locked.map(|it| it.trim_matches('"'))).map(comparable).collect();

        let folder = Scratch::new(&workspace.root)?;
        let manifest = workspace.root.join("Cargo.toml");
        let copy = folder.write("Cargo.toml", &fs::read(&manifest)?)?;
        fs::set_permissions(copy, fs::metadata(manifest)?.permissions())?;
        Ok(Staging { workspace, folder, taken, template })
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Makes a whole crate at the path with these `parts`, and returns its name.
    pub fn add(&mut self, parts: &[&str], form: Form) -> Result<String, Error> {
        let name = self.cargo_new(parts)?;
        self.taken.push(comparable(&name));
        let write = |file: &str, text: &str| {
            self.folder.write(&format!("{}/{file}", parts.join("/")), text.as_bytes())
        };
        let root = "../".repeat(parts.len());
        write("build.rs", &format!("include!(\"{root}common_io/vendor.rs\");\n"))?;
        let manifest = fs::read_to_string(self.path(parts.join("/")).join("Cargo.toml"))?;
        write("Cargo.toml", &(manifest + &targets(&name, &root, form)))?;
        match form {
            Form::BlockInPlace => {
                let main = write("src/main.rs", &self.template)?;
                vendor::refresh(&main, &self.workspace.library(), &mut drop).map_err(Error)?;
            }
            Form::Linked => {
                let path = format!("#[path = \"../{root}common_io/src/lib.rs\"]");
                write(
                    "src/main.rs",
                    &format!("{}\n{ALLOW}\n{path}\nmod common_io;\n", self.template),
                )?;
            }
        }
        Ok(name)
    }

    /// Names the crate after the shortest end of its path that is free, and that Cargo takes.
    fn cargo_new(&self, parts: &[&str]) -> Result<String, Error> {
        let ends = (0..parts.len()).rev().map(|first| parts[first..].join("-"));
        let names = ends.chain([format!("problem-{}", parts.join("-"))]);
        let mut failure = Error("every name for the crate is taken".into());
        for name in names.filter(|name| !self.taken.contains(&comparable(name))) {
            let mut cargo = self.workspace.cargo();
            cargo.args(["new", "--vcs=none", "--name", &name, &parts.join("/")]);
            match succeed(cargo.current_dir(self.folder.path())) {
                Ok(_) => return Ok(name),
                Err(cause) => failure = cause.into(),
            }
        }
        Err(failure)
    }
}

/// The manifest's targets, for the crate with this `name`. `root` leads from it to the workspace's.
fn targets(name: &str, root: &str, form: Form) -> String {
    // Without `path`, the workspace would not load while a killed build has left main.rs aside.
    // Without `bench`, criterion's flags could not pass through `cargo bench`.
    let binary = format!("\n[[bin]]\nname = \"{name}\"\npath = \"src/main.rs\"\nbench = false\n");
    // Under the crate's own name, the library would clash with a module such as `dsu`.
    let library = format!(
        r#"
# Empty. It makes rust-analyzer read the library's folder, which a `#[path]` alone does not.
[lib]
name = "{}_for_editors"
path = "{root}common_io/src/for_editors.rs"
test = false
doctest = false
doc = false
bench = false
"#,
        comparable(name)
    );
    match form {
        Form::BlockInPlace => binary,
        Form::Linked => binary + &library,
    }
}
