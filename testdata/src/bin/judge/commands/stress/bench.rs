//! What turns an input into a verdict.

use crate::case::Test;
use crate::helper::Helper;
use crate::program::Program;
use crate::referee::Referee;
use crate::report;
use crate::saved;
use crate::storage::shown;
use crate::task::Task;
use crate::trial::Trial;
use crate::trouble::Trouble;

pub struct Bench<'a> {
    pub task: &'a Task<'a>,
    pub program: Program,
    pub referee: Referee,
    pub brute: Option<Helper>,
}

impl Bench<'_> {
    pub fn try_on(&self, mut case: Test) -> Result<Trial, Trouble> {
        if let Some(brute) = &self.brute {
            let answer = self.answer_of(brute, &case.input).map_err(|Trouble(why)| {
                match report::save(self.task, saved::BRUTE_FORCE, &case) {
                    Ok(files) => Trouble(format!("{why}\nits input: {}", shown(&files[0]))),
                    Err(Trouble(unsaved)) => Trouble(format!("{why}\n{unsaved}")),
                }
            })?;
            case.answer = Some(answer);
        }
        Trial::hold(&self.program, &self.referee, case)
    }

    fn answer_of(&self, brute: &Helper, input: &[u8]) -> Result<Vec<u8>, Trouble> {
        let answer = brute.output(&[], input)?;
        match self.task.jury.map(|jury| jury.check(input, &answer)) {
            Some(Err(fault)) => Err(Trouble(format!("{} is wrong: {fault}", brute.title(&[])))),
            _ => Ok(answer),
        }
    }
}
