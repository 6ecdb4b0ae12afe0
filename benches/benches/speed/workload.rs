//! Inputs from the jury, each with the jury's check.

use benches::Solution;
use testdata::lists::Shape;
use testdata::{Problem, Rng, Scanner};

#[derive(Clone, Copy, PartialEq)]
pub enum Flavour {
    Random,
    Alike,
    Crlf,
}

pub struct Workload {
    pub input: String,
    /// Panics unless an output is right.
    pub check: Check,
}

type Check = Box<dyn Fn(&[u8])>;

/// A solution, and a way to make work for it.
pub struct Subject {
    pub name: &'static str,
    pub solution: Solution,
    /// The statement's largest N.
    pub size: usize,
    pub workload: Box<dyn Fn(Flavour, usize) -> Workload>,
}

impl Subject {
    pub fn new<P: Problem<Item: Copy>>(solution: Solution, kinds: &'static [P::Item]) -> Subject {
        let workload = move |flavour, len| {
            let shape = if flavour == Flavour::Alike { Shape::Alike } else { Shape::Random };
            let mut items = shape.list(kinds, len, &mut Rng::new(1));
            // Any other start would let `beginning_of_end` off with one word.
            items[0] = kinds[0];
            let line_end = if flavour == Flavour::Crlf { "\r\n" } else { "\n" };
            Workload {
                input: P::write(&items).replace('\n', line_end),
                check: Box::new(move |output| {
                    Scanner::loose(output).read_all(|output| P::check(&items, output)).unwrap()
                }),
            }
        };
        Subject { name: P::NAME, solution, size: P::MAX_ITEMS, workload: Box::new(workload) }
    }
}
