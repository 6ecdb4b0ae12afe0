//! `cargo judge run`: every case, and a summary.

use crate::cases::{PlannedCase, Suite};
use crate::checking::{run_case, CaseResult, Checker, Doubts, Verdict};
use crate::cli::{warn, CaseOptions, Error, Progress, RunOptions, Status};
use crate::reporting::{report, summary, Summary};
use crate::running::{rust_file, Cleanup, Program};
use crate::workspace::{crates, task, Context, Task};
use std::ffi::OsStr;
use std::thread;
use testdata::text;

/// All that it takes to judge one problem.
struct PreparedTask<'a> {
    task: &'a Task<'a>,
    checker: Checker,
    suite: Suite,
    program: Program,
}

/// What came of all the cases of one problem.
struct TaskResult {
    summary: Summary,
    remark: Option<String>,
    warnings: Vec<String>,
}

pub fn run(
    context: &Context,
    problem: Option<&OsStr>,
    options: &RunOptions,
    cases: &CaseOptions,
) -> Result<Status, Error> {
    rust_file::check_compiler_options(options, &[])?;
    let tasks = tasks(context, problem, options, cases)?;
    warn(options.unit_doubts.clone());
    let _cleanup = Cleanup::start(&context.work_folder)?;
    let prepare = |task| {
        let checker = Checker::new(task, options)?;
        // First, so that main.rs is fresh and known to build even if there is no case.
        let program = Program::prepare(task, options)?;
        let suite = Suite::select(task, cases, checker.needs_an_answer())?;
        Ok(PreparedTask { task, checker, suite, program })
    };
    // Side by side, and all before any run, so that no build disturbs a timing.
    let prepared: Result<Vec<PreparedTask>, Error> = thread::scope(|scope| {
        let mut progress = Progress::new();
        progress.show("preparing");
        let builds: Vec<_> = tasks.iter().map(|task| scope.spawn(move || prepare(task))).collect();
        builds.into_iter().map(|build| build.join().expect("preparing does not panic")).collect()
    });
    let prepared = prepared?;
    let results: Vec<TaskResult> = prepared.iter().map(judge).collect::<Result<_, _>>()?;
    let failed = results.iter().any(|result| result.summary.has_a_failure());
    for (TaskResult { summary, remark, warnings }, task) in results.into_iter().zip(&tasks) {
        summary.show(&task.name);
        summary::remark(remark.as_deref());
        warn(warnings);
    }
    if failed {
        return Ok(Status::Failed);
    }
    for it in prepared.iter().filter(|it| it.checker.needs_an_answer()) {
        it.suite.require_answers()?;
    }
    prepared.iter().for_each(|it| summary::what_to_paste(it.task, &it.program));
    Ok(Status::Passed)
}

/// With no problem and no command, a run inside a problem that has no jury is for that problem.
fn tasks<'a>(
    context: &'a Context,
    problem: Option<&OsStr>,
    options: &RunOptions,
    cases: &CaseOptions,
) -> Result<Vec<Task<'a>>, Error> {
    let current = || crates::current(context).map(|member| Task::of_crate(context, member));
    match (problem, &options.command) {
        (Some(problem), None) => Ok(vec![Task::named(context, problem)?]),
        (Some(problem), Some(_)) => Ok(vec![Task::named_jury_first(context, problem)?]),
        (None, Some(_)) if cases.folder.is_some() => Ok(vec![Task::unnamed(context)]),
        (None, Some(_)) => Err(task::none_named(context, "--cases")),
        (None, None) => match current() {
            Some(task) if task.jury.is_none() => Ok(vec![task]),
            _ if cases.folder.is_some() || cases.case.is_some() => {
                Err(task::none_named(context, "--cases"))
            }
            _ => Ok(testdata::ALL.iter().map(|&jury| Task::of(context, jury)).collect()),
        },
    }
}

fn judge(
    PreparedTask { task, checker, suite, program }: &PreparedTask,
) -> Result<TaskResult, Error> {
    let (mut summary, mut doubts, mut progress) =
        (Summary::default(), Doubts::default(), Progress::new());
    let (mut smallest, mut failed): (Option<(&str, CaseResult)>, _) = (None, Vec::new());
    let (total, mut not_judged, mut stopped) = (suite.cases.len(), 0, None);
    for (case @ PlannedCase { name, groups, .. }, number) in suite.cases.iter().zip(1..) {
        progress.show(&format!("{}: {number}/{total} {}", task.name, text::tame(name, 40)));
        if suite.may_skip && summary.can_skip(groups) {
            summary.count(groups, None);
            continue;
        }
        let result = match case.load().and_then(|case| run_case(program, checker, case)) {
            Ok(result) => result,
            Err(Error(why)) => {
                let name = text::name(name);
                stopped = Some(Error(format!("{why}\nThe run stopped at the case \"{name}\".")));
                break;
            }
        };
        summary.count(groups, Some(&result));
        doubts.note(checker, name, &result);
        if result.verdict == Verdict::NotJudged {
            not_judged += 1;
            progress.show("");
            report::not_judged(task, program, name, not_judged, &result);
        } else if result.failed() {
            failed.push(&**name);
            if smallest.as_ref().is_none_or(|(_, it)| result.case.input.len() < it.case.input.len())
            {
                smallest = Some((name, result));
            }
        }
    }
    drop(progress);
    if let Some((name, mut result)) = smallest {
        result.case.complete(task.jury)?;
        report::failure(task, program, checker, name, &result);
        report::location(task, name, &result.case);
        // Two cases may have one name, so only one is taken out.
        if let Some(shown) = failed.iter().position(|&other| other == name) {
            failed.remove(shown);
        }
        report::other_failures(&failed);
    }
    // Only now, so that a case that failed earlier is not lost.
    if let Some(error) = stopped {
        return Err(error);
    }
    let warnings = suite.warning().into_iter().chain(doubts.warnings(checker)).collect();
    Ok(TaskResult { summary, remark: doubts.remark().map(String::from), warnings })
}
