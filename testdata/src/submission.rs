//! Building a lone source file with bare `rustc`, as an online judge does.

use crate::text;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{self, Command};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{env, fs, io};

/// The root of the workspace.
pub fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("testdata is inside the workspace")
}

/// Where builds and failing inputs go.
pub fn work_folder() -> PathBuf {
    let target = env::var_os("CARGO_TARGET_DIR").map_or(workspace().join("target"), PathBuf::from);
    target.join("judge")
}

/// The file that is submitted for `problem`.
pub fn main_rs(problem: &str) -> PathBuf {
    workspace().join(problem).join("src").join("main.rs")
}

/// Has Cargo bring the vendored block of `problem` up to date.
pub fn refresh(problem: &str) -> io::Result<()> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["check", "--quiet", "--color=never", "--package", problem, "--manifest-path"]);
    succeed(cargo.arg(workspace().join("Cargo.toml")))
}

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
        static BUILDS: AtomicUsize = AtomicUsize::new(0);
        let name = format!("build-{}-{}", process::id(), BUILDS.fetch_add(1, Ordering::Relaxed));
        let executable = Executable { folder: std::path::absolute(work_folder().join(name))? };
        let main = executable.folder.join("main.rs");
        fs::create_dir_all(&executable.folder).and_then(|()| fs::write(&main, source)).map_err(
            |cause| io::Error::other(format!("cannot write {}: {cause}", text::name(&main))),
        )?;
        // A relative path has to be settled before the working folder changes.
        let rustc = match self.rustc.components().count() {
            0 | 1 => self.rustc.clone(),
            _ => std::path::absolute(&self.rustc)?,
        };
        succeed(
            Command::new(rustc).args(&self.flags).arg("main.rs").current_dir(&executable.folder),
        )?;
        Ok(executable)
    }
}

/// A built program, which is deleted when this is dropped.
pub struct Executable {
    folder: PathBuf,
}

impl Executable {
    pub fn path(&self) -> PathBuf {
        self.folder.join("main").with_extension(env::consts::EXE_EXTENSION)
    }
}

impl Drop for Executable {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.folder);
    }
}

fn succeed(command: &mut Command) -> io::Result<()> {
    let name = text::name(command.get_program());
    let output = command.output();
    let output =
        output.map_err(|cause| io::Error::other(format!("cannot start {name}: {cause}")))?;
    if output.status.success() {
        return Ok(());
    }
    // A compiler's first complaints are the ones that count.
    let said = String::from_utf8_lossy(&output.stderr);
    let said: Vec<String> = said.lines().take(40).map(|line| text::tame(line, 400)).collect();
    Err(io::Error::other(format!("{name} failed ({}):\n{}", output.status, said.join("\n"))))
}
