//! What the two sources of inputs have in common.

use super::round_error::RoundError;
use super::tester::Tester;
use super::variety::Variety;
use crate::cases::LoadedCase;
use crate::checking::CaseResult;
use crate::cli::Error;
use std::time::Instant;

pub const LATE: &str = "(--shrink-time ran out): a smaller input may fail too";

/// Where the inputs come from.
pub trait Inputs {
    /// What makes the inputs, for a message.
    fn title(&self) -> String;

    /// How the size of an input is put, before its number.
    fn unit(&self) -> &'static str;

    /// The size for the growing round with this `number`, from 1. It is no more than `most`.
    fn growing_size(&mut self, number: usize, most: usize) -> usize;

    /// How many growing rounds come before the first that may have the size `most`.
    fn growing_rounds_below(&self, most: usize) -> usize;

    fn draw(&mut self, size: usize) -> Result<LoadedCase, RoundError>;

    /// Looks for a smaller failure than `smallest`, drawn at `size`, and says how it went.
    fn shrink(
        &mut self,
        tester: &Tester,
        smallest: &mut CaseResult,
        size: usize,
        deadline: Instant,
    ) -> Result<(), Error>;

    /// A doubt, if the inputs had too little `variety`.
    fn warning(&self, variety: &Variety) -> Option<String>;
}
