//! The baseline: each problem solved with the IO that most contestants write. It trusts its input.
//! As a program, it solves the problem that its argument names.

use std::io::{self, BufWriter, Read, Write};

pub fn solve(problem: &str, mut input: impl Read, output: impl Write) -> io::Result<()> {
    let mut text = String::new();
    input.read_to_string(&mut text)?;
    let tokens = text.split_ascii_whitespace().skip(1);
    let mut output = BufWriter::new(output);
    match problem {
        "stl_queue" => stl_queue(tokens, &mut output)?,
        "juice_cocktails" => juice_cocktails(tokens, &mut output)?,
        "beginning_of_end" => beginning_of_end(tokens, &mut output)?,
        "many_a_plus_b" => many_a_plus_b(tokens, &mut output)?,
        _ => return Err(io::ErrorKind::InvalidInput.into()),
    }
    output.flush()
}

fn stl_queue<'a>(tiers: impl Iterator<Item = &'a str>, output: &mut impl Write) -> io::Result<()> {
    let mut queues: [Vec<usize>; 3] = Default::default();
    for (tier, place) in tiers.zip(1..) {
        let rank = match tier {
            "G" => 0,
            "S" => 1,
            _ => 2,
        };
        queues[rank].push(place);
    }
    queues.iter().flatten().try_for_each(|place| writeln!(output, "{place}"))
}

fn juice_cocktails<'a>(
    orders: impl Iterator<Item = &'a str>,
    output: &mut impl Write,
) -> io::Result<()> {
    let mut glasses: [Vec<usize>; 8] = Default::default();
    let bit = |juice| match juice {
        b'A' => 1,
        b'B' => 2,
        _ => 4,
    };
    for (order, glass) in orders.zip(1..) {
        glasses[order.bytes().map(bit).sum::<usize>()].push(glass);
    }
    let mut kinds: Vec<usize> = (1..8).filter(|&kind| !glasses[kind].is_empty()).collect();
    let mut best = Row { pourings: u32::MAX, kinds: Vec::new() };
    best.improve(&mut kinds, 0, 0);
    writeln!(output, "{}", best.pourings)?;
    for glass in best.kinds.iter().flat_map(|&kind| &glasses[kind]) {
        write!(output, "{glass} ")?;
    }
    writeln!(output)
}

struct Row {
    pourings: u32,
    kinds: Vec<usize>,
}

impl Row {
    /// Tries every order of `kinds[placed..]`, when those before them take `pourings`.
    fn improve(&mut self, kinds: &mut [usize], placed: usize, pourings: u32) {
        if placed == kinds.len() && pourings < self.pourings {
            *self = Row { pourings, kinds: kinds.to_vec() };
        }
        let last = kinds[..placed].last().copied().unwrap_or(0);
        for next in placed..kinds.len() {
            kinds.swap(placed, next);
            self.improve(kinds, placed + 1, pourings + (kinds[placed] & !last).count_ones());
            kinds.swap(placed, next);
        }
    }
}

fn beginning_of_end<'a>(
    mut tokens: impl Iterator<Item = &'a str>,
    output: &mut impl Write,
) -> io::Result<()> {
    let Some(rest) = tokens.next().and_then(|outcomes| outcomes.strip_prefix('G')) else {
        return writeln!(output, "IMPOSSIBLE");
    };
    writeln!(output, "1 2")?;
    let mut before = 1;
    for outcome in rest.bytes() {
        let after = i32::from(outcome == b'G') - i32::from(outcome == b'B');
        writeln!(output, "{} {}", 3 + after - before, 3 - after + before)?;
        before = after;
    }
    Ok(())
}

fn many_a_plus_b<'a>(
    tokens: impl Iterator<Item = &'a str>,
    output: &mut impl Write,
) -> io::Result<()> {
    let mut numbers = tokens.map(|token| token.parse::<u64>().unwrap());
    while let (Some(a), Some(b)) = (numbers.next(), numbers.next()) {
        writeln!(output, "{}", a + b)?;
    }
    Ok(())
}

fn main() -> io::Result<()> {
    let problem = std::env::args().nth(1).unwrap_or_default();
    solve(&problem, io::stdin().lock(), io::stdout().lock())
}
