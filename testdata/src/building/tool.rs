//! Running Cargo or `rustc`, and keeping Cargo's variables from what is built and run.

use crate::text;
use std::ffi::OsStr;
use std::process::Command;
use std::{env, io};

/// What a tool of the toolchain printed, in a run that went well.
pub struct Printed {
    pub stdout: Vec<u8>,
    /// All of the tool's stderr, fit to show.
    pub remarks: String,
}

pub fn succeed(command: &mut Command) -> io::Result<Printed> {
    let name = text::name(command.get_program());
    let output = command.output();
    let output =
        output.map_err(|cause| io::Error::other(format!("cannot start {name}: {cause}")))?;
    let stderr = String::from_utf8_lossy(output.stderr.trim_ascii_end());
    let remarks = stderr.lines().map(|line| text::tame(line, 400)).collect::<Vec<_>>().join("\n");
    if !output.status.success() {
        return Err(io::Error::other(format!("{name} failed ({}):\n{remarks}", output.status)));
    }
    Ok(Printed { stdout: output.stdout, remarks })
}

/// A command without the variables that `cargo run` has set for this process. They describe our own
/// package, and a judge that calls bare `rustc` has none of them.
pub fn bare_command(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    for (name, _) in env::vars_os() {
        if name.to_str().is_some_and(is_set_by_cargo) {
            command.env_remove(name);
        }
    }
    command
}

/// The others that start with `CARGO_`, such as `CARGO_HOME`, are the user's settings.
fn is_set_by_cargo(name: &str) -> bool {
    name == "CARGO" || name.starts_with("CARGO_MANIFEST_") || name.starts_with("CARGO_PKG_")
}
