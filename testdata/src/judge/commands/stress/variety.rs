//! How many of a run's inputs were different, and how long they got.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

#[derive(Default)]
pub struct Variety {
    hasher: RandomState,
    hashes: HashSet<u64>,
    inputs: usize,
    /// In bytes. A generator may ignore its size, so only this tells how far the inputs went.
    longest: usize,
}

impl Variety {
    pub fn note(&mut self, input: &[u8]) {
        self.hashes.insert(self.hasher.hash_one(input));
        self.inputs += 1;
        self.longest = self.longest.max(input.len());
    }

    pub fn summary(&self) -> String {
        let (different, longest) = (self.hashes.len(), self.longest);
        let inputs = if different == 1 { "input" } else { "inputs" };
        let bytes = if longest == 1 { "byte" } else { "bytes" };
        format!("{different} different {inputs}, longest {longest} {bytes}")
    }

    /// The tiny third of the rounds may well repeat itself, so "few" is fewer than a third of all.
    /// `source` made the inputs.
    pub fn warning(&self, source: &str) -> Option<String> {
        let (different, all) = (self.hashes.len(), self.inputs);
        if different == 1 && all > 1 {
            Some(format!("{source} printed the same input every time"))
        } else {
            (3 * different < all)
                .then(|| format!("{source} gave only {different} different inputs in {all} rounds"))
        }
    }
}
