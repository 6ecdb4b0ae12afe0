//! Inputs from a jury, which knows them as lists and so can shrink them item by item.

use super::inputs::{Inputs, LATE};
use super::round_error::RoundError;
use super::tester::Tester;
use super::variety::Variety;
use crate::cases::LoadedCase;
use crate::checking::CaseResult;
use crate::cli::{say, Error, Progress};
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::Instant;
use testdata::{Jury, Probe, Rng};

pub struct FromJury {
    pub jury: &'static dyn Jury,
    pub rng: Rng,
}

impl Inputs for FromJury {
    fn title(&self) -> String {
        "the jury".into()
    }

    fn unit(&self) -> &'static str {
        "N"
    }

    /// After eight rounds at the largest bound, it all starts again.
    fn growing_size(&mut self, number: usize, most: usize) -> usize {
        let bounds: Vec<usize> = bounds_below(most).chain([most; 8]).collect();
        let bound = bounds[(number - 1) % bounds.len()];
        if number % 4 == 0 {
            bound
        } else {
            bound - self.rng.below(bound / 2 + 1)
        }
    }

    fn growing_rounds_below(&self, most: usize) -> usize {
        bounds_below(most).count()
    }

    fn draw(&mut self, size: usize) -> Result<LoadedCase, RoundError> {
        Ok(LoadedCase::of(self.jury.random(&mut self.rng, size)))
    }

    /// Any failure counts as still failing, whatever its verdict.
    fn shrink(
        &mut self,
        tester: &Tester,
        smallest: &mut CaseResult,
        _: usize,
        deadline: Instant,
    ) -> Result<(), Error> {
        let (hasher, mut passed, mut progress) =
            (RandomState::new(), HashSet::new(), Progress::new());
        let (mut runs, mut late, mut error) = (0, false, None);
        let failing = String::from_utf8_lossy(&smallest.case.input).into_owned();
        self.jury.shrink(&failing, &mut |input| {
            late = Instant::now() > deadline;
            if late {
                return Probe::Stop;
            }
            let hash = hasher.hash_one(input);
            if passed.contains(&hash) {
                return Probe::Passes;
            }
            runs += 1;
            progress.show(&format!(
                "shrinking: run {runs}, down to {} bytes",
                smallest.case.input.len()
            ));
            match tester.try_on(LoadedCase::of(input)) {
                Ok(result) if result.failed() => {
                    *smallest = result;
                    Probe::Fails
                }
                Ok(_) => {
                    passed.insert(hash);
                    Probe::Passes
                }
                Err(why) => {
                    error = Some(why.into());
                    Probe::Stop
                }
            }
        })?;
        drop(progress);
        if let Some(error) = error {
            return Err(error);
        }
        match late {
            false => say!("shrunk in {runs} runs: no item can be dropped or simplified"),
            true => say!("stopped shrinking after {runs} runs {LATE}"),
        }
        Ok(())
    }

    fn warning(&self, variety: &Variety) -> Option<String> {
        Some(variety.few_inputs_warning(&self.title())? + "; a larger --max-size allows more")
    }
}

/// The bound on the size creeps from 4 up to 25 items. Then it grows by a tenth each time.
fn bounds_below(most: usize) -> impl Iterator<Item = usize> {
    let creeping = (0..88).map(|step| 4 + step / 4);
    let growing = std::iter::successors(Some(26), |bound| Some(bound + bound / 10 + 1));
    creeping.chain(growing).take_while(move |&bound| bound < most)
}
