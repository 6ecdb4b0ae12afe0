//! How a program's run came to an end, and how that is worded.

use super::limits::RunLimits;
use crate::cli::MEGABYTE;

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Exited(i32),
    Signalled(i32),
    OutOfTime,
    Waiting,
    OutOfMemory,
    TooMuchOutput,
}

impl Ending {
    pub fn describe(self, limits: RunLimits) -> String {
        let over = |bytes: u64| format!("more than {} MB", bytes as f64 / MEGABYTE as f64);
        let [time, wall] = [limits.time, limits.wall].map(|limit| limit.as_secs_f64());
        match self {
            Ending::Exited(code) => format!("it exited with code {code}"),
            Ending::Signalled(signal) => {
                format!("it died of signal {signal}{}", signal_name(signal))
            }
            Ending::OutOfTime => format!("it used more than {time} s of CPU time"),
            Ending::Waiting => {
                format!("it was still waiting after {wall} s, with under {time} s of CPU time")
            }
            Ending::OutOfMemory => format!("it used {}", over(limits.memory)),
            Ending::TooMuchOutput => format!("it printed {}", over(limits.output)),
        }
    }
}

/// For the common signals that have one number on every Unix.
fn signal_name(signal: i32) -> &'static str {
    match signal {
        4 => " (illegal instruction)",
        6 => " (abort)",
        8 => " (arithmetic error)",
        9 => " (killed)",
        11 => " (segmentation fault: a stack overflow, or a bad address)",
        _ => "",
    }
}
