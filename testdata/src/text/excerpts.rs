//! Laying out the parts of a long text, or of a long list, that the judge shows.

use super::escaping::{escape_invalid, tame};
use super::lines::{line_of, lines};

/// At most `most` tamed lines of `text`. If it has more, the middle ones are left out.
pub fn excerpt(text: &[u8], most: usize) -> Vec<String> {
    excerpt_of_width(text, most, 100)
}

/// Like [`excerpt`], with lines of up to `width` characters.
pub fn excerpt_of_width(text: &[u8], most: usize, width: usize) -> Vec<String> {
    let text = escape_invalid(text);
    let total = text.lines().count();
    let show = |line: &str| tame(line, width);
    if total <= most {
        return text.lines().map(show).collect();
    }
    let (head, tail) = (most / 2, (most - 1) / 2);
    let mut lines: Vec<String> = text.lines().take(head).map(show).collect();
    lines.push(format!("({} more lines)", total - head - tail));
    lines.extend(text.lines().skip(total - tail).map(show));
    lines
}

/// Lists a few of `names`, and counts the rest.
pub fn first_few(names: &[String]) -> String {
    first_few_of(names, 4)
}

/// Lists at most `few` of `names`, and counts the rest.
pub fn first_few_of(names: &[String], few: usize) -> String {
    match names.split_at(names.len().min(few)) {
        (all, []) => all.join(", "),
        (few, rest) => format!("{}, and {} more", few.join(", "), rest.len()),
    }
}

/// Like [`excerpt`], but of the lines round the byte `at`, with their numbers and the `mark` on its
/// own. A long line is cut to the columns round that byte.
pub fn excerpt_round(text: &[u8], at: usize, mark: char) -> Vec<String> {
    const LINES_EACH_WAY: usize = 2;
    const WIDTH: usize = 80;
    let first: Vec<&[u8]> = lines(text).take(2 * LINES_EACH_WAY + 2).collect();
    if first.len() <= 2 * LINES_EACH_WAY + 1 && first.iter().all(|line| line.len() <= WIDTH) {
        return first.iter().map(|line| tame(escape_invalid(line), 100)).collect();
    }
    let focus = line_of(text, at);
    let column = text[..at].iter().rev().take_while(|byte| !b"\r\n".contains(byte)).count();
    let top = focus.saturating_sub(LINES_EACH_WAY).max(1);
    let near: Vec<&[u8]> = lines(text).take(focus + LINES_EACH_WAY).skip(top - 1).collect();
    let last = (top + near.len() - 1).max(focus);
    let show = |number: usize| {
        let line = near.get(number - top).copied().unwrap_or(b"(the end)");
        let start = column.saturating_sub(WIDTH / 2).min(line.len().saturating_sub(WIDTH));
        let end = line.len().min(start + WIDTH);
        let [start, end] = [start, end].map(|cut| start_of_character(line, cut));
        let dots = |is_cut| if is_cut { "..." } else { "" };
        let part = tame(escape_invalid(&line[start..end]), 100);
        let (mark, digits) = (if number == focus { mark } else { ' ' }, last.to_string().len());
        format!("{mark} {number:digits$} | {}{part}{}", dots(start > 0), dots(end < line.len()))
    };
    (top..=last).map(show).collect()
}

/// Where the character that has the byte `at` starts. A cut inside one would show as bad bytes.
fn start_of_character(text: &[u8], at: usize) -> usize {
    let is_a_start = |&at: &usize| text.get(at).is_none_or(|byte| byte.leading_ones() != 1);
    (at.saturating_sub(3)..=at).rfind(is_a_start).unwrap_or(at)
}
