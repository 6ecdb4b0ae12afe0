//! The juries: their cases, their checkers, and the mistakes that they must catch.

mod cases;
mod checkers;
mod compare;
mod plausible_bugs;
mod wrong_solutions;
