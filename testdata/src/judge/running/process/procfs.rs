//! What Linux's `/proc` tells of running processes. Elsewhere it tells nothing.

use super::Usage;
use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::time::Duration;
use std::{fs, process};

/// Our children, their children, and so on.
pub fn descendants() -> Vec<u32> {
    let mut children: HashMap<u32, Vec<u32>> = HashMap::new();
    for entry in fs::read_dir("/proc").into_iter().flatten().flatten() {
        let Ok(id) = entry.file_name().to_string_lossy().parse() else { continue };
        if let Some(parent) = parent(id) {
            children.entry(parent).or_default().push(id);
        }
    }
    let mut found = children.remove(&process::id()).unwrap_or_default();
    let mut next = 0;
    while let Some(id) = found.get(next) {
        found.extend(children.remove(id).unwrap_or_default());
        next += 1;
    }
    found
}

/// What the living descendants have used, with the children that they have waited for.
pub fn usage() -> Usage {
    let usage = |id| Usage { time: time(id).unwrap_or_default(), memory: peak(id) };
    descendants().into_iter().map(usage).fold(Usage::default(), Usage::and)
}

fn peak(id: u32) -> Option<u64> {
    let status = read(id, "status")?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(1024 * line.split_whitespace().next()?.parse::<u64>().ok()?)
}

/// Fields 14 to 17 are user and system time, its own and its children's, in ticks of 10 ms.
fn time(id: u32) -> Option<Duration> {
    Some(Duration::from_millis(10 * stat(id, 14..=17)?))
}

fn parent(id: u32) -> Option<u32> {
    stat(id, 4..=4)?.try_into().ok()
}

/// The sum of these fields of `ID (NAME) STATE PARENT ...`, in which a name may hold any bytes.
fn stat(id: u32, fields: RangeInclusive<usize>) -> Option<u64> {
    let line = read(id, "stat")?;
    let numbered = line.rsplit_once(')')?.1.split_whitespace().zip(3..);
    numbered
        .filter(|(_, number)| fields.contains(number))
        .map(|(it, _)| it.parse::<u64>().ok())
        .sum()
}

fn read(id: u32, file: &str) -> Option<String> {
    Some(String::from_utf8_lossy(&fs::read(format!("/proc/{id}/{file}")).ok()?).into_owned())
}
