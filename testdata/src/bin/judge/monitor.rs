//! Running one program on one input, within limits.
//!
//! The judge starts a fresh copy of itself, the monitor, to be the program's parent. That has two
//! reasons. A child's peak memory can start at its parent's, and the monitor is tiny where the
//! judge holds every case. And the monitor sees its stdin close when the judge dies, whether of
//! Ctrl-C or of anything else, and is still there to kill the program.

use crate::record::{Ending, Limits, Record, OUTPUT_LIMIT};
use crate::{system, Trouble};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::process::{self, Command, Stdio};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::{Duration, Instant};
use std::{env, thread};
use testdata::{submission, text};

/// The first argument that makes this binary a monitor.
pub const FLAG: &str = "--be-the-monitor";

/// How often the limits are checked.
const TICK: Duration = Duration::from_millis(10);
/// How long to wait for what has been killed to go.
const GRACE: Duration = Duration::from_secs(3);
/// How much of each end of stderr is kept.
const STDERR_KEPT: usize = 8192;

/// The judge's side: has a monitor run `command` on `input`.
pub fn execute(command: &[OsString], input: &str, limits: Limits) -> Result<Record, Trouble> {
    let figures = [limits.time.as_nanos() as u64, limits.memory, input.len() as u64];
    let mut monitor = Command::new(env::current_exe()?);
    monitor.arg(FLAG).args(figures.map(|figure| figure.to_string())).args(command);
    system::detach(&mut monitor);
    let mut monitor =
        monitor.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    let mut lifeline = monitor.stdin.take().expect("stdin is piped");
    // If this fails, the monitor has stopped, and says why below.
    let _ = lifeline.write_all(input.as_bytes());
    let said = monitor.wait_with_output()?;
    Record::read(&said.stdout).ok_or_else(|| {
        match String::from_utf8_lossy(&said.stderr).trim_end().strip_prefix("error: ") {
            Some(why) => Trouble(why.into()),
            None => Trouble(format!("the process that watches the program died ({})", said.status)),
        }
    })
}

/// The monitor's side.
pub fn serve(arguments: &[OsString]) -> Result<(), Trouble> {
    let misuse = || Trouble(format!("{FLAG} is for the judge's own use"));
    let [time, memory, len, program, arguments @ ..] = arguments else { return Err(misuse()) };
    let figure =
        |text: &OsString| text.to_str().and_then(|text| text.parse().ok()).ok_or_else(misuse);
    let limits = Limits { time: Duration::from_nanos(figure(time)?), memory: figure(memory)? };

    let mut command = Command::new(program);
    command.args(arguments).stdin(input_file(figure(len)?)?);
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let start = Instant::now();
    let mut child = system::spawn(&mut command)
        .map_err(|cause| Trouble(format!("cannot start \"{}\": {cause}", text::name(program))))?;
    let id = child.id();

    let (sender, events) = mpsc::sync_channel(16);
    relay(child.stdout.take().expect("stdout is piped"), Event::Stdout, sender.clone());
    relay(child.stderr.take().expect("stderr is piped"), Event::Stderr, sender.clone());
    let reaper = sender.clone();
    thread::spawn(move || {
        let peak =
            system::reap(child, |ending| drop(reaper.send(Event::Ended(ending, start.elapsed()))));
        reaper.send(Event::Reaped(peak))
    });
    thread::spawn(move || {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        sender.send(Event::Abandoned)
    });
    Ok(watch(id, start, limits, &events).write(&mut io::stdout().lock())?)
}

/// The next `len` bytes of stdin, as a file with no name. A program need not read a file.
fn input_file(len: u64) -> Result<File, Trouble> {
    let folder = submission::work_folder();
    let path = folder.join(format!("input-{}", process::id()));
    let fill = || {
        fs::create_dir_all(&folder)?;
        let (mut writing, reading) = (File::create(&path)?, File::open(&path)?);
        fs::remove_file(&path)?;
        io::copy(&mut io::stdin().take(len), &mut writing).map(|_| reading)
    };
    fill().map_err(|cause| Trouble(format!("cannot write {}: {cause}", text::name(&path))))
}

enum Event {
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
    /// One of those two has closed.
    Closed,
    /// The program itself has ended.
    Ended(Ending, Duration),
    /// So has everything that it started, with this peak of memory.
    Reaped(Option<u64>),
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
fn watch(id: u32, start: Instant, limits: Limits, events: &Receiver<Event>) -> Record {
    let (mut stdout, mut stderr, mut memory) = (Vec::new(), Vec::new(), None);
    let mut end: Option<(Ending, Duration)> = None;
    // Two pipes to close, and the reaping.
    let mut awaited = 3;
    let mut next_tick = TICK;
    while awaited > 0 {
        match events.recv_timeout(next_tick.saturating_sub(start.elapsed())) {
            Ok(Event::Stdout(bytes)) if stdout.len() <= OUTPUT_LIMIT => stdout.extend(bytes),
            Ok(Event::Stderr(bytes)) => {
                stderr.extend(bytes);
                if stderr.len() > 2 * STDERR_KEPT {
                    stderr.splice(STDERR_KEPT..stderr.len() - STDERR_KEPT, *b"\n(cut)\n");
                }
            }
            Ok(Event::Closed) => awaited -= 1,
            Ok(Event::Ended(ending, time)) => end = end.or(Some((ending, time))),
            Ok(Event::Reaped(peak)) => (memory, awaited) = (memory.max(peak), awaited - 1),
            Ok(Event::Abandoned) => {
                end = end.or(Some((Ending::OutOfTime, start.elapsed())));
                next_tick = Duration::ZERO;
            }
            Ok(Event::Stdout(_)) | Err(_) => {}
        }
        let now = start.elapsed();
        if now >= next_tick {
            if end.is_none() {
                memory = memory.max(system::peak_so_far());
                end = broken_limit(limits, now, memory, &stdout).map(|ending| (ending, now));
            }
            match end {
                Some((_, time)) if next_tick > time + GRACE => break,
                Some(_) => system::kill(id),
                None => {}
            }
            next_tick = start.elapsed() + TICK;
        }
    }
    let (ending, time) = end.unwrap_or((Ending::OutOfTime, start.elapsed()));
    let ending = broken_limit(limits, time, memory, &stdout).unwrap_or(ending);
    Record { ending, time, memory, stdout, stderr }
}

fn broken_limit(
    limits: Limits,
    time: Duration,
    memory: Option<u64>,
    stdout: &[u8],
) -> Option<Ending> {
    if stdout.len() > OUTPUT_LIMIT {
        Some(Ending::Flooded)
    } else if memory > Some(limits.memory) {
        Some(Ending::OutOfMemory)
    } else {
        (time > limits.time).then_some(Ending::OutOfTime)
    }
}
