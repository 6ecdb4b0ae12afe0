//! The size of each round's input.
//!
//! Most bugs show on tiny inputs, so every third round has size 1, 2 or 3 in turn, and the others
//! grow slowly. If those do not get to `--max-size`, the last rounds rise to it by a constant factor.
//! The last third of those stay there, since a generator may pick an input's shape from its seed.

use super::inputs::Inputs;
use crate::cli::StressOptions;

pub struct Sizes {
    most: usize,
    rounds: u64,
    /// How many of the last rounds rise, unless `most` has been tried by then.
    rising_rounds: u64,
    /// How many of the last rounds have the size `most` in any case.
    top_rounds: u64,
}

impl Sizes {
    /// `bound` is the statement's, if the inputs have one.
    pub fn new(stress: &StressOptions, bound: Option<usize>, inputs: &dyn Inputs) -> Sizes {
        let rounds = stress.rounds;
        let most = stress.max_size.into_iter().chain(bound).min().unwrap_or(usize::MAX);
        let growing_rounds = rounds - rounds.div_ceil(3);
        let without_a_rise = Sizes { most, rounds, rising_rounds: 0, top_rounds: 0 };
        if stress.max_size.is_none() {
            without_a_rise
        } else if growing_rounds > inputs.growing_rounds_below(most) as u64 {
            // Growth may get there by itself. A jury's sizes are random, so the last round makes sure.
            Sizes { rising_rounds: 1, ..without_a_rise }
        } else {
            let rising_rounds = rounds.div_ceil(10);
            Sizes { most, rounds, rising_rounds, top_rounds: rising_rounds.div_ceil(3) }
        }
    }

    /// `round` counts from 1, and `largest` is the largest size of the rounds before it.
    pub fn of_round(&self, round: u64, largest: usize, inputs: &mut dyn Inputs) -> usize {
        // Drawn even if it is not used, so that a jury's random numbers stay in step.
        let usual = self.usual(round, inputs);
        let rounds_left = self.rounds - round + 1;
        if rounds_left <= self.top_rounds {
            self.most
        } else if rounds_left > self.rising_rounds || largest == self.most {
            usual
        } else if rounds_left == 1 {
            self.most
        } else {
            let steps = rounds_left - self.top_rounds + 1;
            let factor = (self.most as f64 / largest as f64).powf(1.0 / steps as f64);
            ((largest as f64 * factor).ceil() as usize).min(self.most)
        }
    }

    fn usual(&self, round: u64, inputs: &mut dyn Inputs) -> usize {
        let (third, turn) = ((round - 1) as usize / 3, (round - 1) as usize % 3);
        match turn {
            0 => (1 + third % 3).min(self.most),
            _ => inputs.growing_size(2 * third + turn, self.most),
        }
    }
}
