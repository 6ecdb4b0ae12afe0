//! A problem's `src/main.rs` that links the library, built where it lies.
//!
//! No verdict comes from this build. It has every module, and may do what the file to paste does not.

use super::rustc::{Profile, Rustc};
use crate::cli::Error;
use crate::vendor::block::{source, Link};
use crate::workspace::shown;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use testdata::building::Executable;

pub struct LinkedSource {
    path: PathBuf,
    /// The flag that takes the link's `../` out of the names of the library's files.
    plain_paths: OsString,
    /// Whether a quote or a comment that was left open runs over the link.
    is_left_open: bool,
}

impl LinkedSource {
    pub fn new(path: &Path, text: &str, link: &Link, library: &Path) -> LinkedSource {
        let mut plain_paths = OsString::from("--remap-path-prefix=");
        plain_paths.push(path.with_file_name(link.path).with_file_name(""));
        plain_paths.push("=");
        plain_paths.push(library);
        let is_left_open = !source::skeleton(text).contains("common_io;");
        LinkedSource { path: path.into(), plain_paths, is_left_open }
    }

    /// Gives no warnings, since they may be of modules that the problem does not use.
    fn build(&self, rustc: &Rustc, parent: &Path) -> io::Result<Executable> {
        let mut compiler = rustc.compiler(Profile::Plain);
        compiler.flags.extend(["-Awarnings".into(), self.plain_paths.clone()]);
        compiler.build_file(&self.path, parent)
    }

    /// The errors of the file to paste, which are in `message`, with their places in the real files.
    /// `None` unless this build fails for the same reason.
    pub fn explain(&self, message: &str, rustc: &Rustc, parent: &Path) -> Option<Error> {
        let why = self.build(rustc, parent).err()?.to_string();
        // An open quote makes nonsense of the block, and of the link in another way.
        let is_the_same = self.is_left_open || error_lines(&why) == error_lines(message);
        is_the_same.then(|| self.failure(rustc, &why))
    }

    /// The error if no `main` was found, so that there is no file to paste. A typo may have hidden it.
    pub fn without_a_main(&self, rustc: &Rustc, parent: &Path) -> Error {
        match self.build(rustc, parent) {
            Ok(_) => self.failure(rustc, "it has no `fn main`"),
            Err(cause) => self.failure(rustc, &cause.to_string()),
        }
    }

    fn failure(&self, rustc: &Rustc, why: &str) -> Error {
        Error(format!("cannot build {} with {}: {why}", shown(&self.path), rustc.edition))
    }
}

/// The first line of each error in what rustc said.
fn error_lines(message: &str) -> Vec<&str> {
    let mut lines: Vec<&str> = message.lines().filter(|it| it.starts_with("error")).collect();
    lines.sort_unstable();
    lines
}
