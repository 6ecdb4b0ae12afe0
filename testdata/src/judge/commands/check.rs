//! `cargo judge check`: a jury's checker, called as testlib's are.

use crate::cli::{complain, CheckFiles, Error, ReportFile, Status};
use crate::workspace::storage::{read, shown, too_large};
use std::fs;
use std::io;
use std::path::Path;
use testdata::{text, Fault, Jury};

struct Outcome {
    status: Status,
    message: String,
}

pub fn check(jury: &dyn Jury, files: &CheckFiles) -> Result<Status, Error> {
    let Outcome { status, message } = outcome(jury, files).unwrap_or_else(|Error(why)| Outcome {
        status: Status::Error,
        message: format!("error: {why}"),
    });
    // On stderr, as testlib has it.
    complain(&message);
    match &files.report {
        Some(ReportFile::Plain(path)) => write(files, path, &format!("{message}\n"))?,
        Some(ReportFile::Xml(path)) => write(files, path, &xml(status, &message))?,
        None => {}
    }
    Ok(status)
}

fn outcome(
    jury: &dyn Jury,
    CheckFiles { input, output, .. }: &CheckFiles,
) -> Result<Outcome, Error> {
    let input = read(Some(input))?.ok_or_else(|| Fault::BadInput(too_large()))?;
    let checked = match read(Some(output))? {
        Some(output) => jury.check(&text::decode(&input), &text::decode(&output)),
        None => Err(Fault::Malformed(too_large())),
    };
    let (status, message) = match checked {
        Ok(()) => (Status::Passed, "accepted".to_string()),
        Err(Fault::Wrong(why)) => (Status::Failed, format!("wrong answer: {why}")),
        Err(Fault::Malformed(why)) => (Status::Malformed, format!("malformed output: {why}")),
        Err(fault @ Fault::BadInput(_)) => return Err(fault.into()),
    };
    Ok(Outcome { status, message })
}

/// Replaces an earlier report, as testlib does, but none of the files under judgement.
fn write(files: &CheckFiles, path: &Path, text: &str) -> Result<(), Error> {
    let real = |path: &Path| fs::canonicalize(path).ok();
    let mut judged = [&files.input, &files.output].into_iter().chain(&files.answer);
    let written = match judged.any(|file| real(file).is_some() && real(file) == real(path)) {
        true => Err(io::Error::other("it is the INPUT, the OUTPUT or the ANSWER too")),
        false => fs::write(path, text),
    };
    written.map_err(|cause| Error(format!("cannot write {}: {cause}", shown(path))))
}

fn xml(status: Status, message: &str) -> String {
    let outcome = match status {
        Status::Passed => "accepted",
        Status::Failed => "wrong-answer",
        Status::Malformed => "presentation-error",
        Status::Error => "fail",
    };
    let escape = |c: char| match c {
        '<' | '>' | '&' | '"' | '\u{7f}'.. => format!("&#{};", u32::from(c)),
        _ => c.to_string(),
    };
    let message: String = message.chars().map(escape).collect();
    format!("<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"{outcome}\">{message}</result>\n")
}
