//! Finding, pairing and loading cases.
//!
//! A task and a folder come in. A [`Suite`] goes out: the cases in order, and the files that are part
//! of none. Each becomes a [`LoadedCase`] only when it is run.

mod case;
mod kind;
mod marks;
mod namesakes;
mod pairing;
mod suite;
mod walk;

pub use case::LoadedCase;
pub use suite::{PlannedCase, Suite};
