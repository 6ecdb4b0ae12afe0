//! Inputs from the user's generator, whose only way to a smaller one is another seed or size.

use super::bench::Bench;
use super::inputs::{Inputs, LATE};
use super::variety::Variety;
use crate::case::Test;
use crate::helper::Helper;
use crate::terminal::{say, Progress};
use crate::trial::Trial;
use crate::trouble::Trouble;
use std::ffi::OsString;
use std::time::Instant;
use testdata::{Jury, Rng};

const ROUNDS_OF_EACH_SIZE: usize = 2;
/// Shrinking ends after this many inputs in a row bring no shorter failure.
const PATIENCE: usize = 200;
/// The same once the failure has size 1, where there is little left to gain.
const PATIENCE_AT_SIZE_1: usize = 10;
/// A seed fits the `int` of any language.
const SEEDS: usize = 1_000_000_000;

pub struct FromGenerator {
    generator: Helper,
    jury: Option<&'static dyn Jury>,
    rng: Rng,
}

impl FromGenerator {
    pub fn new(generator: Helper, jury: Option<&'static dyn Jury>, rng: Rng) -> FromGenerator {
        FromGenerator { generator, jury, rng }
    }
}

impl Inputs for FromGenerator {
    fn unit(&self) -> &'static str {
        "size"
    }

    /// After the largest it starts again, since that may be slow.
    fn growing_size(&mut self, number: usize, most: usize) -> usize {
        1 + (number - 1) / ROUNDS_OF_EACH_SIZE % most
    }

    fn draw(&mut self, size: usize) -> Result<Test, Trouble> {
        let arguments = [1 + self.rng.below(SEEDS), size].map(|it| OsString::from(it.to_string()));
        let input = self.generator.output(&arguments, b"")?;
        if let Some(Err(fault)) = self.jury.map(|jury| jury.subtasks(&input)) {
            let title = self.generator.title(&arguments);
            return Err(Trouble(format!("{title} failed: {}", Trouble::from(fault).0)));
        }
        Ok(Test { generated_by: Some(self.generator.call(&arguments)), ..Test::of(input) })
    }

    /// Sweeps from size 1 up to that of the shortest failure, and starts again after each success.
    fn shrink(
        &mut self,
        bench: &Bench,
        smallest: &mut Trial,
        mut size: usize,
        deadline: Instant,
    ) -> Result<(), Trouble> {
        let (mut tries, mut in_vain, mut progress) = (0, 0, Progress::new());
        let patience = |size| if size == 1 { PATIENCE_AT_SIZE_1 } else { PATIENCE };
        while in_vain < patience(size) && Instant::now() < deadline {
            let (tried_size, len) = (1 + in_vain * size / PATIENCE, smallest.case.input.len());
            (tries, in_vain) = (tries + 1, in_vain + 1);
            progress.show(&format!("shrinking: input {tries}, down to {len} bytes"));
            let case = self.draw(tried_size)?;
            if case.input.len() < len {
                let trial = bench.try_on(case)?;
                if trial.failed() {
                    (*smallest, size, in_vain) = (trial, tried_size, 0);
                }
            }
        }
        drop(progress);
        if in_vain == patience(size) {
            say!("shrunk with {tries} more inputs: the last {in_vain} brought no shorter failure");
        } else {
            say!("stopped shrinking after {tries} inputs {LATE}");
        }
        Ok(())
    }

    fn warning(&self, variety: &Variety) -> Option<String> {
        let warning = variety.warning(&self.generator.title(&[]))?;
        Some(warning + "; it is given a seed and a size, so seed it from its first argument, and not from the clock")
    }
}
