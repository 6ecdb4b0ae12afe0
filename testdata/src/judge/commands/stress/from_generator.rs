//! Inputs from the user's generator, whose only way to a smaller one is another seed or size.

use super::inputs::{Inputs, LATE};
use super::round_error::RoundError;
use super::tester::Tester;
use super::variety::Variety;
use crate::cases::LoadedCase;
use crate::checking::CaseResult;
use crate::cli::{say, Error, Progress};
use crate::running::Helper;
use crate::workspace::{saved, Task};
use std::ffi::OsString;
use std::time::Instant;
use testdata::Rng;

const ROUNDS_OF_EACH_SIZE: usize = 2;
/// Shrinking ends after this many inputs in a row bring no shorter failure.
const TRIES: usize = 200;
/// Fewer tries will do once the failure has size 1, where there is little left to gain.
const TRIES_AT_SIZE_1: usize = 10;
/// A seed fits the `int` of any language.
const SEEDS: usize = 1_000_000_000;

pub struct FromGenerator<'a> {
    generator: Helper,
    task: &'a Task<'a>,
    rng: Rng,
}

impl<'a> FromGenerator<'a> {
    pub fn new(generator: Helper, task: &'a Task<'a>, rng: Rng) -> FromGenerator<'a> {
        FromGenerator { generator, task, rng }
    }
}

impl Inputs for FromGenerator<'_> {
    fn title(&self) -> String {
        self.generator.title(&[])
    }

    fn unit(&self) -> &'static str {
        "size"
    }

    /// After the largest size, which may be slow, the sizes start again.
    fn growing_size(&mut self, number: usize, most: usize) -> usize {
        1 + (number - 1) / ROUNDS_OF_EACH_SIZE % most
    }

    fn growing_rounds_below(&self, most: usize) -> usize {
        (most - 1).saturating_mul(ROUNDS_OF_EACH_SIZE)
    }

    fn draw(&mut self, size: usize) -> Result<LoadedCase, RoundError> {
        let arguments = [1 + self.rng.below(SEEDS), size].map(|it| OsString::from(it.to_string()));
        let input = self.generator.output(&arguments, b"").map_err(RoundError::NoInput)?;
        if let Some(Err(fault)) = self.task.jury.map(|jury| jury.subtasks(&input)) {
            let (title, Error(why)) = (self.generator.title(&arguments), fault.into());
            // Not as an input, which would stop a rerun of the saved cases.
            let file = saved::stdout(&self.task.save_folder(), saved::GENERATOR, &input);
            let error = Error(format!("{title} failed: {why}\nit printed: {file}"));
            return Err(RoundError::Fault(error));
        }
        Ok(LoadedCase {
            generated_by: Some(self.generator.call(&arguments)),
            ..LoadedCase::of(input)
        })
    }

    /// Sweeps from size 1 up to that of the shortest failure, and starts again after each success.
    fn shrink(
        &mut self,
        tester: &Tester,
        smallest: &mut CaseResult,
        mut size: usize,
        deadline: Instant,
    ) -> Result<(), Error> {
        let (mut tries, mut in_vain, mut progress) = (0, 0, Progress::new());
        let tries_at = |size| if size == 1 { TRIES_AT_SIZE_1 } else { TRIES };
        while in_vain < tries_at(size) && Instant::now() < deadline {
            // A size may be as large as 10^18, where the product overflows 64 bits.
            let tried_size = 1 + (in_vain as u128 * size as u128 / TRIES as u128) as usize;
            let len = smallest.case.input.len();
            (tries, in_vain) = (tries + 1, in_vain + 1);
            progress.show(&format!("shrinking: input {tries}, down to {len} bytes"));
            let case = self.draw(tried_size)?;
            if case.input.len() < len {
                let result = tester.try_on(case)?;
                if result.failed() {
                    (*smallest, size, in_vain) = (result, tried_size, 0);
                }
            }
        }
        drop(progress);
        if in_vain == tries_at(size) {
            say!("shrunk with {tries} more inputs: the last {in_vain} brought no shorter failure");
        } else {
            say!("stopped shrinking after {tries} inputs {LATE}");
        }
        Ok(())
    }

    fn warning(&self, variety: &Variety) -> Option<String> {
        let warning = variety.few_inputs_warning(&self.title())?;
        Some(warning + "; it is given a seed and a size, so seed it from its first argument, and not from the clock")
    }
}
