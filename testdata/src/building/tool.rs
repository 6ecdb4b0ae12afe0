//! Running Cargo or `rustc`.

use crate::text;
use std::io;
use std::process::Command;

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
