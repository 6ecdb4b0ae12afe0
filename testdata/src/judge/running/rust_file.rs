//! A Rust file, built alone with bare `rustc` as an online judge builds it.
//!
//! For a linked problem, that is the file to paste. Its source is built only to explain a failure.

use super::line_map::LineMap;
use super::linked_source::LinkedSource;
use super::places::Places;
use super::rustc::{Checks, Profile, Rustc};
use crate::cli::{complain, misuse, warn_about, CheckOptions, Error, RunOptions};
use crate::vendor;
use crate::vendor::block::{self, clashes, Layout, Link};
use crate::vendor::rewrite::paste_file;
use crate::workspace::{crates, from_here, shown, storage, Task};
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::{fs, io};
use testdata::building::{Crate, Executable, Workspace};

/// For a file to paste that does not build, when its source does.
const TRIMMING_HINT: &str = "\
The problem builds with the whole library, so trimming may have left out a module that it needs. \
A note in lib.rs keeps one: `mod NAME; // for: main`.";

pub struct RustFile {
    /// The file whose text is built, and what the compiler sees of it as `main.rs`.
    path: PathBuf,
    copy: Vec<u8>,
    pub places: Places,
    /// What the file is made from, if it is a file to paste.
    source: Option<LinkedSource>,
    rustc: Rustc,
    work_folder: PathBuf,
}

pub struct PasteFile<'a> {
    pub path: &'a Path,
    /// Whether the file holds what was built, and its source would still give that.
    pub is_as_judged: bool,
}

pub struct CheckedBuild {
    pub executable: Executable,
    pub checks: Checks,
}

/// What becomes of an unedited block in a file that is not a problem's `main.rs`.
#[derive(Clone, Copy, PartialEq)]
pub enum OldBlock {
    /// For the program under judgement, which must build as it stands.
    Keep,
    /// For a helper, which may have been copied from a `main.rs` that used less of the library.
    Refresh,
}

impl RustFile {
    /// The file that is submitted for `member`. The block is refreshed here and not by Cargo, which
    /// may take another clone's build in a shared target folder for this one's.
    pub fn of_crate(task: &Task, options: &RunOptions, member: &Crate) -> Result<RustFile, Error> {
        let workspace = task.context.workspace()?;
        let (main, library) = (workspace.main_rs(member), workspace.library());
        // The script finds the crate's folder from this path, so that must keep its `src`.
        let path = Some(from_here(&main)).filter(|it| it.ends_with("src/main.rs")).unwrap_or(&main);
        let library = from_here(&library);
        let text = fs::read_to_string(path).unwrap_or_default();
        let mut warn = warn_about(&member.name);
        let rustc = Rustc::new(Some(member), options);
        let Some(link) = Link::find(&text) else {
            if workspace.vendors(member) {
                vendor::refresh(path, library, &mut warn).map_err(Error)?;
            }
            let copy = storage::read_whole(path)?;
            return Ok(RustFile::new(task, rustc, path, copy, LineMap::Identity));
        };
        let source = LinkedSource::new(path, &link, library);
        let paste = vendor::refresh_linked(path, &link, library, &mut warn).map_err(Error)?;
        let Some(paste) = paste else {
            // A typo may have hidden it. The options are for the file to paste, and there is none.
            let rustc = Rustc::of_crate(member);
            source.check(&rustc, &task.context.work_folder)?;
            return Err(source.failure(&rustc, "it has no `fn main`"));
        };
        let lines = LineMap::new(&text, &paste_file::heading(path, library), &paste);
        let file = RustFile::new(task, rustc, path, paste.text.into(), lines);
        Ok(RustFile { path: paste_file::path(path), source: Some(source), ..file })
    }

    /// Whether a command's first `word` is a file to build. A script, with its `#!` line, is not.
    pub fn is_named_by(word: &OsStr) -> bool {
        let path = Path::new(word);
        let is_script =
            || path.is_file() && fs::read(path).is_ok_and(|text| text.starts_with(b"#!/"));
        path.extension().is_some_and(|extension| extension == "rs") && !is_script()
    }

    /// A file that a command names. Either file of a linked problem stands for that problem, whose
    /// file to paste is refreshed. Any other is left as it is, but its copy gets a block in place of
    /// a link, or if it uses `common_io` and has none.
    pub fn at(
        task: &Task,
        options: &RunOptions,
        path: &Path,
        old_block: OldBlock,
    ) -> Result<RustFile, Error> {
        let owner = crates::with_file(task.context, path);
        if let Some(member) = owner {
            let main = fs::read_to_string(task.context.workspace()?.main_rs(member));
            if main.is_ok_and(|text| Link::find(&text).is_some()) {
                return RustFile::of_crate(task, options, member);
            }
        }
        let bytes = storage::read_whole(path)?;
        let text = String::from_utf8_lossy(&bytes);
        let library = || task.context.workspace().map(Workspace::library);
        let wants_a_block = |layout: &Layout| match layout.block {
            "" => text.contains("common_io::"),
            _ => old_block == OldBlock::Refresh && library().is_ok(),
        };
        let fresh = match (Link::find(&text), Layout::of(&text)) {
            (Some(link), _) => Some(link.with_a_block("", &library()?)),
            (None, Ok(layout)) if wants_a_block(&layout) => {
                Some(block::fresh(&layout, None, &library()?))
            }
            _ => None,
        };
        let rustc = Rustc::new(owner.or(task.member().ok()), options);
        let fresh = fresh.transpose().map_err(Error)?;
        // The script's other warnings are about pasting the file.
        let warnings = fresh.iter().flat_map(|it| it.warnings.clone());
        warnings.filter(|it| it.starts_with(clashes::UNCHECKED)).for_each(warn_about(&shown(path)));
        Ok(match fresh {
            Some(fresh) if fresh.text != text => {
                let lines = LineMap::new(&text, "", &fresh);
                RustFile::new(task, rustc, path, fresh.text.into(), lines)
            }
            _ => RustFile::new(task, rustc, path, bytes, LineMap::Identity),
        })
    }

    /// The `lines` lead from the `copy` back to the file at `path`.
    fn new(task: &Task, rustc: Rustc, path: &Path, copy: Vec<u8>, lines: LineMap) -> RustFile {
        let (places, work_folder) = (Places::new(path, lines), task.context.work_folder.clone());
        RustFile { path: path.into(), copy, places, source: None, rustc, work_folder }
    }

    /// The file to submit, if the user edits another. It is looked at afresh, since an editor may
    /// have saved or built since the copy was made.
    pub fn paste_file(&self) -> Option<PasteFile<'_>> {
        let from_the_source = self.source.as_ref()?.paste().map(String::into_bytes);
        let is_the_copy = |text: Option<Vec<u8>>| text.as_ref() == Some(&self.copy);
        let is_as_judged = is_the_copy(from_the_source) && is_the_copy(fs::read(&self.path).ok());
        Some(PasteFile { path: &self.path, is_as_judged })
    }

    /// Passes on all that the compiler says.
    pub fn build(&self) -> Result<Executable, Error> {
        let built = self.compile(Profile::Plain).map_err(|it| self.failure(&it.to_string()))?;
        if !built.warnings.is_empty() {
            complain(&format!("{}\n", self.places.translate_diagnostics(&built.warnings)));
        }
        Ok(built)
    }

    /// Builds in silence, with as many checks as it can. Debug code may build only under Cargo, and
    /// that must not hide an overflow.
    pub fn build_with_checks(&self, profile: fn(Checks) -> Profile) -> Option<CheckedBuild> {
        [Checks::All, Checks::OverflowOnly].into_iter().find_map(|checks| {
            let executable = self.compile(profile(checks)).ok()?;
            Some(CheckedBuild { executable, checks })
        })
    }

    fn compile(&self, profile: Profile) -> io::Result<Executable> {
        self.rustc.compiler(profile).build(&self.copy, &self.work_folder)
    }

    fn failure(&self, why: &str) -> Error {
        let (name, why) = (shown(&self.path), self.places.translate_diagnostics(why));
        let message = format!("cannot build {name} alone, with {}: {why}", self.rustc.edition);
        // Modules that are not pasted need not build with another compiler or edition.
        let source = self.source.as_ref().filter(|_| !self.rustc.is_chosen);
        match source.map(|source| source.check(&self.rustc, &self.work_folder)) {
            Some(Err(in_the_source)) => in_the_source,
            Some(Ok(())) => Error(format!("{message}\n{TRIMMING_HINT}")),
            None => Error(message),
        }
    }
}

/// Fails if `--rustc` or `--edition` is given, and no Rust file is to be built. `helpers` are the
/// commands that `options` does not have.
pub fn check_compiler_options(
    options: &RunOptions,
    helpers: &[&Option<Vec<OsString>>],
) -> Result<(), Error> {
    let Some(program) = &options.command else { return Ok(()) };
    let mut commands: Vec<&Vec<OsString>> = helpers.iter().copied().flatten().collect();
    commands.push(program);
    if let CheckOptions::Custom(_, checker) = &options.check {
        commands.push(checker);
    }
    let is_a_rust_file = |command: &&Vec<OsString>| RustFile::is_named_by(&command[0]);
    if options.chooses_a_compiler() && !commands.iter().any(is_a_rust_file) {
        return Err(misuse("--rustc and --edition are for a Rust file, not for a command"));
    }
    Ok(())
}
