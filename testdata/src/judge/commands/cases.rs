//! `cargo judge cases`: the jury's cases as files.

use crate::cli::{say, Error, Status};
use crate::workspace::storage::{create, existing, Existing};
use std::path::Path;
use testdata::{text, Jury, Origin};

/// Writes nothing at all if any file is in the way.
pub fn cases(jury: &dyn Jury, folder: &Path) -> Result<Status, Error> {
    let cases = jury.cases()?;
    let mut missing = Vec::new();
    for case in &cases {
        let answer = match case.origin {
            Origin::Sample { answer } => answer.to_string(),
            _ => jury.answer(case.input.as_bytes())?,
        };
        for (extension, text) in [("in", case.input.clone()), ("out", answer)] {
            let path = folder.join(format!("{}.{extension}", case.name));
            match existing(&path, text.as_bytes()) {
                Existing::None => missing.push((path, text)),
                Existing::Same => {}
                Existing::Other => {
                    let path = text::path(&path);
                    return Err(Error(format!(
                        "{path} exists and differs, so nothing was written; move it or name another folder"
                    )));
                }
            }
        }
    }
    missing.iter().try_for_each(|(path, text)| create(path, text.as_bytes()))?;
    say!("{} cases are in {} ({} files written)", cases.len(), text::path(folder), missing.len());
    Ok(Status::Passed)
}
