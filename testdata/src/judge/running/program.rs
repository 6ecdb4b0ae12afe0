//! The program under judgement, built if need be, and its limits.

use super::launcher::Launcher;
use super::process::RunLimits;
use super::rust_file::{OldBlock, RustFile};
use crate::cases::LoadedCase;
use crate::cli::{Error, RunOptions, MEGABYTE};
use crate::workspace::Task;
use std::time::Duration;

/// Kattis's default. A case with a long answer gets twice the length of that.
const OUTPUT_LIMIT: u64 = 8 * MEGABYTE;
/// A program that waits is stopped after this many times its limit.
const WALL_TIME_FACTOR: u32 = 4;

/// The program under judgement, ready to run.
pub struct Program {
    pub launcher: Launcher,
    time: Duration,
    memory: u64,
    output: Option<u64>,
}

impl Program {
    pub fn prepare(task: &Task, options: &RunOptions) -> Result<Program, Error> {
        let launcher = match &options.command {
            Some(words) => Launcher::of_command(task, options, words, OldBlock::Keep)?,
            None => {
                Launcher::of_file(task, RustFile::of_crate(task, options, task.member()?)?, &[])?
            }
        };
        Ok(Program {
            launcher,
            time: options.time.unwrap_or(task.limits().time),
            memory: options.memory.unwrap_or(task.limits().megabytes * MEGABYTE),
            output: options.output,
        })
    }

    pub fn limits(&self, case: &LoadedCase) -> RunLimits {
        let answer = case.answer.as_ref().map_or(0, Vec::len) as u64;
        let roomy = (2 * answer).next_multiple_of(MEGABYTE).max(OUTPUT_LIMIT);
        let Program { time, memory, output, .. } = *self;
        RunLimits { time, wall: time * WALL_TIME_FACTOR, memory, output: output.unwrap_or(roomy) }
    }
}
