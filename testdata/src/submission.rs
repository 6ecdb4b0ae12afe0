//! Building a lone source file with bare `rustc`, as an online judge does.

use crate::{text, workspace};
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{self, Command};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{env, fs, io};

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

    /// Builds `source` as `main.rs`, alone in an empty folder.
    pub fn build(&self, source: &[u8]) -> io::Result<Executable> {
        let executable = Executable { folder: Scratch::new()? };
        executable.folder.write("main.rs", source)?;
        // A relative path has to be settled before the working folder changes.
        let rustc = match self.rustc.components().count() {
            0 | 1 => self.rustc.clone(),
            _ => std::path::absolute(&self.rustc)?,
        };
        succeed(
            Command::new(rustc)
                .args(&self.flags)
                .arg("main.rs")
                .current_dir(&executable.folder.path),
        )?;
        Ok(executable)
    }
}

/// A built program, which is deleted when this is dropped.
pub struct Executable {
    folder: Scratch,
}

impl Executable {
    pub fn path(&self) -> PathBuf {
        self.folder.path.join("main").with_extension(env::consts::EXE_EXTENSION)
    }
}

/// A folder that is deleted when this is dropped.
pub struct Scratch {
    path: PathBuf,
}

impl Scratch {
    pub fn new() -> io::Result<Scratch> {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let number = COUNT.fetch_add(1, Ordering::Relaxed);
        let name = format!("{}{number}", Scratch::prefix(process::id()));
        Ok(Scratch { path: std::path::absolute(workspace::work_folder().join(name))? })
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
                Err(io::Error::other(format!("cannot write {}: {cause}", text::name(path))))
            }
        }
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.path);
    }
}

/// Runs a tool of the toolchain, and returns its stdout.
pub fn succeed(command: &mut Command) -> io::Result<Vec<u8>> {
    let name = text::name(command.get_program());
    let output = command.output();
    let output =
        output.map_err(|cause| io::Error::other(format!("cannot start {name}: {cause}")))?;
    if output.status.success() {
        return Ok(output.stdout);
    }
    // A compiler's first complaints are the ones that count.
    let said = String::from_utf8_lossy(&output.stderr);
    let said: Vec<String> = said.lines().take(40).map(|line| text::tame(line, 400)).collect();
    Err(io::Error::other(format!("{name} failed ({}):\n{}", output.status, said.join("\n"))))
}
