//! A command that is ready to be run, as often as need be.

use super::builds::Builds;
use super::panic::Panic;
use super::process::{self, Purpose, Record, RunLimits};
use super::rust_file::{OldBlock, PasteFile, RustFile};
use crate::cli::{Error, RunOptions};
use crate::workspace::Task;
use std::ffi::OsString;
use std::path::PathBuf;
use testdata::text;

pub struct Launcher {
    words: Vec<OsString>,
    work_folder: PathBuf,
    builds: Option<Box<Builds>>,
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
                builds: None,
            }),
        }
    }

    pub fn of_file(task: &Task, file: RustFile, arguments: &[OsString]) -> Result<Launcher, Error> {
        let builds = Builds::new(task, file, arguments)?;
        Ok(Launcher {
            words: [&[builds.plain.path().into()], arguments].concat(),
            work_folder: task.context.work_folder.clone(),
            builds: Some(Box::new(builds)),
        })
    }

    /// `None` unless the judge built the program itself.
    pub fn builds(&self) -> Option<&Builds> {
        self.builds.as_deref()
    }

    /// The file to submit, if the user edits another.
    pub fn paste_file(&self) -> Option<PasteFile<'_>> {
        self.builds()?.file.paste_file()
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
        self.excerpt_and_panic(&record.stderr, |before| text::excerpt(before, 5))
    }

    /// What `stderr` has before any panic, as `shorten` gives it, and then that panic's place and
    /// message.
    pub fn excerpt_and_panic(
        &self,
        stderr: &[u8],
        shorten: impl Fn(&[u8]) -> Vec<String>,
    ) -> Vec<String> {
        let panic = Panic::find(stderr);
        let before = panic.as_ref().map(|panic| stderr[..panic.at].trim_ascii_end());
        let mut lines = shorten(before.unwrap_or(stderr));
        if let Some(Panic { place, message, .. }) = panic {
            lines.push(format!("panicked at {place}:"));
            lines.extend(message);
        }
        match self.builds() {
            Some(builds) => lines.iter().map(|line| builds.file.places.translate(line)).collect(),
            None => lines,
        }
    }

    /// All of the program's stderr. Its places are translated, unless they are right as they stand.
    pub fn stderr_in_full(&self, record: &Record) -> Vec<u8> {
        let places = self.builds().map(|builds| &builds.file.places);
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
}
