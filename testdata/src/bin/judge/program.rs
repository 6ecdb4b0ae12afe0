//! The program under judgement, built if need be, and its limits.

use crate::case::Test;
use crate::launcher::Launcher;
use crate::process::{Allowance, MEGABYTE};
use crate::storage;
use crate::task::Task;
use crate::terminal::say;
use crate::trouble::Trouble;
use crate::vendor;
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;
use testdata::building::{Compiler, Executable};

/// Kattis's default. A case with a long answer gets twice the length of that.
const OUTPUT_LIMIT: u64 = 8 * MEGABYTE;
/// A program that waits is stopped after this many times its limit.
const PATIENCE: u32 = 4;

/// What the user asks to have judged. A limit that is not given is the problem's own.
pub struct Entry {
    pub subject: Subject,
    pub time: Option<Duration>,
    pub memory: Option<u64>,
    pub output: Option<u64>,
    /// For one call of a generator, a brute force or a checker.
    pub helper_time: Duration,
}

pub enum Subject {
    Command(Vec<OsString>),
    /// The problem's own submission.
    MainRs(Build),
}

pub struct Build {
    pub rustc: Option<PathBuf>,
    pub edition: Option<&'static str>,
}

/// An entry that is ready to run.
pub struct Program {
    pub launcher: Launcher,
    time: Duration,
    memory: u64,
    output: Option<u64>,
}

impl Program {
    pub fn prepare(task: &Task, entry: &Entry) -> Result<Program, Trouble> {
        let launcher = match &entry.subject {
            Subject::Command(words) => Launcher::of_command(task.home, words),
            Subject::MainRs(build) => Launcher::of_build(task.home, build.main_rs(task)?),
        };
        Ok(Program {
            launcher,
            time: entry.time.unwrap_or(task.limits().time),
            memory: entry.memory.unwrap_or(task.limits().megabytes * MEGABYTE),
            output: entry.output,
        })
    }

    pub fn allowance(&self, test: &Test) -> Allowance {
        let answer = test.answer.as_ref().map_or(0, Vec::len) as u64;
        let roomy = (2 * answer).next_multiple_of(MEGABYTE).max(OUTPUT_LIMIT);
        let Program { time, memory, output, .. } = *self;
        Allowance { time, wall: time * PATIENCE, memory, output: output.unwrap_or(roomy) }
    }
}

impl Build {
    /// The block is refreshed here and not by Cargo, which may take another clone's build in a
    /// shared target folder for this one's.
    fn main_rs(&self, task: &Task) -> Result<Executable, Trouble> {
        let (workspace, member) = (task.home.workspace()?, task.member()?);
        let path = workspace.main_rs(member);
        if workspace.vendors(member) {
            for warning in vendor::refresh(&path, &workspace.library()).map_err(Trouble)? {
                say!("warning: {}: {warning}", task.name);
            }
        }
        let edition = format!("--edition={}", self.edition.unwrap_or(&member.edition));
        let mut compiler = Compiler::with_flags(&["-O", &edition]);
        // Windows sets the size of the stack when a program is linked: 256 MB here.
        if cfg!(all(windows, target_env = "msvc")) {
            compiler.flags.push("-Clink-arg=/STACK:268435456".into());
        } else if cfg!(windows) {
            compiler.flags.push("-Clink-arg=-Wl,--stack,268435456".into());
        }
        compiler.rustc = self.rustc.clone().unwrap_or(compiler.rustc);
        compiler.build(&storage::read_whole(&path)?, &task.home.work_folder).map_err(|cause| {
            let path = storage::shown(&path);
            Trouble(format!("cannot build {path} alone, with {edition}: {cause}"))
        })
    }
}
