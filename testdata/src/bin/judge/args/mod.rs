//! What a command line asks for.

mod command_line;

use crate::checker::CheckOptions;
use crate::commands::check::{Check, Report};
use crate::commands::new::Form;
use crate::commands::stress::StressOptions;
use crate::context::Context;
use crate::custom_checker::Convention;
use crate::error::{misuse, quote, Error};
use crate::options::{ProgramChoice, RunOptions};
use crate::rust_file::RustFile;
use crate::suite::Selection;
use crate::task::{self, Task};
use command_line::CommandLine;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::time::Duration;
use testdata::compare::Leeway;
use testdata::Jury;

const VERBS: &str = "run, stress, new, revendor, check, validate or cases";

pub enum Request<'a> {
    Help,
    Run {
        tasks: Vec<Task<'a>>,
        options: RunOptions,
        check_options: CheckOptions,
        selection: Selection,
    },
    Stress {
        task: Task<'a>,
        options: RunOptions,
        check_options: CheckOptions,
        plan: Box<StressOptions>,
    },
    New {
        names: Vec<OsString>,
        form: Form,
    },
    Revendor {
        problem: Option<OsString>,
    },
    Check(Check),
    Validate {
        jury: &'static dyn Jury,
        input: Option<PathBuf>,
    },
    Cases {
        jury: &'static dyn Jury,
        folder: PathBuf,
    },
}

pub fn parse<'a>(arguments: &[OsString], context: &'a Context) -> Result<Request<'a>, Error> {
    let mut own = arguments.iter().take_while(|&word| word != "--");
    if own.any(|word| word == "--help" || word == "-h") {
        return Ok(Request::Help);
    }
    let Some((verb, rest)) = arguments.split_first() else {
        return Err(misuse(&format!("expected {VERBS}")));
    };
    let mut line = CommandLine::split(rest)?;
    let words = std::mem::take(&mut line.words);
    let request = match (verb.to_str().unwrap_or_default(), &words[..]) {
        ("help", _) => Request::Help,
        ("run", [] | [_]) => run(context, words.first(), &mut line)?,
        ("stress", [] | [_]) => stress(context, words.first(), &mut line)?,
        ("new", [_, ..]) => {
            let form = if line.switch("--linked")? { Form::Linked } else { Form::BlockInPlace };
            Request::New { names: words.clone(), form }
        }
        ("revendor", [] | [_]) => Request::Revendor { problem: words.first().cloned() },
        ("check", _) => Request::Check(check(context, &words, &mut line)?),
        ("validate", [name]) => Request::Validate { jury: task::jury(context, name)?, input: None },
        ("validate", [name, input]) => Request::Validate {
            jury: task::jury(context, name)?,
            input: (input != "-").then(|| input.into()),
        },
        ("cases", [name, folder]) => {
            Request::Cases { jury: task::jury(context, name)?, folder: folder.into() }
        }
        ("run" | "stress", _) => {
            return Err(misuse("expected one PROBLEM; put -- before a command"))
        }
        ("new", _) => return Err(misuse("expected new NAME...")),
        ("revendor", _) => return Err(misuse("expected revendor [PROBLEM]")),
        ("validate", _) => return Err(misuse("expected validate PROBLEM [INPUT]")),
        ("cases", _) => return Err(misuse("expected cases PROBLEM DIR")),
        _ => return Err(misuse(&format!("unknown command {}; expected {VERBS}", quote(verb)))),
    };
    line.finish(verb).map(|()| request)
}

fn run<'a>(
    context: &'a Context,
    problem: Option<&OsString>,
    line: &mut CommandLine,
) -> Result<Request<'a>, Error> {
    let options = options(line)?;
    let check_options = check_options(line)?;
    make_sure_of_a_rust_file(&options, &check_options, &[])?;
    let selection = Selection {
        folder: line.take("--cases", "a folder", |path| Some(path.into()))?,
        case: line.take("--case", "a case's name", |name| Some(name.to_string_lossy().into()))?,
    };
    let tasks = match (problem, &options.program, &selection) {
        (Some(problem), ..) => vec![Task::named(context, problem)?],
        (None, ProgramChoice::Command(_), Selection { folder: Some(_), .. }) => {
            vec![Task::unnamed(context)]
        }
        (None, ProgramChoice::MainRs, Selection { folder: None, case: None }) => {
            testdata::ALL.iter().map(|&jury| Task::of(context, jury)).collect()
        }
        _ => return Err(no_problem(context, "--cases")),
    };
    Ok(Request::Run { tasks, options, check_options, selection })
}

fn stress<'a>(
    context: &'a Context,
    problem: Option<&OsString>,
    line: &mut CommandLine,
) -> Result<Request<'a>, Error> {
    let options = options(line)?;
    let whole = |text: &OsStr| text.to_str()?.parse::<u64>().ok();
    let count = |text: &OsStr| whole(text).filter(|&n| n > 0);
    let plan = StressOptions {
        seed: line.take("--seed", "a whole number", whole)?,
        rounds: line.take("--rounds", "a count above 0", count)?.unwrap_or(300),
        max_size: line.take("--max-size", "a size above 0", |text| count(text)?.try_into().ok())?,
        shrink_time: line.seconds("--shrink-time")?.unwrap_or(Duration::from_secs(60)),
        generator: line.words_of("--gen")?,
        brute: line.words_of("--brute")?,
    };
    let task = match (problem, &options.program, &plan.generator) {
        (Some(problem), ..) => Task::named(context, problem)?,
        (None, ProgramChoice::Command(_), Some(_)) => Task::unnamed(context),
        _ => return Err(no_problem(context, "--gen")),
    };
    let check_options = check_options(line)?;
    make_sure_of_a_rust_file(&options, &check_options, &[&plan.generator, &plan.brute])?;
    Ok(Request::Stress { task, options, check_options, plan: plan.into() })
}

/// Fails if `--rustc` or `--edition` is given, and there is nothing to build.
fn make_sure_of_a_rust_file(
    options: &RunOptions,
    check_options: &CheckOptions,
    helpers: &[&Option<Vec<OsString>>],
) -> Result<(), Error> {
    let ProgramChoice::Command(program) = &options.program else { return Ok(()) };
    let mut commands: Vec<&Vec<OsString>> = helpers.iter().copied().flatten().collect();
    commands.push(program);
    if let CheckOptions::Custom(_, checker) = check_options {
        commands.push(checker);
    }
    let is_given = options.rustc.is_some() || options.edition.is_some();
    if is_given && !commands.iter().any(|command| RustFile::is_named_by(&command[0])) {
        return Err(misuse("--rustc and --edition are for a Rust file, not for a command"));
    }
    Ok(())
}

fn no_problem(context: &Context, option: &str) -> Error {
    misuse(&format!(
        "name one of {}; or give {option} and a command",
        task::known_problems(context)
    ))
}

fn check(context: &Context, words: &[OsString], line: &mut CommandLine) -> Result<Check, Error> {
    // testlib's checkers may look at these. Ours are the same for every set and group.
    for ignored in ["--testset", "--group"] {
        line.take(ignored, "a name", |_| Some(()))?;
    }
    let usage = || misuse("expected check PROBLEM INPUT OUTPUT [ANSWER [REPORT [-appes]]]");
    let [name, input, output, rest @ ..] = words else { return Err(usage()) };
    let answer = rest.first().map(PathBuf::from);
    let is_folder = |path: &PathBuf| path.is_dir() || path.to_string_lossy().ends_with(['/', '\\']);
    if answer.as_ref().is_some_and(is_folder) {
        return Err(misuse(
            "ANSWER is a folder, as in Kattis's order of arguments: INPUT ANSWER FEEDBACK_DIR < \
             OUTPUT. That would judge the answer and not the output, so give INPUT OUTPUT",
        ));
    }
    let report = match rest {
        [] | [_] => None,
        [_, path] if !path.eq_ignore_ascii_case("-appes") => Some(Report::Plain(path.into())),
        [_, path, flag] if flag.eq_ignore_ascii_case("-appes") => Some(Report::Xml(path.into())),
        _ => return Err(usage()),
    };
    Ok(Check {
        jury: task::jury(context, name)?,
        input: input.into(),
        output: output.into(),
        answer,
        report,
    })
}

fn options(line: &mut CommandLine) -> Result<RunOptions, Error> {
    let rustc = line.take("--rustc", "a path", |path| Some(PathBuf::from(path)))?;
    let edition = line.take("--edition", "2015, 2018, 2021 or 2024", |year| {
        ["2015", "2018", "2021", "2024"].into_iter().find(|&known| year == known)
    })?;
    let program = match line.command.take() {
        Some(command) if command.is_empty() => return Err(misuse("expected a command after --")),
        Some(command) => ProgramChoice::Command(command),
        None => ProgramChoice::MainRs,
    };
    Ok(RunOptions {
        program,
        rustc,
        edition,
        time: line.seconds("--time-limit")?,
        memory: line.megabytes("--memory-limit")?,
        output: line.megabytes("--output-limit")?,
        helper_time: line.seconds("--helper-time")?.unwrap_or(Duration::from_secs(20)),
    })
}

fn check_options(line: &mut CommandLine) -> Result<CheckOptions, Error> {
    let tolerance = line.take("--tolerance", "a number such as 1e-6", |text| {
        text.to_str()?.parse().ok().filter(|most: &f64| most.is_finite() && *most >= 0.0)
    })?;
    let leeway = Leeway { tolerance, ignore_case: line.switch("--ignore-case")? };
    let mut checker = |flag, convention| {
        line.words_of(flag).map(|words| Some(CheckOptions::Custom(convention, words?)))
    };
    let given = [
        checker("--checker", Convention::Testlib)?,
        checker("--validator", Convention::Kattis)?,
        (leeway != Leeway::default()).then_some(CheckOptions::Usual(leeway)),
    ];
    let mut given = given.into_iter().flatten();
    match (given.next(), given.next()) {
        (check_options, None) => Ok(check_options.unwrap_or(CheckOptions::Usual(leeway))),
        _ => Err(misuse("a --checker or a --validator compares in its own way, so give only one")),
    }
}
