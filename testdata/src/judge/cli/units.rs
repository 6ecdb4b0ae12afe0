//! Doubting a limit that may have been copied from a statement in ms or KB.

use super::command_line::CommandLine;

/// What a limit is read in.
struct Unit {
    symbol: &'static str,
    /// What some statements use instead, and how many of those make one of this.
    smaller: &'static str,
    ratio: f64,
    /// From here up, a number is beyond any judge's limit in this unit, and usual in the smaller.
    doubtful_from: f64,
}

const SECONDS: Unit = Unit { symbol: "s", smaller: "ms", ratio: 1000.0, doubtful_from: 100.0 };
const MEGABYTES: Unit = Unit { symbol: "MB", smaller: "KB", ratio: 1024.0, doubtful_from: 8192.0 };

/// A warning for each doubtful limit that has not been taken out of `line` yet.
pub fn doubts(line: &CommandLine) -> Vec<String> {
    let doubt = |flag: &str, Unit { symbol, smaller, ratio, doubtful_from }| {
        let number = line.bare_number(flag).filter(|&number| number >= doubtful_from)?;
        Some(format!(
            "{flag} {number} was read as {number} {symbol}; for {number} {smaller} give {flag} {}, \
             or confirm it with {flag} {number}{symbol}",
            number / ratio
        ))
    };
    let doubts = [
        doubt("--time-limit", SECONDS),
        doubt("--memory-limit", MEGABYTES),
        doubt("--output-limit", MEGABYTES),
    ];
    doubts.into_iter().flatten().collect()
}
