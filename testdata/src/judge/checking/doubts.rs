//! Reasons to distrust the verdicts of a run. They are only doubts, so they change no verdict.

use super::case_result::{CaseResult, Verdict};
use super::checker::Checker;
use super::checker_test::CheckerTest;
use super::scores::Scores;
use testdata::tolerance::{Measure, Tolerance};
use testdata::{compare, text};

#[derive(Default)]
pub struct Doubts {
    has_a_case: bool,
    failed: bool,
    answer_missing: bool,
    answer_with_text: bool,
    checker_test: CheckerTest,
    scores: Scores,
    /// What a checker said when it first accepted an output that is not the answer.
    other_answer: Option<String>,
    /// The warning for the first output that has the answer's tokens, and not its lines.
    other_lines: Option<String>,
}

impl Doubts {
    /// `name` is that of the case.
    pub fn note(&mut self, checker: &Checker, name: &str, result: &CaseResult) {
        let case = &result.case;
        if let Checker::Custom(..) = checker {
            self.checker_test.consider(result);
            if self.other_answer.is_none() {
                self.other_answer = other_answer(name, result);
            }
        }
        if let Some(score) = result.score {
            self.scores.note(name, score);
        }
        if self.other_lines.is_none() && result.verdict == Verdict::Accepted {
            self.other_lines = other_lines(checker, name, result);
        }
        let has_text = |answer: &Vec<u8>| !answer.trim_ascii().is_empty();
        self.has_a_case = true;
        self.failed |= result.failed();
        self.answer_missing |= case.answer.is_none();
        self.answer_with_text |= case.answer.as_ref().is_some_and(has_text);
    }

    /// A line for the summary. Only its reader can tell "ok" from a "WA" that came with exit code 0.
    pub fn remark(&self) -> Option<&str> {
        self.other_answer.as_deref()
    }

    pub fn is_a_pass_on_empty_answers(&self) -> bool {
        self.has_a_case && !self.failed && !self.answer_missing && !self.answer_with_text
    }

    pub fn warnings(&self, checker: &Checker) -> Vec<String> {
        let mut warnings: Vec<String> = match checker {
            Checker::Jury(_) => return Vec::from_iter(self.other_lines.clone()),
            Checker::Tokens(leeway) => leeway.tolerances.iter().filter_map(too_loose).collect(),
            Checker::Custom(checker, _) => {
                let advice = "may need answers or a --brute: its ANSWER was empty";
                let empty = self.answer_missing.then(|| format!("{} {advice}", checker.title()));
                empty.into_iter().chain(self.checker_test.doubts(checker)).collect()
            }
        };
        warnings.extend(self.scores.warning());
        warnings.extend(self.other_lines.clone());
        if self.is_a_pass_on_empty_answers() {
            let cause = "An interactive problem has such files, and cannot be judged here.";
            warnings.push(format!("every answer was empty, so this pass shows little. {cause}"));
        }
        warnings
    }
}

fn too_loose(&Tolerance { measure, most }: &Tolerance) -> Option<String> {
    let bound = if measure == Measure::Absolute { " up to that" } else { "" };
    (most >= 1.0).then(|| {
        format!("{} {most:e} lets 0 pass for any number{bound}; 1e-6 is usual", measure.flag())
    })
}

fn other_answer(
    name: &str,
    CaseResult { case, record, verdict, reason, .. }: &CaseResult,
) -> Option<String> {
    let answer = case.answer.as_ref().filter(|_| *verdict == Verdict::Accepted)?;
    compare::tokens(answer, &record.stdout, None).err()?;
    let words = match reason.is_empty() {
        true => "nothing".into(),
        false => format!("\"{}\"", text::tame(reason.replace('\n', " / "), 200)),
    };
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
        "on {}, the tokens match the answer's and the lines do not, from line {line}; some judges \
         refuse that",
        text::name(name)
    ))
}
