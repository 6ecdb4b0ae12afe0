//! Showing one case: a failure, or a run with no answer.

use crate::cases::LoadedCase;
use crate::checking::{CaseResult, Checker, Verdict};
use crate::cli::{say, Error};
use crate::running::{Finding, Program, Recheck, Record};
use crate::workspace::{saved, shown, SavedFile, Task};
use std::fs;
use std::path::Path;
use testdata::text;

/// An input within both of these is shown whole, as a shrunk one should be.
const TINY_BYTES: usize = 400;
const TINY_LINES: usize = 30;

pub fn failure(task: &Task, program: &Program, checker: &Checker, name: &str, result: &CaseResult) {
    let case = &result.case;
    // The user's checker may take many answers, so the first difference need not be the fault.
    let mark = if matches!(checker, Checker::Custom(..)) { ' ' } else { '>' };
    let lines = |bytes: &[u8], at: Option<usize>| match at {
        Some(at) => text::excerpt_round(bytes, at, mark),
        None => text::excerpt(bytes, 5),
    };
    let spot = match result.verdict {
        Verdict::WrongAnswer => checker.spot(case, &result.record.stdout),
        _ => None,
    };
    say!("{}: {} on {}", task.name, result.verdict, text::name(name));
    match result.checked_panic() {
        Some(panic) => panic_with_checks(panic),
        None => field("reason", &Vec::from_iter(result.reason.lines().map(String::from))),
    }
    if let Some(recheck) = result.recheck(program) {
        panic_with_checks(&recheck);
    }
    field("input", &input_lines(&case.input));
    field("output", &lines(&result.record.stdout, spot.map(|spot| spot.output)));
    if let Some(answer) = &case.answer {
        field("answer", &lines(answer, spot.map(|spot| spot.answer)));
    }
    if let Some(file) = case.files.as_ref().and_then(|files| files.answer.as_ref()) {
        field("from", &[shown(file)]);
    }
    streams(task, program, saved::FAILURE, &result.record);
}

/// The verdict and its reason alone, for a failure that is yet to be shrunk.
pub fn failure_in_brief(result: &CaseResult) {
    say!("  {}: {}", result.verdict, result.reason.replace('\n', "\n    "));
}

/// Says where `case` is, after saving it under `name` unless it is a file already. Returns the files
/// that it was saved in.
pub fn location(task: &Task, name: &str, case: &LoadedCase) -> Vec<SavedFile> {
    if let Some(call) = &case.generated_by {
        field("made by", std::slice::from_ref(call));
    }
    if let Some(files) = &case.files {
        field("file", &[shown(&files.input)]);
        return Vec::new();
    }
    let saved = case.save(&task.save_folder(), name);
    match &saved {
        Ok(files) => field("saved", &files.iter().map(|it| shown(&it.path)).collect::<Vec<_>>()),
        Err(Error(why)) => field("saved", &[format!("nowhere: {why}")]),
    }
    saved.unwrap_or_default()
}

/// Says where the `input` is that failed first, before it was shrunk.
pub fn first_failure(input: &Path) {
    field("first", &[shown(input)]);
}

/// Shows the run that is this `number` among those with no answer.
pub fn not_judged(task: &Task, program: &Program, name: &str, number: usize, result: &CaseResult) {
    let record = &result.record;
    say!("{}: no answer for {}", task.name, text::name(name));
    if let Some(panic) = result.checked_panic() {
        panic_with_checks(panic);
    }
    field("output", &text::excerpt(&record.stdout, 20));
    streams(task, program, &format!("{}-{number}", saved::UNJUDGED), record);
    field("time", &[format!("{:.3} s", record.usage.time.as_secs_f64())]);
}

pub fn other_failures(names: &[&str]) {
    let names: Vec<String> = names.iter().map(|name| text::tame(name, 40)).collect();
    if !names.is_empty() {
        field("also", &[text::first_few(&names)]);
    }
}

fn input_lines(input: &[u8]) -> Vec<String> {
    if input.len() <= TINY_BYTES && input.split_inclusive(|&it| it == b'\n').count() <= TINY_LINES {
        text::excerpt_of_width(input, TINY_LINES, usize::MAX)
    } else {
        text::excerpt(input, 8)
    }
}

fn panic_with_checks(recheck: &Recheck) {
    let label = match recheck.finding {
        Finding::NewPanic { .. } => "checked",
        Finding::SamePanic { .. } => "traced",
    };
    let mut lines = vec![recheck.to_string()];
    lines.extend(recheck.caller.iter().map(|caller| format!("called from {caller}")));
    field(label, &lines);
}

/// Shows the program's stderr. Saves both streams in place of the last run's, and says where.
fn streams(task: &Task, program: &Program, name: &str, record: &Record) {
    if !record.stderr.is_empty() {
        field("stderr", &program.launcher.stderr_excerpt(record));
    }
    let (folder, mut saved) = (task.save_folder(), Vec::new());
    let stderr = program.launcher.stderr_in_full(record);
    for (extension, bytes) in [("stdout", &record.stdout), ("stderr", &stderr)] {
        let path = folder.join(format!("{name}.{extension}"));
        match fs::create_dir_all(&folder).and_then(|()| fs::write(&path, bytes)) {
            Ok(()) if bytes.is_empty() => {}
            Ok(()) => saved.push(shown(&path)),
            Err(cause) => saved.push(format!("nowhere: cannot write {}: {cause}", shown(&path))),
        }
    }
    if !saved.is_empty() {
        field("in full", &saved);
    }
}

fn field(label: &str, lines: &[String]) {
    say!("  {label:8}{}", lines.first().map_or("(nothing)", String::as_str));
    for line in lines.iter().skip(1) {
        say!("  {:8}{line}", "");
    }
}
