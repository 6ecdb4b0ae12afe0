//! The scores that a Kattis validator leaves as it accepts. The judge does not weigh them.

use crate::workspace::storage;
use std::fmt;
use std::path::Path;
use testdata::text;

const FILES: [&str; 2] = ["score.txt", "score_multiplier.txt"];

#[derive(Clone, Copy)]
pub struct Score {
    value: f64,
    file: &'static str,
}

impl Score {
    /// The number in a validator's `feedback` folder, if it left one.
    pub fn read(feedback: &Path) -> Option<Score> {
        FILES.into_iter().find_map(|file| {
            let bytes = storage::read_text(&feedback.join(file)).ok()?;
            let value: f64 = String::from_utf8_lossy(&bytes).trim().parse().ok()?;
            value.is_finite().then_some(Score { value, file })
        })
    }
}

struct ScoredCase {
    name: String,
    score: Score,
}

impl fmt::Display for ScoredCase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Score { value, file } = self.score;
        write!(f, "{} ({file}) on {}", text::tame(value.to_string(), 30), text::name(&self.name))
    }
}

/// The first case with the lowest score, and the first with the highest.
#[derive(Default)]
pub struct Scores {
    lowest: Option<ScoredCase>,
    highest: Option<ScoredCase>,
}

impl Scores {
    /// `name` is that of the case.
    pub fn note(&mut self, name: &str, score: Score) {
        if self.lowest.as_ref().is_none_or(|it| score.value < it.score.value) {
            self.lowest = Some(ScoredCase { name: name.into(), score });
        }
        if self.highest.as_ref().is_none_or(|it| score.value > it.score.value) {
            self.highest = Some(ScoredCase { name: name.into(), score });
        }
    }

    pub fn warning(&self) -> Option<String> {
        let (lowest, highest) = (self.lowest.as_ref()?, self.highest.as_ref()?);
        Some(format!(
            "the validator's scores are not weighed, so \"accepted\" may not be full marks: the \
             lowest is {lowest}, and the highest is {highest}"
        ))
    }
}
