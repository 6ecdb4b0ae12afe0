//! What a program may use, as the judge tells it to the monitor.

use std::time::Duration;

/// Sizes are in bytes.
#[derive(Clone, Copy)]
pub struct RunLimits {
    /// CPU time, for the program and its children together.
    pub time: Duration,
    /// Wall-clock time, for a program that waits.
    pub wall: Duration,
    pub memory: u64,
    pub output: u64,
}

impl RunLimits {
    pub fn encode(self) -> String {
        let RunLimits { time, wall, memory, output } = self;
        format!("{},{},{memory},{output}", time.as_micros(), wall.as_micros())
    }

    pub fn decode(text: &str) -> Option<RunLimits> {
        let figures: Option<Vec<u64>> = text.split(',').map(|it| it.parse().ok()).collect();
        let [time, wall, memory, output] = figures?[..] else { return None };
        let [time, wall] = [time, wall].map(Duration::from_micros);
        Some(RunLimits { time, wall, memory, output })
    }
}
