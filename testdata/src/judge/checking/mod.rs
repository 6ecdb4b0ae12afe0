//! From an output to a verdict, and the doubts about it.
//!
//! A program and a case come into [`run_case`], which asks a [`Checker`] about the output. A
//! [`CaseResult`] goes out. [`Doubts`] watches those for reasons to distrust the verdicts.

mod case_result;
mod check_result;
mod checker;
mod checker_test;
mod custom_checker;
mod doubts;
mod scores;

pub use case_result::{run_case, CaseResult, Verdict};
pub use checker::Checker;
pub use doubts::Doubts;
