//! Running Cargo or `rustc`.

use crate::text;
use std::io;
use std::process::Command;

/// Runs a tool of the toolchain, and returns its stdout.
pub fn succeed(command: &mut Command) -> io::Result<Vec<u8>> {
    let name = text::name(command.get_program());
    let output = command.output();
    let output =
        output.map_err(|cause| io::Error::other(format!("cannot start {name}: {cause}")))?;
    if output.status.success() {
        return Ok(output.stdout);
    }
    // A compiler's first complaints are the ones that count.
    let said = String::from_utf8_lossy(&output.stderr);
    let said: Vec<String> = said.lines().take(40).map(|line| text::tame(line, 400)).collect();
    Err(io::Error::other(format!("{name} failed ({}):\n{}", output.status, said.join("\n"))))
}
