//! `cargo judge run`: every case, and a summary.

use crate::report::{self, Peaks, Progress};
use crate::trial::{Entry, Program, Trial, Verdict};
use crate::{Status, Trouble};
use std::collections::BTreeMap;
use std::{fmt, thread};
use testdata::{Group, Jury};

pub fn run(juries: &[&dyn Jury], entry: &Entry) -> Result<Status, Trouble> {
    let programs = prepare(juries, entry)?;
    let summaries: Vec<Summary> = programs.iter().map(judge).collect::<Result<_, _>>()?;
    summaries.iter().for_each(Summary::show);
    let passed = summaries.iter().all(|summary| summary.all.is_clean());
    Ok(if passed { Status::Passed } else { Status::Failed })
}

/// Builds side by side, and all before any run, so that no build disturbs a timing.
fn prepare<'a>(juries: &[&'a dyn Jury], entry: &Entry) -> Result<Vec<Program<'a>>, Trouble> {
    let mut progress = Progress::new();
    progress.show("preparing");
    thread::scope(|scope| {
        let start = |&jury| scope.spawn(move || Program::prepare(jury, entry));
        let builds: Vec<_> = juries.iter().map(start).collect();
        builds.into_iter().map(|build| build.join().expect("preparing does not panic")).collect()
    })
}

fn judge(program: &Program) -> Result<Summary, Trouble> {
    let (jury, mut progress) = (program.jury, Progress::new());
    let cases = jury.cases()?;
    let mut summary = Summary { problem: jury.name(), ..Summary::default() };
    let mut smallest: Option<(&str, Trial)> = None;
    for (case, number) in cases.iter().zip(1..) {
        progress.show(&format!("{}: {number}/{} {}", jury.name(), cases.len(), case.name));
        // Breaking a limit is slow, and a group needs only one failure to be lost.
        if case
            .groups
            .iter()
            .all(|group| summary.groups.get(group).is_some_and(Tally::broke_a_limit))
        {
            summary.count(&case.groups, None);
            continue;
        }
        let trial = program.try_on(&case.input)?;
        summary.count(&case.groups, Some(trial.verdict));
        summary.peaks.note(&trial.record);
        let smaller =
            smallest.as_ref().is_none_or(|(_, least)| trial.input.len() < least.input.len());
        if trial.verdict != Verdict::Accepted && smaller {
            smallest = Some((&case.name, trial));
        }
    }
    drop(progress);
    if let Some((name, trial)) = smallest {
        report::failure(jury, name, &trial);
    }
    Ok(summary)
}

#[derive(Default)]
struct Tally {
    verdicts: BTreeMap<Verdict, usize>,
    skipped: usize,
}

impl Tally {
    /// No verdict means that the case was skipped.
    fn count(&mut self, verdict: Option<Verdict>) {
        match verdict {
            Some(verdict) => *self.verdicts.entry(verdict).or_default() += 1,
            None => self.skipped += 1,
        }
    }

    fn is_clean(&self) -> bool {
        self.verdicts.keys().eq([&Verdict::Accepted])
    }

    fn broke_a_limit(&self) -> bool {
        let limits = [Verdict::TimeLimit, Verdict::MemoryLimit, Verdict::OutputLimit];
        limits.iter().any(|limit| self.verdicts.contains_key(limit))
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let counts = self.verdicts.iter().map(|(verdict, count)| format!("{count} {verdict}"));
        let skipped = (self.skipped > 0).then(|| format!("{} skipped", self.skipped));
        f.write_str(&counts.chain(skipped).collect::<Vec<_>>().join(", "))
    }
}

#[derive(Default)]
struct Summary {
    problem: &'static str,
    all: Tally,
    groups: BTreeMap<Group, Tally>,
    peaks: Peaks,
}

impl Summary {
    fn count(&mut self, groups: &[Group], verdict: Option<Verdict>) {
        self.all.count(verdict);
        for &group in groups {
            self.groups.entry(group).or_default().count(verdict);
        }
    }

    fn show(&self) {
        say!("{}: {}", self.problem, self.all);
        let (mut score, mut full) = (0, 0);
        for (&group, tally) in &self.groups {
            let label = match group {
                Group::Samples => "samples".to_string(),
                Group::Small => "small".to_string(),
                Group::Largest => "largest".to_string(),
                Group::Subtask { number, points } => {
                    let won = if tally.is_clean() { points } else { 0 };
                    (score, full) = (score + won, full + points);
                    format!("subtask {number} ({won}/{points})")
                }
            };
            say!("  {label:19}{tally}");
        }
        let score = if full > 0 { format!("score {score}/{full}, ") } else { String::new() };
        say!("  {score}{}", self.peaks);
    }
}
