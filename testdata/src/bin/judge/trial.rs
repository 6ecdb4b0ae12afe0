//! From a program and an input to a verdict.

use crate::case::Case;
use crate::process::{Ending, Limits, Record, MEGABYTE};
use crate::program::Program;
use crate::referee::Referee;
use crate::Trouble;
use std::fmt;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RunTimeError,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Verdict::Accepted => "accepted",
            Verdict::WrongAnswer => "wrong answer",
            Verdict::TimeLimit => "time limit",
            Verdict::MemoryLimit => "memory limit",
            Verdict::OutputLimit => "output limit",
            Verdict::RunTimeError => "run-time error",
        })
    }
}

/// A run, and what the referee made of it.
pub struct Trial {
    pub case: Case,
    pub record: Record,
    pub verdict: Verdict,
    pub reason: String,
}

impl Trial {
    pub fn hold(program: &Program, referee: &Referee, case: Case) -> Result<Trial, Trouble> {
        let record = program.launcher.run(&[], &case.input, program.limits)?;
        let why = why(record.ending, program.limits);
        let (verdict, reason) = match record.ending {
            Ending::Exited(0) => match referee.objection(&case, &record.stdout)? {
                None => (Verdict::Accepted, String::new()),
                Some(why) => (Verdict::WrongAnswer, why),
            },
            Ending::Exited(_) | Ending::Signalled(_) => (Verdict::RunTimeError, why),
            Ending::OutOfTime | Ending::Waiting => (Verdict::TimeLimit, why + " (--time-limit)"),
            Ending::OutOfMemory => (Verdict::MemoryLimit, why + " (--memory-limit)"),
            Ending::Flooded => (Verdict::OutputLimit, why + " (--output-limit)"),
        };
        Ok(Trial { case, record, verdict, reason })
    }

    pub fn failed(&self) -> bool {
        self.verdict != Verdict::Accepted
    }
}

/// An ending in words.
pub fn why(ending: Ending, limits: Limits) -> String {
    let over = |bytes: u64| format!("more than {} MB", bytes as f64 / MEGABYTE as f64);
    let [time, wall] = [limits.time, limits.wall].map(|limit| limit.as_secs_f64());
    match ending {
        Ending::Exited(code) => format!("it exited with code {code}"),
        Ending::Signalled(signal) => format!("it died of signal {signal}{}", signal_name(signal)),
        Ending::OutOfTime => format!("it used more than {time} s of CPU time"),
        Ending::Waiting => {
            format!("it was still waiting after {wall} s, with under {time} s of CPU time")
        }
        Ending::OutOfMemory => format!("it used {}", over(limits.memory)),
        Ending::Flooded => format!("it printed {}", over(limits.output)),
    }
}

/// For the common signals that have one number on every Unix.
fn signal_name(signal: i32) -> &'static str {
    match signal {
        4 => " (illegal instruction)",
        6 => " (abort)",
        8 => " (arithmetic error)",
        9 => " (killed)",
        11 => " (segmentation fault)",
        _ => "",
    }
}
