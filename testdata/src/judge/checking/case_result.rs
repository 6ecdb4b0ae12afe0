//! From a program and an input to a verdict.

use super::check_result::CheckResult;
use super::checker::Checker;
use super::scores::Score;
use crate::cases::LoadedCase;
use crate::cli::Error;
use crate::running::{CheckedRun, Ending, Program, Recheck, Record};
use std::fmt;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RunTimeError,
    /// The program ran well, on an input with no answer.
    NotJudged,
    /// It did so too, but its build with checks panicked. Only `stress` makes a verdict of that.
    CheckedPanic,
}

impl Verdict {
    pub fn is_a_failure(self) -> bool {
        ![Verdict::Accepted, Verdict::NotJudged].contains(&self)
    }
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
            Verdict::CheckedPanic => "checked panic",
        })
    }
}

/// A run, and what the checker made of it.
pub struct CaseResult {
    pub case: LoadedCase,
    pub record: Record,
    pub verdict: Verdict,
    /// Why the case failed, or what a checker said as it accepted. It may have several lines.
    pub reason: String,
    /// What a validator gave an output that it accepted.
    pub score: Option<Score>,
    /// A Rust file's second run, with checks, if its output could not be judged.
    pub checked: Option<CheckedRun>,
}

pub fn run_case(
    program: &Program,
    checker: &Checker,
    mut case: LoadedCase,
) -> Result<CaseResult, Error> {
    if let Checker::Custom(_, jury) = checker {
        case.complete(*jury)?;
    }
    let limits = program.limits(&case);
    let record = program.launcher.run(&[], &case.input, limits)?;
    let why = record.ending.describe(limits);
    let mut score = None;
    let (verdict, reason) = match record.ending {
        Ending::Exited(0) => match checker.judge(&case, &record.stdout)? {
            CheckResult::Accepted { words, score: given } => {
                score = given;
                (Verdict::Accepted, words)
            }
            CheckResult::NoAnswer => (Verdict::NotJudged, String::new()),
            CheckResult::WrongAnswer(why) => (Verdict::WrongAnswer, why),
        },
        Ending::Exited(_) | Ending::Signalled(_) => (Verdict::RunTimeError, why),
        Ending::OutOfTime | Ending::Waiting => (Verdict::TimeLimit, why + " (--time-limit)"),
        Ending::OutOfMemory => (Verdict::MemoryLimit, why + " (--memory-limit)"),
        Ending::TooMuchOutput => (Verdict::OutputLimit, why + " (--output-limit)"),
    };
    let builds = program.launcher.builds().filter(|_| verdict == Verdict::NotJudged);
    let checked = builds.map(|builds| builds.check(&case.input, limits));
    Ok(CaseResult { case, record, verdict, reason, score, checked })
}

impl CaseResult {
    /// What overflow checks and debug assertions show of a wrong answer or a crash, if anything.
    pub fn recheck(&self, program: &Program) -> Option<Recheck> {
        if ![Verdict::WrongAnswer, Verdict::RunTimeError].contains(&self.verdict) {
            return None;
        }
        program.launcher.builds()?.recheck(
            &self.case.input,
            program.limits(&self.case),
            &self.record,
        )
    }

    /// What those checks showed of a run whose output could not be judged, if anything.
    pub fn checked_panic(&self) -> Option<&Recheck> {
        match &self.checked {
            Some(CheckedRun::Panicked(panic)) => Some(panic),
            _ => None,
        }
    }

    pub fn failed(&self) -> bool {
        self.verdict.is_a_failure()
    }
}
