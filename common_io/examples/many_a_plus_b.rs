//! Many A + B: reads a count and then that many pairs of natural numbers, and prints each sum.
//!
//! Try `echo 2  1 2  30 40 | cargo run -p common_io --example many_a_plus_b`.

use common_io::{Reader, Result, Writer};
use std::io::{Read, Write};
use std::process::ExitCode;

/// Sums in 128 bits, so that no pair can overflow.
pub fn solve(input: &mut Reader<impl Read>, output: &mut Writer<impl Write>) -> Result<()> {
    for _ in 0..input.int::<u64>()? {
        let a: u64 = input.int()?;
        let b: u64 = input.int()?;
        output.line(u128::from(a) + u128::from(b))?;
    }
    Ok(())
}

fn main() -> ExitCode {
    common_io::run(solve)
}
