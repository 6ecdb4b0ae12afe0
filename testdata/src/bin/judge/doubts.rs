//! Reasons to distrust the verdicts of a run. They are only doubts, so they change no verdict.

use crate::case::Test;
use crate::checker::Checker;
use crate::opinion::Opinion;
use crate::referee::Referee;
use crate::trial::{Trial, Verdict};
use crate::trouble::Trouble;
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
    witness: Option<Witness>,
    /// What a checker said when it first accepted an output that is not the answer.
    other_answer: Option<String>,
    /// The warning for the first output that has the answer's tokens, and not its lines.
    other_lines: Option<String>,
}

struct Witness {
    test: Test,
    worth: Worth,
}

#[derive(PartialEq, PartialOrd)]
enum Worth {
    Unanswered,
    Answered,
    AnsweredAndRefused,
}

impl Doubts {
    /// `name` is that of the case.
    pub fn note(&mut self, referee: &Referee, name: &str, trial: &Trial) {
        let test = &trial.case;
        if matches!(referee, Referee::Checker(..)) && self.other_answer.is_none() {
            self.other_answer = other_answer(name, trial);
        }
        if self.other_lines.is_none() && trial.verdict == Verdict::Accepted {
            self.other_lines = other_lines(referee, name, trial);
        }
        let has_text = |answer: &Vec<u8>| !text::decode(answer).trim_ascii().is_empty();
        self.has_a_case = true;
        self.failed |= trial.failed();
        self.answer_missing |= test.answer.is_none();
        self.answer_with_text |= test.answer.as_ref().is_some_and(has_text);
        let worth = match (&test.answer, trial.verdict) {
            (None, _) => Worth::Unanswered,
            (Some(_), Verdict::WrongAnswer) => Worth::AnsweredAndRefused,
            (Some(_), _) => Worth::Answered,
        };
        let is_better = self.witness.as_ref().is_none_or(|witness| worth > witness.worth);
        if is_better && matches!(referee, Referee::Checker(..)) {
            self.witness = Some(Witness { test: test.clone(), worth });
        }
    }

    /// A line for the summary. Only its reader can tell "ok" from a "WA" that came with exit code 0.
    pub fn remark(&self) -> Option<&str> {
        self.other_answer.as_deref()
    }

    pub fn warnings(&self, referee: &Referee) -> Vec<String> {
        let mut warnings = match referee {
            Referee::Jury(_) => return Vec::from_iter(self.other_lines.clone()),
            Referee::Tokens(Leeway { tolerance: Some(most @ 1.0..), .. }) => {
                vec![format!("--tolerance {most:e} lets 0 pass for any number; 1e-6 is usual")]
            }
            Referee::Tokens(_) => Vec::new(),
            Referee::Checker(checker, _) => match &self.witness {
                Some(Witness { test, .. }) => self.of_the_checker(checker, test),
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
    fn of_the_checker(&self, checker: &Checker, test: &Test) -> Vec<String> {
        let doubt = |text: &str| format!("{} {text}", checker.title());
        let no_verdict = |Trouble(why): Trouble, probe: &str| {
            let failure = why.lines().next().unwrap_or_default();
            format!("{failure}, when it was shown {probe}. That is neither verdict, so make sure that its exit code tells right from wrong")
        };
        let mut doubts = Vec::new();
        if self.answer_missing {
            doubts.push(doubt("may need answers or a --brute: its ANSWER was empty"));
        }
        match test.answer.as_ref().map(|answer| checker.ask(test, answer)) {
            None | Some(Ok(Opinion::Right(_))) => {}
            Some(Ok(_)) => doubts.push(doubt(
                "refuses the answer itself, so the fault may be its own. An interactive problem's \
                 validator does that, and such problems are not judged here",
            )),
            Some(Err(failure)) => doubts.push(no_verdict(failure, "the answer itself")),
        }
        match checker.ask(test, NONSENSE) {
            Ok(Opinion::Right(_)) => {
                doubts.push(doubt("accepts anything, even nonsense; only its exit code counts"))
            }
            Ok(_) => {}
            Err(failure) => doubts.push(no_verdict(failure, "nonsense")),
        }
        doubts
    }
}

fn other_answer(name: &str, Trial { case, record, verdict, reason }: &Trial) -> Option<String> {
    let answer = case.answer.as_ref().filter(|_| *verdict == Verdict::Accepted)?;
    compare::tokens(answer, &record.stdout, None).err()?;
    let words = if reason.is_empty() { "nothing".into() } else { format!("\"{reason}\"") };
    Some(format!(
        "on {}, the checker accepted an output unlike the answer, and said {words}",
        text::name(name)
    ))
}

/// `trial` was accepted. A checker has its own rules for white space.
fn other_lines(referee: &Referee, name: &str, trial: &Trial) -> Option<String> {
    let (case, output) = (&trial.case, &trial.record.stdout);
    let line = match referee {
        Referee::Tokens(_) => compare::first_unlike_line(case.answer.as_ref()?, output)?,
        Referee::Jury(jury) => {
            let answer = jury.answer(&case.input).ok()?;
            let line = compare::first_unlike_line(answer.as_bytes(), output)?;
            compare::tokens(answer.as_bytes(), output, None).ok().and(Some(line))?
        }
        Referee::Checker(..) => return None,
    };
    Some(format!(
        "on {}, the tokens match the answer's and the lines do not, from line {line}; some judges refuse that",
        text::name(name)
    ))
}
