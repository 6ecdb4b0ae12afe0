//! Building a lone source file with bare `rustc`, as an online judge does.

use super::scratch::Scratch;
use super::tool::succeed;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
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

    /// Builds `source` as `main.rs`, alone in an empty folder under `parent`.
    pub fn build(&self, source: &[u8], parent: &Path) -> io::Result<Executable> {
        let folder = Scratch::new(parent)?;
        folder.write("main.rs", source)?;
        let mut rustc = self.command()?;
        let printed = succeed(rustc.arg("main.rs").current_dir(folder.path()))?;
        Ok(Executable { folder, warnings: printed.remarks })
    }

    /// Builds `file` where it lies, into an empty folder under `parent`. The build is incremental,
    /// with its state in the folder `cache`, unless another build is using that.
    pub fn build_in_place(
        &self,
        file: &Path,
        cache: &Path,
        parent: &Path,
    ) -> io::Result<Executable> {
        let folder = Scratch::new(parent)?;
        let mut rustc = self.command()?;
        rustc.arg(file).arg("--out-dir");
        // rustc reuses nothing unless its output has the same path each time.
        let out = cache.join("out");
        let printed = if claim(&out) {
            let mut incremental = OsString::from("-Cincremental=");
            incremental.push(cache);
            let printed = succeed(rustc.arg(&out).arg(incremental));
            fs::rename(&out, folder.path())?;
            printed
        } else {
            succeed(rustc.arg(folder.path()))
        };
        Ok(Executable { folder, warnings: printed?.remarks })
    }

    fn command(&self) -> io::Result<Command> {
        // A relative path has to be settled before the working folder changes.
        let mut rustc = Command::new(match self.rustc.components().count() {
            0 | 1 => self.rustc.clone(),
            _ => std::path::absolute(&self.rustc)?,
        });
        rustc.args(&self.flags);
        Ok(rustc)
    }
}

/// Makes `folder`, unless another build has. One that has lain idle for a minute is a killed build's.
fn claim(folder: &Path) -> bool {
    let idle = fs::metadata(folder).ok().and_then(|it| it.modified().ok()?.elapsed().ok());
    if idle > Some(Duration::from_secs(60)) {
        let _ = fs::remove_dir_all(folder);
    }
    fs::create_dir_all(folder.with_file_name("")).and_then(|()| fs::create_dir(folder)).is_ok()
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
