//! What a checker makes of an output.

use super::scores::Score;
use crate::cli::Error;
use testdata::Fault;

pub enum CheckResult {
    /// Holds what a custom checker said and the score that it left, if any.
    Accepted { words: String, score: Option<Score> },
    /// Holds the reason.
    WrongAnswer(String),
    /// There is no answer to compare the output with.
    NoAnswer,
}

impl CheckResult {
    /// Converts the outcome of a jury's check, or of a comparison. A bad input is not the program's
    /// fault.
    pub fn of(checked: Result<(), Fault>) -> Result<CheckResult, Error> {
        match checked {
            Ok(()) => Ok(CheckResult::Accepted { words: String::new(), score: None }),
            Err(Fault::Wrong(why) | Fault::Malformed(why)) => Ok(CheckResult::WrongAnswer(why)),
            Err(fault @ Fault::BadInput(_)) => Err(fault.into()),
        }
    }
}
