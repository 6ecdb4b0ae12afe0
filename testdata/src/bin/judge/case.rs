//! A case, wherever it comes from, and finding cases in a folder.

use crate::storage::{self, shown};
use crate::trouble::Trouble;
use std::fs;
use std::path::{Path, PathBuf};

/// Folders of a problem package that test its validators, and not a solution.
const NOT_CASES: [&str; 3] = ["invalid_input", "invalid_answer", "invalid_output"];

pub struct Test {
    pub input: Vec<u8>,
    pub answer: Option<Vec<u8>>,
    /// Where the input is, if it is the user's own file.
    pub file: Option<PathBuf>,
}

impl Test {
    pub fn of(input: impl Into<Vec<u8>>) -> Test {
        Test { input: input.into(), answer: None, file: None }
    }
}

/// A case on the disk.
pub struct Files {
    /// Its path from the folder that was searched, with `/` and without `.in`.
    pub name: String,
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
}

impl Files {
    pub fn read(&self) -> Result<Test, Trouble> {
        Ok(Test {
            input: storage::read_whole(&self.input)?,
            answer: self.answer.as_deref().map(storage::read_whole).transpose()?,
            file: Some(self.input.clone()),
        })
    }
}

/// Every `X.in` at any depth under `path`, or that one file, in natural order.
pub fn find(path: &Path) -> Result<Vec<Files>, Trouble> {
    let mut found = Vec::new();
    match path.file_name().filter(|_| path.is_file()) {
        Some(name) => visit(path, &name.to_string_lossy(), &[], &mut found)?,
        None => search(path, "", &[], &mut found)?,
    }
    Ok(found)
}

/// `above` has the real paths of the folders that led here, since a link may lead back to one.
fn search(
    folder: &Path,
    prefix: &str,
    above: &[PathBuf],
    found: &mut Vec<Files>,
) -> Result<(), Trouble> {
    let unreadable = |cause| Trouble(format!("cannot read {}: {cause}", shown(folder)));
    let real = fs::canonicalize(folder).map_err(unreadable)?;
    if above.contains(&real) {
        return Ok(());
    }
    let above = [above, &[real]].concat();
    let entries = fs::read_dir(folder).and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let mut entries = entries.map_err(unreadable)?;
    entries
        .sort_by_cached_key(|entry| (natural(&entry.path().with_extension("")), entry.file_name()));
    for entry in entries {
        let name = entry.file_name().to_string_lossy().into_owned();
        let for_validators =
            entry.path().is_dir() && NOT_CASES.iter().any(|it| name.starts_with(it));
        if !name.starts_with('.') && !for_validators {
            visit(&entry.path(), &format!("{prefix}{name}"), &above, found)?;
        }
    }
    Ok(())
}

fn visit(
    path: &Path,
    name: &str,
    above: &[PathBuf],
    found: &mut Vec<Files>,
) -> Result<(), Trouble> {
    if path.is_dir() {
        return search(path, &format!("{name}/"), above, found);
    }
    if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("in")) {
        return Ok(());
    }
    if !path.is_file() {
        return Err(Trouble(format!("cannot read {}: it is not a plain file", shown(path))));
    }
    // Beside an `.ans`, an `.out` is most likely what some program printed.
    let answers = ["ans", "out", "ANS", "OUT"].map(|extension| path.with_extension(extension));
    let answer = answers.into_iter().find(|answer| answer.is_file());
    found.push(Files { name: name[..name.len() - ".in".len()].into(), input: path.into(), answer });
    Ok(())
}

/// A piece of a name, in the order that puts 2 before 10.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Piece {
    Number { len: usize, digits: Vec<u8> },
    Text(Vec<u8>),
}

fn natural(path: &Path) -> Vec<Piece> {
    let piece = |run: &[u8]| {
        if !run[0].is_ascii_digit() {
            return Piece::Text(run.to_ascii_lowercase());
        }
        let digits: Vec<u8> = run.iter().copied().skip_while(|&digit| digit == b'0').collect();
        Piece::Number { len: digits.len(), digits }
    };
    let bytes = path.as_os_str().as_encoded_bytes();
    bytes.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(piece).collect()
}
