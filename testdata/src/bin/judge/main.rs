//! `cargo judge`: puts any program before the jury.
//!
//! A program runs under a [`monitor`], its [`trial`] gives a verdict, and [`run`] and [`stress`]
//! [`report`] on many of those. [`files`] has the commands that run nothing.

#![deny(unsafe_code)]

/// `println!` that shrugs off a closed pipe, so that the exit code still tells the verdict.
macro_rules! say {
    ($($text:tt)*) => {{
        use std::io::Write;
        let _ = writeln!(std::io::stdout(), $($text)*);
    }};
}

mod args;
mod disk;
mod files;
mod monitor;
#[cfg(unix)]
mod procfs;
mod record;
mod report;
mod run;
mod stress;
#[cfg_attr(unix, path = "system_unix.rs")]
#[cfg_attr(not(unix), path = "system_windows.rs")]
mod system;
mod trial;

use args::Request;
use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

/// The exit codes, which are testlib's.
#[derive(Clone, Copy, PartialEq)]
enum Status {
    Passed = 0,
    Failed = 1,
    Malformed = 2,
    Trouble = 3,
}

/// Why the judge could not do its job.
struct Trouble(String);

impl From<io::Error> for Trouble {
    fn from(cause: io::Error) -> Trouble {
        Trouble(cause.to_string())
    }
}

impl From<testdata::Fault> for Trouble {
    fn from(fault: testdata::Fault) -> Trouble {
        Trouble(format!("the input does not meet the statement: {fault}"))
    }
}

fn dispatch(arguments: &[OsString]) -> Result<Status, Trouble> {
    if arguments.first().is_some_and(|first| first == monitor::FLAG) {
        return monitor::serve(&arguments[1..]).map(|()| Status::Passed);
    }
    match args::parse(arguments)? {
        Request::Help => {
            say!("{}\nProblems: {}", include_str!("help.txt"), args::known_problems());
            Ok(Status::Passed)
        }
        Request::Run { juries, entry } => run::run(&juries, &entry),
        Request::Stress { jury, entry, plan } => stress::stress(jury, &entry, plan),
        Request::Check { jury, input, output } => files::check(jury, &input, &output),
        Request::Validate { jury, input } => files::validate(jury, input.as_deref()),
        Request::Cases { jury, folder } => files::cases(jury, &folder),
    }
}

fn main() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    let status = dispatch(&arguments).unwrap_or_else(|Trouble(why)| {
        let _ = writeln!(io::stderr(), "error: {why}");
        Status::Trouble
    });
    ExitCode::from(status as u8)
}
