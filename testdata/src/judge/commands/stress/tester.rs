//! What turns an input into a verdict.

use super::round_error::RoundError;
use crate::cases::LoadedCase;
use crate::checking::{run_case, CaseResult, Checker};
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
    pub fn try_on(&self, mut case: LoadedCase) -> Result<CaseResult, RoundError> {
        if let Some(brute) = &self.brute {
            case.answer = Some(self.answer_of(brute, &case)?);
        }
        run_case(&self.program, &self.checker, case).map_err(RoundError::Fault)
    }

    /// If the brute force fails, the case is saved.
    fn answer_of(&self, brute: &Helper, case: &LoadedCase) -> Result<Vec<u8>, RoundError> {
        let failure = |why: String| {
            let case = case.save_and_describe(&self.task.save_folder(), saved::BRUTE_FORCE);
            Error(format!("{why}\n{case}"))
        };
        let answer = brute.output(&[], &case.input);
        let answer = answer.map_err(|Error(why)| RoundError::NoResult(failure(why)))?;
        match self.task.jury.map(|jury| jury.check(&case.input, &answer)) {
            Some(Err(fault)) => {
                Err(RoundError::Fault(failure(format!("{} is wrong: {fault}", brute.title(&[])))))
            }
            _ => Ok(answer),
        }
    }
}
