//! What Linux's `/proc` tells of running processes. Elsewhere it tells nothing.

use std::collections::HashMap;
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

/// The highest peak of resident memory, in bytes, among the living descendants.
pub fn peak_so_far() -> Option<u64> {
    let peak = |id| {
        let status = read(id, "status")?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
        Some(1024 * line.split_whitespace().next()?.parse::<u64>().ok()?)
    };
    descendants().into_iter().filter_map(peak).max()
}

fn parent(id: u32) -> Option<u32> {
    // The line is `ID (NAME) STATE PARENT ...`, and a name may hold any bytes.
    read(id, "stat")?.rsplit_once(')')?.1.split_whitespace().nth(1)?.parse().ok()
}

fn read(id: u32, file: &str) -> Option<String> {
    Some(String::from_utf8_lossy(&fs::read(format!("/proc/{id}/{file}")).ok()?).into_owned())
}
