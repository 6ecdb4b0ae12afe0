//! Why an input could not be made or judged, and what may be done about it.

use super::passed::Rounds;
use crate::cli::Error;

const WITHOUT_A_BRUTE_FORCE: &str = "Or drop --brute, and any checker that needs it, to try large \
                                     inputs for crashes and broken limits.";

pub enum RoundError {
    /// The generator gave out, as it may at a size that is too large.
    NoInput(Error),
    /// The brute force gave out, as it may on an input that is too large.
    NoAnswer(Error),
    /// Any other failure. Smaller inputs would only hide it.
    Fault(Error),
}

impl RoundError {
    /// Adds how far all was well, in the rounds that `passed` before the one with this `size`.
    pub fn with_progress(self, passed: &Rounds, unit: &str, size: usize) -> Error {
        let (round, largest) = (passed.count + 1, passed.largest());
        let mut lines = Vec::new();
        if round > 1 {
            lines.push(format!("All was well until round {round}, with {unit} up to {largest}."));
        }
        // A size below one that has passed is not what went wrong.
        if size > 1 && size >= largest && !matches!(self, RoundError::Fault(_)) {
            // A run gets to its `--max-size`, so that had better be a size that has passed.
            let cap = passed.largest_below(size).unwrap_or(1);
            lines.push(format!("If {size} is too large, give --max-size {cap}."));
            if matches!(self, RoundError::NoAnswer(_)) {
                lines.push(WITHOUT_A_BRUTE_FORCE.into());
            }
        }
        let Error(why) = self.into();
        Error([vec![why], lines].concat().join("\n"))
    }
}

impl From<RoundError> for Error {
    fn from(error: RoundError) -> Error {
        let (RoundError::NoInput(why) | RoundError::NoAnswer(why) | RoundError::Fault(why)) = error;
        why
    }
}
