//! Where the judge is at work, which problem is meant, and the files that it reads and saves.
//!
//! A word from the command line comes in, and a [`Task`] goes out: a problem with its crate, its jury,
//! and its folders.

mod context;
pub mod crates;
pub mod saved;
pub mod storage;
pub mod task;

pub use context::Context;
pub use storage::{from_here, shown, Part, SavedFile, MOST_READ};
pub use task::Task;
