//! The user's checker, called as testlib's are or as Kattis's output validators are.

use super::check_result::CheckResult;
use crate::cases::LoadedCase;
use crate::cli::{Convention, Error};
use crate::running::{Ending, Helper, Record};
use crate::workspace::{storage, Context};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use testdata::building::Scratch;
use testdata::text;

pub struct CustomChecker {
    convention: Convention,
    helper: Helper,
    work_folder: PathBuf,
}

impl CustomChecker {
    pub fn new(context: &Context, convention: Convention, helper: Helper) -> CustomChecker {
        CustomChecker { convention, helper, work_folder: context.work_folder.clone() }
    }

    pub fn title(&self) -> String {
        self.helper.title(&[])
    }

    /// Runs the checker on `output`. Each file is given as plain text, however it was saved.
    pub fn ask(&self, case: &LoadedCase, output: &[u8]) -> Result<CheckResult, Error> {
        let folder = Scratch::new(&self.work_folder)?;
        let file = |name, bytes| folder.write(name, &text::decode(bytes)).map(OsString::from);
        let input = file("input", &case.input)?;
        let answer = file("answer", case.answer.as_deref().unwrap_or_default())?;
        let feedback = folder.path().join("feedback").join("");
        let record = match self.convention {
            Convention::Testlib => {
                self.helper.run(&[input, file("output", output)?, answer], b"")?
            }
            Convention::Kattis => {
                fs::create_dir(&feedback)?;
                self.helper.run(&[input, answer, feedback.clone().into()], &text::decode(output))?
            }
        };
        if feedback.join("nextpass.in").exists() {
            return Err(Error(format!(
                "{} left nextpass.in, which asks for another run; such problems are not judged here",
                self.title()
            )));
        }
        let words = || words(&feedback, &record);
        let hint = match (self.convention, record.ending) {
            (Convention::Testlib, Ending::Exited(0)) | (Convention::Kattis, Ending::Exited(42)) => {
                return Ok(CheckResult::Accepted(words()))
            }
            (Convention::Testlib, Ending::Exited(1 | 2))
            | (Convention::Kattis, Ending::Exited(43)) => {
                return Ok(CheckResult::WrongAnswer(match &words()[..] {
                    "" => "the checker refuses it, and gives no reason".into(),
                    words => format!("the checker says: {words}"),
                }));
            }
            (Convention::Testlib, Ending::Exited(42 | 43)) => {
                "\nKattis's output validators exit so; give it as --validator"
            }
            (Convention::Kattis, Ending::Exited(0)) => {
                "\nA validator exits with 42 or 43; give a testlib checker as --checker"
            }
            _ if case.answer.is_none() => "\nIts ANSWER was empty, since the case has none",
            _ => "",
        };
        Err(Error(self.helper.failure(&[], &record).0 + hint))
    }
}

/// All that a checker said, on one line that is fit to show.
fn words(feedback: &Path, record: &Record) -> String {
    let message = storage::read_whole(&feedback.join("judgemessage.txt")).unwrap_or_default();
    let said = [&message[..], &record.stderr, &record.stdout].concat();
    text::excerpt(said.trim_ascii(), 3).join(" / ")
}
