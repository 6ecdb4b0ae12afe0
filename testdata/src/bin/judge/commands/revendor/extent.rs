//! Where a block lies when its markers, or git's lines round them, are not as they should be.

use crate::vendor::block::{declares_the_module, Marker, HEADER};
use crate::vendor::source;
use std::ops::{Range, RangeInclusive};

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Marker(Marker),
    /// `<<<<<<<`
    Opens,
    /// `|||||||` or `=======`
    Parts,
    /// `>>>>>>>`
    Closes,
    Code,
}

/// One that is not blank.
struct Line<'a> {
    kind: Kind,
    text: &'a str,
    /// Of `text`, which has no white space round it.
    at: usize,
}

/// The bytes to replace, or `None` if some of them could be the user's own.
pub fn of_the_block(source: &str) -> Option<Range<usize>> {
    let lines = lines(source);
    let marked = |marker| move |line: &Line| line.kind == Kind::Marker(marker);
    let header = (0..lines.len()).find(|&at| starts_the_header(&lines[at..]));
    let first = lines.iter().position(marked(Marker::Begin)).or(header)?;
    let last = match lines.iter().rposition(marked(Marker::End)) {
        Some(last) => last,
        None => closing_line(source, &lines, header?)?,
    };
    // A marker inside the block starts or ends another side of a conflict, or another copy.
    let is_seam = |at: usize| match lines[at].kind {
        Kind::Marker(Marker::Begin) => at == first || lines[at - 1].kind != Kind::Code,
        Kind::Marker(Marker::End) => at == last || lines[at + 1].kind != Kind::Code,
        _ => true,
    };
    let block = first..=last;
    let is_stray = |at: usize| matches!(lines[at].kind, Kind::Marker(_)) && !block.contains(&at);
    if (0..lines.len()).any(|at| is_stray(at) || !is_seam(at)) {
        return None;
    }
    // A marker that has strayed from the module has taken in some of the user's text.
    let module = lines.iter().position(|line| declares_the_module(line.text));
    let is_ours = |line: &Line| line.kind != Kind::Code || line.text.starts_with("#[");
    if module
        .is_some_and(|module| !block.contains(&module) || !lines[first..module].iter().all(is_ours))
    {
        return None;
    }
    let (first, last) = with_its_conflicts(&lines, block)?.into_inner();
    Some(lines[first].at..lines[last].at + lines[last].text.len())
}

fn lines(source: &str) -> Vec<Line<'_>> {
    let (mut lines, mut end) = (Vec::new(), 0);
    for whole in source.split_inclusive('\n') {
        end += whole.len();
        let text = whole.trim_start_matches('\u{feff}').trim_start();
        let kind = match (Marker::of(whole), text.get(..7)) {
            (Some(marker), _) => Kind::Marker(marker),
            (_, Some("<<<<<<<")) => Kind::Opens,
            (_, Some("|||||||" | "=======")) => Kind::Parts,
            (_, Some(">>>>>>>")) => Kind::Closes,
            _ => Kind::Code,
        };
        if !text.is_empty() {
            lines.push(Line { kind, text: text.trim_end(), at: end - text.len() });
        }
    }
    lines
}

/// The attributes tell our module from one that the user wrote.
fn starts_the_header(lines: &[Line]) -> bool {
    lines.iter().map(|line| line.text).take(HEADER.lines().count()).eq(HEADER.lines())
}

/// The line that holds only the brace that closes the module, if the braces after it balance too.
fn closing_line(source: &str, lines: &[Line], header: usize) -> Option<usize> {
    let start = lines[header + HEADER.lines().count() - 1].at;
    let code = source::skeleton(&source[start..]);
    let mut braces = code.match_indices('}').map(|(at, _)| at);
    let len = braces.find(|&at| source::nesting(&code[..=at]) == 0)?;
    let (brace, balanced) = (start + len, source::nesting(&code) == 0);
    lines.iter().position(|line| balanced && line.at == brace && line.text == "}")
}

/// Widens `block` by the conflicts that reach into it, unless they hold other code too.
fn with_its_conflicts(
    lines: &[Line],
    block: RangeInclusive<usize>,
) -> Option<RangeInclusive<usize>> {
    let (mut wide, mut opened) = (block.clone(), None);
    for (at, line) in lines.iter().enumerate() {
        match (line.kind, opened) {
            (Kind::Opens, None) => opened = Some(at),
            (Kind::Closes, Some(open)) => {
                if open <= *block.end() && *block.start() <= at {
                    wide = open.min(*wide.start())..=at.max(*wide.end());
                }
                opened = None;
            }
            _ => {}
        }
    }
    wide.clone().all(|at| block.contains(&at) || lines[at].kind != Kind::Code).then_some(wide)
}
