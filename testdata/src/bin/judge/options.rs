//! What the user asks to have judged, and how programs are to be built and held in.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

/// A limit that is not given is the problem's own.
pub struct RunOptions {
    pub program: ProgramChoice,
    pub rustc: Option<PathBuf>,
    pub edition: Option<&'static str>,
    pub time: Option<Duration>,
    pub memory: Option<u64>,
    pub output: Option<u64>,
    /// For one call of a generator, a brute force or a checker.
    pub helper_time: Duration,
}

pub enum ProgramChoice {
    Command(Vec<OsString>),
    /// The problem's own submission.
    MainRs,
}
