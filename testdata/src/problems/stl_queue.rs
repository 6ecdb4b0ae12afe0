//! STL Queue. There is one right answer, which the jury gets by sorting.

use crate::{lists, Draft, Fault, Problem, Rng, Sample, Scanner, Subtask};
use std::fmt;

pub struct StlQueue;

/// In the order of serving.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    Gold,
    Silver,
    Bronze,
}

pub const TIERS: [Tier; 3] = [Tier::Gold, Tier::Silver, Tier::Bronze];

impl fmt::Display for Tier {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(["G", "S", "B"][*self as usize])
    }
}

impl Problem for StlQueue {
    type Item = Tier;

    const NAME: &'static str = "stl_queue";
    const MAX_ITEMS: usize = 100_000;
    const SAMPLES: &'static [Sample] = &[
        Sample {
            input: include_str!("../../stl_queue/sample-1.in"),
            answer: include_str!("../../stl_queue/sample-1.out"),
        },
        Sample {
            input: include_str!("../../stl_queue/sample-2.in"),
            answer: include_str!("../../stl_queue/sample-2.out"),
        },
    ];
    const SUBTASKS: &'static [Subtask<Tier>] = &[
        Subtask { points: 15, admits: |queue| queue.len() <= 3 },
        Subtask { points: 27, admits: |queue| !queue.contains(&Tier::Bronze) },
        Subtask { points: 58, admits: |_| true },
    ];

    fn read(input: &mut Scanner) -> Result<Vec<Tier>, Fault> {
        lists::read_lines(input, &TIERS, Self::MAX_ITEMS)
    }

    fn write(queue: &[Tier]) -> String {
        lists::write_lines(queue)
    }

    fn cases() -> Vec<Draft<Tier>> {
        let small = lists::every(&TIERS, 4).map(|queue| lists::small(queue, ""));
        let no_bronze = lists::largest(&TIERS[..2], Self::MAX_ITEMS, 2)
            .into_iter()
            .filter(|draft| !draft.name.contains("all-"))
            .map(|draft| Draft { name: draft.name + "-no-bronze", ..draft });
        let triples = lists::every(&TIERS, 3).filter(|tiers| tiers.len() == 3);
        let mixed = triples.filter(|tiers| tiers.iter().any(|&tier| tier != tiers[0]));
        let mut drafts: Vec<_> = small.collect();
        drafts.extend(lists::largest(&TIERS, Self::MAX_ITEMS, 1).into_iter().chain(no_bronze));
        drafts.extend(mixed.map(|tiers| lists::ends(&tiers, Self::MAX_ITEMS)));
        drafts.extend(lists::wrapping(&TIERS, Self::MAX_ITEMS));
        drafts
    }

    fn random(rng: &mut Rng, len: usize) -> Vec<Tier> {
        lists::any(&TIERS, len, rng)
    }

    fn simpler(tier: &Tier) -> Vec<Tier> {
        lists::before(&TIERS, tier)
    }

    fn answer(queue: &[Tier]) -> String {
        lists::joined(serving_order(queue), "\n")
    }

    fn check(queue: &[Tier], output: &mut Scanner) -> Result<(), Fault> {
        let person = |place: usize| format!("person {place} ({:?})", queue[place - 1]);
        for (due, turn) in serving_order(queue).into_iter().zip(1..) {
            let served =
                output.integer(format_args!("the person for turn {turn}"), 1..=queue.len())?;
            if served != due {
                let (due, served) = (person(due), person(served));
                return Err(output.wrong(format!("turn {turn} belongs to {due}, not {served}")));
            }
        }
        Ok(())
    }
}

fn serving_order(queue: &[Tier]) -> Vec<usize> {
    let mut places: Vec<usize> = (1..=queue.len()).collect();
    places.sort_by_key(|&place| (queue[place - 1], place));
    places
}
