//! `check`, `validate` and `cases`: the commands that work on files.

use crate::disk::{create, occupant, read, too_large, Occupant};
use crate::{Status, Trouble};
use std::io::{self, Write};
use std::path::Path;
use testdata::{text, Fault, Group, Jury, Origin};

pub fn check(jury: &dyn Jury, input: &Path, output: &Path) -> Result<Status, Trouble> {
    let input = read(Some(input))?.ok_or_else(|| Fault::BadInput(too_large()))?;
    let verdict = match read(Some(output))? {
        Some(output) => jury.check(&input, &output),
        None => Err(Fault::Malformed(too_large())),
    };
    let (status, message) = match verdict {
        Ok(()) => (Status::Passed, "accepted".to_string()),
        Err(Fault::Wrong(why)) => (Status::Failed, format!("wrong answer: {why}")),
        Err(Fault::Malformed(why)) => (Status::Malformed, format!("malformed output: {why}")),
        Err(fault @ Fault::BadInput(_)) => return Err(fault.into()),
    };
    // On stderr, as testlib has it.
    let _ = writeln!(io::stderr(), "{message}");
    Ok(status)
}

pub fn validate(jury: &dyn Jury, input: Option<&Path>) -> Result<Status, Trouble> {
    let input = read(input)?.ok_or_else(|| Fault::Malformed(too_large()));
    let groups = match input.and_then(|input| jury.validate(&input)) {
        Ok(groups) => groups,
        Err(fault) => {
            say!("invalid: {fault}");
            return Ok(Status::Failed);
        }
    };
    let number = |group| match group {
        Group::Subtask { number, .. } => Some(number.to_string()),
        _ => None,
    };
    match &groups.into_iter().filter_map(number).collect::<Vec<_>>()[..] {
        [] => say!("valid"),
        [one] => say!("valid: subtask {one}"),
        many => say!("valid: subtasks {}", many.join(", ")),
    }
    Ok(Status::Passed)
}

/// Writes nothing at all if any file is in the way.
pub fn cases(jury: &dyn Jury, folder: &Path) -> Result<Status, Trouble> {
    let cases = jury.cases()?;
    let mut missing = Vec::new();
    for case in &cases {
        let answer = match case.origin {
            Origin::Sample { answer } => answer.to_string(),
            _ => jury.answer(case.input.as_bytes())?,
        };
        for (extension, text) in [("in", case.input.clone()), ("out", answer)] {
            let path = folder.join(format!("{}.{extension}", case.name));
            match occupant(&path, &text) {
                Occupant::None => missing.push((path, text)),
                Occupant::Same => {}
                Occupant::Other => {
                    let path = text::name(path);
                    return Err(Trouble(format!(
                        "{path} exists and differs, so nothing was written; move it or name another folder"
                    )));
                }
            }
        }
    }
    missing.iter().try_for_each(|(path, text)| create(path, text))?;
    say!("{} cases are in {} ({} files written)", cases.len(), text::name(folder), missing.len());
    Ok(Status::Passed)
}
