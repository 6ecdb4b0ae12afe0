//! `cargo judge stress`: random inputs of growing size, and the first failure shrunk.

use crate::report::{self, Peaks, Progress};
use crate::trial::{Entry, Program, Trial, Verdict};
use crate::{Status, Trouble};
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};
use testdata::{Jury, Probe, Rng};

#[derive(Clone, Copy)]
pub struct Plan {
    pub seed: Option<u64>,
    pub rounds: u64,
    pub shrink_time: Duration,
}

pub fn stress(jury: &dyn Jury, entry: &Entry, plan: Plan) -> Result<Status, Trouble> {
    let program = Program::prepare(jury, entry)?;
    let seed = plan.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
    let (mut rng, mut peaks, mut longest) = (Rng::new(seed), Peaks::default(), 0);
    let mut progress = Progress::new();
    for (round, bound) in (1..=plan.rounds).zip(size_bounds(jury.max_items())) {
        let len = if round % 4 == 0 { bound } else { bound - rng.below(bound / 2 + 1) };
        progress.show(&format!("seed {seed}: round {round}/{}, N = {len}", plan.rounds));
        let trial = program.try_on(&jury.random(&mut rng, len))?;
        if trial.verdict != Verdict::Accepted {
            drop(progress);
            say!("seed {seed}: round {round} failed with N = {len}; repeat it with --seed {seed}");
            let smallest = shrink(&program, trial, plan.shrink_time)?;
            report::failure(jury, &format!("stress-{seed}"), &smallest);
            return Ok(Status::Failed);
        }
        peaks.note(&trial.record);
        longest = longest.max(len);
    }
    drop(progress);
    say!(
        "{}: {} accepted with seed {seed}, N up to {longest}\n  {peaks}",
        jury.name(),
        plan.rounds
    );
    Ok(Status::Passed)
}

/// The most items for each round. Most faults show on tiny inputs, so the first 200 rounds creep up
/// to 25. Then each round grows by a tenth, and after eight at `most` it all starts again.
fn size_bounds(most: usize) -> impl Iterator<Item = usize> {
    let creeping = (0..200).map(|round| 1 + round / 8);
    let growing = std::iter::successors(Some(26), |bound| Some(bound + bound / 10 + 1));
    let sweep = creeping.chain(growing.take_while(move |&bound| bound < most)).chain([most; 8]);
    sweep.map(move |bound| bound.min(most)).cycle()
}

/// Any verdict but "accepted" counts as still failing.
fn shrink(program: &Program, mut smallest: Trial, budget: Duration) -> Result<Trial, Trouble> {
    let (start, mut progress) = (Instant::now(), Progress::new());
    let (hasher, mut passed) = (RandomState::new(), HashSet::new());
    let (mut runs, mut stop) = (0, None);
    program.jury.shrink(&smallest.input.clone(), &mut |input| {
        if start.elapsed() > budget {
            stop = Some("--shrink-time ran out".to_string());
            return Probe::Stop;
        }
        let hash = hasher.hash_one(input);
        if passed.contains(&hash) {
            return Probe::Passes;
        }
        runs += 1;
        progress.show(&format!("shrinking: run {runs}, down to {} bytes", smallest.input.len()));
        match program.try_on(input) {
            Ok(trial) if trial.verdict == Verdict::Accepted => {
                passed.insert(hash);
                Probe::Passes
            }
            Ok(trial) => {
                smallest = trial;
                Probe::Fails
            }
            Err(Trouble(why)) => {
                stop = Some(why);
                Probe::Stop
            }
        }
    })?;
    drop(progress);
    match stop {
        None => say!("shrunk in {runs} runs: no item can be dropped or simplified"),
        Some(why) => {
            say!("stopped shrinking after {runs} runs ({why}): a smaller input may fail too")
        }
    }
    Ok(smallest)
}
