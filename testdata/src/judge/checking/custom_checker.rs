//! The user's checker, called as testlib's are or as Kattis's output validators are.

use super::check_result::CheckResult;
use super::scores::Score;
use crate::cases::LoadedCase;
use crate::cli::{Convention, Error};
use crate::running::{Ending, Helper};
use crate::workspace::{saved, storage, Task};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use testdata::building::Scratch;
use testdata::text;

/// How much is shown of each file and stream. Kattis's default validator writes up to six lines, and
/// testlib's checkers one long one. Both have the two values in the middle, where a cut would fall.
const MOST_LINES: usize = 8;
const LINE_WIDTH: usize = 200;
/// Where a validator may leave its reason, in the order in which they are shown.
const FEEDBACK_FILES: [&str; 3] = ["judgemessage.txt", "judgeerror.txt", "teammessage.txt"];

pub struct CustomChecker {
    convention: Convention,
    helper: Helper,
    work_folder: PathBuf,
    save_folder: PathBuf,
}

impl CustomChecker {
    pub fn new(task: &Task, convention: Convention, helper: Helper) -> CustomChecker {
        let (work_folder, save_folder) = (task.context.work_folder.clone(), task.save_folder());
        CustomChecker { convention, helper, work_folder, save_folder }
    }

    pub fn title(&self) -> String {
        self.helper.title(&[])
    }

    /// Like [`ask`](Self::ask), but if the checker fails, what it was given is saved.
    pub fn judge(&self, case: &LoadedCase, output: &[u8]) -> Result<CheckResult, Error> {
        self.ask(case, output).map_err(|Error(why)| {
            let output = saved::stdout(&self.save_folder, saved::CHECKER, output);
            let case = case.save_and_describe(&self.save_folder, saved::CHECKER);
            Error(format!("{why}\n{case}\nthe output: {output}"))
        })
    }

    /// Runs the checker on `output`.
    pub fn ask(&self, case: &LoadedCase, output: &[u8]) -> Result<CheckResult, Error> {
        let folder = Scratch::new(&self.work_folder)?;
        let file = |name, bytes: &[u8]| folder.write(name, bytes).map(OsString::from);
        let input = file("input", &case.input)?;
        let answer = file("answer", case.answer.as_deref().unwrap_or_default())?;
        let feedback = folder.path().join("feedback").join("");
        let record = match self.convention {
            Convention::Testlib => {
                self.helper.run(&[input, file("output", output)?, answer], b"")?
            }
            Convention::Kattis => {
                fs::create_dir(&feedback)?;
                self.helper.run(&[input, answer, feedback.clone().into()], output)?
            }
        };
        if feedback.join("nextpass.in").exists() {
            return Err(Error(format!(
                "{} left nextpass.in, which asks for another run; such problems are not judged here",
                self.title()
            )));
        }
        let said_with = |stderr: &[u8]| all_that_was_said(&feedback, stderr, &record.stdout);
        let words = || said_with(&record.stderr).join("\n");
        let hint = match (self.convention, record.ending) {
            (Convention::Testlib, Ending::Exited(0)) | (Convention::Kattis, Ending::Exited(42)) => {
                return Ok(CheckResult::Accepted { words: words(), score: Score::read(&feedback) })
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
        let said = self.helper.launcher.excerpt_and_panic(&record.stderr, said_with);
        Err(Error(self.helper.failure(&[], record.ending, &said).0 + hint))
    }
}

/// A checker's words, in lines that are fit to show. The reason may be in any file or stream, so each
/// is shortened by itself.
fn all_that_was_said(feedback: &Path, stderr: &[u8], stdout: &[u8]) -> Vec<String> {
    let read = |name| storage::read_whole(&feedback.join(name)).unwrap_or_default();
    let files = FEEDBACK_FILES.map(read);
    files.iter().map(Vec::as_slice).chain([stderr, stdout]).flat_map(excerpt).collect()
}

/// Blank lines are left out.
fn excerpt(part: &[u8]) -> Vec<String> {
    let lines = part.trim_ascii().split(|&byte| byte == b'\n');
    let mut said = Vec::new();
    for line in lines.filter(|line| !line.trim_ascii().is_empty()) {
        said.extend(line);
        said.push(b'\n');
    }
    text::excerpt_of_width(&said, MOST_LINES, LINE_WIDTH)
}
