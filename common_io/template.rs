use self::common_io::{Result, *};
use std::io::{Read, Write};

fn solve(input: &mut Reader<impl Read>, output: &mut Writer<impl Write>) -> Result<()> {
    let n: usize = input.read()?;
    let values: Vec<i64> = input.vec(n)?;
    output.line(values.iter().sum::<i64>())
}

fn main() -> std::process::ExitCode {
    common_io::run(solve)
}
