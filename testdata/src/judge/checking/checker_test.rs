//! Testing the user's checker, which should accept the answer itself and refuse nonsense.

use super::case_result::{CaseResult, Verdict};
use super::check_result::CheckResult;
use super::custom_checker::CustomChecker;
use crate::cases::LoadedCase;
use crate::cli::Error;

/// No problem's answer.
const NONSENSE: &[u8] = b"~?~ nonsense from cargo judge ~?~\n";

/// Keeps the first of the cases that are best for the test.
#[derive(Default)]
pub struct CheckerTest(Option<Candidate>);

struct Candidate {
    case: LoadedCase,
    priority: Priority,
}

#[derive(PartialEq, PartialOrd)]
enum Priority {
    Unanswered,
    Answered,
    AnsweredAndRefused,
}

impl CheckerTest {
    pub fn consider(&mut self, result: &CaseResult) {
        let priority = match (&result.case.answer, result.verdict) {
            (None, _) => Priority::Unanswered,
            (Some(_), Verdict::WrongAnswer) => Priority::AnsweredAndRefused,
            (Some(_), _) => Priority::Answered,
        };
        if self.0.as_ref().is_none_or(|best| priority > best.priority) {
            self.0 = Some(Candidate { case: result.case.clone(), priority });
        }
    }

    /// Shows `checker` the answer and then nonsense, and gives a warning for each surprise.
    pub fn doubts(&self, checker: &CustomChecker) -> Vec<String> {
        let Some(Candidate { case, .. }) = &self.0 else { return Vec::new() };
        let doubt = |text: &str| format!("{} {text}", checker.title());
        let mut doubts = Vec::new();
        match case.answer.as_ref().map(|answer| checker.judge(case, answer)) {
            None | Some(Ok(CheckResult::Accepted { .. })) => {}
            Some(Ok(_)) => doubts.push(doubt(
                "refuses the answer itself, so the fault may be its own. An interactive problem's \
                 validator does that, and such problems are not judged here",
            )),
            Some(Err(failure)) => doubts.push(no_verdict(failure, "the answer itself")),
        }
        match checker.ask(case, NONSENSE) {
            Ok(CheckResult::Accepted { .. }) => {
                doubts.push(doubt("accepts anything, even nonsense; only its exit code counts"))
            }
            Ok(_) => {}
            Err(failure) => doubts.push(no_verdict(failure, "nonsense")),
        }
        doubts
    }
}

fn no_verdict(Error(why): Error, shown: &str) -> String {
    let (failure, details) = why.split_at(why.find('\n').unwrap_or(why.len()));
    format!(
        "{failure}, when it was shown {shown}. That is neither verdict, so make sure that its exit \
         code tells right from wrong{details}"
    )
}
