//! From a program and an input to a verdict.

use crate::record::{Ending, Limits, Record, MEGABYTE, OUTPUT_LIMIT};
use crate::{monitor, Trouble};
use std::ffi::OsString;
use std::{fmt, fs};
use testdata::submission::{self, Compiler, Executable};
use testdata::{text, Fault, Jury};

/// What the user asks to have judged.
pub struct Entry {
    pub source: Source,
    pub limits: Limits,
}

pub enum Source {
    Command(Vec<OsString>),
    /// The problem's own submission.
    MainRs(Compiler),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RunTimeError,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Verdict::Accepted => "accepted",
            Verdict::WrongAnswer => "wrong answer",
            Verdict::TimeLimit => "time limit",
            Verdict::MemoryLimit => "memory limit",
            Verdict::OutputLimit => "output limit",
            Verdict::RunTimeError => "run-time error",
        })
    }
}

/// A run, and what the jury made of it.
pub struct Trial {
    pub input: String,
    pub record: Record,
    pub verdict: Verdict,
    pub reason: String,
}

/// An entry that is ready to run.
pub struct Program<'a> {
    pub jury: &'a dyn Jury,
    command: Vec<OsString>,
    limits: Limits,
    /// Keeps a build of `main.rs` on the disk.
    _built: Option<Executable>,
}

impl<'a> Program<'a> {
    pub fn prepare(jury: &'a dyn Jury, entry: &Entry) -> Result<Self, Trouble> {
        let (command, built) = match &entry.source {
            Source::Command(command) => (command.clone(), None),
            Source::MainRs(compiler) => {
                submission::refresh(jury.name())?;
                let path = submission::main_rs(jury.name());
                let source = fs::read(&path).map_err(|cause| {
                    Trouble(format!("cannot read {}: {cause}", text::name(&path)))
                })?;
                let built = compiler.build(&source).map_err(|cause| {
                    let hint =
                        "Cargo builds this file, so check --rustc and --edition (default 2015)";
                    Trouble(format!("{cause}\n{hint}"))
                })?;
                (vec![built.path().into()], Some(built))
            }
        };
        Ok(Program { jury, command, limits: entry.limits, _built: built })
    }

    pub fn try_on(&self, input: &str) -> Result<Trial, Trouble> {
        let record = monitor::execute(&self.command, input, self.limits)?;
        let over = |bytes: u64| format!("more than {} MB", bytes as f64 / MEGABYTE as f64);
        let (verdict, reason) = match record.ending {
            Ending::Exited(0) => match self.jury.check(input.as_bytes(), &record.stdout) {
                Ok(()) => (Verdict::Accepted, String::new()),
                Err(Fault::Wrong(why) | Fault::Malformed(why)) => (Verdict::WrongAnswer, why),
                Err(fault @ Fault::BadInput(_)) => return Err(fault.into()),
            },
            Ending::Exited(code) => (Verdict::RunTimeError, format!("it exited with code {code}")),
            Ending::Signalled(signal) => (
                Verdict::RunTimeError,
                format!("it died of signal {signal}{}", signal_name(signal)),
            ),
            Ending::OutOfTime => (
                Verdict::TimeLimit,
                format!("it ran for more than {} s", self.limits.time.as_secs_f64()),
            ),
            Ending::OutOfMemory => {
                (Verdict::MemoryLimit, format!("it used {}", over(self.limits.memory)))
            }
            Ending::Flooded => {
                (Verdict::OutputLimit, format!("it printed {}", over(OUTPUT_LIMIT as u64)))
            }
        };
        Ok(Trial { input: input.to_string(), record, verdict, reason })
    }
}

/// For the common signals that have one number on every Unix.
fn signal_name(signal: i32) -> &'static str {
    match signal {
        4 => " (illegal instruction)",
        6 => " (abort)",
        8 => " (arithmetic error)",
        9 => " (killed)",
        11 => " (segmentation fault)",
        _ => "",
    }
}
