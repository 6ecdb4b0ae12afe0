//! What the judge hears back from the monitor.

use super::ending::Ending;
use std::io::{self, Write};
use std::time::Duration;

/// What a program and its children have used.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// CPU time.
    pub time: Duration,
    /// The highest peak of any one process, in bytes, where the system can tell.
    pub memory: Option<u64>,
}

/// What came of one run of a program.
pub struct Record {
    pub ending: Ending,
    pub usage: Usage,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

impl Usage {
    /// The higher of each figure.
    pub fn max(self, other: Usage) -> Usage {
        Usage { time: self.time.max(other.time), memory: self.memory.max(other.memory) }
    }

    /// The usage of two processes together.
    #[cfg(unix)]
    pub fn and(self, other: Usage) -> Usage {
        Usage { time: self.time + other.time, ..self.max(other) }
    }
}

impl Record {
    /// Writes a line of figures, and then the two streams.
    pub fn write(&self, sink: &mut impl Write) -> io::Result<()> {
        let (ending, number) = match self.ending {
            Ending::Exited(code) => ("exited", code),
            Ending::Signalled(signal) => ("signalled", signal),
            Ending::OutOfTime => ("time", 0),
            Ending::Waiting => ("waiting", 0),
            Ending::OutOfMemory => ("memory", 0),
            Ending::TooMuchOutput => ("output", 0),
        };
        let memory = self.usage.memory.map_or("unknown".into(), |bytes| bytes.to_string());
        let nanos = self.usage.time.as_nanos();
        writeln!(sink, "{ending} {number} {nanos} {memory} {}", self.stdout.len())?;
        sink.write_all(&self.stdout)?;
        sink.write_all(&self.stderr)?;
        sink.flush()
    }

    /// Reads what [`write`](Self::write) wrote.
    pub fn read(mut bytes: Vec<u8>) -> Option<Record> {
        let line: Vec<u8> = bytes.drain(..=bytes.iter().position(|&byte| byte == b'\n')?).collect();
        let fields: Vec<&str> = std::str::from_utf8(&line).ok()?.split_whitespace().collect();
        let [ending, number, nanos, memory, stdout_len] = fields[..] else { return None };
        // The output may be large, so it stays in the buffer that it came in.
        let stderr = bytes.split_off(stdout_len.parse().ok().filter(|&len| len <= bytes.len())?);
        Some(Record {
            ending: match ending {
                "exited" => Ending::Exited(number.parse().ok()?),
                "signalled" => Ending::Signalled(number.parse().ok()?),
                "time" => Ending::OutOfTime,
                "waiting" => Ending::Waiting,
                "memory" => Ending::OutOfMemory,
                "output" => Ending::TooMuchOutput,
                _ => return None,
            },
            usage: Usage {
                time: Duration::from_nanos(nanos.parse().ok()?),
                memory: memory.parse().ok(),
            },
            stdout: bytes,
            stderr,
        })
    }
}
