//! A lone Rust file, built as an online judge builds it.

use crate::entry::Entry;
use crate::storage::{self, shown};
use crate::task::Task;
use crate::terminal::{complain, warn};
use crate::trouble::Trouble;
use crate::vendor;
use crate::vendor::block::{Layout, Solution};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{fs, io};
use testdata::building::{Compiler, Executable};

pub struct RustFile {
    /// Its path, for a message. The compiler sees only a copy, called `main.rs`.
    name: String,
    text: Vec<u8>,
    rustc: Option<PathBuf>,
    edition: String,
    work_folder: PathBuf,
}

impl RustFile {
    /// The block is refreshed here and not by Cargo, which may take another clone's build in a
    /// shared target folder for this one's.
    pub fn main_rs(task: &Task, entry: &Entry) -> Result<RustFile, Trouble> {
        let (workspace, member) = (task.home.workspace()?, task.member()?);
        let path = workspace.main_rs(member);
        if workspace.vendors(member) {
            let warnings = vendor::refresh(&path, &workspace.library()).map_err(Trouble)?;
            warn(warnings.iter().map(|warning| format!("{}: {warning}", task.name)));
        }
        RustFile::read(task, entry, &path)
    }

    /// Whether a command's first `word` is a file to build. A script, with its `#!` line, is not.
    pub fn is_named_by(word: &OsStr) -> bool {
        let path = Path::new(word);
        let is_script =
            || path.is_file() && fs::read(path).is_ok_and(|text| text.starts_with(b"#!/"));
        path.extension().is_some_and(|extension| extension == "rs") && !is_script()
    }

    /// Any other file, such as a brute force. It is never changed, but if it uses `common_io` and
    /// has no block, its copy gets one.
    pub fn at(task: &Task, entry: &Entry, path: &Path) -> Result<RustFile, Trouble> {
        let mut file = RustFile::read(task, entry, path)?;
        let text = String::from_utf8_lossy(&file.text);
        let layout = Layout::of(&text).ok().filter(|layout| layout.block.is_empty());
        if let Some(layout) = layout.filter(|_| text.contains("common_io::")) {
            let (solution, library) = (Solution::new(&text, ""), task.home.workspace()?.library());
            file.text =
                vendor::block::fresh(&layout, &solution, &library).map_err(Trouble)?.text.into();
        }
        Ok(file)
    }

    fn read(task: &Task, entry: &Entry, path: &Path) -> Result<RustFile, Trouble> {
        let edition = task.member().map_or("2021", |member| &member.edition);
        Ok(RustFile {
            name: shown(path),
            text: storage::read_whole(path)?,
            rustc: entry.rustc.clone(),
            edition: format!("--edition={}", entry.edition.unwrap_or(edition)),
            work_folder: task.home.work_folder.clone(),
        })
    }

    /// Passes on all that the compiler says.
    pub fn build(&self) -> Result<Executable, Trouble> {
        let RustFile { name, edition, .. } = self;
        let built = self.compile(&[]).map_err(|cause| {
            let cause = self.with_its_path(&cause.to_string());
            Trouble(format!("cannot build {name} alone, with {edition}: {cause}"))
        })?;
        if !built.warnings.is_empty() {
            complain(&format!("{}\n", self.with_its_path(&built.warnings)));
        }
        Ok(built)
    }

    /// The same with overflow checks, debug assertions and line numbers, and in silence.
    pub fn build_with_checks(&self) -> io::Result<Executable> {
        self.compile(&["-Coverflow-checks=on", "-Cdebug-assertions=on", "-Cdebuginfo=1"])
    }

    /// `message` with each place in the copy made a place in the user's file.
    pub fn with_its_path(&self, message: &str) -> String {
        message.replace(" main.rs:", &format!(" {}:", self.name))
    }

    fn compile(&self, more_flags: &[&str]) -> io::Result<Executable> {
        let mut compiler = Compiler::with_flags(&[&["-O", &self.edition], more_flags].concat());
        // Windows sets the size of the stack when a program is linked: 256 MB here.
        if cfg!(all(windows, target_env = "msvc")) {
            compiler.flags.push("-Clink-arg=/STACK:268435456".into());
        } else if cfg!(windows) {
            compiler.flags.push("-Clink-arg=-Wl,--stack,268435456".into());
        }
        compiler.rustc = self.rustc.clone().unwrap_or(compiler.rustc);
        compiler.build(&self.text, &self.work_folder)
    }
}
