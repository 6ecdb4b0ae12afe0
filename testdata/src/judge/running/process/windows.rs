//! A program and all that it starts, on Windows. They share a Job Object, which is reached by its
//! handle and never by a process id. The job kills them when its handle closes, even if we are
//! killed first.

#![allow(unsafe_code)]

use super::{Ending, Usage};
use std::ffi::c_void;
use std::os::windows::io::{AsHandle, AsRawHandle, FromRawHandle, OwnedHandle, RawHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::time::Duration;
use std::{io, ptr};

const CREATE_SUSPENDED: u32 = 0x4;
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
/// A crash then ends the program, and opens no dialog.
const DIE_ON_UNHANDLED_EXCEPTION: u32 = 0x400;
const KILL_ON_JOB_CLOSE: u32 = 0x2000;
const BASIC_ACCOUNTING: i32 = 1;
const EXTENDED_LIMITS: i32 = 9;

/// `JOBOBJECT_BASIC_ACCOUNTING_INFORMATION`. Times are in units of 100 ns.
#[repr(C)]
#[derive(Default)]
struct Accounting {
    user_and_kernel: [u64; 2],
    rest: [u64; 4],
}

/// `JOBOBJECT_EXTENDED_LIMIT_INFORMATION`.
#[repr(C)]
#[derive(Default)]
struct JobLimits {
    times: [u64; 2],
    flags: u32,
    working_sets: [usize; 2],
    processes: u32,
    affinity: usize,
    classes: [u32; 2],
    io_counters: [u64; 6],
    memory_limits: [usize; 2],
    peak_of_a_process: usize,
    peak_of_the_job: usize,
}

/// `PROCESS_MEMORY_COUNTERS`.
#[repr(C)]
#[derive(Default)]
struct Counters {
    size_and_faults: [u32; 2],
    peak_working_set: usize,
    rest: [usize; 7],
}

#[link(name = "kernel32")]
extern "system" {
    fn CreateJobObjectW(attributes: *const c_void, name: *const u16) -> RawHandle;
    fn SetInformationJobObject(job: RawHandle, class: i32, from: *const c_void, size: u32) -> i32;
    fn QueryInformationJobObject(
        job: RawHandle,
        class: i32,
        into: *mut c_void,
        size: u32,
        written: *mut u32,
    ) -> i32;
    fn AssignProcessToJobObject(job: RawHandle, process: RawHandle) -> i32;
    fn TerminateJobObject(job: RawHandle, code: u32) -> i32;
    fn K32GetProcessMemoryInfo(process: RawHandle, into: *mut Counters, size: u32) -> i32;
}

#[link(name = "ntdll")]
extern "system" {
    /// std keeps no handle to the first thread, which `ResumeThread` would need.
    fn NtResumeProcess(process: RawHandle) -> i32;
}

/// Gives `command` a process group of its own, out of reach of the console's Ctrl-C.
pub fn detach(command: &mut Command) {
    command.creation_flags(CREATE_NEW_PROCESS_GROUP);
}

pub struct ProcessTree {
    job: OwnedHandle,
    program: OwnedHandle,
}

impl ProcessTree {
    /// The program is in the job before it runs, so that no child of its can escape.
    pub fn spawn(command: &mut Command, _memory: u64) -> io::Result<(ProcessTree, Child)> {
        let succeeded = |held: bool| if held { Ok(()) } else { Err(io::Error::last_os_error()) };
        let limits = JobLimits {
            flags: KILL_ON_JOB_CLOSE | DIE_ON_UNHANDLED_EXCEPTION,
            ..JobLimits::default()
        };
        // SAFETY: a handle that is not null is ours alone, and `limits` is of the size given.
        let job = unsafe {
            let job = CreateJobObjectW(ptr::null(), ptr::null());
            succeeded(!job.is_null())?;
            let (owned, size) = (OwnedHandle::from_raw_handle(job), size_of::<JobLimits>() as u32);
            succeeded(
                SetInformationJobObject(job, EXTENDED_LIMITS, (&raw const limits).cast(), size)
                    != 0,
            )?;
            owned
        };
        let mut child = command.creation_flags(CREATE_SUSPENDED).spawn()?;
        let handle = child.as_raw_handle();
        // SAFETY: both handles are open.
        let running = succeeded(unsafe {
            AssignProcessToJobObject(job.as_raw_handle(), handle) != 0
                && NtResumeProcess(handle) >= 0
        });
        let program = running.and_then(|()| child.as_handle().try_clone_to_owned());
        let program = program.inspect_err(|_| drop(child.kill()))?;
        Ok((ProcessTree { job, program }, child))
    }

    /// Calls `on_end` when `program` has ended, and kills what it left.
    pub fn reap(&self, mut program: Child, on_end: impl Fn(Ending)) {
        let code = program.wait().ok().and_then(|status| status.code());
        on_end(code.map_or(Ending::Signalled(0), Ending::Exited));
        self.kill();
    }

    /// The usage so far. The job knows what each process committed. The program's resident size is
    /// taken too, since Wine keeps no accounts for a job.
    pub fn usage(&self) -> Usage {
        let Accounting { user_and_kernel: [user, kernel], .. } = self.query(BASIC_ACCOUNTING);
        let JobLimits { peak_of_a_process, .. } = self.query(EXTENDED_LIMITS);
        let (program, mut counters) = (self.program.as_raw_handle(), Counters::default());
        // SAFETY: the handle is open, and `counters` is of the size given.
        unsafe { K32GetProcessMemoryInfo(program, &mut counters, size_of::<Counters>() as u32) };
        let peak = peak_of_a_process.max(counters.peak_working_set) as u64;
        Usage {
            time: Duration::from_nanos(100 * (user + kernel)),
            memory: (peak > 0).then_some(peak),
        }
    }

    pub fn kill(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) };
    }

    /// All zeros if the system does not tell.
    fn query<T: Default>(&self, class: i32) -> T {
        let (job, mut answer) = (self.job.as_raw_handle(), T::default());
        // SAFETY: the handle is open, and `answer` is plain integers of the size given.
        unsafe {
            QueryInformationJobObject(
                job,
                class,
                (&raw mut answer).cast(),
                size_of::<T>() as u32,
                ptr::null_mut(),
            )
        };
        answer
    }
}
