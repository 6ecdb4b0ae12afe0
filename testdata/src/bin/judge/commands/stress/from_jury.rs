//! Inputs from a jury, which knows them as lists and so can shrink them item by item.

use super::bench::Bench;
use super::inputs::{Draw, Inputs, LATE};
use crate::terminal::{say, Progress};
use crate::trial::Trial;
use crate::trouble::Trouble;
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::Instant;
use testdata::{Jury, Probe, Rng};

pub struct FromJury {
    jury: &'static dyn Jury,
    rng: Rng,
    /// The most items for each round of a sweep.
    bounds: Vec<usize>,
}

impl FromJury {
    /// Most faults show on tiny inputs, so the first 200 rounds creep up to 25 items. Then each
    /// round grows by a tenth, and after eight at the statement's bound it all starts again.
    pub fn new(jury: &'static dyn Jury, rng: Rng) -> FromJury {
        let most = jury.max_items();
        let creeping = (0..200).map(|round| 1 + round / 8);
        let growing = std::iter::successors(Some(26), |bound| Some(bound + bound / 10 + 1));
        let sweep = creeping.chain(growing.take_while(|&bound| bound < most)).chain([most; 8]);
        FromJury { jury, rng, bounds: sweep.map(|bound| bound.min(most)).collect() }
    }
}

impl Inputs for FromJury {
    fn unit(&self) -> &'static str {
        "N"
    }

    fn draw(&mut self, round: u64) -> Result<Draw, Trouble> {
        let bound = self.bounds[(round - 1) as usize % self.bounds.len()];
        let size =
            if round.is_multiple_of(4) { bound } else { bound - self.rng.below(bound / 2 + 1) };
        Ok(Draw { input: self.jury.random(&mut self.rng, size).into(), size })
    }

    /// Any verdict but "accepted" counts as still failing.
    fn shrink(
        &mut self,
        bench: &Bench,
        smallest: &mut Trial,
        _: usize,
        deadline: Instant,
    ) -> Result<(), Trouble> {
        let (hasher, mut passed, mut progress) =
            (RandomState::new(), HashSet::new(), Progress::new());
        let (mut runs, mut late, mut trouble) = (0, false, None);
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
            match bench.try_on(input.into()) {
                Ok(trial) if trial.failed() => {
                    *smallest = trial;
                    Probe::Fails
                }
                Ok(_) => {
                    passed.insert(hash);
                    Probe::Passes
                }
                Err(why) => {
                    trouble = Some(why);
                    Probe::Stop
                }
            }
        })?;
        drop(progress);
        if let Some(trouble) = trouble {
            return Err(trouble);
        }
        match late {
            false => say!("shrunk in {runs} runs: no item can be dropped or simplified"),
            true => say!("stopped shrinking after {runs} runs {LATE}"),
        }
        Ok(())
    }
}
