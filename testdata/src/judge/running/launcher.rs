//! A command that is ready to be run, as often as need be.

use super::panic::Panic;
use super::process::{self, Purpose, Record, RunLimits};
use super::rust_file::{OldBlock, RustFile};
use crate::cli::{Error, RunOptions};
use crate::workspace::Task;
use std::ffi::OsString;
use std::path::PathBuf;
use testdata::building::Executable;
use testdata::text;

pub struct Launcher {
    words: Vec<OsString>,
    work_folder: PathBuf,
    /// `None` unless the judge built the program itself.
    build: Option<Box<Build>>,
}

/// What a build with checks and line numbers shows.
pub enum Recheck {
    NewPanic(Panic),
    /// The plain run's panic, which had its place in std, and now has the user's line.
    SamePanicTraced(Panic),
}

struct Build {
    file: RustFile,
    /// Keeps the built program on the disk.
    _executable: Executable,
}

impl Launcher {
    /// Builds the first of `words` if that is a Rust file.
    pub fn of_command(
        task: &Task,
        options: &RunOptions,
        words: &[OsString],
        old_block: OldBlock,
    ) -> Result<Launcher, Error> {
        match words {
            [file, arguments @ ..] if RustFile::is_named_by(file) => Launcher::of_file(
                task,
                RustFile::at(task, options, file.as_ref(), old_block)?,
                arguments,
            ),
            _ => Ok(Launcher {
                words: words.into(),
                work_folder: task.context.work_folder.clone(),
                build: None,
            }),
        }
    }

    pub fn of_file(task: &Task, file: RustFile, arguments: &[OsString]) -> Result<Launcher, Error> {
        let executable = file.build()?;
        Ok(Launcher {
            words: [&[executable.path().into()], arguments].concat(),
            work_folder: task.context.work_folder.clone(),
            build: Some(Box::new(Build { file, _executable: executable })),
        })
    }

    /// The file to submit, if that is not the one that was built.
    pub fn paste_file(&self) -> Option<PathBuf> {
        self.build.as_ref()?.file.paste_file()
    }

    pub fn run(
        &self,
        arguments: &[OsString],
        input: &[u8],
        limits: RunLimits,
    ) -> Result<Record, Error> {
        let words = [&self.words, arguments].concat();
        process::execute(&words, Purpose::Output, input, limits, &self.work_folder)
    }

    /// A few lines of the program's stderr, and then any panic's place and message.
    pub fn stderr_excerpt(&self, record: &Record) -> Vec<String> {
        let Some(Panic { place, message, at, .. }) = self.panic_in(record) else {
            return text::excerpt(&record.stderr, 5);
        };
        [text::excerpt(record.stderr[..at].trim_ascii_end(), 5), vec![place + ":"], message]
            .concat()
    }

    /// Builds the program with checks, and runs it on `input`. Gives what that adds to the `plain`
    /// run.
    pub fn recheck(&self, input: &[u8], limits: RunLimits, plain: &Record) -> Option<Recheck> {
        let checked = self.build.as_ref()?.file.build_with_checks().ok()?;
        let words = [&[checked.path().into()], &self.words[1..]].concat();
        let record =
            process::execute(&words, Purpose::Backtrace, input, limits, &self.work_folder).ok()?;
        let place_as_printed = |record: &Record| Some(Panic::find(&record.stderr)?.place);
        let panic = self.panic_in(&record)?;
        if place_as_printed(&record) != place_as_printed(plain) {
            return Some(Recheck::NewPanic(panic));
        }
        (panic.place != self.panic_in(plain)?.place).then_some(Recheck::SamePanicTraced(panic))
    }

    fn panic_in(&self, record: &Record) -> Option<Panic> {
        let mut panic = Panic::find(&record.stderr)?;
        let Some(build) = &self.build else { return Some(panic) };
        // An overflow in `sum` or `pow` has its place in std, which is of no use to the user.
        let traced = panic.frames.iter().find_map(|frame| build.file.own_place(frame));
        panic.place = match traced.filter(|_| build.file.own_place(&panic.place).is_none()) {
            Some(place) => format!("panicked at {place}"),
            None => build.file.with_its_path(&panic.place),
        };
        Some(panic)
    }
}
