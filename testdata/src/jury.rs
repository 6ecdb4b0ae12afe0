//! Any problem, seen as text in and text out.

use crate::{shrink, text, Draft, Fault, Limits, Origin, Probe, Problem, Rng, Scanner};

/// A named input.
#[derive(Debug, PartialEq)]
pub struct Case {
    pub name: String,
    pub origin: Origin,
    pub input: String,
    /// The groups that the case counts in. Subtasks overlap, so there may be several.
    pub groups: Vec<Group>,
}

/// A line of the summary: a subtask where a problem has them, and otherwise a kind of case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    Samples,
    Small,
    Edges,
    Largest,
    /// The user's own.
    Files,
    Subtask {
        number: usize,
        points: u32,
    },
}

/// What can be asked of any [`Problem`]. Inputs other than `validate`'s may be spaced in any way.
/// Nothing is decoded here, so a file goes through [`text::decode`] first.
pub trait Jury: Sync {
    fn name(&self) -> &'static str;

    fn max_items(&self) -> usize;

    fn limits(&self) -> Limits;

    /// The subtasks that `input` belongs to.
    fn subtasks(&self, input: &[u8]) -> Result<Vec<Group>, Fault>;

    /// Holds `input` to the statement, byte for byte. Returns the subtasks that it belongs to.
    fn validate(&self, input: &[u8]) -> Result<Vec<Group>, Fault>;

    /// The samples, and then the other cases from the shortest input up. A spoiled sample is a fault.
    fn cases(&self) -> Result<Vec<Case>, Fault>;

    /// A valid input of `len` items.
    fn random(&self, rng: &mut Rng, len: usize) -> String;

    /// A right answer to `input`. There may be others.
    fn answer(&self, input: &[u8]) -> Result<String, Fault>;

    /// Accepts every right answer, and names the first thing wrong in any other.
    fn check(&self, input: &[u8], output: &[u8]) -> Result<(), Fault>;

    /// The line of `output` that `check` finds fault with, unless the fault is in no one line.
    fn faulty_line(&self, input: &[u8], output: &[u8]) -> Option<usize>;

    /// Makes a failing input smaller, for as long as `probe` finds that it still fails.
    fn shrink(&self, input: &str, probe: &mut dyn FnMut(&str) -> Probe) -> Result<String, Fault>;
}

impl<P: Problem> Jury for P {
    fn name(&self) -> &'static str {
        P::NAME
    }

    fn max_items(&self) -> usize {
        P::MAX_ITEMS
    }

    fn limits(&self) -> Limits {
        P::LIMITS
    }

    fn subtasks(&self, input: &[u8]) -> Result<Vec<Group>, Fault> {
        Ok(subtasks::<P>(&items::<P>(input)?))
    }

    fn validate(&self, input: &[u8]) -> Result<Vec<Group>, Fault> {
        Ok(subtasks::<P>(&Scanner::exact(input).read_all(P::read)?))
    }

    fn cases(&self) -> Result<Vec<Case>, Fault> {
        let mut drafts = Vec::new();
        for (sample, number) in P::SAMPLES.iter().zip(1..) {
            let name = format!("sample-{number}");
            let items = items::<P>(&text::decode(sample.input.as_bytes()))
                .map_err(|fault| Fault::BadInput(format!("{}/{name}.in: {fault}", P::NAME)))?;
            drafts.push(Draft { name, origin: Origin::Sample { answer: sample.answer }, items });
        }
        drafts.extend(P::cases());
        let finish = |Draft { name, origin, items }: Draft<P::Item>| {
            let groups = match origin {
                _ if !P::SUBTASKS.is_empty() => subtasks::<P>(&items),
                Origin::Sample { .. } => vec![Group::Samples],
                Origin::Small => vec![Group::Small],
                Origin::Edge => vec![Group::Edges],
                Origin::Largest => vec![Group::Largest],
            };
            Case { name, origin, input: P::write(&items), groups }
        };
        let mut cases: Vec<Case> = drafts.into_iter().map(finish).collect();
        cases[P::SAMPLES.len()..].sort_by_key(|case| case.input.len());
        Ok(cases)
    }

    fn random(&self, rng: &mut Rng, len: usize) -> String {
        P::write(&P::random(rng, len))
    }

    fn answer(&self, input: &[u8]) -> Result<String, Fault> {
        Ok(P::answer(&items::<P>(input)?))
    }

    fn check(&self, input: &[u8], output: &[u8]) -> Result<(), Fault> {
        let items = items::<P>(input)?;
        Scanner::loose(output).read_all(|output| P::check(&items, output))
    }

    fn faulty_line(&self, input: &[u8], output: &[u8]) -> Option<usize> {
        let items = items::<P>(input).ok()?;
        Scanner::loose(output).faulty_line(|output| P::check(&items, output))
    }

    fn shrink(&self, input: &str, probe: &mut dyn FnMut(&str) -> Probe) -> Result<String, Fault> {
        let smallest = shrink::shrink(items::<P>(input.as_bytes())?, P::simpler, |items| {
            let input = P::write(items);
            match self.validate(input.as_bytes()) {
                Ok(_) => probe(&input),
                Err(_) => Probe::Passes,
            }
        });
        Ok(P::write(&smallest))
    }
}

fn items<P: Problem>(input: &[u8]) -> Result<Vec<P::Item>, Fault> {
    let items = Scanner::loose(&text::with_plain_spaces(input)).read_all(P::read);
    items.map_err(|fault| Fault::BadInput(fault.to_string()))
}

fn subtasks<P: Problem>(items: &[P::Item]) -> Vec<Group> {
    let met = P::SUBTASKS.iter().zip(1..).filter(|(subtask, _)| (subtask.admits)(items));
    met.map(|(subtask, number)| Group::Subtask { number, points: subtask.points }).collect()
}
