//! Showing progress, peaks and failures.

use crate::disk;
use crate::record::{Record, MEGABYTE};
use crate::trial::Trial;
use std::io::{self, IsTerminal, Write};
use std::time::Duration;
use std::{env, fmt};
use testdata::{submission, text, Jury};

/// One line on a terminal's stderr, which is wiped when this is dropped.
pub struct Progress {
    shown: usize,
}

impl Progress {
    pub fn new() -> Progress {
        Progress { shown: 0 }
    }

    pub fn show(&mut self, line: &str) {
        if io::stderr().is_terminal() {
            let padded = format!("\r{line:width$}\r", width = self.shown);
            let _ = io::stderr().write_all(padded.as_bytes());
            self.shown = line.len();
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.show("");
    }
}

/// The worst time and memory over many runs.
#[derive(Default)]
pub struct Peaks {
    time: Duration,
    memory: Option<u64>,
}

impl Peaks {
    pub fn note(&mut self, record: &Record) {
        self.time = self.time.max(record.time);
        self.memory = self.memory.max(record.memory);
    }
}

impl fmt::Display for Peaks {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "slowest {:.3} s, ", self.time.as_secs_f64())?;
        match self.memory {
            Some(bytes) => write!(f, "peak memory {:.1} MB", bytes as f64 / MEGABYTE as f64),
            None => write!(f, "memory cannot be measured on this system"),
        }
    }
}

/// Shows a failed trial, and saves its input under `name`.
pub fn failure(jury: &dyn Jury, name: &str, trial: &Trial) {
    say!("{}: {} on {name}", jury.name(), trial.verdict);
    field("reason", std::slice::from_ref(&trial.reason));
    field("input", &text::excerpt(trial.input.as_bytes(), 8));
    field("output", &text::excerpt(&trial.record.stdout, 5));
    if !trial.record.stderr.is_empty() {
        field("stderr", &text::excerpt(&trial.record.stderr, 5));
    }
    match disk::keep(&submission::work_folder().join(jury.name()), name, &trial.input) {
        Ok(path) => {
            let here = env::current_dir().unwrap_or_default();
            field("saved", &[text::name(path.strip_prefix(here).unwrap_or(&path))]);
        }
        Err(cause) => field("unsaved", &[cause.0]),
    }
}

fn field(label: &str, lines: &[String]) {
    say!("  {label:8}{}", lines.first().map_or("(nothing)", String::as_str));
    for line in lines.iter().skip(1) {
        say!("  {:8}{line}", "");
    }
}
