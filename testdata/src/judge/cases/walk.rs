//! Listing the files among which cases may be.

use crate::cli::Error;
use crate::workspace::{shown, storage};
use std::fs;
use std::path::{Path, PathBuf};

/// A problem package tests its validators, and not a solution, in folders whose names start so.
const FOR_VALIDATORS: [&str; 4] =
    ["invalid_input", "invalid_answer", "invalid_output", "valid_output"];

pub struct Found {
    /// The file's path from the folder that was searched, with `/`.
    pub name: String,
    pub path: PathBuf,
}

/// The files at any depth under `folder`, in natural order.
pub fn under(folder: &Path) -> Result<Vec<Found>, Error> {
    let mut found = Vec::new();
    search(folder, "", &[], &mut found)?;
    Ok(found)
}

/// What is in `folder` itself, in natural order.
pub fn inside(folder: &Path) -> Result<Vec<Found>, Error> {
    let entries = fs::read_dir(folder).and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let entries = entries.map_err(|cause| {
        Error(format!("cannot read {}: {}", shown(folder), storage::why_unread(folder, cause)))
    })?;
    let found =
        |it: fs::DirEntry| Found { name: it.file_name().to_string_lossy().into(), path: it.path() };
    let mut found: Vec<Found> = entries.into_iter().map(found).collect();
    found.sort_by_cached_key(|it| (natural(&it.path.with_extension("")), it.name.clone()));
    Ok(found)
}

/// `above` has the real paths of the folders that led here, since a link may lead back to one.
fn search(
    folder: &Path,
    prefix: &str,
    above: &[PathBuf],
    found: &mut Vec<Found>,
) -> Result<(), Error> {
    let real = fs::canonicalize(folder).unwrap_or(folder.into());
    if above.contains(&real) {
        return Ok(());
    }
    let above = [above, &[real]].concat();
    for Found { name, path } in inside(folder)?.into_iter().filter(|it| !it.name.starts_with('.')) {
        if !path.is_dir() {
            found.push(Found { name: format!("{prefix}{name}"), path });
        } else if !name.ends_with(".files") && !FOR_VALIDATORS.iter().any(|it| name.starts_with(it))
        {
            search(&path, &format!("{prefix}{name}/"), &above, found)?;
        }
    }
    Ok(())
}

/// A run of digits or of other bytes, in the order that puts 2 before 10.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Run {
    Number { len: usize, digits: Vec<u8> },
    Text(Vec<u8>),
}

fn natural(path: &Path) -> Vec<Run> {
    let part = |run: &[u8]| {
        if !run[0].is_ascii_digit() {
            return Run::Text(run.to_ascii_lowercase());
        }
        let digits: Vec<u8> = run.iter().copied().skip_while(|&digit| digit == b'0').collect();
        Run::Number { len: digits.len(), digits }
    };
    let bytes = path.as_os_str().as_encoded_bytes();
    bytes.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(part).collect()
}
