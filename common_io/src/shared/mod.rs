//! What reading and writing both use.

pub mod error;
pub mod integer;
pub mod word;
