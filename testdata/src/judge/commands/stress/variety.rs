//! How much a run's inputs and outputs differed, and how long the inputs got.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use testdata::{compare, text};

#[derive(Default)]
pub struct Variety {
    hasher: RandomState,
    hashes: HashSet<u64>,
    inputs: usize,
    /// In bytes. A generator may ignore its size, so only this tells how far the inputs went.
    longest: usize,
    outputs: Outputs,
}

/// Outputs are the same if their tokens are.
#[derive(Default)]
enum Outputs {
    #[default]
    NoneYet,
    Same(Vec<u8>),
    Different,
}

impl Variety {
    pub fn note(&mut self, input: &[u8], output: &[u8]) {
        self.hashes.insert(self.hasher.hash_one(input));
        self.inputs += 1;
        self.longest = self.longest.max(input.len());
        match &self.outputs {
            Outputs::NoneYet => self.outputs = Outputs::Same(output.into()),
            Outputs::Same(first) if compare::tokens(first, output, None).is_ok() => {}
            _ => self.outputs = Outputs::Different,
        }
    }

    pub fn summary(&self) -> String {
        let (different, longest) = (self.hashes.len(), self.longest);
        let inputs = if different == 1 { "input" } else { "inputs" };
        let bytes = if longest == 1 { "byte" } else { "bytes" };
        format!("{different} different {inputs}, longest {longest} {bytes}")
    }

    /// The tiny third of the rounds may well repeat itself, so "few" is fewer than a third of all.
    /// `source` made the inputs.
    pub fn few_inputs_warning(&self, source: &str) -> Option<String> {
        let (different, all) = (self.hashes.len(), self.inputs);
        if different == 1 && all > 1 {
            Some(format!("{source} printed the same input every time"))
        } else {
            (3 * different < all)
                .then(|| format!("{source} gave only {different} different inputs in {all} rounds"))
        }
    }

    /// A warning, if different inputs all got one output. `source` made the inputs.
    pub fn same_output_warning(&self, source: &str) -> Option<String> {
        let Outputs::Same(output) = &self.outputs else { return None };
        let (different, output) = (self.hashes.len(), text::quote(output.trim_ascii()));
        (different > 1).then(|| {
            format!(
                "all {different} different inputs got the output {output}; {source} may never reach \
                 the other cases"
            )
        })
    }
}
