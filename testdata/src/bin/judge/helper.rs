//! The user's programs that work for the judge. When one fails, the solution is not to blame.

use crate::home::Home;
use crate::launcher::Launcher;
use crate::process::{Allowance, Ending, Record, MEGABYTE};
use crate::storage::MOST_READ;
use crate::trouble::Trouble;
use std::ffi::OsString;
use std::time::Duration;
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
    launcher: Launcher,
    allowance: Allowance,
}

impl Helper {
    pub fn new(home: &Home, role: Role, command: &[OsString], time: Duration) -> Helper {
        Helper {
            role,
            command: command.into(),
            launcher: Launcher::of_command(home, command),
            allowance: Allowance { time, wall: time, memory: MEMORY, output: MOST_READ },
        }
    }

    /// Its role and its command, for a message.
    pub fn title(&self, arguments: &[OsString]) -> String {
        let role = match self.role {
            Role::Generator => "generator",
            Role::Brute => "brute force",
            Role::Checker => "checker",
        };
        let words = [&self.command, arguments].concat().join(" ".as_ref());
        format!("the {role} `{}`", text::name(words))
    }

    /// Fails unless it exits with 0 or, for a checker, with a verdict of 1 or 2.
    pub fn run(&self, arguments: &[OsString], input: &[u8]) -> Result<Record, Trouble> {
        // A checker's arguments are scratch files, which would tell the user nothing.
        let title = self.title(if let Role::Checker = self.role { &[] } else { arguments });
        let record = self
            .launcher
            .run(arguments, input, self.allowance)
            .map_err(|Trouble(why)| Trouble(format!("{title} failed: {why}")))?;
        let why = match (record.ending, self.role) {
            (Ending::Exited(0), _) | (Ending::Exited(1 | 2), Role::Checker) => return Ok(record),
            (Ending::OutOfTime | Ending::Waiting, _) => {
                format!(
                    "it did not end within {} s (--helper-time)",
                    self.allowance.time.as_secs_f64()
                )
            }
            (ending, _) => ending.describe(self.allowance),
        };
        let said = text::excerpt(&record.stderr, 5).into_iter().map(|line| format!("\n  {line}"));
        Err(Trouble(format!("{title} failed: {why}{}", said.collect::<String>())))
    }
}
