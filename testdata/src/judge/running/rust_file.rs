//! A Rust file, built with bare `rustc` as an online judge builds it.

use crate::cli::{complain, misuse, warn, CheckOptions, Error, RunOptions};
use crate::vendor;
use crate::vendor::block::{Layout, Link, Solution};
use crate::vendor::rewrite::paste_file;
use crate::workspace::{from_here, shown, storage, Task};
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::{fs, io, thread};
use testdata::building::{Compiler, Executable, Workspace};

#[derive(Clone)]
pub struct RustFile {
    path: PathBuf,
    source: Source,
    rustc: Option<PathBuf>,
    edition: String,
    work_folder: PathBuf,
}

#[derive(Clone)]
enum Source {
    /// The compiler sees only a copy of this text, called `main.rs`.
    Alone(Vec<u8>),
    /// The compiler reads the file and the library where they lie.
    Linked {
        /// What one build leaves for the next.
        cache: PathBuf,
        /// The flag that takes the link's `../` out of the names of the library's files.
        plain_paths: OsString,
    },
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
    /// The block is refreshed here and not by Cargo, which may take another clone's build in a
    /// shared target folder for this one's.
    pub fn main_rs(task: &Task, options: &RunOptions) -> Result<RustFile, Error> {
        let (workspace, member) = (task.context.workspace()?, task.member()?);
        let (path, library) = (workspace.main_rs(member), workspace.library());
        let text = fs::read_to_string(&path).unwrap_or_default();
        let link = Link::find(&text);
        if link.is_some() || workspace.vendors(member) {
            let warnings = vendor::refresh(from_here(&path), from_here(&library)).map_err(Error)?;
            warn(warnings.iter().map(|warning| format!("{}: {warning}", task.name)));
        }
        let source = match link {
            None => Source::Alone(storage::read_whole(&path)?),
            Some(link) => {
                let mut plain_paths = OsString::from("--remap-path-prefix=");
                plain_paths.push(from_here(&path).with_file_name(link.path).with_file_name(""));
                plain_paths.push("=");
                plain_paths.push(from_here(&library));
                let cache = task.context.work_folder.join(".incremental").join(&task.name);
                Source::Linked { cache, plain_paths }
            }
        };
        Ok(RustFile::new(task, options, &path, source))
    }

    /// Whether a command's first `word` is a file to build. A script, with its `#!` line, is not.
    pub fn is_named_by(word: &OsStr) -> bool {
        let path = Path::new(word);
        let is_script =
            || path.is_file() && fs::read(path).is_ok_and(|text| text.starts_with(b"#!/"));
        path.extension().is_some_and(|extension| extension == "rs") && !is_script()
    }

    /// A file that is not a problem's `main.rs`. The file is never changed, but its copy gets a
    /// block in place of a link, or if it uses `common_io` and has none.
    pub fn at(
        task: &Task,
        options: &RunOptions,
        path: &Path,
        old_block: OldBlock,
    ) -> Result<RustFile, Error> {
        let bytes = storage::read_whole(path)?;
        let text = String::from_utf8_lossy(&bytes);
        let library = || task.context.workspace().map(Workspace::library);
        let wants_a_block = |layout: &Layout| match layout.block {
            "" => text.contains("common_io::"),
            _ => old_block == OldBlock::Refresh && library().is_ok(),
        };
        let fresh = match (Link::find(&text), Layout::of(&text)) {
            (Some(link), _) => link.with_a_block("", &library()?),
            (None, Ok(layout)) if wants_a_block(&layout) => {
                let solution = Solution::new(layout.above, layout.below);
                vendor::block::fresh(&layout, &solution, &library()?)
            }
            _ => return Ok(RustFile::new(task, options, path, Source::Alone(bytes))),
        };
        Ok(RustFile::new(task, options, path, Source::Alone(fresh.map_err(Error)?.text.into())))
    }

    fn new(task: &Task, options: &RunOptions, path: &Path, source: Source) -> RustFile {
        let edition = task.member().map_or("2021", |member| &member.edition);
        RustFile {
            path: from_here(path).into(),
            source,
            rustc: options.rustc.clone(),
            edition: format!("--edition={}", options.edition.unwrap_or(edition)),
            work_folder: task.context.work_folder.clone(),
        }
    }

    /// The file to submit in place of this one, if this one is linked.
    pub fn paste_file(&self) -> Option<PathBuf> {
        matches!(self.source, Source::Linked { .. }).then(|| paste_file::path(&self.path))
    }

    /// Passes on all that the compiler says. Fails too if the file to paste does not compile.
    pub fn build(&self) -> Result<Executable, Error> {
        let (built, checked) = thread::scope(|scope| {
            let check = scope.spawn(|| self.check_the_paste_file());
            (self.compile(Profile::Plain), check.join().expect("the check does not panic"))
        });
        let built = built.map_err(|cause| self.failure(&cause))?;
        if !built.warnings.is_empty() {
            complain(&format!("{}\n", self.with_its_path(&built.warnings)));
        }
        checked.map(|()| built)
    }

    /// Builds with overflow checks, debug assertions and line numbers, and in silence.
    pub fn build_with_checks(&self) -> io::Result<Executable> {
        self.compile(Profile::Checked)
    }

    /// `message` with each place in the copy made a place in the user's file.
    pub fn with_its_path(&self, message: &str) -> String {
        match self.source {
            Source::Alone(_) => message.replace(" main.rs:", &format!(" {}:", shown(&self.path))),
            Source::Linked { .. } => message.into(),
        }
    }

    /// `place`, a `FILE:LINE` from a backtrace, as the user knows it. `None` if it is in std.
    pub fn own_place(&self, place: &str) -> Option<String> {
        match (&self.source, place.rsplit_once("main.rs:")) {
            (Source::Alone(_), in_main) => Some(format!("{}:{}", shown(&self.path), in_main?.1)),
            (Source::Linked { .. }, None) if !place.contains("common_io") => None,
            (Source::Linked { .. }, _) => Some(place.trim_start_matches("./").into()),
        }
    }

    fn check_the_paste_file(&self) -> Result<(), Error> {
        let Some(path) = self.paste_file() else { return Ok(()) };
        let file =
            RustFile { source: Source::Alone(storage::read_whole(&path)?), path, ..self.clone() };
        file.compile(Profile::TypeCheck).map(drop).map_err(|cause| file.failure(&cause))
    }

    fn failure(&self, cause: &io::Error) -> Error {
        let how = if matches!(self.source, Source::Alone(_)) { " alone," } else { "" };
        let (name, cause) = (shown(&self.path), self.with_its_path(&cause.to_string()));
        Error(format!("cannot build {name}{how} with {}: {cause}", self.edition))
    }

    fn compile(&self, profile: Profile) -> io::Result<Executable> {
        let mut compiler =
            Compiler::with_flags(&[&["-O", &self.edition], profile.flags()].concat());
        // Windows sets the size of the stack when a program is linked: 256 MB here.
        if cfg!(all(windows, target_env = "msvc")) {
            compiler.flags.push("-Clink-arg=/STACK:268435456".into());
        } else if cfg!(windows) {
            compiler.flags.push("-Clink-arg=-Wl,--stack,268435456".into());
        }
        compiler.rustc = self.rustc.clone().unwrap_or(compiler.rustc);
        match &self.source {
            Source::Alone(text) => compiler.build(text, &self.work_folder),
            Source::Linked { cache, plain_paths } => {
                compiler.flags.push(plain_paths.clone());
                // Other flags would spoil the cache, so each profile has its own.
                let cache = cache.join(format!("{profile:?}"));
                compiler.build_in_place(&self.path, &cache, &self.work_folder)
            }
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
    let is_given = options.rustc.is_some() || options.edition.is_some();
    if is_given && !commands.iter().any(|command| RustFile::is_named_by(&command[0])) {
        return Err(misuse("--rustc and --edition are for a Rust file, not for a command"));
    }
    Ok(())
}

#[derive(Clone, Copy, Debug)]
enum Profile {
    Plain,
    Checked,
    TypeCheck,
}

impl Profile {
    fn flags(self) -> &'static [&'static str] {
        match self {
            Profile::Plain => &[],
            Profile::Checked => &["-Coverflow-checks=on", "-Cdebug-assertions=on", "-Cdebuginfo=1"],
            Profile::TypeCheck => &["--emit=metadata"],
        }
    }
}
