//! A command that is ready to be run, as often as need be.

use crate::home::Home;
use crate::process::{self, Allowance, Record};
use crate::trouble::Trouble;
use std::ffi::OsString;
use std::path::PathBuf;
use testdata::building::Executable;

pub struct Launcher {
    words: Vec<OsString>,
    work_folder: PathBuf,
    /// Keeps a build on the disk.
    _built: Option<Executable>,
}

impl Launcher {
    pub fn of_command(home: &Home, words: &[OsString]) -> Launcher {
        Launcher { words: words.into(), work_folder: home.work_folder.clone(), _built: None }
    }

    pub fn of_build(home: &Home, built: Executable) -> Launcher {
        let words = vec![built.path().into()];
        Launcher { words, work_folder: home.work_folder.clone(), _built: Some(built) }
    }

    pub fn run(
        &self,
        arguments: &[OsString],
        input: &[u8],
        allowance: Allowance,
    ) -> Result<Record, Trouble> {
        process::execute(&[&self.words, arguments].concat(), input, allowance, &self.work_folder)
    }
}
