//! What the judge tells the monitor, and what it hears back.

use std::io::{self, Write};
use std::time::Duration;

pub const MEGABYTE: u64 = 1 << 20;
/// Kattis's default.
pub const OUTPUT_LIMIT: usize = 8 * MEGABYTE as usize;

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// In bytes.
    pub memory: u64,
}

/// How a program's run came to an end.
#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Exited(i32),
    Signalled(i32),
    OutOfTime,
    OutOfMemory,
    Flooded,
}

/// One run of a program.
pub struct Record {
    pub ending: Ending,
    pub time: Duration,
    /// In bytes, where the system can tell.
    pub memory: Option<u64>,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

impl Record {
    /// Writes a line of figures, and then the two streams.
    pub fn write(&self, sink: &mut impl Write) -> io::Result<()> {
        let (ending, number) = match self.ending {
            Ending::Exited(code) => ("exited", code),
            Ending::Signalled(signal) => ("signalled", signal),
            Ending::OutOfTime => ("time", 0),
            Ending::OutOfMemory => ("memory", 0),
            Ending::Flooded => ("flooded", 0),
        };
        let memory = self.memory.map_or("unknown".into(), |bytes| bytes.to_string());
        writeln!(
            sink,
            "{ending} {number} {} {memory} {}",
            self.time.as_nanos(),
            self.stdout.len()
        )?;
        sink.write_all(&self.stdout)?;
        sink.write_all(&self.stderr)?;
        sink.flush()
    }

    /// Reads what [`write`](Self::write) wrote.
    pub fn read(bytes: &[u8]) -> Option<Record> {
        let (line, streams) = bytes.split_at(bytes.iter().position(|&byte| byte == b'\n')? + 1);
        let fields: Vec<&str> = std::str::from_utf8(line).ok()?.split_whitespace().collect();
        let [ending, number, nanos, memory, stdout_len] = fields[..] else { return None };
        let (stdout, stderr) = streams.split_at_checked(stdout_len.parse().ok()?)?;
        Some(Record {
            ending: match ending {
                "exited" => Ending::Exited(number.parse().ok()?),
                "signalled" => Ending::Signalled(number.parse().ok()?),
                "time" => Ending::OutOfTime,
                "memory" => Ending::OutOfMemory,
                "flooded" => Ending::Flooded,
                _ => return None,
            },
            time: Duration::from_nanos(nanos.parse().ok()?),
            memory: memory.parse().ok(),
            stdout: stdout.to_vec(),
            stderr: stderr.to_vec(),
        })
    }
}
