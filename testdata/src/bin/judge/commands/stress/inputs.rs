//! What the two sources of inputs have in common.

use super::bench::Bench;
use crate::trial::Trial;
use crate::trouble::Trouble;
use std::time::Instant;

pub const LATE: &str = "(--shrink-time ran out): a smaller input may fail too";

/// Where the inputs come from.
pub trait Inputs {
    /// How the size of an input is put, before its number.
    fn unit(&self) -> &'static str;

    /// `round` counts from 1.
    fn draw(&mut self, round: u64) -> Result<Draw, Trouble>;

    /// Looks for a smaller failure than `smallest`, drawn at `size`, and says how it went.
    fn shrink(
        &mut self,
        bench: &Bench,
        smallest: &mut Trial,
        size: usize,
        deadline: Instant,
    ) -> Result<(), Trouble>;

    /// A doubt about all that was drawn.
    fn warning(&self) -> Option<String> {
        None
    }
}

pub struct Draw {
    pub input: Vec<u8>,
    pub size: usize,
}
