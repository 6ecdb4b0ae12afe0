//! Reasons to distrust the verdicts of a run. They are only doubts, so they change no verdict.

use super::case_result::{CaseResult, Verdict};
use super::check_result::CheckResult;
use super::checker::Checker;
use super::custom_checker::CustomChecker;
use crate::cases::LoadedCase;
use crate::cli::Error;
use testdata::compare::{self, Leeway};
use testdata::text;

/// No problem's answer.
const NONSENSE: &[u8] = b"~?~ nonsense from cargo judge ~?~\n";

#[derive(Default)]
pub struct Doubts {
    has_a_case: bool,
    failed: bool,
    answer_missing: bool,
    answer_with_text: bool,
    /// The case on which to probe a checker.
    probe_case: Option<ProbeCase>,
    /// What a checker said when it first accepted an output that is not the answer.
    other_answer: Option<String>,
    /// The warning for the first output that has the answer's tokens, and not its lines.
    other_lines: Option<String>,
}

struct ProbeCase {
    case: LoadedCase,
    priority: Priority,
}

#[derive(PartialEq, PartialOrd)]
enum Priority {
    Unanswered,
    Answered,
    AnsweredAndRefused,
}

impl Doubts {
    /// `name` is that of the case.
    pub fn note(&mut self, checker: &Checker, name: &str, result: &CaseResult) {
        let case = &result.case;
        if matches!(checker, Checker::Custom(..)) && self.other_answer.is_none() {
            self.other_answer = other_answer(name, result);
        }
        if self.other_lines.is_none() && result.verdict == Verdict::Accepted {
            self.other_lines = other_lines(checker, name, result);
        }
        let has_text = |answer: &Vec<u8>| !text::decode(answer).trim_ascii().is_empty();
        self.has_a_case = true;
        self.failed |= result.failed();
        self.answer_missing |= case.answer.is_none();
        self.answer_with_text |= case.answer.as_ref().is_some_and(has_text);
        let priority = match (&case.answer, result.verdict) {
            (None, _) => Priority::Unanswered,
            (Some(_), Verdict::WrongAnswer) => Priority::AnsweredAndRefused,
            (Some(_), _) => Priority::Answered,
        };
        let is_better =
            self.probe_case.as_ref().is_none_or(|probe_case| priority > probe_case.priority);
        if is_better && matches!(checker, Checker::Custom(..)) {
            self.probe_case = Some(ProbeCase { case: case.clone(), priority });
        }
    }

    /// A line for the summary. Only its reader can tell "ok" from a "WA" that came with exit code 0.
    pub fn remark(&self) -> Option<&str> {
        self.other_answer.as_deref()
    }

    pub fn warnings(&self, checker: &Checker) -> Vec<String> {
        let mut warnings = match checker {
            Checker::Jury(_) => return Vec::from_iter(self.other_lines.clone()),
            Checker::Tokens(Leeway { tolerance: Some(most @ 1.0..), .. }) => {
                vec![format!("--tolerance {most:e} lets 0 pass for any number; 1e-6 is usual")]
            }
            Checker::Tokens(_) => Vec::new(),
            Checker::Custom(checker, _) => match &self.probe_case {
                Some(ProbeCase { case, .. }) => self.of_the_checker(checker, case),
                None => Vec::new(),
            },
        };
        warnings.extend(self.other_lines.clone());
        if self.has_a_case && !self.failed && !self.answer_missing && !self.answer_with_text {
            let cause = "An interactive problem has such files, and cannot be judged here.";
            warnings.push(format!("every answer was empty, so this pass shows little. {cause}"));
        }
        warnings
    }

    /// Shows it the answer itself, and then nonsense.
    fn of_the_checker(&self, checker: &CustomChecker, case: &LoadedCase) -> Vec<String> {
        let doubt = |text: &str| format!("{} {text}", checker.title());
        let no_verdict = |Error(why): Error, probe: &str| {
            let failure = why.lines().next().unwrap_or_default();
            format!("{failure}, when it was shown {probe}. That is neither verdict, so make sure that its exit code tells right from wrong")
        };
        let mut doubts = Vec::new();
        if self.answer_missing {
            doubts.push(doubt("may need answers or a --brute: its ANSWER was empty"));
        }
        match case.answer.as_ref().map(|answer| checker.ask(case, answer)) {
            None | Some(Ok(CheckResult::Accepted(_))) => {}
            Some(Ok(_)) => doubts.push(doubt(
                "refuses the answer itself, so the fault may be its own. An interactive problem's \
                 validator does that, and such problems are not judged here",
            )),
            Some(Err(failure)) => doubts.push(no_verdict(failure, "the answer itself")),
        }
        match checker.ask(case, NONSENSE) {
            Ok(CheckResult::Accepted(_)) => {
                doubts.push(doubt("accepts anything, even nonsense; only its exit code counts"))
            }
            Ok(_) => {}
            Err(failure) => doubts.push(no_verdict(failure, "nonsense")),
        }
        doubts
    }
}

fn other_answer(
    name: &str,
    CaseResult { case, record, verdict, reason }: &CaseResult,
) -> Option<String> {
    let answer = case.answer.as_ref().filter(|_| *verdict == Verdict::Accepted)?;
    compare::tokens(answer, &record.stdout, None).err()?;
    let words = if reason.is_empty() { "nothing".into() } else { format!("\"{reason}\"") };
    Some(format!(
        "on {}, the checker accepted an output unlike the answer, and said {words}",
        text::name(name)
    ))
}

/// `result` was accepted. A checker has its own rules for white space.
fn other_lines(checker: &Checker, name: &str, result: &CaseResult) -> Option<String> {
    let (case, output) = (&result.case, &result.record.stdout);
    let line = match checker {
        Checker::Tokens(_) => compare::first_unlike_line(case.answer.as_ref()?, output)?,
        Checker::Jury(jury) => {
            let answer = jury.answer(&case.input).ok()?;
            let line = compare::first_unlike_line(answer.as_bytes(), output)?;
            compare::tokens(answer.as_bytes(), output, None).ok().and(Some(line))?
        }
        Checker::Custom(..) => return None,
    };
    Some(format!(
        "on {}, the tokens match the answer's and the lines do not, from line {line}; some judges refuse that",
        text::name(name)
    ))
}
