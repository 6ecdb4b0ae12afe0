//! The program's parent, which feeds and watches it, and kills it with all that it has started.

use super::system::ProcessTree;
use super::{Ending, Purpose, Record, RunLimits, Usage};
use crate::cli::Error;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::process::{self, Stdio};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};
use testdata::building::bare_command;
use testdata::text;

/// The first argument that makes this binary a monitor.
pub const FLAG: &str = "--be-the-monitor";

/// How often the limits are checked.
const TICK: Duration = Duration::from_millis(10);
/// How long to wait for what has been killed to go.
const GRACE: Duration = Duration::from_secs(3);
/// How much of each end of stderr is kept, at the least.
const STDERR_KEPT: usize = 8 << 20;
/// The user's settings that would sway a verdict. A backtrace takes memory that counts against the
/// program, and a larger stack for its threads hides an overflow.
const NOT_INHERITED: [&str; 3] = ["RUST_BACKTRACE", "RUST_LIB_BACKTRACE", "RUST_MIN_STACK"];

/// The monitor's side of [`execute`](super::execute).
pub fn serve(arguments: &[OsString]) -> Result<(), Error> {
    let misuse = || Error(format!("{FLAG} is for the judge's own use"));
    let [purpose, limits, len, folder, program, arguments @ ..] = arguments else {
        return Err(misuse());
    };
    let limits = limits.to_str().and_then(RunLimits::decode).ok_or_else(misuse)?;
    let len = len.to_str().and_then(|len| len.parse().ok()).ok_or_else(misuse)?;

    let mut command = bare_command(program);
    command.args(arguments).stdin(input_file(len, folder.as_ref())?);
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    for variable in NOT_INHERITED {
        command.env_remove(variable);
    }
    let is_for_a_backtrace = *purpose == *format!("{:?}", Purpose::Backtrace);
    if is_for_a_backtrace {
        command.env("RUST_BACKTRACE", "1");
    }
    let start = Instant::now();
    let (tree, mut child) = ProcessTree::spawn(&mut command, limits.memory)
        .map_err(|cause| unstartable(program.as_ref(), cause))?;
    let tree = Arc::new(tree);

    let (sender, events) = mpsc::sync_channel(16);
    relay(child.stdout.take().expect("stdout is piped"), Event::Stdout, sender.clone());
    relay(child.stderr.take().expect("stderr is piped"), Event::Stderr, sender.clone());
    let (reaper, reaped) = (sender.clone(), Arc::clone(&tree));
    thread::spawn(move || {
        reaped.reap(child, |ending| drop(reaper.send(Event::Ended(ending))));
        reaper.send(Event::Reaped)
    });
    thread::spawn(move || {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        sender.send(Event::Abandoned)
    });
    let mut record = watch(&tree, start, limits, &events);
    if is_for_a_backtrace {
        record.stdout.clear();
    }
    Ok(record.write(&mut io::stdout().lock())?)
}

fn unstartable(program: &Path, cause: io::Error) -> Error {
    let name = text::name(program);
    let is_python = program.extension().is_some_and(|it| it == "py");
    let example = if is_python { format!(", as in 'python3 {name}'") } else { String::new() };
    let why = match program.is_file() {
        true => format!(
            "it is not a program that can be run by that name: {cause}. If it is source, build it \
             first or name its interpreter{example}. A program in this folder needs ./"
        ),
        false => cause.to_string(),
    };
    Error(format!("cannot start \"{name}\": {why}"))
}

/// The next `len` bytes of stdin, as a file with no name. A program need not read a file.
fn input_file(len: u64, folder: &Path) -> Result<File, Error> {
    let path = folder.join(format!("input-{}", process::id()));
    let fill = || {
        fs::create_dir_all(folder)?;
        let (mut writing, reading) = (File::create(&path)?, File::open(&path)?);
        fs::remove_file(&path)?;
        io::copy(&mut io::stdin().take(len), &mut writing).map(|_| reading)
    };
    fill().map_err(|cause| Error(format!("cannot write {}: {cause}", text::path(&path))))
}

enum Event {
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
    /// The program's stdout or stderr has closed.
    Closed,
    /// The program itself has ended.
    Ended(Ending),
    /// Everything that the program started has ended too.
    Reaped,
    /// The judge is gone.
    Abandoned,
}

fn relay(mut pipe: impl Read + Send + 'static, wrap: fn(Vec<u8>) -> Event, to: SyncSender<Event>) {
    thread::spawn(move || {
        let mut buffer = vec![0; 1 << 16];
        loop {
            match pipe.read(&mut buffer) {
                Err(cause) if cause.kind() == io::ErrorKind::Interrupted => {}
                Ok(0) | Err(_) => return to.send(Event::Closed),
                Ok(len) => to.send(wrap(buffer[..len].to_vec()))?,
            }
        }
    });
}

/// Follows the program until it and all that it started are gone.
fn watch(
    tree: &ProcessTree,
    start: Instant,
    limits: RunLimits,
    events: &Receiver<Event>,
) -> Record {
    let (mut stdout, mut stderr, mut usage) = (Vec::new(), Vec::new(), Usage::default());
    let (mut ending, mut give_up) = (None, None);
    // Two pipes to close, and the reaping.
    let mut awaited = 3;
    let mut next_tick = start + TICK;
    while awaited > 0 {
        match events.recv_timeout(next_tick.saturating_duration_since(Instant::now())) {
            Ok(Event::Stdout(bytes)) if stdout.len() as u64 <= limits.output => {
                stdout.extend(bytes)
            }
            Ok(Event::Stderr(bytes)) => {
                stderr.extend(bytes);
                if stderr.len() > 4 * STDERR_KEPT {
                    stderr.splice(STDERR_KEPT..stderr.len() - STDERR_KEPT, *b"\n(cut)\n");
                }
            }
            Ok(Event::Closed | Event::Reaped) => awaited -= 1,
            Ok(Event::Ended(how)) => ending = ending.or(Some(how)),
            Ok(Event::Abandoned) => ending = ending.or(Some(Ending::Waiting)),
            Ok(Event::Stdout(_)) | Err(_) => {}
        }
        let now = Instant::now();
        if now < next_tick {
            continue;
        }
        next_tick = now + TICK;
        if ending.is_none() {
            usage = usage.max(tree.usage());
            let waiting = (now > start + limits.wall).then_some(Ending::Waiting);
            ending = broken_limit(limits, usage, &stdout).or(waiting);
        }
        if ending.is_some() {
            tree.kill();
            if now > *give_up.get_or_insert(now + GRACE) {
                break;
            }
        }
    }
    usage = usage.max(tree.usage());
    let ending = broken_limit(limits, usage, &stdout).or(ending).unwrap_or(Ending::Waiting);
    Record { ending, usage, stdout, stderr }
}

fn broken_limit(limits: RunLimits, usage: Usage, stdout: &[u8]) -> Option<Ending> {
    if stdout.len() as u64 > limits.output {
        Some(Ending::TooMuchOutput)
    } else if usage.memory > Some(limits.memory) {
        Some(Ending::OutOfMemory)
    } else {
        (usage.time > limits.time).then_some(Ending::OutOfTime)
    }
}
