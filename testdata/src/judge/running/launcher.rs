//! A command that is ready to be run, as often as need be.

use super::panic::Panic;
use super::process::{self, Purpose, Record, RunLimits};
use super::rust_file::{OldBlock, RustFile};
use crate::cli::{Error, RunOptions};
use crate::workspace::Task;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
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
    NewPanic {
        place: String,
        message: Vec<String>,
    },
    /// The plain run's panic, which had its place in std, and now has the user's.
    SamePanicTraced {
        place: String,
        is_in_std: bool,
    },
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

    /// The file to submit, if the user edits another.
    pub fn paste_file(&self) -> Option<&Path> {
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
        let panic = Panic::find(&record.stderr);
        let before = panic.as_ref().map(|panic| record.stderr[..panic.at].trim_ascii_end());
        let mut lines = text::excerpt(before.unwrap_or(&record.stderr), 5);
        if let Some(Panic { place, message, .. }) = panic {
            lines.push(format!("panicked at {place}:"));
            lines.extend(message);
        }
        match &self.build {
            Some(build) => lines.iter().map(|line| build.file.places.translate(line)).collect(),
            None => lines,
        }
    }

    /// All of the program's stderr. Its places are translated, unless they are right as they stand.
    pub fn stderr_in_full(&self, record: &Record) -> Vec<u8> {
        let places = self.build.as_ref().map(|build| &build.file.places);
        let Some(places) = places.filter(|places| places.has_moved_lines()) else {
            return record.stderr.clone();
        };
        let mut translated = Vec::new();
        for chunk in record.stderr.utf8_chunks() {
            translated.extend(places.translate(chunk.valid()).bytes());
            translated.extend(chunk.invalid());
        }
        translated
    }

    /// Builds the program with checks, and runs it on `input`. Gives what that adds to the `plain`
    /// run.
    pub fn recheck(&self, input: &[u8], limits: RunLimits, plain: &Record) -> Option<Recheck> {
        let file = &self.build.as_ref()?.file;
        let panic_of = |program: Executable| {
            let words = [&[program.path().into()], &self.words[1..]].concat();
            let run =
                process::execute(&words, Purpose::Backtrace, input, limits, &self.work_folder);
            Panic::find(&run.ok()?.stderr)
        };
        let panic = panic_of(file.build_with_checks()?)?;
        // An overflow in `sum` or `pow` has its place in std, which is of no use to the user.
        let is_in_the_copy = |place: &str| file.places.line_of(place).is_some();
        let in_the_copy = panic.innermost(is_in_the_copy);
        let place = file.places.translate_place(in_the_copy.unwrap_or(&panic.place));
        if Panic::find(&plain.stderr).is_none_or(|plain| plain.place != panic.place) {
            return Some(Recheck::NewPanic { place, message: panic.message });
        }
        let is_in_std = !is_in_the_copy(&panic.place);
        (is_in_std && in_the_copy.is_some())
            .then_some(Recheck::SamePanicTraced { place, is_in_std })
    }
}
