//! Putting the workspace back as it was, after a change that failed part of the way.

use crate::cli::Error;
use crate::vendor::rewrite::waiting::once_released;
use crate::workspace::shown;
use std::path::{Path, PathBuf};
use std::{fs, io};

#[derive(Default)]
pub struct Undo(Vec<Step>);

enum Step {
    Restore(Backup),
    Remove(PathBuf),
}

/// A file as it was.
pub struct Backup {
    pub file: PathBuf,
    /// `None` if there was no such file.
    copy: Option<PathBuf>,
}

impl Backup {
    /// The `copy` must be on the same disk. Then restoring is a rename, which needs no free space.
    pub fn new(file: &Path, copy: PathBuf) -> Result<Backup, Error> {
        let Ok(file) = fs::canonicalize(file) else {
            return Ok(Backup { file: file.into(), copy: None });
        };
        match fs::copy(&file, &copy) {
            Ok(_) => Ok(Backup { file, copy: Some(copy) }),
            Err(cause) => Err(Error(format!("cannot make a copy of {}: {cause}", shown(&file)))),
        }
    }

    pub fn has_changed(&self) -> bool {
        fs::read(&self.file).ok() != self.copy.as_ref().and_then(|copy| fs::read(copy).ok())
    }

    pub fn restore(&self) -> Result<(), Error> {
        let restored = match &self.copy {
            _ if !self.has_changed() => Ok(()),
            Some(copy) => once_released(|| fs::rename(copy, &self.file)),
            None => once_released(|| fs::remove_file(&self.file)),
        };
        restored.map_err(|cause| Error(format!("cannot put back {}: {cause}", shown(&self.file))))
    }
}

impl Undo {
    pub fn restore(&mut self, backup: Backup) {
        self.0.push(Step::Restore(backup));
    }

    /// Notes `path`, and the folders above it, as far as they do not exist yet.
    pub fn remove_if_new(&mut self, path: &Path) {
        let new = path.ancestors().take_while(|it| fs::symlink_metadata(it).is_err());
        self.0.extend(new.last().map(|path| Step::Remove(path.into())));
    }

    /// Goes backwards, and stops at a failure: a crate must stay while the manifest lists it.
    pub fn run(self) -> Result<(), Error> {
        self.0.iter().rev().try_for_each(|step| match step {
            Step::Restore(backup) => backup.restore(),
            Step::Remove(path) => match once_released(|| remove(path)) {
                Err(cause) if cause.kind() != io::ErrorKind::NotFound => {
                    Err(Error(format!("cannot remove {}: {cause}", shown(path))))
                }
                _ => Ok(()),
            },
        })
    }
}

fn remove(path: &Path) -> io::Result<()> {
    if path.is_dir() {
        fs::remove_dir_all(path)
    } else {
        fs::remove_file(path)
    }
}
