//! What the judge saves of a run, under `target/judge/PROBLEM`, that is no case.

use super::storage::{self, shown, Part, SavedFile};
use crate::cli::Error;
use std::path::Path;

/// What a program printed is saved under one of these two names, with `.stdout` or `.stderr`.
pub const FAILURE: &str = "failure";
pub const UNJUDGED: &str = "unjudged";
/// When a helper fails, what it was given or what it printed is saved under the helper's name. Such
/// an input is a case only if it has an answer.
pub const BRUTE_FORCE: &str = "brute-force";
pub const CHECKER: &str = "checker";
pub const GENERATOR: &str = "generator";

/// Saves what a program printed under `name`, and gives the file for a message.
pub fn stdout(folder: &Path, name: &str, bytes: &[u8]) -> String {
    nth_file(&storage::keep(folder, name, &[Part { extension: "stdout", bytes }]), 0)
}

/// One of the files that were `saved`, for a message, or why there is none.
pub fn nth_file(saved: &Result<Vec<SavedFile>, Error>, index: usize) -> String {
    match saved {
        Ok(files) => shown(&files[index].path),
        Err(Error(why)) => format!("nowhere: {why}"),
    }
}

/// Whether the judge saved `file` under one of the names above. The name may have a number, as in
/// `unjudged-2`.
pub fn is_a_note(file: &Path, work_folder: &Path) -> bool {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let name = stem.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end_matches('-');
    let is_ours = || match (file.canonicalize(), work_folder.canonicalize()) {
        (Ok(file), Ok(folder)) => file.starts_with(folder),
        _ => false,
    };
    [FAILURE, UNJUDGED, BRUTE_FORCE, CHECKER, GENERATOR].contains(&name) && is_ours()
}
