//! The user's programs that work for the judge. When one fails, the solution is not to blame.

use super::launcher::Launcher;
use super::process::{Ending, Record, RunLimits};
use super::rust_file::OldBlock;
use crate::cli::{Error, RunOptions, MEGABYTE};
use crate::workspace::{Task, MOST_READ};
use std::ffi::OsString;
use testdata::text;

/// Only so that endless recursion ends before the machine's memory does.
const MEMORY: u64 = 4096 * MEGABYTE;

#[derive(Clone, Copy)]
pub enum Role {
    Generator,
    Brute,
    Checker,
}

pub struct Helper {
    role: Role,
    command: Vec<OsString>,
    pub launcher: Launcher,
    limits: RunLimits,
}

impl Helper {
    pub fn prepare(
        task: &Task,
        options: &RunOptions,
        role: Role,
        command: &[OsString],
    ) -> Result<Helper, Error> {
        let time = options.helper_time;
        Ok(Helper {
            role,
            command: command.into(),
            launcher: Launcher::of_command(task, options, command, OldBlock::Refresh)?,
            limits: RunLimits { time, wall: time, memory: MEMORY, output: MOST_READ },
        })
    }

    /// The helper's role and command, for a message.
    pub fn title(&self, arguments: &[OsString]) -> String {
        let role = match self.role {
            Role::Generator => "generator",
            Role::Brute => "brute force",
            Role::Checker => "checker",
        };
        format!("the {role} `{}`", self.call(arguments))
    }

    /// The helper's command with these `arguments`, fit to show.
    pub fn call(&self, arguments: &[OsString]) -> String {
        text::command(&[&self.command, arguments].concat())
    }

    /// What the helper prints, decoded as a file is. Fails unless it exits with 0.
    pub fn output(&self, arguments: &[OsString], input: &[u8]) -> Result<Vec<u8>, Error> {
        let record = self.run(arguments, input)?;
        match record.ending {
            Ending::Exited(0) => Ok(text::decode(&record.stdout).into_owned()),
            ending => Err(self.failure(arguments, ending, &self.launcher.stderr_excerpt(&record))),
        }
    }

    /// Fails only if the helper cannot be started.
    pub fn run(&self, arguments: &[OsString], input: &[u8]) -> Result<Record, Error> {
        let record = self.launcher.run(arguments, input, self.limits);
        record.map_err(|Error(why)| Error(format!("{} failed: {why}", self.title(&[]))))
    }

    /// `said` is what the helper had to say, in lines that are fit to show.
    pub fn failure(&self, arguments: &[OsString], ending: Ending, said: &[String]) -> Error {
        let why = match ending {
            Ending::OutOfTime | Ending::Waiting => {
                let seconds = self.limits.time.as_secs_f64();
                format!("it did not end within {seconds} s (--helper-time)")
            }
            ending => ending.describe(self.limits),
        };
        let said: String = said.iter().map(|line| format!("\n  {line}")).collect();
        Error(format!("{} failed: {why}{said}", self.title(arguments)))
    }
}
