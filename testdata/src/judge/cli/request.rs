//! What a command line asks for, as plain values. A problem is still only the word that names it.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;
use testdata::compare::Leeway;

/// The unit of the limits on memory and output.
pub const MEGABYTE: u64 = 1 << 20;

pub enum Request {
    Help,
    Run { problem: Option<OsString>, options: RunOptions, cases: CaseOptions },
    Stress { problem: Option<OsString>, options: RunOptions, stress: StressOptions },
    New { names: Vec<OsString>, form: Form },
    Revendor { problem: Option<OsString> },
    Check { problem: OsString, files: CheckFiles },
    Validate { problem: OsString, input: Option<PathBuf> },
    Cases { problem: OsString, folder: PathBuf },
}

/// What `run` and `stress` have in common. A limit that is not given is the problem's own.
pub struct RunOptions {
    /// The program to judge, if that is not the problem's `main.rs`.
    pub command: Option<Vec<OsString>>,
    pub check: CheckOptions,
    pub rustc: Option<PathBuf>,
    pub edition: Option<&'static str>,
    pub time: Option<Duration>,
    pub memory: Option<u64>,
    pub output: Option<u64>,
    /// A warning for each of those limits that may have been meant in a smaller unit.
    pub unit_doubts: Vec<String>,
    /// For one call of a generator, a brute force or a checker.
    pub helper_time: Duration,
}

impl RunOptions {
    /// Whether `--rustc` or `--edition` is given.
    pub fn chooses_a_compiler(&self) -> bool {
        self.rustc.is_some() || self.edition.is_some()
    }
}

/// How an output is to be checked.
pub enum CheckOptions {
    /// By the jury if there is one, and else by the answer's tokens.
    Usual(Leeway),
    Custom(Convention, Vec<OsString>),
}

/// How a custom checker is called.
#[derive(Clone, Copy)]
pub enum Convention {
    /// `CMD INPUT OUTPUT ANSWER`
    Testlib,
    /// `CMD INPUT ANSWER FEEDBACK_DIR < OUTPUT`
    Kattis,
}

/// By default, the cases are the jury's and those in the problem's folder.
pub struct CaseOptions {
    pub folder: Option<PathBuf>,
    pub case: Option<String>,
}

pub struct StressOptions {
    pub seed: Option<u64>,
    pub rounds: u64,
    pub max_size: Option<usize>,
    pub shrink_time: Duration,
    pub generator: Option<Vec<OsString>>,
    pub brute: Option<Vec<OsString>>,
}

/// Where a new `main.rs` gets the library from.
#[derive(Clone, Copy)]
pub enum Form {
    BlockInPlace,
    Linked,
}

/// The files that `check` is given, in testlib's order.
pub struct CheckFiles {
    pub input: PathBuf,
    pub output: PathBuf,
    /// Never read, since the jury works out what is right.
    pub answer: Option<PathBuf>,
    pub report: Option<ReportFile>,
}

/// A file for the verdict.
pub enum ReportFile {
    Plain(PathBuf),
    Xml(PathBuf),
}
