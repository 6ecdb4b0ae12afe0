//! A program and all that it starts, on Unix.

#![allow(unsafe_code)]

use super::{procfs, Ending, Usage};
use crate::cli::MEGABYTE;
use std::ffi::{c_int, c_long};
use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

const SIGKILL: c_int = 9;
const RLIMIT_STACK: c_int = 3;
#[cfg(target_os = "linux")]
const PR_SET_PDEATHSIG: c_int = 1;
#[cfg(target_os = "linux")]
const PR_SET_CHILD_SUBREAPER: c_int = 36;

/// `struct timeval`.
#[repr(C)]
#[derive(Default)]
struct Time {
    seconds: c_long,
    #[cfg(target_vendor = "apple")]
    micros: i32,
    #[cfg(not(target_vendor = "apple"))]
    micros: c_long,
}

/// `struct rusage`, with room to spare.
#[repr(C)]
#[derive(Default)]
struct Resources {
    user_and_system: [Time; 2],
    max_resident: c_long,
    rest: [c_long; 32],
}

/// `struct rlimit`. Where that can have 32-bit fields, the calls below are its 64-bit twin's.
#[repr(C)]
#[derive(Default)]
struct Limit {
    soft: u64,
    hard: u64,
}

extern "C" {
    #[link_name = "kill"]
    fn send_signal(process: c_int, signal: c_int) -> c_int;
    fn wait4(process: c_int, status: *mut c_int, options: c_int, used: *mut Resources) -> c_int;
    #[cfg_attr(any(target_env = "gnu", target_os = "android"), link_name = "getrlimit64")]
    fn getrlimit(resource: c_int, limit: *mut Limit) -> c_int;
    #[cfg_attr(any(target_env = "gnu", target_os = "android"), link_name = "setrlimit64")]
    fn setrlimit(resource: c_int, limit: *const Limit) -> c_int;
    #[cfg(target_os = "linux")]
    fn prctl(option: c_int, ...) -> c_int;
}

/// Gives `command` a process group of its own, out of reach of the terminal's Ctrl-C.
pub fn detach(command: &mut Command) {
    command.process_group(0);
}

pub struct ProcessTree(Mutex<State>);

struct State {
    /// The program's process group, until it is reaped: then the number may go to someone else.
    group: Option<c_int>,
    reaped: Usage,
    all_gone: bool,
}

impl ProcessTree {
    /// Starts the program in a group of its own, with more stack than `memory`. On Linux its
    /// orphans become our children, so that not even one that leaves the group can escape.
    pub fn spawn(command: &mut Command, memory: u64) -> io::Result<(ProcessTree, Child)> {
        detach(command);
        // With no limit, glibc gives each thread only 2 MB. With one, it gives each that much, so it
        // must be no more than a small machine can promise.
        let wanted = (memory + 64 * MEGABYTE).clamp(512 * MEGABYTE, 2048 * MEGABYTE);
        // SAFETY: the calls take integers and live structs, and may come between fork and exec.
        unsafe {
            #[cfg(target_os = "linux")]
            prctl(PR_SET_CHILD_SUBREAPER, 1 as c_long);
            // A hook also makes std fork. A child that shared our memory until exec, as it
            // otherwise would, would inherit our peak.
            command.pre_exec(move || {
                #[cfg(target_os = "linux")]
                prctl(PR_SET_PDEATHSIG, SIGKILL as c_long);
                let mut old = Limit::default();
                if getrlimit(RLIMIT_STACK, &mut old) == 0
                    && setrlimit(RLIMIT_STACK, &Limit { soft: wanted, hard: old.hard.max(wanted) })
                        != 0
                {
                    setrlimit(RLIMIT_STACK, &Limit { soft: old.hard, ..old });
                }
                Ok(())
            });
        }
        let program = command.spawn()?;
        let state =
            State { group: Some(program.id() as c_int), reaped: Usage::default(), all_gone: false };
        Ok((ProcessTree(Mutex::new(state)), program))
    }

    /// Waits until we have no children. Calls `on_end` as soon as `program` itself has ended.
    pub fn reap(&self, program: Child, on_end: impl Fn(Ending)) {
        loop {
            let (mut status, mut used) = (0, Resources::default());
            // SAFETY: both pointers are to live values that are large enough.
            match unsafe { wait4(-1, &mut status, 0, &mut used) } {
                -1 if io::Error::last_os_error().kind() == io::ErrorKind::Interrupted => continue,
                -1 => break,
                id if id == program.id() as c_int && self.state().group.take().is_some() => {
                    kill_one(-id);
                    let status = ExitStatus::from_raw(status);
                    let signalled = Ending::Signalled(status.signal().unwrap_or(0));
                    on_end(status.code().map_or(signalled, Ending::Exited));
                }
                _ => {}
            }
            let mut state = self.state();
            state.reaped = state.reaped.and(used.usage());
        }
        self.state().all_gone = true;
    }

    /// The usage so far. The dead are counted first, so that a process that dies meanwhile counts
    /// only once.
    pub fn usage(&self) -> Usage {
        let State { reaped, all_gone, .. } = *self.state();
        if all_gone {
            reaped
        } else {
            reaped.and(procfs::usage())
        }
    }

    pub fn kill(&self) {
        if let Some(group) = self.state().group {
            kill_one(-group);
        }
        procfs::descendants().into_iter().for_each(|id| kill_one(id as c_int));
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().expect("no holder panics")
    }
}

impl Resources {
    fn usage(&self) -> Usage {
        let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
        let duration = |time: &Time| Duration::new(time.seconds as u64, 1000 * time.micros as u32);
        Usage {
            time: self.user_and_system.iter().map(duration).sum(),
            memory: (self.max_resident > 0).then(|| self.max_resident as u64 * unit),
        }
    }
}

/// A negative `target` is a process group.
fn kill_one(target: c_int) {
    // SAFETY: it takes plain integers. A target that has gone gives an error, which is as good.
    unsafe { send_signal(target, SIGKILL) };
}
