//! Process control on Windows, with what std offers: memory is not measured, and a child that
//! outlives the program is not found.

use crate::record::Ending;
use std::io;
use std::process::{Child, Command};

/// Ctrl-C reaches every process on the console, the program too, so there is nothing to do.
pub fn detach(_: &mut Command) {}

pub fn spawn(command: &mut Command) -> io::Result<Child> {
    command.spawn()
}

pub fn reap(mut program: Child, on_end: impl Fn(Ending)) -> Option<u64> {
    let code = program.wait().ok().and_then(|status| status.code());
    on_end(code.map_or(Ending::Signalled(0), Ending::Exited));
    None
}

pub fn peak_so_far() -> Option<u64> {
    None
}

pub fn kill(id: u32) {
    let _ = Command::new("taskkill").args(["/F", "/T", "/PID", &id.to_string()]).output();
}
