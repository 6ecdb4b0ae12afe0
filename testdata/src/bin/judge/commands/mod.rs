//! One module for each command.

pub mod cases;
pub mod check;
pub mod new;
pub mod revendor;
pub mod run;
pub mod stress;
pub mod validate;
