//! `cargo judge run`: every case, and a summary.

use crate::doubts::Doubts;
use crate::entry::Entry;
use crate::home::Home;
use crate::process::janitor::Janitor;
use crate::program::Program;
use crate::referee::{Marking, Referee};
use crate::report;
use crate::status::Status;
use crate::suite::{Planned, Selection, Suite};
use crate::summary::Summary;
use crate::task::Task;
use crate::terminal::{warn, Progress};
use crate::trial::{Trial, Verdict};
use crate::trouble::Trouble;
use std::thread;
use testdata::text;

/// All that it takes to judge one problem.
struct Hearing<'a> {
    task: &'a Task<'a>,
    referee: Referee,
    suite: Suite,
    program: Program,
}

/// What came of a hearing.
struct Findings {
    summary: Summary,
    remark: Option<String>,
    warnings: Vec<String>,
}

pub fn run(
    home: &Home,
    tasks: &[Task],
    entry: &Entry,
    marking: &Marking,
    selection: &Selection,
) -> Result<Status, Trouble> {
    let _janitor = Janitor::hire(&home.work_folder)?;
    let prepare = |task| {
        let referee = Referee::new(task, entry, marking)?;
        // First, so that main.rs is fresh and known to build even if there is no case.
        let program = Program::prepare(task, entry)?;
        let suite = Suite::select(task, selection, referee.needs_an_answer())?;
        Ok(Hearing { task, referee, suite, program })
    };
    // Side by side, and all before any run, so that no build disturbs a timing.
    let hearings: Result<Vec<Hearing>, Trouble> = thread::scope(|scope| {
        let mut progress = Progress::new();
        progress.show("preparing");
        let builds: Vec<_> = tasks.iter().map(|task| scope.spawn(move || prepare(task))).collect();
        builds.into_iter().map(|build| build.join().expect("preparing does not panic")).collect()
    });
    let hearings = hearings?;
    let findings: Vec<Findings> = hearings.iter().map(judge).collect::<Result<_, _>>()?;
    let passed = findings.iter().all(|findings| findings.summary.is_clean());
    for (Findings { summary, remark, warnings }, task) in findings.into_iter().zip(tasks) {
        summary.show(&task.name);
        report::remark(remark.as_deref());
        warn(warnings);
    }
    for hearing in hearings.iter().filter(|hearing| hearing.referee.needs_an_answer()) {
        hearing.suite.require_answers()?;
    }
    if !passed {
        return Ok(Status::Failed);
    }
    hearings.iter().for_each(|hearing| report::what_to_paste(hearing.task, &hearing.program));
    Ok(Status::Passed)
}

fn judge(Hearing { task, referee, suite, program }: &Hearing) -> Result<Findings, Trouble> {
    let (mut summary, mut doubts, mut progress) =
        (Summary::default(), Doubts::default(), Progress::new());
    let (mut smallest, mut failed): (Option<(&str, Trial)>, _) = (None, Vec::new());
    let (total, mut not_judged) = (suite.cases.len(), 0);
    for (case @ Planned { name, groups, .. }, number) in suite.cases.iter().zip(1..) {
        progress.show(&format!("{}: {number}/{total} {}", task.name, text::tame(name, 40)));
        if summary.can_skip(groups) {
            summary.count(groups, None);
            continue;
        }
        let trial = Trial::hold(program, referee, case.load()?)?;
        summary.count(groups, Some(&trial));
        doubts.note(referee, name, &trial);
        if trial.verdict == Verdict::NotJudged {
            not_judged += 1;
            progress.show("");
            report::not_judged(task, program, name, not_judged, &trial.record);
        } else if trial.failed() {
            failed.push(&**name);
            if smallest.as_ref().is_none_or(|(_, it)| trial.case.input.len() < it.case.input.len())
            {
                smallest = Some((name, trial));
            }
        }
    }
    drop(progress);
    if let Some((name, mut trial)) = smallest {
        trial.case.complete(task.jury)?;
        report::failure(task, program, referee, name, &trial);
        report::whereabouts(task, name, &trial.case);
        failed.retain(|&other| other != name);
        report::other_failures(&failed);
    }
    let warnings = suite.warning().into_iter().chain(doubts.warnings(referee)).collect();
    Ok(Findings { summary, remark: doubts.remark().map(String::from), warnings })
}
