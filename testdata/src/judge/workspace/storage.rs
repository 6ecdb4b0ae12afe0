//! Reading files within a bound, and saving them without ever replacing one.

use crate::cli::{Error, MEGABYTE};
use std::env;
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use testdata::text;

/// No more of a file is read than this, so that an endless one ends.
pub const MOST_READ: u64 = 64 * MEGABYTE;

/// A file that is saved with others under the same name.
pub struct Part<'a> {
    pub extension: &'a str,
    pub bytes: &'a [u8],
}

/// Where a [`Part`] is.
pub struct SavedFile {
    pub path: PathBuf,
    /// False if the file was there already, with the same bytes.
    pub is_new: bool,
}

/// Saves each part as `NAME.EXTENSION`, or all of them as `NAME-2` and so on if another file is in
/// the way of any.
pub fn keep(folder: &Path, name: &str, parts: &[Part]) -> Result<Vec<SavedFile>, Error> {
    let path = |number: usize, part: &Part| match number {
        1 => folder.join(format!("{name}.{}", part.extension)),
        _ => folder.join(format!("{name}-{number}.{}", part.extension)),
    };
    let mut number = 1;
    while parts.iter().any(|part| existing(&path(number, part), part.bytes) == Existing::Other) {
        number += 1;
    }
    let save = |part: &Part| match path(number, part) {
        path if path.exists() => Ok(SavedFile { path, is_new: false }),
        path => create(&path, part.bytes).map(|()| SavedFile { path, is_new: true }),
    };
    parts.iter().map(save).collect()
}

/// A path for a message.
pub fn shown(path: &Path) -> String {
    text::path(from_here(path))
}

/// `path` from the working folder, if it lies in that.
pub fn from_here(path: &Path) -> &Path {
    path.strip_prefix(env::current_dir().unwrap_or_default()).unwrap_or(path)
}

/// Whether `path` leads to the place with this `canonical` path.
pub fn is_at(path: &Path, canonical: &Path) -> bool {
    fs::canonicalize(path).is_ok_and(|path| path == canonical)
}

/// What stands where a file is to be saved.
#[derive(PartialEq)]
pub enum Existing {
    None,
    Same,
    Other,
}

pub fn existing(path: &Path, bytes: &[u8]) -> Existing {
    if fs::symlink_metadata(path).is_err() {
        Existing::None
    } else if path.is_file() && matches!(read(Some(path)), Ok(Some(old)) if old == bytes) {
        Existing::Same
    } else {
        Existing::Other
    }
}

/// Never replaces a file, and leaves no half-written one.
pub fn create(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let write = || {
        fs::create_dir_all(path.parent().ok_or(ErrorKind::InvalidInput)?)?;
        let written = File::create_new(path)?.write_all(bytes);
        written.inspect_err(|_| drop(fs::remove_file(path)))
    };
    write().map_err(|cause| Error(format!("cannot write {}: {cause}", text::path(path))))
}

/// The file at `path` or else stdin, unless it is too large.
pub fn read(path: Option<&Path>) -> Result<Option<Vec<u8>>, Error> {
    let mut bytes = Vec::new();
    let len = match path {
        Some(path) => {
            File::open(path).and_then(|file| file.take(MOST_READ + 1).read_to_end(&mut bytes))
        }
        None => io::stdin().take(MOST_READ + 1).read_to_end(&mut bytes),
    };
    let len = len.map_err(|cause| match path {
        Some(path) => {
            Error(format!("cannot read {}: {}", text::path(path), why_unread(path, cause)))
        }
        None => Error(format!("cannot read stdin: {cause}")),
    })?;
    Ok((len as u64 <= MOST_READ).then_some(bytes))
}

/// Like [`read`], but a file that is too large is an error.
pub fn read_whole(path: &Path) -> Result<Vec<u8>, Error> {
    read(Some(path))?.ok_or_else(|| Error(format!("cannot read {}: {}", shown(path), too_large())))
}

/// Like [`read_whole`], but as UTF-8, however the file was saved.
pub fn read_text(path: &Path) -> Result<Vec<u8>, Error> {
    Ok(text::decode(&read_whole(path)?).into_owned())
}

/// Why `path` cannot be read. The usual `cause` would mislead for a link to nothing, which is there
/// for the user to see.
pub fn why_unread(path: &Path, cause: impl Display) -> String {
    broken_link(path).unwrap_or_else(|| cause.to_string())
}

/// What is wrong with `path`, if it is a link to nothing.
pub fn broken_link(path: &Path) -> Option<String> {
    let target = fs::read_link(path).ok()?;
    let is_missing = matches!(path.try_exists(), Ok(false));
    is_missing.then(|| format!("it is a link, and its target {} is missing", text::path(&target)))
}

pub fn too_large() -> String {
    format!("the file is larger than {} MB", MOST_READ / MEGABYTE)
}
