//! What turns an input into a verdict.

use super::round_error::RoundError;
use crate::cases::LoadedCase;
use crate::checking::{run_case, CaseResult, Checker, Verdict};
use crate::cli::Error;
use crate::running::{Helper, Program};
use crate::workspace::{saved, Task};

pub struct Tester<'a> {
    pub task: &'a Task<'a>,
    pub program: Program,
    pub checker: Checker,
    pub brute: Option<Helper>,
}

impl Tester<'_> {
    pub fn judges_outputs(&self) -> bool {
        self.brute.is_some() || !self.checker.needs_an_answer()
    }

    pub fn try_on(&self, mut case: LoadedCase) -> Result<CaseResult, RoundError> {
        if let Some(brute) = &self.brute {
            case.answer = Some(self.answer_of(brute, &case)?);
        }
        let result = run_case(&self.program, &self.checker, case).map_err(RoundError::Fault)?;
        Ok(match result.checked_panic().map(ToString::to_string) {
            Some(reason) => CaseResult { verdict: Verdict::CheckedPanic, reason, ..result },
            None => result,
        })
    }

    /// If the brute force fails, the case is saved.
    fn answer_of(&self, brute: &Helper, case: &LoadedCase) -> Result<Vec<u8>, RoundError> {
        let failure = |why: String| {
            let case = case.save_and_describe(&self.task.save_folder(), saved::BRUTE_FORCE);
            Error(format!("{why}\n{case}"))
        };
        let answer = brute.output(&[], &case.input);
        let answer = answer.map_err(|Error(why)| RoundError::NoAnswer(failure(why)))?;
        match self.task.jury.map(|jury| jury.check(&case.input, &answer)) {
            Some(Err(fault)) => {
                Err(RoundError::Fault(failure(format!("{} is wrong: {fault}", brute.title(&[])))))
            }
            _ => Ok(answer),
        }
    }
}
