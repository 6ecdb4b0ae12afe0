//! Finding the workspace's crates, and building a lone file. No jury needs any of it.

mod compiler;
mod json;
mod scratch;
mod tool;
mod workspace;

pub use compiler::{Compiler, Executable};
pub use scratch::Scratch;
pub use tool::{bare_command, succeed};
pub use workspace::{Crate, Workspace};
