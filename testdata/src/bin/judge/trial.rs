//! From a program and an input to a verdict.

use crate::case::Test;
use crate::launcher::Recheck;
use crate::opinion::Opinion;
use crate::process::{Allowance, Ending, Record};
use crate::program::Program;
use crate::referee::Referee;
use crate::storage::MOST_READ;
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
    /// It ran well, on an input with no answer.
    NotJudged,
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
            Verdict::NotJudged => "not judged",
        })
    }
}

/// A run, and what the referee made of it.
pub struct Trial {
    pub case: Test,
    pub record: Record,
    pub verdict: Verdict,
    /// Why it failed, or what a checker said as it accepted.
    pub reason: String,
}

impl Trial {
    pub fn hold(program: &Program, referee: &Referee, mut case: Test) -> Result<Trial, Trouble> {
        if let Referee::Checker(_, jury) = referee {
            case.complete(*jury)?;
        }
        let allowance = program.allowance(&case);
        let record = program.launcher.run(&[], &case.input, allowance)?;
        let why = record.ending.describe(allowance);
        let (verdict, reason) = match record.ending {
            Ending::Exited(0) => match referee.judge(&case, &record.stdout)? {
                Opinion::Right(words) => (Verdict::Accepted, words),
                Opinion::Unknown => (Verdict::NotJudged, String::new()),
                Opinion::Wrong(why) => (Verdict::WrongAnswer, why),
            },
            Ending::Exited(_) | Ending::Signalled(_) => (Verdict::RunTimeError, why),
            Ending::OutOfTime | Ending::Waiting => (Verdict::TimeLimit, why + " (--time-limit)"),
            Ending::OutOfMemory => (Verdict::MemoryLimit, why + " (--memory-limit)"),
            Ending::Flooded => (Verdict::OutputLimit, why + " (--output-limit)"),
        };
        Ok(Trial { case, record, verdict, reason })
    }

    /// What overflow checks and debug assertions show of a wrong answer or a crash, if anything.
    pub fn recheck(&self, program: &Program) -> Option<Recheck> {
        if ![Verdict::WrongAnswer, Verdict::RunTimeError].contains(&self.verdict) {
            return None;
        }
        // The checks take time, and debug code may print.
        let plain = program.allowance(&self.case);
        let allowance =
            Allowance { time: plain.wall, output: MOST_READ.max(plain.output), ..plain };
        program.launcher.recheck(&self.case.input, allowance, &self.record)
    }

    pub fn failed(&self) -> bool {
        ![Verdict::Accepted, Verdict::NotJudged].contains(&self.verdict)
    }
}
