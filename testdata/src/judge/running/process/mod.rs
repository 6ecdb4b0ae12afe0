//! Process control: running one program on one input, within limits, and leaving nothing behind.
//!
//! The judge starts a fresh copy of itself, the [`monitor`], to be the program's parent. That has
//! two reasons. A child's peak memory can start at its parent's, and the monitor is tiny where the
//! judge holds every case. And the monitor sees its stdin close when the judge dies, whether of
//! Ctrl-C or of anything else, and is still there to kill the program. Another copy, the
//! [`cleanup`] process, outlives the judge in the same way to delete its builds.

pub mod cleanup;
mod ending;
mod limits;
pub mod monitor;
#[cfg(unix)]
mod procfs;
mod record;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

pub use ending::Ending;
pub use limits::RunLimits;
pub use record::{Record, Usage};

use crate::cli::Error;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, Stdio};

/// What a program is run for.
#[derive(Clone, Copy, Debug)]
pub enum Purpose {
    Output,
    /// A Rust program is asked for a backtrace, and its stdout is left out of the record.
    Backtrace,
}

/// Has a monitor run `command` on `input`, which it keeps in a file under `folder`.
pub fn execute(
    command: &[OsString],
    purpose: Purpose,
    input: &[u8],
    limits: RunLimits,
    folder: &Path,
) -> Result<Record, Error> {
    let mut monitor = copy_of_the_judge(monitor::FLAG)?;
    monitor
        .arg(format!("{purpose:?}"))
        .arg(limits.encode())
        .arg(input.len().to_string())
        .arg(folder)
        .args(command);
    let mut monitor =
        monitor.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().map_err(|cause| {
            Error(format!("cannot start the process that watches the program: {cause}"))
        })?;
    let mut stdin = monitor.stdin.take().expect("stdin is piped");
    // If this fails, the monitor has stopped, and says why below.
    let _ = stdin.write_all(input);
    let said = monitor.wait_with_output()?;
    Record::read(said.stdout).ok_or_else(|| {
        match String::from_utf8_lossy(&said.stderr).trim_end().strip_prefix("error: ") {
            Some(why) => Error(why.into()),
            None => Error(format!("the process that watches the program died ({})", said.status)),
        }
    })
}

/// The copy is out of reach of the terminal's Ctrl-C, and has a pipe from us as its stdin.
fn copy_of_the_judge(role: &str) -> io::Result<Command> {
    // Linux's link leads to the running judge even after a rebuild has replaced its file.
    let link = Path::new("/proc/self/exe");
    let linked = cfg!(target_os = "linux") && link.exists();
    let mut copy = Command::new(if linked { link.into() } else { std::env::current_exe()? });
    system::detach(copy.arg(role).stdin(Stdio::piped()));
    Ok(copy)
}
