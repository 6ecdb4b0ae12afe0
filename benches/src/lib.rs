//! The solutions, compiled in so that benchmarks and tests can call them.

// A solution's own tests belong to its crate, even under `cargo test --lib` or `--all-targets`.
#![cfg(not(test))]

use common_io::{Reader, Writer};

/// Each problem's `main.rs`, without its block or its link.
#[allow(dead_code)]
#[clippy::msrv = "1.63"]
mod solutions {
    include!(concat!(env!("OUT_DIR"), "/solutions.rs"));
}

/// One problem's `main.rs`.
pub struct Solution {
    /// The whole file, as it is submitted.
    pub source: &'static str,
    /// Appends the answer for an input, or gives the program's error message.
    pub solve: fn(&[u8], &mut Vec<u8>) -> Result<(), String>,
}

macro_rules! solution {
    ($problem:ident) => {
        Solution {
            source: include_str!(concat!("../../", stringify!($problem), "/src/main.rs")),
            solve: |input, output| {
                let mut output = Writer::new(output);
                let solved = solutions::$problem::solve(&mut Reader::new(input), &mut output);
                solved.and(output.flush()).map_err(|error| error.to_string())
            },
        }
    };
}

pub const STL_QUEUE: Solution = solution!(stl_queue);
pub const JUICE_COCKTAILS: Solution = solution!(juice_cocktails);
pub const BEGINNING_OF_END: Solution = solution!(beginning_of_end);
