//! Reasons to distrust the verdicts of a run. They are only doubts, so they change no verdict.

use crate::case::Test;
use crate::checker::Checker;
use crate::opinion::Opinion;
use crate::referee::Referee;
use crate::trial::{Trial, Verdict};
use testdata::compare::Leeway;
use testdata::text;

/// No problem's answer.
const NONSENSE: &[u8] = b"~?~ nonsense from cargo judge ~?~\n";

#[derive(Default)]
pub struct Doubts {
    failed: bool,
    answer_missing: bool,
    answer_with_text: bool,
    /// The case on which to probe a checker.
    witness: Option<Witness>,
}

struct Witness {
    test: Test,
    worth: Worth,
}

#[derive(PartialEq, PartialOrd)]
enum Worth {
    Unanswered,
    Answered,
    AnsweredAndRefused,
}

impl Doubts {
    pub fn note(&mut self, trial: &Trial) {
        let test = &trial.case;
        let has_text = |answer: &Vec<u8>| !text::decode(answer).trim_ascii().is_empty();
        self.failed |= trial.failed();
        self.answer_missing |= test.answer.is_none();
        self.answer_with_text |= test.answer.as_ref().is_some_and(has_text);
        let worth = match (&test.answer, trial.verdict) {
            (None, _) => Worth::Unanswered,
            (Some(_), Verdict::WrongAnswer) => Worth::AnsweredAndRefused,
            (Some(_), _) => Worth::Answered,
        };
        if self.witness.as_ref().is_none_or(|witness| worth > witness.worth) {
            self.witness = Some(Witness { test: test.clone(), worth });
        }
    }

    pub fn warnings(&self, referee: &Referee) -> Vec<String> {
        let Some(Witness { test, .. }) = &self.witness else { return Vec::new() };
        let mut warnings = match referee {
            Referee::Jury(_) => return Vec::new(),
            Referee::Tokens(Leeway { tolerance: Some(most @ 1.0..), .. }) => {
                vec![format!("--tolerance {most:e} lets 0 pass for any number; 1e-6 is usual")]
            }
            Referee::Tokens(_) => Vec::new(),
            Referee::Checker(checker, _) => self.of_the_checker(checker, test),
        };
        if !self.failed && !self.answer_missing && !self.answer_with_text {
            let cause = "An interactive problem has such files, and cannot be judged here.";
            warnings.push(format!("every answer was empty, so this pass shows little. {cause}"));
        }
        warnings
    }

    /// Shows it the answer itself, and then nonsense.
    fn of_the_checker(&self, checker: &Checker, test: &Test) -> Vec<String> {
        let accepts = |output: &[u8]| matches!(checker.ask(test, output), Ok(Opinion::Right));
        let mut doubts = Vec::new();
        if self.answer_missing {
            doubts.push("may need answers or a --brute: its ANSWER was empty");
        }
        if test.answer.as_ref().is_some_and(|answer| !accepts(answer)) {
            doubts.push("refuses the answer itself, so the fault may be its own");
        }
        if accepts(NONSENSE) {
            doubts.push("accepts anything, even nonsense; only its exit code counts");
        }
        doubts.iter().map(|doubt| format!("{} {doubt}", checker.title())).collect()
    }
}
