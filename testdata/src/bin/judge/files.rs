//! `check`, `validate` and `cases`, and the reading and saving of files.

use crate::record::MEGABYTE;
use crate::{Status, Trouble};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use testdata::{text, Fault, Group, Jury, Origin};

/// No more of a file is read than this, so that an endless one ends.
const MOST_READ: u64 = 64 * MEGABYTE;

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

/// Saves `input` as `NAME.in`, or as `NAME-2.in` and so on if another file has that name.
pub fn keep(folder: &Path, name: &str, input: &str) -> Result<PathBuf, Trouble> {
    let mut path = folder.join(format!("{name}.in"));
    let mut number = 1;
    loop {
        number += 1;
        match occupant(&path, input) {
            Occupant::None => return create(&path, input).map(|()| path),
            Occupant::Same => return Ok(path),
            Occupant::Other => path = folder.join(format!("{name}-{number}.in")),
        }
    }
}

/// What stands where a text is to be saved.
enum Occupant {
    None,
    Same,
    Other,
}

fn occupant(path: &Path, text: &str) -> Occupant {
    if fs::symlink_metadata(path).is_err() {
        Occupant::None
    } else if path.is_file() && matches!(read(Some(path)), Ok(Some(old)) if old == text.as_bytes())
    {
        Occupant::Same
    } else {
        Occupant::Other
    }
}

/// Never replaces a file, and leaves no half-written one.
fn create(path: &Path, text: &str) -> Result<(), Trouble> {
    let write = || {
        fs::create_dir_all(path.parent().ok_or(ErrorKind::InvalidInput)?)?;
        let written = File::create_new(path)?.write_all(text.as_bytes());
        written.inspect_err(|_| drop(fs::remove_file(path)))
    };
    write().map_err(|cause| Trouble(format!("cannot write {}: {cause}", text::name(path))))
}

/// The file at `path` or else stdin, unless it is too large.
fn read(path: Option<&Path>) -> Result<Option<Vec<u8>>, Trouble> {
    let mut bytes = Vec::new();
    let len = match path {
        Some(path) => {
            File::open(path).and_then(|file| file.take(MOST_READ + 1).read_to_end(&mut bytes))
        }
        None => io::stdin().take(MOST_READ + 1).read_to_end(&mut bytes),
    };
    let name = || path.map_or("stdin".into(), text::name);
    let len = len.map_err(|cause| Trouble(format!("cannot read {}: {cause}", name())))?;
    Ok((len as u64 <= MOST_READ).then_some(bytes))
}

fn too_large() -> String {
    format!("the file is larger than {} MB", MOST_READ / MEGABYTE)
}
