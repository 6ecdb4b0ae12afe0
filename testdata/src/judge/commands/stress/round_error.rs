//! Why an input could not be made or judged, and what may be done about it.

use crate::cli::Error;

pub enum RoundError {
    /// The generator or the brute force gave no result, as it may on an input that is too large.
    NoResult(Error),
    /// Any other failure. Smaller inputs would only hide it.
    Fault(Error),
}

impl RoundError {
    /// Adds how far all was well before the `round` with this `size`.
    pub fn with_progress(self, round: u64, unit: &str, size: usize, largest: usize) -> Error {
        // A size below one that has passed is not what went wrong.
        let may_be_too_large =
            matches!(self, RoundError::NoResult(_)) && size > 1 && size >= largest;
        let Error(mut why) = self.into();
        if round > 1 {
            why += &format!("\nAll was well until round {round}, with {unit} up to {largest}.");
        }
        if may_be_too_large {
            // A run gets to its `--max-size`, so that had better be a size that has passed.
            let cap = largest.clamp(1, size - 1);
            why += &format!(" If {size} is too large, give --max-size {cap}.");
        }
        Error(why)
    }
}

impl From<RoundError> for Error {
    fn from(error: RoundError) -> Error {
        match error {
            RoundError::NoResult(error) | RoundError::Fault(error) => error,
        }
    }
}
