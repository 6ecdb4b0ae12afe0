//! `cargo judge stress`: random inputs of growing size, and the first failure made smaller.

mod bench;
mod from_generator;
mod from_jury;
mod inputs;
mod variety;

use crate::doubts::Doubts;
use crate::entry::Entry;
use crate::helper::{Helper, Role};
use crate::process::janitor::Janitor;
use crate::process::Usage;
use crate::program::Program;
use crate::referee::{Marking, Referee};
use crate::report;
use crate::status::Status;
use crate::task::Task;
use crate::terminal::{say, warn, Progress};
use crate::trial::Trial;
use crate::trouble::{misuse, Trouble};
use bench::Bench;
use from_generator::FromGenerator;
use from_jury::FromJury;
use inputs::{size_for, Inputs};
use std::ffi::OsString;
use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};
use testdata::Rng;
use variety::Variety;

pub struct Plan {
    pub seed: Option<u64>,
    pub rounds: u64,
    pub max_size: Option<usize>,
    pub shrink_time: Duration,
    pub generator: Option<Vec<OsString>>,
    pub brute: Option<Vec<OsString>>,
}

pub fn stress(
    task: &Task,
    entry: &Entry,
    marking: &Marking,
    plan: &Plan,
) -> Result<Status, Trouble> {
    let seed = plan.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
    let _janitor = Janitor::hire(&task.home.work_folder)?;
    let helper = |role, words: &Vec<OsString>| Helper::prepare(task, entry, role, words);
    let mut inputs: Box<dyn Inputs> = match (&plan.generator, task.jury) {
        (Some(generator), jury) => {
            Box::new(FromGenerator::new(helper(Role::Generator, generator)?, jury, Rng::new(seed)))
        }
        (None, Some(jury)) => Box::new(FromJury { jury, rng: Rng::new(seed) }),
        (None, None) => {
            return Err(misuse(&format!("{} has no jury, so it needs a --gen", task.name)))
        }
    };
    let referee = Referee::new(task, entry, marking)?;
    if referee.needs_an_answer() && plan.brute.is_none() {
        return Err(misuse(
            "there is nothing to judge an output by; give a --brute or a --checker",
        ));
    }
    let bench = Bench {
        task,
        program: Program::prepare(task, entry)?,
        referee,
        brute: plan.brute.as_ref().map(|words| helper(Role::Brute, words)).transpose()?,
    };
    // Said first, so that not even Ctrl-C loses it.
    say!("{}: up to {} rounds with --seed {seed}", task.name, plan.rounds);
    let (mut doubts, mut variety) = (Doubts::default(), Variety::default());
    let status = rounds(&bench, &mut *inputs, &mut doubts, &mut variety, plan, seed);
    report::remark(doubts.remark());
    warn(inputs.warning(&variety).into_iter().chain(doubts.warnings(&bench.referee)));
    if matches!(status, Ok(Status::Passed)) {
        report::what_to_paste(task, &bench.program);
    }
    status
}

fn rounds(
    bench: &Bench,
    inputs: &mut dyn Inputs,
    doubts: &mut Doubts,
    variety: &mut Variety,
    plan: &Plan,
    seed: u64,
) -> Result<Status, Trouble> {
    let (mut worst, mut largest, mut progress) = (Usage::default(), 0, Progress::new());
    let (task, unit) = (bench.task, inputs.unit());
    let listed = task.jury.filter(|_| plan.generator.is_none()).map(|jury| jury.max_items());
    let most = plan.max_size.into_iter().chain(listed).min().unwrap_or(usize::MAX);
    for round in 1..=plan.rounds {
        let size = size_for(round, most, inputs);
        progress.show(&format!("seed {seed}: round {round}/{}, {unit} = {size}", plan.rounds));
        let tried = inputs.draw(size).and_then(|case| bench.try_on(case));
        let trial = tried.map_err(|trouble| with_progress(trouble, round, unit, size, largest))?;
        doubts.note(&bench.referee, &format!("round {round}"), &trial);
        variety.note(&trial.case.input);
        if trial.failed() {
            drop(progress);
            say!("seed {seed}: round {round} failed with {unit} = {size}; repeat it with --seed {seed}");
            return settle(bench, inputs, trial, size, &format!("stress-{seed}"), plan.shrink_time);
        }
        (worst, largest) = (worst.max(trial.record.usage), largest.max(size));
    }
    drop(progress);
    say!("{}: {} accepted with seed {seed}, {unit} up to {largest}", task.name, plan.rounds);
    say!("  {}, {}", variety.summary(), report::peaks(worst));
    Ok(Status::Passed)
}

/// Adds how far all was well, when the round with this `size` could not be judged.
fn with_progress(trouble: Trouble, round: u64, unit: &str, size: usize, largest: usize) -> Trouble {
    let Trouble(mut why) = trouble;
    if round > 1 {
        why += &format!("\nAll was well until round {round}, with {unit} up to {largest}.");
    }
    // A size below one that has passed is not what went wrong.
    if size > 1 && size >= largest {
        why += &format!(" If {size} is too large, give --max-size {}.", size - 1);
    }
    Trouble(why)
}

/// Saves a failure at once, and then shrinks, shows and saves it under `name`.
fn settle(
    bench: &Bench,
    inputs: &mut dyn Inputs,
    mut trial: Trial,
    size: usize,
    name: &str,
    time: Duration,
) -> Result<Status, Trouble> {
    trial.case.complete(bench.task.jury)?;
    say!("  {}: {}", trial.verdict, trial.reason);
    let first = report::whereabouts(bench.task, &format!("{name}-first"), &trial.case);
    say!("  That is kept until it has been shrunk.");
    let shrunk = inputs.shrink(bench, &mut trial, size, Instant::now() + time);
    trial.case.complete(bench.task.jury)?;
    report::failure(bench.task, &bench.program, &bench.referee, name, &trial);
    if !report::whereabouts(bench.task, name, &trial.case).is_empty() {
        first.iter().for_each(|file| drop(fs::remove_file(file)));
    }
    shrunk.map(|()| Status::Failed)
}
