//! From a command line to a request. Nothing here asks Cargo, or starts a program.

use super::command_line::CommandLine;
use super::error::{misuse, quote, Error};
use super::request::{
    CaseOptions, CheckFiles, CheckOptions, Convention, Form, ReportFile, Request, RunOptions,
    StressOptions,
};
use super::units;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::time::Duration;
use testdata::compare::Leeway;
use testdata::tolerance::{Measure, Tolerance};

const VERBS: &str = "run, stress, new, revendor, check, validate or cases";

pub fn parse(arguments: &[OsString]) -> Result<Request, Error> {
    let mut own = arguments.iter().take_while(|&word| word != "--");
    if own.any(|word| word == "--help" || word == "-h") {
        return Ok(Request::Help);
    }
    let Some((verb, rest)) = arguments.split_first() else {
        return Err(misuse(&format!("expected {VERBS}")));
    };
    let mut line = CommandLine::split(rest)?;
    let words = std::mem::take(&mut line.words);
    let problem = words.first().cloned();
    let request = match (verb.to_str().unwrap_or_default(), &words[..]) {
        ("help", _) => Request::Help,
        ("run", [] | [_]) => Request::Run {
            problem,
            options: run_options(&mut line)?,
            cases: case_options(&mut line)?,
        },
        ("stress", [] | [_]) => {
            let options = run_options(&mut line)?;
            Request::Stress { problem, options, stress: stress_options(&mut line)? }
        }
        ("new", [_, ..]) => {
            let form = if line.switch("--linked")? { Form::Linked } else { Form::BlockInPlace };
            Request::New { names: words.clone(), form }
        }
        ("revendor", [] | [_]) => Request::Revendor { problem },
        ("check", _) => check(&words, &mut line)?,
        ("validate", [problem]) => Request::Validate { problem: problem.clone(), input: None },
        ("validate", [problem, input]) => Request::Validate {
            problem: problem.clone(),
            input: (input != "-").then(|| input.into()),
        },
        ("cases", [problem, folder]) => {
            Request::Cases { problem: problem.clone(), folder: folder.into() }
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

fn run_options(line: &mut CommandLine) -> Result<RunOptions, Error> {
    let command = line.command.take();
    if command.as_ref().is_some_and(Vec::is_empty) {
        return Err(misuse("expected a command after --"));
    }
    let unit_doubts = units::doubts(line);
    Ok(RunOptions {
        command,
        rustc: line.take("--rustc", "a path", |path| Some(PathBuf::from(path)))?,
        edition: line.take("--edition", "2015, 2018, 2021 or 2024", |year| {
            ["2015", "2018", "2021", "2024"].into_iter().find(|&known| year == known)
        })?,
        time: line.seconds("--time-limit")?,
        memory: line.megabytes("--memory-limit")?,
        output: line.megabytes("--output-limit")?,
        unit_doubts,
        helper_time: line.seconds("--helper-time")?.unwrap_or(Duration::from_secs(20)),
        check: check_options(line)?,
    })
}

fn check_options(line: &mut CommandLine) -> Result<CheckOptions, Error> {
    let leeway =
        Leeway { tolerances: tolerances(line)?, ignore_case: line.switch("--ignore-case")? };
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
        (first, None) => Ok(first.unwrap_or(CheckOptions::Usual(Leeway::default()))),
        _ => Err(misuse("a --checker or a --validator compares in its own way, so give only one")),
    }
}

fn tolerances(line: &mut CommandLine) -> Result<Vec<Tolerance>, Error> {
    let mut given = Vec::new();
    for measure in [Measure::Either, Measure::Absolute, Measure::Relative] {
        let most = line.take(measure.flag(), "a number such as 1e-6", |text| {
            text.to_str()?.parse().ok().filter(|most: &f64| most.is_finite() && *most >= 0.0)
        })?;
        given.extend(most.map(|most| Tolerance { measure, most }));
    }
    match given[..] {
        // The other could be meant to narrow it, and would not.
        [Tolerance { measure: Measure::Either, .. }, other, ..] => Err(misuse(&format!(
            "--tolerance sets both the absolute and the relative one, so give it or {}",
            other.measure.flag()
        ))),
        _ => Ok(given),
    }
}

fn case_options(line: &mut CommandLine) -> Result<CaseOptions, Error> {
    Ok(CaseOptions {
        folder: line.take("--cases", "a folder", |path| Some(path.into()))?,
        case: line.take("--case", "a case's name", |name| Some(name.to_string_lossy().into()))?,
    })
}

fn stress_options(line: &mut CommandLine) -> Result<StressOptions, Error> {
    let whole = |text: &OsStr| text.to_str()?.parse::<u64>().ok();
    let count = |text: &OsStr| whole(text).filter(|&n| n > 0);
    Ok(StressOptions {
        seed: line.take("--seed", "a whole number", whole)?,
        rounds: line.take("--rounds", "a count above 0", count)?.unwrap_or(300),
        max_size: line.take("--max-size", "a size above 0", |text| count(text)?.try_into().ok())?,
        shrink_time: line.seconds("--shrink-time")?.unwrap_or(Duration::from_secs(60)),
        generator: line.words_of("--gen")?,
        brute: line.words_of("--brute")?,
    })
}

fn check(words: &[OsString], line: &mut CommandLine) -> Result<Request, Error> {
    // testlib's checkers may look at these. Ours are the same for every set and group.
    for ignored in ["--testset", "--group"] {
        line.take(ignored, "a name", |_| Some(()))?;
    }
    let usage = || misuse("expected check PROBLEM INPUT OUTPUT [ANSWER [REPORT [-appes]]]");
    let [problem, input, output, rest @ ..] = words else { return Err(usage()) };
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
        [_, path] if !path.eq_ignore_ascii_case("-appes") => Some(ReportFile::Plain(path.into())),
        [_, path, flag] if flag.eq_ignore_ascii_case("-appes") => {
            Some(ReportFile::Xml(path.into()))
        }
        _ => return Err(usage()),
    };
    let files = CheckFiles { input: input.into(), output: output.into(), answer, report };
    Ok(Request::Check { problem: problem.clone(), files })
}
