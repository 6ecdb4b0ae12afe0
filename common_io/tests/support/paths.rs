//! Where a test's files are. Paths that Cargo gives at compile time go stale in a moved workspace,
//! so these are found at run time.

#![allow(dead_code)] // Each test file uses its own share.

use std::path::{Path, PathBuf};
use std::{env, fs};

/// A binary of the package under test.
pub fn binary(name: &str) -> PathBuf {
    profile_folder().join(name).with_extension(env::consts::EXE_EXTENSION)
}

/// A new, empty folder.
pub fn scratch(name: &str) -> PathBuf {
    let folder = profile_folder().with_file_name("tmp").join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// Cargo runs a test in the folder of its package.
pub fn workspace() -> PathBuf {
    env::current_dir().unwrap().parent().unwrap().into()
}

/// Copies a file, or a folder with all that is in it.
pub fn copy(from: &Path, to: &Path) {
    if from.is_dir() {
        for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
            copy(&entry.path(), &to.join(entry.file_name()));
        }
    } else {
        fs::create_dir_all(to.parent().unwrap()).unwrap();
        fs::write(to, fs::read(from).unwrap()).unwrap();
    }
}

/// Such as `target/debug`: a test is built into its `deps`.
fn profile_folder() -> PathBuf {
    env::current_exe().unwrap().ancestors().nth(2).unwrap().into()
}
