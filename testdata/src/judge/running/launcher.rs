//! A command that is ready to be run, as often as need be.

use super::panic::Panic;
use super::process::{self, Ending, Purpose, Record, RunLimits};
use super::recheck::Recheck;
use super::rust_file::{OldBlock, PasteFile, RustFile};
use super::rustc::Profile;
use crate::cli::{Error, RunOptions, MEGABYTE};
use crate::workspace::{Task, MOST_READ};
use std::ffi::OsString;
use std::path::PathBuf;
use testdata::building::Executable;
use testdata::text;

/// Room for std to read the debug info when it prints a backtrace, which can take 40 MB.
const BACKTRACE_MEMORY: u64 = 128 * MEGABYTE;

pub struct Launcher {
    words: Vec<OsString>,
    work_folder: PathBuf,
    /// `None` unless the judge built the program itself.
    build: Option<Box<Build>>,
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
    pub fn paste_file(&self) -> Option<PasteFile<'_>> {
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
    /// run, which had these `limits`.
    pub fn recheck(&self, input: &[u8], limits: RunLimits, plain: &Record) -> Option<Recheck> {
        let file = &self.build.as_ref()?.file;
        let run = |profile, time| {
            let program = file.build_with_checks(profile)?;
            let words = [&[program.path().into()], &self.words[1..]].concat();
            // Debug code may print.
            let output = MOST_READ.max(limits.output);
            let memory = limits.memory + BACKTRACE_MEMORY;
            let limits = RunLimits { time, memory, output, ..limits };
            process::execute(&words, Purpose::Backtrace, input, limits, &self.work_folder).ok()
        };
        // The optimiser merges the calls of a module's function, and forgets which line made each.
        let unoptimised =
            file.places.has_moved_lines().then(|| run(Profile::Unoptimised, limits.time));
        let checked = match unoptimised.flatten() {
            Some(record) if has_finished_or_panicked(&record) => record,
            // The checks take time.
            _ => run(Profile::Checked, limits.wall)?,
        };
        let plain = Panic::find(&plain.stderr);
        Recheck::of(&Panic::find(&checked.stderr)?, plain.as_ref(), &file.places)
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
