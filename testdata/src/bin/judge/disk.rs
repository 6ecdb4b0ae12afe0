//! Reading files within a bound, and saving them without ever replacing one.

use crate::record::MEGABYTE;
use crate::Trouble;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use testdata::text;

/// No more of a file is read than this, so that an endless one ends.
const MOST_READ: u64 = 64 * MEGABYTE;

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
pub enum Occupant {
    None,
    Same,
    Other,
}

pub fn occupant(path: &Path, text: &str) -> Occupant {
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
pub fn create(path: &Path, text: &str) -> Result<(), Trouble> {
    let write = || {
        fs::create_dir_all(path.parent().ok_or(ErrorKind::InvalidInput)?)?;
        let written = File::create_new(path)?.write_all(text.as_bytes());
        written.inspect_err(|_| drop(fs::remove_file(path)))
    };
    write().map_err(|cause| Trouble(format!("cannot write {}: {cause}", text::name(path))))
}

/// The file at `path` or else stdin, unless it is too large.
pub fn read(path: Option<&Path>) -> Result<Option<Vec<u8>>, Trouble> {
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

pub fn too_large() -> String {
    format!("the file is larger than {} MB", MOST_READ / MEGABYTE)
}
