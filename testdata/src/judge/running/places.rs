//! Rewriting what rustc or a program says of the copy, so that each place names the file to edit.

use super::line_map::{Line, LineMap};
use crate::workspace::shown;
use std::path::Path;

/// What comes before the line's number in a place in the copy.
const COPY: &str = "main.rs:";

pub struct Places {
    /// The user's file, fit to show.
    file: String,
    lines: LineMap,
}

/// What follows [`COPY`] in a place: the `8:17` of `main.rs:8:17`.
struct Position<'a> {
    line: usize,
    /// The digits, if there are any.
    column: Option<&'a str>,
    /// The text after the place.
    rest: &'a str,
}

impl Places {
    pub fn new(file: &Path, lines: LineMap) -> Places {
        Places { file: shown(file), lines }
    }

    /// Whether the copy differs from the user's file, and has lines from the library's.
    pub fn has_moved_lines(&self) -> bool {
        matches!(self.lines, LineMap::Table(_))
    }

    /// The line that `place` is on, if that is in the copy. A backtrace gives the copy's folder too.
    pub fn line_of(&self, place: &str) -> Option<Line> {
        let (_, position) = place.rsplit_once(COPY)?;
        Some(self.lines.line(Position::at(position)?.line))
    }

    /// A `place` from a panic or a backtrace, as the user knows it.
    pub fn translate_place(&self, place: &str) -> String {
        self.translate(&place[place.rfind(COPY).unwrap_or(0)..])
    }

    /// Translates each place in `text`, such as that of a `dbg!` or in the name of a closure.
    pub fn translate(&self, text: &str) -> String {
        let mut parts = text.split(COPY);
        let mut translated = parts.next().unwrap_or_default().to_string();
        for part in parts {
            let is_another_file =
                translated.ends_with(|c: char| c.is_alphanumeric() || "_-/\\".contains(c));
            translated += &match (Position::at(part).filter(|_| !is_another_file), &self.lines) {
                (Some(_), LineMap::Identity) => format!("{}:{part}", self.file),
                (Some(position), LineMap::Table(_)) => self.name(&position) + position.rest,
                (None, _) => format!("{COPY}{part}"),
            };
        }
        translated
    }

    /// Translates the places in what rustc said, and the numbers beside the lines that it quotes.
    pub fn translate_diagnostics(&self, message: &str) -> String {
        let (mut lines, mut quotes_the_copy) = (Vec::new(), true);
        // The file that a reader takes a quoted line to be from.
        let mut named = Some(self.file.clone());
        for line in message.lines() {
            let (first, rest) = line.trim_start().split_once(' ').unwrap_or_default();
            if line.starts_with(char::is_alphabetic) {
                // A new error, note or help is about the copy, until it names a file. A help numbers
                // its lines as they would be after its edit, which means nothing in a module.
                quotes_the_copy = true;
                named = named.filter(|file| *file == self.file);
            } else if ["-->", ":::"].contains(&first) {
                quotes_the_copy = rest.starts_with(COPY);
                named = self.line_of(rest).map(|line| self.file_of(&line).into()).or(named);
            }
            lines.push(match first.parse() {
                Ok(number) if quotes_the_copy => {
                    let width = line.len() - rest.len() - " ".len();
                    format!("{:>width$} {rest}", self.number_in(named.as_deref(), number))
                }
                Ok(_) => line.into(),
                Err(_) => self.translate(line),
            });
        }
        lines.join("\n")
    }

    fn name(&self, position: &Position) -> String {
        match (self.lines.line(position.line), position.column) {
            (Line::Solution { number, has_its_columns: true }, Some(column)) => {
                format!("{}:{number}:{column}", self.file)
            }
            (Line::Solution { number, .. }, _) => format!("{}:{number}", self.file),
            (Line::Module { file, number }, _) => format!("{file}:{number}"),
            (Line::Generated, _) => self.file.clone(),
        }
    }

    fn file_of<'a>(&'a self, line: &'a Line) -> &'a str {
        match line {
            Line::Module { file, .. } => file,
            Line::Solution { .. } | Line::Generated => &self.file,
        }
    }

    /// The number in `file` of the copy's line with this `number`. Empty if it is not from there.
    fn number_in(&self, file: Option<&str>, number: usize) -> String {
        let line = self.lines.line(number);
        match line {
            Line::Solution { number, .. } | Line::Module { number, .. }
                if file == Some(self.file_of(&line)) =>
            {
                number.to_string()
            }
            _ => String::new(),
        }
    }
}

impl Position<'_> {
    /// The position that `text` starts with, unless a line was shortened in the middle of it.
    fn at(text: &str) -> Option<Position<'_>> {
        let (line, rest) = split_digits(text)?;
        let (column, rest) = match rest.strip_prefix(':').and_then(split_digits) {
            Some((column, rest)) => (Some(column), rest),
            None => (None, rest),
        };
        let position = Position { line: line.parse().ok()?, column, rest: past_an_end(rest) };
        (!rest.starts_with("...")).then_some(position)
    }
}

/// The digits that `text` starts with, if any, and the rest of it.
fn split_digits(text: &str) -> Option<(&str, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    text.strip_suffix(rest).filter(|digits| !digits.is_empty()).map(|digits| (digits, rest))
}

/// The name of a closure may have its end too, as in `{closure@main.rs:8:17: 8:20}`. That is left out.
fn past_an_end(text: &str) -> &str {
    let end = text.strip_prefix(": ").unwrap_or_default();
    let rest = end.trim_start_matches(|c: char| c.is_ascii_digit() || c == ':');
    if rest.starts_with(['}', ']']) {
        rest
    } else {
        text
    }
}
