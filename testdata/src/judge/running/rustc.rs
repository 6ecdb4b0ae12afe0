//! The compiler that the options ask for, and its flags.

use crate::cli::RunOptions;
use std::path::PathBuf;
use testdata::building::{Compiler, Crate};

pub struct Rustc {
    /// `None` for the one on the search path.
    path: Option<PathBuf>,
    /// The whole flag.
    pub edition: String,
    /// Whether the options chose the compiler or the edition.
    pub is_chosen: bool,
}

#[derive(Clone, Copy)]
pub enum Profile {
    /// As an online judge builds.
    Plain,
    /// With checks and line numbers.
    Checked(Checks),
    /// The same without `-O`: slow, but with an exact backtrace.
    Unoptimised(Checks),
}

#[derive(Clone, Copy)]
pub enum Checks {
    /// Overflow checks and debug assertions, which turn on the program's own debug code too.
    All,
    OverflowOnly,
}

impl Checks {
    fn flags(self) -> Vec<&'static str> {
        let assertions = match self {
            Checks::All => "-Cdebug-assertions=on",
            Checks::OverflowOnly => "-Cdebug-assertions=off",
        };
        vec!["-Coverflow-checks=on", assertions, "-Cdebuginfo=1"]
    }
}

impl Rustc {
    /// The edition is that of `member`, unless the `options` have one.
    pub fn new(member: Option<&Crate>, options: &RunOptions) -> Rustc {
        let edition = options.edition.unwrap_or(member.map_or("2021", |member| &member.edition));
        let is_chosen = options.chooses_a_compiler();
        Rustc { path: options.rustc.clone(), edition: format!("--edition={edition}"), is_chosen }
    }

    /// The compiler and the edition with which Cargo builds `member`.
    pub fn of_crate(member: &Crate) -> Rustc {
        Rustc { path: None, edition: format!("--edition={}", member.edition), is_chosen: false }
    }

    pub fn compiler(&self, profile: Profile) -> Compiler {
        let mut flags = match profile {
            Profile::Plain => vec!["-O"],
            Profile::Checked(checks) => [vec!["-O"], checks.flags()].concat(),
            Profile::Unoptimised(checks) => checks.flags(),
        };
        flags.push(&self.edition);
        // Windows sets the size of the stack when a program is linked: 256 MB here.
        if cfg!(all(windows, target_env = "msvc")) {
            flags.push("-Clink-arg=/STACK:268435456");
        } else if cfg!(windows) {
            flags.push("-Clink-arg=-Wl,--stack,268435456");
        }
        let mut compiler = Compiler::with_flags(&flags);
        compiler.rustc = self.path.clone().unwrap_or(compiler.rustc);
        compiler
    }
}
