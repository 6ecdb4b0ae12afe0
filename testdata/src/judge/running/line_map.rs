//! Where each line of the `main.rs` that the compiler saw came from.
//!
//! That copy may have a heading above the user's text, and a block in the middle of it.

use crate::vendor::block::format::Marker;
use crate::vendor::block::origin::Origin;
use crate::vendor::block::Fresh;
use crate::workspace::shown;

pub enum LineMap {
    /// The copy is the user's file, with any block that it has.
    Identity,
    /// An entry for each line of the copy.
    Table(Vec<Line>),
}

#[derive(Clone)]
pub enum Line {
    /// Code that followed the link on its line has lost its columns.
    Solution { number: usize, has_its_columns: bool },
    /// Pasting indents a line afresh, so its columns are not known. `file` is fit to show.
    Module { file: String, number: usize },
    /// A line that the script wrote.
    Generated,
}

impl LineMap {
    /// For a `copy` of the user's `text`, below a `heading`.
    pub fn new(text: &str, heading: &str, copy: &Fresh) -> LineMap {
        let users: Vec<&str> = text.trim_start_matches('\u{feff}').lines().collect();
        let copied: Vec<&str> = copy.text.trim_start_matches('\u{feff}').lines().collect();
        let marker = |wanted| copied.iter().position(|line| Marker::of(line) == Some(wanted));
        let (Some(begin), Some(end)) = (marker(Marker::Begin), marker(Marker::End)) else {
            return LineMap::Identity;
        };
        let origins = copy.origins();
        let line_at = |at: usize| {
            if at < begin {
                Line::of_solution(&users, at.checked_sub(heading.lines().count())?, copied[at])
            } else if at > end {
                Line::of_solution(&users, (at + users.len()).checked_sub(copied.len())?, copied[at])
            } else {
                let Origin { file, line } = (*origins.get(at.checked_sub(begin + 1)?)?)?;
                Some(Line::Module { file: shown(file), number: line })
            }
        };
        LineMap::Table((0..copied.len()).map(|at| line_at(at).unwrap_or(Line::Generated)).collect())
    }

    /// The copy's line with this `number`.
    pub fn line(&self, number: usize) -> Line {
        match self {
            LineMap::Identity => Line::Solution { number, has_its_columns: true },
            LineMap::Table(lines) => {
                let line = number.checked_sub(1).and_then(|at| lines.get(at));
                line.cloned().unwrap_or(Line::Generated)
            }
        }
    }
}

impl Line {
    /// The line at this index among the `users`, if it has the `copied` text.
    fn of_solution(users: &[&str], at: usize, copied: &str) -> Option<Line> {
        let column = users.get(at)?.find(copied.trim_end())?;
        Some(Line::Solution { number: at + 1, has_its_columns: column == 0 })
    }
}
