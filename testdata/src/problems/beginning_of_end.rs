//! The Beginning of the End, Part 2. Any estimates that give the reported outcomes are right.
//!
//! Count every location as Sombra's to begin with. Each one that Equestria takes then raises the
//! margin by g + b, and under perfect play she gets the 1st, 3rd, 5th, ... by that total. `War`
//! keeps that sum as locations arrive, and the tests hold it against minimax.

use crate::{lists, Draft, Fault, Origin, Problem, Rng, Sample, Scanner};
use std::cmp::Ordering;
use std::fmt;

pub struct BeginningOfEnd;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Equestria,
    Stalemate,
    Sombra,
}

pub const OUTCOMES: [Outcome; 3] = [Outcome::Equestria, Outcome::Stalemate, Outcome::Sombra];
const LETTERS: &str = "GSB";
const MAX_ESTIMATE: i64 = 200_000;
const IMPOSSIBLE: &str = "IMPOSSIBLE";

impl Outcome {
    pub fn of(margin: i64) -> Outcome {
        match margin.cmp(&0) {
            Ordering::Greater => Outcome::Equestria,
            Ordering::Equal => Outcome::Stalemate,
            Ordering::Less => Outcome::Sombra,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&LETTERS[*self as usize..][..1])
    }
}

impl Problem for BeginningOfEnd {
    type Item = Outcome;

    const NAME: &'static str = "beginning_of_end";
    const MAX_ITEMS: usize = 200_000;
    const SAMPLES: &'static [Sample] = &[
        Sample {
            input: include_str!("../../beginning_of_end/sample-1.in"),
            answer: include_str!("../../beginning_of_end/sample-1.out"),
        },
        Sample {
            input: include_str!("../../beginning_of_end/sample-2.in"),
            answer: include_str!("../../beginning_of_end/sample-2.out"),
        },
    ];

    fn read(input: &mut Scanner) -> Result<Vec<Outcome>, Fault> {
        let count = input.integer("N", 1..=Self::MAX_ITEMS)?;
        input.line_end()?;
        let mut outcomes = Vec::new();
        // Only loose spacing lets the string come in more than one word.
        while outcomes.len() < count && !input.peek().is_empty() {
            for &byte in input.peek() {
                let Some(index) = LETTERS.bytes().position(|letter| letter == byte) else {
                    let (number, found) = (outcomes.len() + 1, crate::text::quote(&[byte]));
                    return Err(input.wrong(format!("letter {number} is {found}, not G, S or B")));
                };
                outcomes.push(OUTCOMES[index]);
            }
            input.token("the outcomes", |_| Some(()))?;
        }
        if outcomes.len() != count {
            return Err(input.wrong(format!("expected {count} letters, found {}", outcomes.len())));
        }
        input.line_end()?;
        Ok(outcomes)
    }

    fn write(outcomes: &[Outcome]) -> String {
        format!("{}\n{}", outcomes.len(), lists::joined(outcomes, ""))
    }

    fn cases() -> Vec<Draft<Outcome>> {
        let largest = |name: &str, pattern: [Outcome; 2]| Draft {
            name: format!("largest-{name}"),
            origin: Origin::Largest,
            items: pattern.repeat(Self::MAX_ITEMS / 2),
        };
        // Left alone, most of these would be IMPOSSIBLE, which tests little. One such is enough.
        let mut drafts = lists::largest(&OUTCOMES, Self::MAX_ITEMS, 5);
        drafts.iter_mut().for_each(|draft| draft.items[0] = Outcome::Equestria);
        drafts.push(largest("impossible", [Outcome::Sombra, Outcome::Equestria]));
        drafts.push(largest("swings", [Outcome::Equestria, Outcome::Sombra]));
        drafts.extend(edges());
        drafts.extend(lists::every(&OUTCOMES, 5).map(|outcomes| lists::small(outcomes, "")));
        drafts
    }

    fn random(rng: &mut Rng, len: usize) -> Vec<Outcome> {
        let mut outcomes = lists::any(&OUTCOMES, len, rng);
        if rng.below(8) > 0 {
            outcomes[0] = Outcome::Equestria;
        }
        outcomes
    }

    fn simpler(outcome: &Outcome) -> Vec<Outcome> {
        lists::before(&OUTCOMES, outcome)
    }

    fn answer(outcomes: &[Outcome]) -> String {
        if !possible(outcomes) {
            return format!("{IMPOSSIBLE}\n");
        }
        let mut war = War::default();
        war.add(2, 2);
        let mut lines = String::from("2 2\n");
        for &outcome in &outcomes[1..] {
            // The total settles who takes what. Sombra's part of it then sets the margin.
            war.add_total(10);
            let b = war.margin() - (1 - outcome as i64);
            war.sombran_total += b;
            lines += &format!("{} {b}\n", 10 - b);
        }
        lines
    }

    fn check(outcomes: &[Outcome], output: &mut Scanner) -> Result<(), Fault> {
        if output.peek() == IMPOSSIBLE.as_bytes() {
            output.one_of(&[IMPOSSIBLE])?;
            if possible(outcomes) {
                return Err(output.wrong("IMPOSSIBLE, but estimates exist for this input"));
            }
            return Ok(());
        }
        if !possible(outcomes) && !output.peek().first().is_some_and(u8::is_ascii_digit) {
            return output.one_of(&[IMPOSSIBLE]).map(drop);
        }
        let mut war = War::default();
        for (&reported, number) in outcomes.iter().zip(1..) {
            let g = output.integer(format_args!("g of location {number}"), 1..=MAX_ESTIMATE)?;
            let b = output.integer(format_args!("b of location {number}"), 1..=MAX_ESTIMATE)?;
            let margin = war.add(g, b);
            let real = Outcome::of(margin);
            if real != reported {
                let hint = if possible(outcomes) { "" } else { "; the answer is IMPOSSIBLE" };
                return Err(output.wrong(format!(
                    "after location {number} the outcome is {real} (margin {margin}), not {reported}{hint}"
                )));
            }
        }
        Ok(())
    }
}

/// After the opening G: each outcome for as long as can be and then each other, each two in turn,
/// and counts that wrap round.
fn edges() -> Vec<Draft<Outcome>> {
    let (opening, len) = (Outcome::Equestria, BeginningOfEnd::MAX_ITEMS);
    let mut drafts = lists::wrapping(&OUTCOMES, len - 1);
    for draft in drafts.iter_mut().filter(|draft| !possible(&draft.items)) {
        draft.items.insert(0, opening);
    }
    for one in OUTCOMES {
        for other in OUTCOMES.into_iter().filter(|&other| other != one) {
            drafts.push(lists::ends(&[opening, one, other], len));
            drafts.push(lists::ends(&[opening, one, other, one], len));
        }
    }
    drafts
}

/// Equestria wins a lone location. For every other input, `answer` has estimates to show.
fn possible(outcomes: &[Outcome]) -> bool {
    outcomes[0] == Outcome::Equestria
}

/// The game on a growing list of locations, in O(log of the largest total) for each.
struct War {
    sombran_total: i64,
    /// A binary trie of the totals g + b. The root is node 1, and node 0 stands for "nothing here".
    nodes: Vec<Node>,
}

#[derive(Clone, Copy, Default)]
struct Node {
    /// The smaller half of the totals, then the larger.
    halves: [usize; 2],
    count: usize,
    /// The sums of every other total from the largest down: the mover's, then the opponent's.
    shares: [i64; 2],
}

impl Default for War {
    fn default() -> War {
        War { sombran_total: 0, nodes: vec![Node::default(); 2] }
    }
}

impl War {
    /// Adds a location, and returns Equestria's margin under perfect play.
    fn add(&mut self, g: i64, b: i64) -> i64 {
        self.add_total(g + b);
        self.sombran_total += b;
        self.margin()
    }

    fn add_total(&mut self, total: i64) {
        self.insert(1, (2 * MAX_ESTIMATE).ilog2() + 1, total);
    }

    fn margin(&self) -> i64 {
        self.nodes[1].shares[0] - self.sombran_total
    }

    /// Puts `total` below the node `at`, which tells totals apart by their lowest `bits` bits.
    fn insert(&mut self, at: usize, bits: u32, total: i64) {
        if bits == 0 {
            let leaf = &mut self.nodes[at];
            leaf.shares[leaf.count % 2] += total;
        } else {
            let side = (total >> (bits - 1) & 1) as usize;
            if self.nodes[at].halves[side] == 0 {
                self.nodes[at].halves[side] = self.nodes.len();
                self.nodes.push(Node::default());
            }
            self.insert(self.nodes[at].halves[side], bits - 1, total);
            let [small, large] = self.nodes[at].halves.map(|half| self.nodes[half]);
            let share = |who: usize| large.shares[who] + small.shares[(who + large.count) % 2];
            self.nodes[at].shares = [share(0), share(1)];
        }
        self.nodes[at].count += 1;
    }
}
