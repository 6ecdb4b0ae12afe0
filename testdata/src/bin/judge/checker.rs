//! The user's checker.

use crate::helper::{Helper, Role};
use crate::home::Home;
use crate::opinion::Opinion;
use crate::process::Ending;
use crate::trouble::Trouble;
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;
use testdata::building::Scratch;
use testdata::text;

pub struct Checker {
    helper: Helper,
    work_folder: PathBuf,
}

impl Checker {
    pub fn new(home: &Home, words: &[OsString], time: Duration) -> Checker {
        let helper = Helper::new(home, Role::Checker, words, time);
        Checker { helper, work_folder: home.work_folder.clone() }
    }

    /// Calls it as testlib's are called.
    pub fn ask(&self, input: &[u8], output: &[u8], answer: &[u8]) -> Result<Opinion, Trouble> {
        let folder = Scratch::new(&self.work_folder)?;
        let files = [
            folder.write("input", input)?,
            folder.write("output", output)?,
            folder.write("answer", answer)?,
        ];
        let record = self.helper.run(&files.map(Into::into), b"")?;
        if record.ending == Ending::Exited(0) {
            return Ok(Opinion::Right);
        }
        let said = [record.stderr, record.stdout].concat();
        let last_words = text::excerpt(said.trim_ascii(), 3).join(" / ");
        Ok(Opinion::Wrong(match &last_words[..] {
            "" => "the checker refuses it, and gives no reason".into(),
            _ => format!("the checker says: {last_words}"),
        }))
    }
}
