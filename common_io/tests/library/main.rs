//! The library, from memory to memory.

#![allow(clippy::incompatible_msrv)] // Only the library has to build on old compilers.

#[macro_use]
mod support;

mod letters;
mod many_a_plus_b;
mod reader;
mod text;
mod values;
mod writer;
