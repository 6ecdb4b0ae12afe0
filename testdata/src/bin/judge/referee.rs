//! Whether an output is right: by a jury, by the answer's tokens, or by the user's checker.

use crate::case::Test;
use crate::checker::{Checker, Convention};
use crate::opinion::Opinion;
use crate::task::Task;
use crate::trouble::{misuse, Trouble};
use std::ffi::OsString;
use std::time::Duration;
use testdata::{compare, Jury};

/// What the user asks for.
pub enum Marking {
    Usual,
    Tolerance(f64),
    Checker(Convention, Vec<OsString>),
}

pub enum Referee {
    Jury(&'static dyn Jury),
    Tokens {
        tolerance: Option<f64>,
    },
    /// With the jury, if there is one, to make the answers that have no file.
    Checker(Checker, Option<&'static dyn Jury>),
}

impl Referee {
    pub fn new(task: &Task, marking: &Marking, helper_time: Duration) -> Result<Referee, Trouble> {
        Ok(match (marking, task.jury) {
            (Marking::Checker(convention, words), jury) => {
                Referee::Checker(Checker::new(task.home, *convention, words, helper_time), jury)
            }
            (Marking::Usual, Some(jury)) => Referee::Jury(jury),
            (Marking::Usual, None) => Referee::Tokens { tolerance: None },
            (&Marking::Tolerance(most), None) => Referee::Tokens { tolerance: Some(most) },
            (Marking::Tolerance(_), Some(_)) => {
                return Err(misuse(&format!(
                    "{} has a jury, which takes no --tolerance",
                    task.name
                )))
            }
        })
    }

    pub fn needs_an_answer(&self) -> bool {
        matches!(self, Referee::Tokens { .. })
    }

    pub fn judge(&self, case: &Test, output: &[u8]) -> Result<Opinion, Trouble> {
        match (self, &case.answer) {
            (Referee::Jury(jury), _) => Opinion::of(jury.check(&case.input, output)),
            (Referee::Tokens { tolerance }, Some(answer)) => {
                Opinion::of(compare::tokens(answer, output, *tolerance))
            }
            (Referee::Tokens { .. }, None) => Err(Trouble("a case has no answer".into())),
            (Referee::Checker(checker, _), _) => checker.ask(case, output),
        }
    }

    /// Gives `case` the jury's answer, if a checker needs one and it has none.
    pub fn complete(&self, case: &mut Test) -> Result<(), Trouble> {
        if let (Referee::Checker(_, Some(jury)), None) = (self, &case.answer) {
            case.answer = Some(jury.answer(&case.input)?.into());
        }
        Ok(())
    }
}
