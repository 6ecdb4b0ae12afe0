//! Whether an output is right: by a jury, by the answer's tokens, or by the user's checker.

use crate::case::Case;
use crate::helper::{Helper, Role};
use crate::line::misuse;
use crate::process::Ending;
use crate::task::Task;
use crate::Trouble;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;
use testdata::building::Scratch;
use testdata::{compare, text, Fault, Jury};

/// What the user asks for.
pub enum Marking {
    Usual,
    Tolerance(f64),
    Checker(Vec<OsString>),
}

pub enum Referee {
    Jury(&'static dyn Jury),
    Tokens {
        tolerance: Option<f64>,
    },
    /// With the jury, if there is one, to make the answers that have no file.
    Checker(Helper, Option<&'static dyn Jury>, PathBuf),
}

impl Referee {
    pub fn new(task: &Task, marking: &Marking, helper_time: Duration) -> Result<Referee, Trouble> {
        Ok(match (marking, task.jury) {
            (Marking::Checker(checker), jury) => Referee::Checker(
                Helper::new(task.home, Role::Checker, checker, helper_time),
                jury,
                task.home.work_folder.clone(),
            ),
            (Marking::Usual, Some(jury)) => Referee::Jury(jury),
            (Marking::Usual, None) => Referee::Tokens { tolerance: None },
            (&Marking::Tolerance(most), None) => Referee::Tokens { tolerance: Some(most) },
            (Marking::Tolerance(_), Some(_)) => {
                return Err(misuse(&format!(
                    "{} has a jury, which takes no --tolerance",
                    task.name
                )))
            }
        })
    }

    pub fn needs_an_answer(&self) -> bool {
        matches!(self, Referee::Tokens { .. })
    }

    /// What is wrong with `output`, if anything is.
    pub fn objection(&self, case: &Case, output: &[u8]) -> Result<Option<String>, Trouble> {
        let result = match (self, &case.answer) {
            (Referee::Jury(jury), _) => jury.check(&case.input, output),
            (Referee::Tokens { tolerance }, Some(answer)) => {
                compare::tokens(answer, output, *tolerance)
            }
            (Referee::Tokens { .. }, None) => return Err(Trouble("a case has no answer".into())),
            (Referee::Checker(checker, _, folder), Some(answer)) => {
                ask(checker, folder, &case.input, output, answer)?
            }
            (Referee::Checker(checker, jury, folder), None) => {
                let answer = jury.map(|jury| jury.answer(&case.input)).transpose()?;
                ask(checker, folder, &case.input, output, answer.unwrap_or_default().as_bytes())?
            }
        };
        match result {
            Ok(()) => Ok(None),
            Err(Fault::Wrong(why) | Fault::Malformed(why)) => Ok(Some(why)),
            Err(fault @ Fault::BadInput(_)) => Err(fault.into()),
        }
    }
}

/// Calls a checker as testlib's are called.
fn ask(
    checker: &Helper,
    folder: &Path,
    input: &[u8],
    output: &[u8],
    answer: &[u8],
) -> Result<Result<(), Fault>, Trouble> {
    let folder = Scratch::new(folder)?;
    let files = [
        folder.write("input", input)?,
        folder.write("output", output)?,
        folder.write("answer", answer)?,
    ];
    let record = checker.run(&files.map(Into::into), b"")?;
    if record.ending == Ending::Exited(0) {
        return Ok(Ok(()));
    }
    let said = [record.stderr, record.stdout].concat();
    let last_words = text::excerpt(said.trim_ascii(), 3).join(" / ");
    Ok(Err(Fault::Wrong(match &last_words[..] {
        "" => "the checker refuses it, and gives no reason".into(),
        _ => format!("the checker says: {last_words}"),
    })))
}
