//! What `stress` says when it has nothing to judge an output by. It claims a search for overflow
//! only as far as a build with checks has run.

use super::passed::Passed;
use crate::cli::{say, warn, Status};
use crate::running::{Builds, Checks, Program};
use crate::workspace::Task;

/// For the start of a run, in case a flag was forgotten.
pub fn announce(program: &Program) {
    let builds = program.launcher.builds();
    let faults = match builds.and_then(Builds::checks) {
        Some(_) => "crashes, broken limits and overflow",
        None => "crashes and broken limits",
    };
    say!("  With no --brute or --checker, no output is judged. This looks only for {faults}.");
    warn(builds.and_then(failed_build));
}

/// A warning, if the build with all the checks failed.
fn failed_build(builds: &Builds) -> Option<String> {
    let failure = "the program does not build with overflow checks and debug assertions";
    match builds.checks() {
        Some(Checks::All) => None,
        Some(Checks::OverflowOnly) => Some(format!("{failure}, so it gets overflow checks alone")),
        None => Some(failure.into()),
    }
}

/// For the summary of a run that found nothing.
pub fn summarise(program: &Program, Passed { all, checked, .. }: &Passed, unit: &str) {
    if checked.count == all.count {
        say!("  found no crash, broken limit or overflow");
    } else {
        say!("  found no crash or broken limit");
        if checked.count > 0 {
            say!(
                "  found no overflow in {} rounds, {unit} up to {}",
                checked.count,
                checked.largest()
            );
        }
        if program.launcher.builds().and_then(Builds::checks).is_some() {
            warn([format!(
                "in {} of {} rounds, the build with overflow checks did not run to its end; it may \
                 need more time or stack than the plain one",
                all.count - checked.count,
                all.count
            )]);
        }
    }
}

/// The last line of a run that found nothing. It did as it was asked, but that is no pass.
pub fn conclude(task: &Task) -> Status {
    say!("{}: no output was judged; for that, give a --brute or a --checker", task.name);
    Status::Error
}
