//! From a program and an input to a verdict.

use crate::case::Test;
use crate::opinion::Opinion;
use crate::process::{Ending, Record};
use crate::program::Program;
use crate::referee::Referee;
use crate::trouble::Trouble;
use std::fmt;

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

/// A run, and what the referee made of it.
pub struct Trial {
    pub case: Test,
    pub record: Record,
    pub verdict: Verdict,
    pub reason: String,
}

impl Trial {
    pub fn hold(program: &Program, referee: &Referee, mut case: Test) -> Result<Trial, Trouble> {
        referee.complete(&mut case)?;
        let allowance = program.allowance(&case);
        let record = program.launcher.run(&[], &case.input, allowance)?;
        let why = record.ending.describe(allowance);
        let (verdict, reason) = match record.ending {
            Ending::Exited(0) => match referee.judge(&case, &record.stdout)? {
                Opinion::Right => (Verdict::Accepted, String::new()),
                Opinion::Wrong(why) => (Verdict::WrongAnswer, why),
            },
            Ending::Exited(_) | Ending::Signalled(_) => (Verdict::RunTimeError, why),
            Ending::OutOfTime | Ending::Waiting => (Verdict::TimeLimit, why + " (--time-limit)"),
            Ending::OutOfMemory => (Verdict::MemoryLimit, why + " (--memory-limit)"),
            Ending::Flooded => (Verdict::OutputLimit, why + " (--output-limit)"),
        };
        Ok(Trial { case, record, verdict, reason })
    }

    pub fn failed(&self) -> bool {
        self.verdict != Verdict::Accepted
    }
}
