//! A problem's `src/main.rs` that links the library, built where it lies.
//!
//! No verdict comes from this build. It has every module, and may do what the file to paste does not.

use super::rustc::{Profile, Rustc};
use crate::cli::Error;
use crate::vendor::block::Link;
use crate::vendor::rewrite::paste_file;
use crate::workspace::shown;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

pub struct LinkedSource {
    path: PathBuf,
    library: PathBuf,
    /// The flag that takes the link's `../` out of the names of the library's files.
    plain_paths: OsString,
}

impl LinkedSource {
    pub fn new(path: &Path, link: &Link, library: &Path) -> LinkedSource {
        let mut plain_paths = OsString::from("--remap-path-prefix=");
        plain_paths.push(path.with_file_name(link.path).with_file_name(""));
        plain_paths.push("=");
        plain_paths.push(library);
        LinkedSource { path: path.into(), library: library.into(), plain_paths }
    }

    /// The file to paste that the source and the library would give now.
    pub fn paste(&self) -> Option<String> {
        let text = fs::read_to_string(&self.path).ok()?;
        Some(paste_file::make(&self.path, &Link::find(&text)?, &self.library).ok()?.text)
    }

    /// Fails with the compiler's errors. It gives no warnings, since they may be of modules that the
    /// problem does not use.
    pub fn check(&self, rustc: &Rustc, parent: &Path) -> Result<(), Error> {
        let mut compiler = rustc.compiler(Profile::Plain);
        compiler.flags.extend(["-Awarnings".into(), self.plain_paths.clone()]);
        match compiler.build_file(&self.path, parent) {
            Ok(_) => Ok(()),
            Err(cause) => Err(self.failure(rustc, &cause.to_string())),
        }
    }

    pub fn failure(&self, rustc: &Rustc, why: &str) -> Error {
        Error(format!("cannot build {} with {}: {why}", shown(&self.path), rustc.edition))
    }
}
