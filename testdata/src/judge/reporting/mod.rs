//! Showing what came of the cases.
//!
//! Results come in. Text goes out: a [`report`] of one case, which is saved too, and the [`summary`]
//! of them all.

pub mod report;
pub mod summary;

pub use summary::Summary;
