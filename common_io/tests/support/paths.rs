//! Where a test's files are, as Cargo tells it.

#![allow(dead_code)] // Each test file uses its own share.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// A binary of the package under test. `compiled_in` is its `env!("CARGO_BIN_EXE_<name>")`, since
/// Cargo sets that variable at run time only from 1.94.
pub fn binary(name: &str, compiled_in: &str) -> PathBuf {
    env::var_os(format!("CARGO_BIN_EXE_{name}")).map_or_else(|| moved(compiled_in), PathBuf::from)
}

/// A new, empty folder.
pub fn scratch(name: &str) -> PathBuf {
    let folder = moved(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// Cargo at work in a scratch `folder`. It builds there too, wherever the user's own builds go.
pub fn cargo_in(folder: &Path) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(folder).env("CARGO_TERM_COLOR", "never");
    cargo.env("CARGO_TARGET_DIR", "target").env("CARGO_BUILD_BUILD_DIR", "target");
    cargo
}

/// Cargo runs a test in the folder of its package.
pub fn workspace() -> PathBuf {
    env::current_dir().unwrap().parent().unwrap().into()
}

/// `text` with the system's own slash in its paths.
pub fn native(text: &str) -> String {
    text.replace('/', if cfg!(windows) { "\\" } else { "/" })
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

/// Where a path that was `compiled_in` is now. Cargo may not build a test anew when its workspace
/// has been moved or copied.
fn moved(compiled_in: &str) -> PathBuf {
    let old_workspace = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    match Path::new(compiled_in).strip_prefix(old_workspace) {
        Ok(inside) => workspace().join(inside),
        Err(_) => compiled_in.into(),
    }
}
