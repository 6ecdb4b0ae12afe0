//! From a place in the `main.rs` that the compiler saw to the place that the user knows.
//!
//! That copy may have a heading above the user's text, and a block in the middle of it.

use crate::vendor::block::format::Marker;
use crate::workspace::shown;
use std::path::Path;

/// What comes before the line's number in a place in the copy. A backtrace has its folder too.
const COPY: &str = "main.rs:";

pub struct Places {
    /// The user's file, and the one that has the block. Both are fit to show.
    file: String,
    block_file: String,
    /// How many lines the copy has that the user's file has not: at the top, and in all.
    heading: usize,
    added: isize,
    /// The numbers of the lines that hold the markers.
    markers: Vec<usize>,
}

impl Places {
    /// `file` holds `text`. The `copy` is what the `paste_file` holds, if there is one.
    pub fn new(file: &Path, text: &str, paste_file: Option<&Path>, copy: &str) -> Places {
        let markers = (1..).zip(copy.lines()).filter(|(_, line)| Marker::of(line).is_some());
        Places {
            file: shown(file),
            block_file: shown(paste_file.unwrap_or(file)),
            heading: usize::from(paste_file.is_some()),
            added: copy.lines().count() as isize - text.lines().count() as isize,
            markers: markers.map(|(number, _)| number).collect(),
        }
    }

    /// `place` is a `FILE:LINE` with or without a column, as a panic or a backtrace has it.
    pub fn is_in_the_copy(place: &str) -> bool {
        line_in_the_copy(place).is_some()
    }

    pub fn is_in_the_block(&self, place: &str) -> bool {
        line_in_the_copy(place).is_some_and(|line| self.users_line(line).is_none())
    }

    /// `place` as the user knows it.
    pub fn translate(&self, place: &str) -> String {
        let Some(line) = line_in_the_copy(place) else { return place.into() };
        let (_, numbers) = place.split_once(COPY).unwrap_or_default();
        let rest = numbers.trim_start_matches(|c: char| c.is_ascii_digit());
        match self.users_line(line) {
            Some(line) => format!("{}:{line}{rest}", self.file),
            None => format!("{}:{line}{rest}", self.block_file),
        }
    }

    /// Translates the place that `dbg!` puts at the start of a `line`.
    pub fn translate_debug_line(&self, line: &str) -> String {
        match line.strip_prefix('[') {
            Some(place) if place.starts_with(COPY) => format!("[{}", self.translate(place)),
            _ => line.into(),
        }
    }

    /// Translates the places in what rustc said, and the numbers beside the lines that it quotes.
    pub fn translate_diagnostics(&self, message: &str) -> String {
        let (mut lines, mut quotes_the_copy) = (Vec::new(), true);
        for line in message.lines() {
            let (first, rest) = line.trim_start().split_once(' ').unwrap_or_default();
            let margin = &line[..line.len() - rest.len()];
            // A new error, note or help is about the copy, until it names a file.
            quotes_the_copy |= line.starts_with(char::is_alphabetic);
            let number = first.parse().ok().filter(|_| quotes_the_copy);
            if ["-->", ":::"].contains(&first) {
                quotes_the_copy = Places::is_in_the_copy(rest);
                lines.push(format!("{margin}{}", self.translate(rest)));
            } else if let Some(number) = number.and_then(|it| self.users_line(it)) {
                lines.push(format!("{number:width$} {rest}", width = margin.len() - 1));
            } else {
                lines.push(line.into());
            }
        }
        lines.join("\n")
    }

    /// `None` for a line of the block.
    fn users_line(&self, line: usize) -> Option<usize> {
        match self.markers[..] {
            [_, end] if line > end => line.checked_add_signed(-self.added),
            [begin, _] if line >= begin => None,
            _ => line.checked_sub(self.heading),
        }
    }
}

fn line_in_the_copy(place: &str) -> Option<usize> {
    let (_, numbers) = place.split_once(COPY)?;
    numbers.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}
