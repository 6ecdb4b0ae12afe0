//! The parts that every problem has.

use crate::{Fault, Rng, Scanner};
use std::time::Duration;

/// A problem whose input is a list of items. Implementing this makes it a [`Jury`](crate::Jury).
pub trait Problem: Sync {
    /// One entry of the input: what shrinking drops or simplifies.
    type Item: Clone + PartialEq + 'static;

    /// The name of the solution's crate and folder.
    const NAME: &'static str;
    /// The statement's bound on the length of the list.
    const MAX_ITEMS: usize;
    const LIMITS: Limits = Limits::UNKNOWN;
    const SAMPLES: &'static [Sample];
    const SUBTASKS: &'static [Subtask<Self::Item>] = &[];

    /// The validator: reads an input in the statement's exact format and bounds.
    fn read(input: &mut Scanner) -> Result<Vec<Self::Item>, Fault>;

    /// The input that `read` would turn into `items`.
    fn write(items: &[Self::Item]) -> String;

    /// The cases beside the samples. They must be the same on every call.
    fn cases() -> Vec<Draft<Self::Item>>;

    /// A list of `len` items for stress testing.
    fn random(rng: &mut Rng, len: usize) -> Vec<Self::Item>;

    /// What shrinking may put in the place of `item`, simplest first. It must lead to no cycle.
    fn simpler(item: &Self::Item) -> Vec<Self::Item>;

    /// A right answer for `items`. There may be others.
    fn answer(items: &[Self::Item]) -> String;

    /// The checker: reads an answer, and stops at the first thing wrong with it.
    fn check(items: &[Self::Item], output: &mut Scanner) -> Result<(), Fault>;
}

/// What a program may use on one input.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    /// Of the processor.
    pub time: Duration,
    pub megabytes: u64,
}

impl Limits {
    /// For a problem whose own are not known.
    pub const UNKNOWN: Limits = Limits { time: Duration::from_secs(2), megabytes: 256 };
}

/// A committed pair of files.
pub struct Sample {
    pub input: &'static str,
    pub answer: &'static str,
}

/// Points for passing every case that `admits` lets in.
pub struct Subtask<T> {
    pub points: u32,
    pub admits: fn(&[T]) -> bool,
}

/// A case before it is written out.
pub struct Draft<T> {
    pub name: String,
    pub origin: Origin,
    pub items: Vec<T>,
}

/// Where a case comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    Sample {
        answer: &'static str,
    },
    Small,
    /// Made to show one kind of bug.
    Edge,
    Largest,
}
