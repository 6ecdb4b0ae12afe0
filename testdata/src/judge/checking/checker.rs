//! Whether an output is right: by a jury, by the answer's tokens, or by the user's checker.

use super::check_result::CheckResult;
use super::custom_checker::CustomChecker;
use crate::cases::LoadedCase;
use crate::cli::{misuse, CheckOptions, Error, RunOptions};
use crate::running::{Helper, Role};
use crate::workspace::Task;
use testdata::compare::{self, Leeway, Spot};
use testdata::{text, Jury};

pub enum Checker {
    Jury(&'static dyn Jury),
    Tokens(Leeway),
    /// The user's checker. A jury, if there is one, makes the answers that have no file.
    Custom(CustomChecker, Option<&'static dyn Jury>),
}

impl Checker {
    pub fn new(task: &Task, options: &RunOptions) -> Result<Checker, Error> {
        Ok(match (&options.check, task.jury) {
            (CheckOptions::Custom(convention, words), jury) => {
                let helper = Helper::prepare(task, options, Role::Checker, words)?;
                Checker::Custom(CustomChecker::new(task, *convention, helper), jury)
            }
            (CheckOptions::Usual(leeway), None) => Checker::Tokens(leeway.clone()),
            (CheckOptions::Usual(leeway), Some(jury)) if *leeway == Leeway::default() => {
                Checker::Jury(jury)
            }
            (CheckOptions::Usual(_), Some(_)) => {
                let name = &task.name;
                return Err(misuse(&format!(
                    "{name} has a jury, which takes no --tolerance of any kind, and no --ignore-case"
                )));
            }
        })
    }

    pub fn needs_an_answer(&self) -> bool {
        matches!(self, Checker::Tokens(_))
    }

    pub fn judge(&self, case: &LoadedCase, output: &[u8]) -> Result<CheckResult, Error> {
        match (self, &case.answer) {
            (Checker::Jury(jury), _) => CheckResult::of(jury.check(&case.input, output)),
            (Checker::Tokens(leeway), Some(answer)) => {
                CheckResult::of(compare::tokens_within(answer, output, leeway))
            }
            (Checker::Tokens(_), None) => Ok(CheckResult::NoAnswer),
            (Checker::Custom(checker, _), _) => checker.judge(case, output),
        }
    }

    /// Where to look in an `output` that is wrong.
    pub fn spot(&self, case: &LoadedCase, output: &[u8]) -> Option<Spot> {
        let answer = case.answer.as_deref();
        match self {
            Checker::Tokens(leeway) => compare::spot(answer?, output, leeway),
            Checker::Custom(..) => compare::spot(answer?, output, &Leeway::default()),
            // A jury may take many answers, so only the line that it names counts.
            Checker::Jury(jury) => {
                let line = jury.faulty_line(&case.input, output)?;
                let start = |file| text::start_of_line(file, line);
                Some(Spot { answer: start(answer.unwrap_or_default()), output: start(output) })
            }
        }
    }
}
