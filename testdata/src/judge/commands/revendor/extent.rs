//! Where a block lies when it has been edited, or its markers or git's lines have been disturbed.
//!
//! A line belongs to the block only if it is known to: as a marker, as part of the module up to the
//! brace that closes it, or as git's line in a conflict among those.

use crate::vendor::block::format::{declares_the_module, Marker, BEGIN, END, HEADER};
use crate::vendor::block::source;
use std::ops::{Range, RangeInclusive};

/// Why the block cannot be replaced.
pub enum Refusal {
    /// The line with this number stands among the block's, and may be the user's own.
    Line(usize),
    Shape,
}

/// The part of a merge conflict in which a line stands.
#[derive(Clone, Copy, PartialEq)]
enum Side {
    Outside,
    Ours,
    Base,
    Theirs,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Marker(Marker),
    /// Git's line that leads into this side.
    Git(Side),
    Code,
}

/// A line that is not blank.
struct Line<'a> {
    number: usize,
    kind: Kind,
    side: Side,
    /// The line without the white space round it.
    text: &'a str,
    at: usize,
    nesting: isize,
}

/// The bytes to replace.
pub fn of_the_block(file: &str) -> Result<Range<usize>, Refusal> {
    let lines = lines(file);
    let has = |marker| lines.iter().any(|line| line.kind == Kind::Marker(marker));
    let has_a_header = || file.replace('\r', "").contains(HEADER);
    if !has(Marker::Begin) && !has(Marker::End) && !has_a_header() {
        return Err(Refusal::Shape);
    }
    let in_modules =
        [Side::Outside, Side::Ours, Side::Base, Side::Theirs].map(|it| modules(&lines, it));
    let in_a_module =
        |line: &Line| in_modules.iter().any(|it| it.binary_search(&line.number).is_ok());
    let is_ours = |line: &Line| matches!(line.kind, Kind::Marker(_)) || in_a_module(line);
    let first = lines.iter().position(is_ours).ok_or(Refusal::Shape)?;
    let last = lines.iter().rposition(is_ours).ok_or(Refusal::Shape)?;
    // With no marker after it, only the rest of the file can show that the module was closed aright.
    let balanced = lines[last + 1..].iter().map(|line| line.nesting).sum::<isize>() == 0;
    let ends_well = lines[last].kind == Kind::Marker(Marker::End)
        || (lines[last].kind == Kind::Code && balanced);
    if lines[first].kind == Kind::Marker(Marker::End) || !ends_well {
        return Err(Refusal::Shape);
    }

    let block = &lines[with_its_conflicts(&lines, first..=last)];
    let is_known = |line: &Line| match line.kind {
        Kind::Marker(Marker::Begin) => has_only_the_words_of_begin(line.text),
        Kind::Marker(Marker::End) => line.text == END,
        Kind::Git(_) => true,
        Kind::Code => in_a_module(line),
    };
    if let Some(line) = block.iter().find(|line| !is_known(line)) {
        return Err(Refusal::Line(line.number));
    }
    let last = &block[block.len() - 1];
    Ok(block[0].at..last.at + last.text.len())
}

fn lines(file: &str) -> Vec<Line<'_>> {
    let code = source::skeleton(file);
    let (mut lines, mut end, mut side) = (Vec::new(), 0, Side::Outside);
    for (whole, number) in file.split_inclusive('\n').zip(1..) {
        end += whole.len();
        let text = whole.trim_start_matches('\u{feff}').trim_start();
        let kind = match (Marker::of(whole), text.get(..7)) {
            (Some(marker), _) => Kind::Marker(marker),
            (_, Some("<<<<<<<")) => Kind::Git(Side::Ours),
            (_, Some("|||||||")) => Kind::Git(Side::Base),
            (_, Some("=======")) => Kind::Git(Side::Theirs),
            (_, Some(">>>>>>>")) => Kind::Git(Side::Outside),
            _ => Kind::Code,
        };
        if let Kind::Git(next) = kind {
            side = next;
        }
        if !text.is_empty() {
            let at = end - text.len();
            let nesting = source::nesting(&code[at..end]);
            lines.push(Line { number, kind, side, text: text.trim_end(), at, nesting });
        }
    }
    lines
}

/// The numbers of the lines that are in the module, if each conflict is settled for `side`. To
/// settle them for `Outside` is to pass over them: a conflict that the module spans is then in it.
fn modules(lines: &[Line], side: Side) -> Vec<usize> {
    let is_seen = |line: &&Line| {
        !matches!(line.kind, Kind::Git(_)) && [Side::Outside, side].contains(&line.side)
    };
    let seen: Vec<&Line> = lines.iter().filter(is_seen).collect();
    let mut numbers = Vec::new();
    for start in 0..seen.len() {
        let Some(last) = closing_line(&seen[start..]) else { continue };
        let spanned = lines.iter().filter(|it| (seen[start].number..=last).contains(&it.number));
        numbers
            .extend(spanned.filter(|it| side == Side::Outside || is_seen(it)).map(|it| it.number));
    }
    numbers.sort_unstable();
    numbers
}

/// If `lines` start with the module, the number of the one that holds just its closing brace.
fn closing_line(lines: &[&Line]) -> Option<usize> {
    let is_attribute = |line: &&&Line| line.text.starts_with("#[") && line.text.ends_with(']');
    let attributes = lines.iter().take_while(is_attribute).count();
    let declared = declares_the_module(lines.get(attributes)?.text);
    if !declared && HEADER.lines().next() != Some(lines[0].text) {
        return None;
    }
    let mut depth = 1;
    let inside = &lines[attributes + usize::from(declared)..];
    let last = inside.iter().take_while(|line| line.kind == Kind::Code).find(|line| {
        depth += line.nesting;
        depth <= 0
    })?;
    (last.text == "}").then_some(last.number)
}

/// Words may be missing and the checksum wrong, but a word more may be the user's note.
fn has_only_the_words_of_begin(line: &str) -> bool {
    let mut words = line.trim_end_matches(|c: char| c.is_ascii_hexdigit()).split_whitespace();
    words.all(|word| BEGIN.contains(word))
}

/// Widens `block` until neither of its ends is inside a conflict.
fn with_its_conflicts(lines: &[Line], block: RangeInclusive<usize>) -> RangeInclusive<usize> {
    let (mut first, mut last) = block.into_inner();
    while first > 0 && lines[first - 1].side != Side::Outside {
        first -= 1;
    }
    while last + 1 < lines.len() && lines[last].side != Side::Outside {
        last += 1;
    }
    first..=last
}
