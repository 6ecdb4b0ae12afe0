//! The builds of a Rust file: the plain one, and those with checks, which look for a panic.

use super::panic::Panic;
use super::process::{self, Ending, Purpose, Record, RunLimits};
use super::recheck::Recheck;
use super::rust_file::{CheckedBuild, RustFile};
use super::rustc::{Checks, Profile};
use crate::cli::{Error, MEGABYTE};
use crate::workspace::{Task, MOST_READ};
use std::cell::OnceCell;
use std::ffi::OsString;
use std::path::PathBuf;
use testdata::building::Executable;

/// Room for std to read the debug info when it prints a backtrace, which can take 40 MB.
const BACKTRACE_MEMORY: u64 = 128 * MEGABYTE;

pub struct Builds {
    pub file: RustFile,
    pub plain: Executable,
    /// These two are made once, when first needed. `None` if that failed.
    checked: OnceCell<Option<CheckedBuild>>,
    unoptimised: OnceCell<Option<CheckedBuild>>,
    arguments: Vec<OsString>,
    work_folder: PathBuf,
}

/// What came of a run with checks.
pub enum CheckedRun {
    Finished,
    Panicked(Recheck),
    /// It shows nothing: it was too slow, ran out of stack, or could not be built.
    Unfinished,
}

impl Builds {
    pub fn new(task: &Task, file: RustFile, arguments: &[OsString]) -> Result<Builds, Error> {
        Ok(Builds {
            plain: file.build()?,
            file,
            checked: OnceCell::new(),
            unoptimised: OnceCell::new(),
            arguments: arguments.into(),
            work_folder: task.context.work_folder.clone(),
        })
    }

    /// The checks with which the file builds, if any.
    pub fn checks(&self) -> Option<Checks> {
        self.checked().map(|build| build.checks)
    }

    /// Looks for a panic on an `input` on which the plain build, with these `limits`, ended well.
    pub fn check(&self, input: &[u8], limits: RunLimits) -> CheckedRun {
        let Some(record) = self.run_checked(input, limits) else { return CheckedRun::Unfinished };
        match Panic::find(&record.stderr) {
            Some(panic) => {
                let exact =
                    self.run_unoptimised(input, limits).and_then(|it| Panic::find(&it.stderr));
                CheckedRun::Panicked(Recheck::new(&exact.unwrap_or(panic), &self.file.places))
            }
            None if record.ending == Ending::Exited(0) => CheckedRun::Finished,
            None => CheckedRun::Unfinished,
        }
    }

    /// What the checks add to the `plain` run, which failed on `input` with these `limits`.
    pub fn recheck(&self, input: &[u8], limits: RunLimits, plain: &Record) -> Option<Recheck> {
        let checked = match self.run_unoptimised(input, limits) {
            Some(record) if has_finished_or_panicked(&record) => record,
            _ => self.run_checked(input, limits)?,
        };
        let plain = Panic::find(&plain.stderr);
        Recheck::of(&Panic::find(&checked.stderr)?, plain.as_ref(), &self.file.places)
    }

    fn checked(&self) -> Option<&CheckedBuild> {
        self.checked.get_or_init(|| self.file.build_with_checks(Profile::Checked)).as_ref()
    }

    fn run_checked(&self, input: &[u8], limits: RunLimits) -> Option<Record> {
        // The checks take time.
        self.run(self.checked()?, input, RunLimits { time: limits.wall, ..limits })
    }

    /// Only for a file with modules pasted in: the optimiser merges the calls of a module's
    /// function, and forgets which line made each.
    fn run_unoptimised(&self, input: &[u8], limits: RunLimits) -> Option<Record> {
        if !self.file.places.has_moved_lines() {
            return None;
        }
        let build = || self.file.build_with_checks(Profile::Unoptimised);
        self.run(self.unoptimised.get_or_init(build).as_ref()?, input, limits)
    }

    fn run(&self, build: &CheckedBuild, input: &[u8], limits: RunLimits) -> Option<Record> {
        let words = [&[build.executable.path().into()], &self.arguments[..]].concat();
        // Debug code may print.
        let output = MOST_READ.max(limits.output);
        let limits = RunLimits { memory: limits.memory + BACKTRACE_MEMORY, output, ..limits };
        process::execute(&words, Purpose::Backtrace, input, limits, &self.work_folder).ok()
    }
}

/// On Windows a crash ends in an exit code too, but never in one from 0 to 127. With any other, only
/// a panic's report shows that the program chose it.
fn has_finished_or_panicked(record: &Record) -> bool {
    match record.ending {
        Ending::Exited(0..=127) => true,
        Ending::Exited(_) => Panic::find(&record.stderr).is_some(),
        _ => false,
    }
}
