//! A folder for a build, or for the files of one call of a checker.

use crate::text;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, io, process};

/// A folder that is deleted when this is dropped.
pub struct Scratch {
    path: PathBuf,
}

impl Scratch {
    pub fn new(parent: &Path) -> io::Result<Scratch> {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let number = COUNT.fetch_add(1, Ordering::Relaxed);
        let name = format!("{}{number}", Scratch::prefix(process::id()));
        Ok(Scratch { path: std::path::absolute(parent.join(name))? })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// How the names of this process's folders start.
    pub fn prefix(process: u32) -> String {
        format!("build-{process}-")
    }

    /// Returns the file's path.
    pub fn write(&self, name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
        let path = self.path.join(name);
        match fs::create_dir_all(&self.path).and_then(|()| fs::write(&path, bytes)) {
            Ok(()) => Ok(path),
            Err(cause) => {
                Err(io::Error::other(format!("cannot write {}: {cause}", text::path(&path))))
            }
        }
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.path);
    }
}
