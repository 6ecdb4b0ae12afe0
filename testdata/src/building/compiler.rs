//! Building a lone source file with bare `rustc`, as an online judge does.

use super::scratch::Scratch;
use super::tool::{bare_command, succeed};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, io};

/// A `rustc`, and the flags to give it.
#[derive(Debug)]
pub struct Compiler {
    pub rustc: PathBuf,
    pub flags: Vec<OsString>,
}

impl Compiler {
    /// The `rustc` on the search path.
    pub fn with_flags(flags: &[&str]) -> Compiler {
        Compiler { rustc: "rustc".into(), flags: flags.iter().map(OsString::from).collect() }
    }

    /// Builds `source` as `main.rs`, alone in an empty folder under `parent`.
    pub fn build(&self, source: &[u8], parent: &Path) -> io::Result<Executable> {
        let folder = Scratch::new(parent)?;
        folder.write("main.rs", source)?;
        let mut rustc = self.command()?;
        let printed = succeed(rustc.arg("main.rs").current_dir(folder.path()))?;
        Ok(Executable { folder, warnings: printed.remarks })
    }

    /// Builds `file`, a `main.rs`, where it lies, into an empty folder under `parent`.
    pub fn build_file(&self, file: &Path, parent: &Path) -> io::Result<Executable> {
        let folder = Scratch::new(parent)?;
        let printed = succeed(self.command()?.arg(file).arg("--out-dir").arg(folder.path()))?;
        Ok(Executable { folder, warnings: printed.remarks })
    }

    fn command(&self) -> io::Result<Command> {
        // A relative path has to be settled before the working folder changes.
        let mut rustc = bare_command(match self.rustc.components().count() {
            0 | 1 => self.rustc.clone(),
            _ => std::path::absolute(&self.rustc)?,
        });
        rustc.args(&self.flags);
        Ok(rustc)
    }
}

/// A built program, which is deleted when this is dropped.
pub struct Executable {
    folder: Scratch,
    /// What the compiler had to say, fit to show.
    pub warnings: String,
}

impl Executable {
    pub fn path(&self) -> PathBuf {
        self.folder.path().join("main").with_extension(env::consts::EXE_EXTENSION)
    }
}
