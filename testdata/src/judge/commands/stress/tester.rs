//! What turns an input into a verdict.

use crate::cases::LoadedCase;
use crate::checking::{run_case, CaseResult, Checker};
use crate::cli::Error;
use crate::reporting::report;
use crate::running::{Helper, Program};
use crate::workspace::{saved, shown, Task};

pub struct Tester<'a> {
    pub task: &'a Task<'a>,
    pub program: Program,
    pub checker: Checker,
    pub brute: Option<Helper>,
}

impl Tester<'_> {
    pub fn try_on(&self, mut case: LoadedCase) -> Result<CaseResult, Error> {
        if let Some(brute) = &self.brute {
            let answer =
                self.answer_of(brute, &case.input).map_err(|Error(why)| {
                    match report::save(self.task, saved::BRUTE_FORCE, &case) {
                        Ok(files) => Error(format!("{why}\nits input: {}", shown(&files[0]))),
                        Err(Error(unsaved)) => Error(format!("{why}\n{unsaved}")),
                    }
                })?;
            case.answer = Some(answer);
        }
        run_case(&self.program, &self.checker, case)
    }

    fn answer_of(&self, brute: &Helper, input: &[u8]) -> Result<Vec<u8>, Error> {
        let answer = brute.output(&[], input)?;
        match self.task.jury.map(|jury| jury.check(input, &answer)) {
            Some(Err(fault)) => Err(Error(format!("{} is wrong: {fault}", brute.title(&[])))),
            _ => Ok(answer),
        }
    }
}
