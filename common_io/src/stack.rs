//! A whole program that recurses deeply.

use super::run::run_into;
use super::{Reader, Result, Writer};
use std::io::{self, StdinLock, Stdout, Write};
use std::process::ExitCode;
use std::{fs, panic, thread};

/// A size above this was most likely meant in bytes, as `Builder::stack_size` takes it.
const MOST_MEGABYTES: usize = 16_384;

/// Like [`run`](super::run()), with `megabytes` of stack wherever the system can give them.
/// Standard output stays unlocked, so other threads can print.
///
/// | When | `solve` runs on |
/// | --- | --- |
/// | As a rule | A new thread, so a stack that is too small overflows on your machine too |
/// | Linux caps the address space or the data, and its main thread calls and has stack enough | The calling thread |
/// | The new thread cannot be started | The calling thread, after a warning on standard error |
///
/// Under either cap, a new thread's whole stack counts as memory, used or not. So ask for well under
/// the memory limit.
///
/// ```
/// fn depth(n: u32) -> u32 {
///     if n == 0 { 0 } else { 1 + depth(n - 1) }
/// }
///
/// fn main() -> std::process::ExitCode {
///     common_io::run_with_stack(60, |_input, output| output.line(depth(500_000)))
/// }
/// ```
///
/// # Panics
///
/// If `megabytes` is above 16,384.
#[track_caller]
pub fn run_with_stack<F>(megabytes: usize, solve: F) -> ExitCode
where
    F: FnOnce(&mut Reader<StdinLock<'static>>, &mut Writer<Stdout>) -> Result<()> + Send,
{
    assert!(
        megabytes <= MOST_MEGABYTES,
        "a stack's size is in megabytes, up to {}; found {}",
        MOST_MEGABYTES,
        megabytes
    );
    // A thread that fails to start drops what it was given, so it only borrows `solve`.
    let mut solve = Some(solve);
    let mut program = || run_into(io::stdout(), solve.take().expect("it runs once"));
    let bytes = megabytes.saturating_mul(1 << 20);
    if cfg!(target_os = "linux") && is_capped_with_a_stack_of(bytes) && is_the_main_thread() {
        return program();
    }
    let builder = thread::Builder::new().stack_size(bytes);
    match thread::scope(|scope| builder.spawn_scoped(scope, &mut program).map(|it| it.join())) {
        Ok(ending) => ending.unwrap_or_else(|cause| panic::resume_unwind(cause)),
        Err(cause) => {
            let _ = writeln!(
                io::stderr(),
                "warning: going on with no new stack of {megabytes} MB: {cause}"
            );
            program()
        }
    }
}

/// Whether Linux caps the address space or the data, and lets the main stack grow to `bytes`.
fn is_capped_with_a_stack_of(bytes: usize) -> bool {
    let is_capped = |name| matches!(limit(name), Some(cap) if cap < usize::MAX);
    (is_capped("Max address space") || is_capped("Max data size"))
        && limit("Max stack size") >= Some(bytes)
}

/// The process's limit with this `name`, in bytes, if Linux tells.
fn limit(name: &str) -> Option<usize> {
    let limits = fs::read_to_string("/proc/self/limits").ok()?;
    match limits.split_once(name)?.1.split_whitespace().next()? {
        "unlimited" => Some(usize::MAX),
        bytes => bytes.parse().ok(),
    }
}

/// The link leads to `PROCESS/task/THREAD`, and the main thread has its process's number. A thread's
/// name would not tell, since any may be called "main".
fn is_the_main_thread() -> bool {
    matches!(fs::read_link("/proc/thread-self"), Ok(link) if link.iter().next() == link.file_name())
}
