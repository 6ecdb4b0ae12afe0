//! Whether an output is right: by a jury, by the answer's tokens, or by the user's checker.

use crate::case::Test;
use crate::checker::{Checker, Convention};
use crate::entry::Entry;
use crate::helper::{Helper, Role};
use crate::opinion::Opinion;
use crate::task::Task;
use crate::trouble::{misuse, Trouble};
use std::ffi::OsString;
use testdata::compare::{self, Leeway, Spot};
use testdata::{text, Jury};

/// What the user asks for.
pub enum Marking {
    /// By the jury if there is one, and else by the answer's tokens.
    Usual(Leeway),
    Checker(Convention, Vec<OsString>),
}

pub enum Referee {
    Jury(&'static dyn Jury),
    Tokens(Leeway),
    /// With the jury, if there is one, to make the answers that have no file.
    Checker(Checker, Option<&'static dyn Jury>),
}

impl Referee {
    pub fn new(task: &Task, entry: &Entry, marking: &Marking) -> Result<Referee, Trouble> {
        Ok(match (marking, task.jury) {
            (Marking::Checker(convention, words), jury) => {
                let helper = Helper::prepare(task, entry, Role::Checker, words)?;
                Referee::Checker(Checker::new(task.home, *convention, helper), jury)
            }
            (&Marking::Usual(leeway), None) => Referee::Tokens(leeway),
            (&Marking::Usual(leeway), Some(jury)) if leeway == Leeway::default() => {
                Referee::Jury(jury)
            }
            (Marking::Usual(_), Some(_)) => {
                let name = &task.name;
                return Err(misuse(&format!(
                    "{name} has a jury, which takes no --tolerance or --ignore-case"
                )));
            }
        })
    }

    pub fn needs_an_answer(&self) -> bool {
        matches!(self, Referee::Tokens(_))
    }

    pub fn judge(&self, case: &Test, output: &[u8]) -> Result<Opinion, Trouble> {
        match (self, &case.answer) {
            (Referee::Jury(jury), _) => Opinion::of(jury.check(&case.input, output)),
            (&Referee::Tokens(leeway), Some(answer)) => {
                Opinion::of(compare::tokens_within(answer, output, leeway))
            }
            (Referee::Tokens(_), None) => Ok(Opinion::Unknown),
            (Referee::Checker(checker, _), _) => checker.ask(case, output),
        }
    }

    /// Where to look in an `output` that is wrong for this `reason`.
    pub fn spot(&self, case: &Test, output: &[u8], reason: &str) -> Option<Spot> {
        let answer = case.answer.as_deref();
        match self {
            &Referee::Tokens(leeway) => compare::spot(answer?, output, leeway),
            Referee::Checker(..) => compare::spot(answer?, output, Leeway::default()),
            // A jury may take many answers, so only the line that it names counts.
            Referee::Jury(_) => {
                let line = reason.strip_prefix("line ")?.split_once(':')?.0.parse().ok()?;
                let start = |file| text::start_of_line(&text::decode(file), line);
                Some(Spot { answer: start(answer.unwrap_or_default()), output: start(output) })
            }
        }
    }
}
