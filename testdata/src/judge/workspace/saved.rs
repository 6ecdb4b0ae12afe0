//! What the judge saves of a run, under `target/judge/PROBLEM`, that is no case.

use std::path::Path;

/// What a program printed is saved under one of these two names, with `.stdout` or `.stderr`.
pub const FAILURE: &str = "failure";
pub const UNJUDGED: &str = "unjudged";
/// An input on which the brute force failed, so that it has no answer.
pub const BRUTE_FORCE: &str = "brute-force";

/// Whether the judge saved `file` under one of the names above. The name may have a number, as in
/// `unjudged-2`.
pub fn is_a_note(file: &Path, work_folder: &Path) -> bool {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let name = stem.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end_matches('-');
    let is_ours = || match (file.canonicalize(), work_folder.canonicalize()) {
        (Ok(file), Ok(folder)) => file.starts_with(folder),
        _ => false,
    };
    [FAILURE, UNJUDGED, BRUTE_FORCE].contains(&name) && is_ours()
}
