//! Process control on Unix: the workspace's only `unsafe`.

#![allow(unsafe_code)]

use crate::procfs;
use crate::record::Ending;
use std::ffi::{c_int, c_long};
use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};

pub use procfs::peak_so_far;

const SIGKILL: c_int = 9;

/// `struct rusage`, with room to spare.
#[repr(C)]
#[derive(Default)]
struct Usage {
    times: [c_long; 4],
    max_resident: c_long,
    rest: [c_long; 32],
}

extern "C" {
    #[link_name = "kill"]
    fn send_signal(process: c_int, signal: c_int) -> c_int;
    fn wait4(process: c_int, status: *mut c_int, options: c_int, usage: *mut Usage) -> c_int;
    #[cfg(target_os = "linux")]
    fn prctl(option: c_int, ...) -> c_int;
}

/// Gives `command` a process group of its own, out of reach of the terminal's Ctrl-C.
pub fn detach(command: &mut Command) {
    command.process_group(0);
}

/// Starts the program in a group of its own. On Linux its orphans become our children, so that not
/// even one that leaves the group can escape.
pub fn spawn(command: &mut Command) -> io::Result<Child> {
    detach(command);
    #[cfg(target_os = "linux")]
    {
        const PR_SET_PDEATHSIG: c_int = 1;
        const PR_SET_CHILD_SUBREAPER: c_int = 36;
        // SAFETY: both calls take plain integers, and `prctl` may be called between fork and exec.
        unsafe {
            prctl(PR_SET_CHILD_SUBREAPER, 1 as c_long);
            // A hook also makes std fork. A child that shared our memory until exec, as it
            // otherwise would, would inherit our peak.
            command.pre_exec(|| {
                prctl(PR_SET_PDEATHSIG, SIGKILL as c_long);
                Ok(())
            });
        }
    }
    command.spawn()
}

/// Waits until we have no children, and returns the highest peak of memory among them. Calls
/// `on_end` as soon as `program` itself has ended.
pub fn reap(program: Child, on_end: impl Fn(Ending)) -> Option<u64> {
    let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
    let mut peak = None;
    loop {
        let (mut status, mut usage) = (0, Usage::default());
        // SAFETY: both pointers are to live values that are large enough.
        match unsafe { wait4(-1, &mut status, 0, &mut usage) } {
            -1 if io::Error::last_os_error().kind() == io::ErrorKind::Interrupted => continue,
            -1 => return peak,
            id if id == program.id() as c_int => {
                let status = ExitStatus::from_raw(status);
                let signalled = Ending::Signalled(status.signal().unwrap_or(0));
                on_end(status.code().map_or(signalled, Ending::Exited));
                kill_one(-id);
            }
            _ => {}
        }
        let bytes = u64::try_from(usage.max_resident).ok().map(|size| size * unit);
        peak = peak.max(bytes.filter(|&bytes| bytes > 0));
    }
}

/// Kills the program with this `id` and all that it has started.
pub fn kill(id: u32) {
    kill_one(-(id as c_int));
    procfs::descendants().into_iter().for_each(|id| kill_one(id as c_int));
}

/// A negative `target` is a process group.
fn kill_one(target: c_int) {
    // SAFETY: it takes plain integers. A target that has gone gives an error, which is as good.
    unsafe { send_signal(target, SIGKILL) };
}
