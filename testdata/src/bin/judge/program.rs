//! The program under judgement, built if need be, and its limits.

use crate::case::Test;
use crate::entry::{Entry, Subject};
use crate::launcher::Launcher;
use crate::process::{Allowance, MEGABYTE};
use crate::rust_file::{OldBlock, RustFile};
use crate::task::Task;
use crate::trouble::Trouble;
use std::time::Duration;

/// Kattis's default. A case with a long answer gets twice the length of that.
const OUTPUT_LIMIT: u64 = 8 * MEGABYTE;
/// A program that waits is stopped after this many times its limit.
const PATIENCE: u32 = 4;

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
            Subject::Command(words) => Launcher::of_command(task, entry, words, OldBlock::Keep)?,
            Subject::MainRs => Launcher::of_file(task, RustFile::main_rs(task, entry)?, &[])?,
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
