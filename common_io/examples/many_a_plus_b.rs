//! Many A + B: reads a count and then that many pairs of 64-bit integers, and prints each sum.
//!
//! Try `echo 2  1 2  -5 3 | cargo run -p common_io --example many_a_plus_b`.

use common_io::{Reader, Result, Writer};
use std::io::{Read, Write};
use std::process::ExitCode;

/// Sums in 128 bits, so that no pair can overflow.
pub fn solve(input: &mut Reader<impl Read>, output: &mut Writer<impl Write>) -> Result<()> {
    for _ in 0..input.int::<u64>()? {
        let a: i64 = input.int()?;
        let b: i64 = input.int()?;
        output.line(i128::from(a) + i128::from(b))?;
    }
    Ok(())
}

fn main() -> ExitCode {
    common_io::run(solve)
}
