//! Where the judge is at work. The context is found once, at the start.

use crate::cli::Error;
use std::env;
use std::path::PathBuf;
use std::sync::OnceLock;
use testdata::building::{Crate, Workspace};

pub struct Context {
    /// A command can be judged outside any workspace.
    workspace: Option<Workspace>,
    crates: OnceLock<Vec<Crate>>,
    /// Where builds and failing inputs go.
    pub work_folder: PathBuf,
}

impl Context {
    pub fn find() -> Context {
        let workspace = Workspace::find();
        let target = env::var_os("CARGO_TARGET_DIR").map(PathBuf::from);
        let target = target.or_else(|| Some(workspace.as_ref()?.root.join("target")));
        let work_folder = target.unwrap_or_else(env::temp_dir).join("judge");
        Context { workspace, crates: OnceLock::new(), work_folder }
    }

    pub fn workspace(&self) -> Result<&Workspace, Error> {
        let lost = || Error("cannot find the workspace; run this from a folder in it".into());
        self.workspace.as_ref().ok_or_else(lost)
    }

    /// The workspace's crates. Cargo is asked only when they are first needed.
    pub fn crates(&self) -> Result<&[Crate], Error> {
        if let Some(crates) = self.crates.get() {
            return Ok(crates);
        }
        let crates = self.workspace()?.crates()?;
        Ok(self.crates.get_or_init(|| crates))
    }
}
