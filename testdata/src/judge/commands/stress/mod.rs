//! `cargo judge stress`: random inputs of growing size, and the first failure made smaller.

mod from_generator;
mod from_jury;
mod inputs;
mod passed;
mod round_error;
mod sizes;
mod tester;
mod unjudged;
mod variety;

use crate::checking::{CaseResult, Checker, Doubts, Verdict};
use crate::cli::{misuse, say, warn, Error, Progress, RunOptions, Status, StressOptions};
use crate::reporting::{report, summary};
use crate::running::{rust_file, Cleanup, Helper, Program, Role};
use crate::workspace::{task, Context, Task};
use from_generator::FromGenerator;
use from_jury::FromJury;
use inputs::Inputs;
use passed::Passed;
use sizes::Sizes;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};
use testdata::Rng;
use tester::Tester;
use variety::Variety;

pub fn stress(
    context: &Context,
    problem: Option<&OsStr>,
    options: &RunOptions,
    stress: &StressOptions,
) -> Result<Status, Error> {
    rust_file::check_compiler_options(options, &[&stress.generator, &stress.brute])?;
    let task = &match (problem, &options.command, &stress.generator) {
        (Some(problem), None, _) => Task::named(context, problem)?,
        (Some(problem), Some(_), _) => Task::named_jury_first(context, problem)?,
        (None, Some(_), Some(_)) => Task::unnamed(context),
        _ => return Err(task::none_named(context, "--gen")),
    };
    warn(options.unit_doubts.clone());
    let seed = stress.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
    let _cleanup = Cleanup::start(&context.work_folder)?;
    let helper = |role, words: &Vec<OsString>| Helper::prepare(task, options, role, words);
    let mut inputs: Box<dyn Inputs> = match (&stress.generator, task.jury) {
        (Some(generator), _) => {
            Box::new(FromGenerator::new(helper(Role::Generator, generator)?, task, Rng::new(seed)))
        }
        (None, Some(jury)) => Box::new(FromJury { jury, rng: Rng::new(seed) }),
        (None, None) => {
            return Err(misuse(&format!("{} has no jury, so it needs a --gen", task.name)))
        }
    };
    let checker = Checker::new(task, options)?;
    let tester = Tester {
        task,
        program: Program::prepare(task, options)?,
        checker,
        brute: stress.brute.as_ref().map(|words| helper(Role::Brute, words)).transpose()?,
    };
    // Said first, so that not even Ctrl-C loses it.
    say!("{}: up to {} rounds with --seed {seed}", task.name, stress.rounds);
    if !tester.judges_outputs() {
        unjudged::announce(&tester.program);
    }
    let (mut doubts, mut variety) = (Doubts::default(), Variety::default());
    let status = rounds(&tester, &mut *inputs, &mut doubts, &mut variety, stress, seed);
    summary::remark(doubts.remark());
    warn(inputs.warning(&variety).into_iter().chain(doubts.warnings(&tester.checker)));
    // Empty answers have their own warning, which names a likelier cause.
    if matches!(status, Ok(Status::Passed)) && !doubts.is_a_pass_on_empty_answers() {
        warn(variety.same_output_warning(&inputs.title()));
    }
    match status? {
        Status::Passed if tester.judges_outputs() => {
            summary::what_to_paste(task, &tester.program);
            Ok(Status::Passed)
        }
        Status::Passed => Ok(unjudged::conclude(task)),
        failed => Ok(failed),
    }
}

/// Passes if no round fails, whether or not their outputs were judged.
fn rounds(
    tester: &Tester,
    inputs: &mut dyn Inputs,
    doubts: &mut Doubts,
    variety: &mut Variety,
    stress: &StressOptions,
    seed: u64,
) -> Result<Status, Error> {
    let (mut passed, mut progress) = (Passed::default(), Progress::new());
    let (task, unit) = (tester.task, inputs.unit());
    let bound = task.jury.filter(|_| stress.generator.is_none()).map(|jury| jury.max_items());
    let sizes = Sizes::new(stress, bound, inputs);
    for round in 1..=stress.rounds {
        let size = sizes.of_round(round, passed.all.largest(), inputs);
        progress.show(&format!("seed {seed}: round {round}/{}, {unit} = {size}", stress.rounds));
        let tried = inputs.draw(size).and_then(|case| tester.try_on(case));
        let result = tried.map_err(|error| error.with_progress(&passed.all, unit, size))?;
        doubts.note(&tester.checker, &format!("round {round}"), &result);
        variety.note(&result.case.input, &result.record.stdout);
        if result.failed() {
            drop(progress);
            say!("seed {seed}: round {round} failed with {unit} = {size}; repeat it with --seed {seed}");
            return shrink_and_report(
                tester,
                inputs,
                result,
                size,
                &format!("stress-{seed}"),
                stress.shrink_time,
            );
        }
        passed.note(size, &result);
    }
    drop(progress);
    let verdict = if tester.judges_outputs() { Verdict::Accepted } else { Verdict::NotJudged };
    let (count, largest) = (passed.all.count, passed.all.largest());
    say!("{}: {count} {verdict} with seed {seed}, {unit} up to {largest}", task.name);
    say!("  {}, {}", variety.summary(), summary::peaks(passed.worst));
    if verdict == Verdict::NotJudged {
        unjudged::summarise(&tester.program, &passed, unit);
    }
    Ok(Status::Passed)
}

/// Saves a failure at once, and then shrinks, shows and saves it under `name`. The first is kept too:
/// shrinking may slip to another bug, or end so near a limit that a rerun passes.
fn shrink_and_report(
    tester: &Tester,
    inputs: &mut dyn Inputs,
    mut result: CaseResult,
    size: usize,
    name: &str,
    time: Duration,
) -> Result<Status, Error> {
    result.case.complete(tester.task.jury)?;
    report::failure_in_brief(&result);
    let first = report::location(tester.task, &format!("{name}-first"), &result.case);
    say!("  That is kept beside any smaller failure.");
    let first_input = result.case.input.clone();
    let shrunk = inputs.shrink(tester, &mut result, size, Instant::now() + time);
    result.case.complete(tester.task.jury)?;
    report::failure(tester.task, &tester.program, &tester.checker, name, &result);
    let is_saved = !report::location(tester.task, name, &result.case).is_empty();
    if is_saved && result.case.input == first_input {
        // An earlier run's report may name a file that is not new.
        for copy in first.iter().filter(|file| file.is_new) {
            let _ = fs::remove_file(&copy.path);
        }
    } else if let Some(input) = first.first() {
        report::first_failure(&input.path);
    }
    shrunk.map(|()| Status::Failed)
}
