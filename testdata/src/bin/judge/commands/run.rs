//! `cargo judge run`: every case, and a summary.

use crate::case::{self, Files, Test};
use crate::home::Home;
use crate::process::janitor::Janitor;
use crate::program::{Entry, Program};
use crate::referee::{Marking, Referee};
use crate::report;
use crate::status::Status;
use crate::storage::{self, shown};
use crate::summary::Summary;
use crate::task::Task;
use crate::terminal::Progress;
use crate::trial::Trial;
use crate::trouble::Trouble;
use std::path::PathBuf;
use std::thread;
use testdata::{text, Group, Origin};

/// Which cases to run. By default they are the jury's, and those in the problem's folder.
pub struct Selection {
    pub folder: Option<PathBuf>,
    pub case: Option<String>,
}

/// A case before it is loaded.
struct Planned {
    name: String,
    groups: Vec<Group>,
    place: Place,
}

enum Place {
    Jury(String),
    Files(Files),
}

/// All that it takes to judge one problem.
struct Hearing<'a> {
    task: &'a Task<'a>,
    referee: Referee,
    cases: Vec<Planned>,
    program: Program,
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
        let referee = Referee::new(task, marking, entry.helper_time)?;
        let cases = select(task, &referee, selection)?;
        Ok(Hearing { task, referee, cases, program: Program::prepare(task, entry)? })
    };
    // Side by side, and all before any run, so that no build disturbs a timing.
    let hearings: Result<Vec<Hearing>, Trouble> = thread::scope(|scope| {
        let mut progress = Progress::new();
        progress.show("preparing");
        let builds: Vec<_> = tasks.iter().map(|task| scope.spawn(move || prepare(task))).collect();
        builds.into_iter().map(|build| build.join().expect("preparing does not panic")).collect()
    });
    let summaries: Vec<Summary> = hearings?.iter().map(judge).collect::<Result<_, _>>()?;
    summaries.iter().zip(tasks).for_each(|(summary, task)| summary.show(&task.name));
    Ok(if summaries.iter().all(Summary::is_clean) { Status::Passed } else { Status::Failed })
}

fn judge(Hearing { task, referee, cases, program }: &Hearing) -> Result<Summary, Trouble> {
    let (mut summary, mut progress) = (Summary::default(), Progress::new());
    let (mut smallest, mut failed): (Option<(&str, Trial)>, _) = (None, Vec::new());
    for (Planned { name, groups, place }, number) in cases.iter().zip(1..) {
        progress.show(&format!("{}: {number}/{} {}", task.name, cases.len(), text::tame(name, 40)));
        if summary.can_skip(groups) {
            summary.count(groups, None);
            continue;
        }
        let case = match place {
            Place::Jury(input) => Test::of(&**input),
            Place::Files(files) => files.read()?,
        };
        let trial = Trial::hold(program, referee, case)?;
        summary.count(groups, Some(&trial));
        if trial.failed() {
            failed.push(&**name);
            if smallest.as_ref().is_none_or(|(_, it)| trial.case.input.len() < it.case.input.len())
            {
                smallest = Some((name, trial));
            }
        }
    }
    drop(progress);
    if let Some((name, trial)) = smallest {
        report::failure(task, name, &trial);
        failed.retain(|&other| other != name);
        report::other_failures(&failed);
    }
    Ok(summary)
}

/// Fails unless there is a case, and every case can be judged.
fn select(task: &Task, referee: &Referee, selection: &Selection) -> Result<Vec<Planned>, Trouble> {
    let folder = selection.folder.clone().or_else(|| task.case_folder()).unwrap_or_default();
    let mut files = match selection.folder.is_some() || folder.exists() {
        true => case::find(&folder)?,
        false => Vec::new(),
    };
    let mut cases = Vec::new();
    if let (Some(jury), None) = (task.jury, &selection.folder) {
        for testdata::Case { name, origin, input, groups } in jury.cases()? {
            // The jury's samples are files in that folder, and `cargo judge cases` can add others.
            let same =
                |it: &Files| storage::read_whole(&it.input).is_ok_and(|it| it == input.as_bytes());
            files.retain(|it| {
                it.name != name || !(matches!(origin, Origin::Sample { .. }) || same(it))
            });
            cases.push(Planned { name, groups, place: Place::Jury(input) });
        }
    }
    let listed = |it: Files| Planned {
        name: it.name.clone(),
        groups: vec![Group::Files],
        place: Place::Files(it),
    };
    cases.extend(files.into_iter().map(listed));
    if cases.is_empty() {
        let cure = "save an input there as 1.in, and its answer as 1.out";
        return Err(Trouble(format!("there are no cases in {}; {cure}", shown(&folder))));
    }
    if let Some(wanted) = &selection.case {
        cases = only(cases, wanted)?;
    }
    for Planned { groups, place, .. } in &mut cases {
        let Place::Files(files) = place else { continue };
        let path = shown(&files.input);
        if let Some(jury) = task.jury {
            let subtasks = jury.subtasks(&storage::read_whole(&files.input)?);
            let subtasks =
                subtasks.map_err(|fault| Trouble(format!("{path}: {}", Trouble::from(fault).0)))?;
            // Points are for the jury's whole set. A folder's cases alone cannot earn them.
            groups.extend(subtasks.into_iter().filter(|_| selection.folder.is_none()));
        } else if files.answer.is_none() && referee.needs_an_answer() {
            let cure = "save one beside it as .out or .ans, or give a --checker";
            return Err(Trouble(format!("{path} has no answer; {cure}")));
        }
    }
    if selection.case.is_some() {
        cases.iter_mut().for_each(|case| case.groups = vec![Group::Files]);
    }
    Ok(cases)
}

/// The case that has the name `wanted`, or else those whose path ends with it.
fn only(mut cases: Vec<Planned>, wanted: &str) -> Result<Vec<Planned>, Trouble> {
    let wanted = wanted.replace('\\', "/");
    let wanted = wanted.strip_suffix(".in").unwrap_or(&wanted);
    let (first, exact) = (text::name(&cases[0].name), cases.iter().any(|case| case.name == wanted));
    cases.retain(|case| {
        case.name == wanted || (!exact && case.name.ends_with(&format!("/{wanted}")))
    });
    if cases.is_empty() {
        let wanted = text::name(wanted);
        return Err(Trouble(format!("there is no case \"{wanted}\"; the first is \"{first}\"")));
    }
    Ok(cases)
}
