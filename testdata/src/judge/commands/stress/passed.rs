//! What the rounds that found no failure have covered.

use crate::checking::CaseResult;
use crate::running::{CheckedRun, Usage};
use std::collections::BTreeSet;

#[derive(Default)]
pub struct Passed {
    pub all: Rounds,
    /// The rounds in which a build with overflow checks ran to its end too.
    pub checked: Rounds,
    /// Of the plain build.
    pub worst: Usage,
}

#[derive(Default)]
pub struct Rounds {
    pub count: u64,
    sizes: BTreeSet<usize>,
}

impl Passed {
    pub fn note(&mut self, size: usize, result: &CaseResult) {
        self.all.note(size);
        if matches!(result.checked, Some(CheckedRun::Finished)) {
            self.checked.note(size);
        }
        self.worst = self.worst.max(result.record.usage);
    }
}

impl Rounds {
    fn note(&mut self, size: usize) {
        self.count += 1;
        self.sizes.insert(size);
    }

    /// The largest size, or 0 if there was no round.
    pub fn largest(&self) -> usize {
        self.sizes.last().copied().unwrap_or(0)
    }

    pub fn largest_below(&self, size: usize) -> Option<usize> {
        self.sizes.range(..size).next_back().copied()
    }
}
