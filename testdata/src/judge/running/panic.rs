//! Finding a Rust program's panic in what it wrote to stderr.

use testdata::text;

/// The most lines of a message that are kept. That of `assert_eq!` has three.
const LINES: usize = 4;

/// A panic's report, with each part escaped and shortened.
pub struct Panic {
    /// Such as `main.rs:7:18`.
    pub place: String,
    pub message: Vec<String>,
    /// How much of stderr comes before the report.
    pub at: usize,
    /// The `FILE:LINE` of each frame in the backtrace that has one, innermost first.
    frames: Vec<String>,
}

impl Panic {
    /// The first panic in `stderr`, which is the cause of any others.
    pub fn find(stderr: &[u8]) -> Option<Panic> {
        let find =
            |text: &[u8], wanted: &[u8]| text.windows(wanted.len()).position(|it| it == wanted);
        let verb = find(stderr, b" panicked at ")?;
        let at = stderr[..verb].windows(8).rposition(|it| it == b"thread '")?;
        let report = String::from_utf8_lossy(&stderr[verb + 1..]);
        let frames = report.lines().filter_map(frame).collect();
        let is_its_own = |line: &&str| {
            !["note: ", "stack backtrace:", "thread '"].iter().any(|next| line.starts_with(next))
        };
        let report = report.lines().take_while(is_its_own).collect::<Vec<_>>().join("\n");
        let rest = report.strip_prefix("panicked at ")?;
        let (place, message) = match rest.strip_prefix('\'') {
            // Before Rust 1.73, the message came first.
            Some(rest) => rest.rsplit_once("', ").map(|(message, place)| (place, message))?,
            None => rest.split_once(":\n").unwrap_or((rest, "")),
        };
        let place = text::name(place.lines().next()?);
        let message = message.trim_end().lines().take(LINES).map(|line| text::tame(line, 300));
        Some(Panic { place, message: message.collect(), at, frames })
    }

    /// The panic's own place if that is `wanted`, or else that of the first such caller.
    pub fn innermost(&self, wanted: impl Fn(&str) -> bool) -> Option<&str> {
        [&self.place].into_iter().chain(&self.frames).map(String::as_str).find(|it| wanted(it))
    }
}

/// A frame's place is a line such as `at ./main.rs:8:17` or, with MSVC, `at C:\a\main.rs:8`. Line 0
/// stands for "unknown".
fn frame(line: &str) -> Option<String> {
    let (rest, last) = split_number(line.trim_start().strip_prefix("at ")?)?;
    let (file, number) = split_number(rest).unwrap_or((rest, last));
    (number > 0).then(|| text::name(format!("{file}:{number}")))
}

/// The text before a closing `:NUMBER`, and that number.
fn split_number(text: &str) -> Option<(&str, usize)> {
    let (rest, digits) = text.rsplit_once(':')?;
    Some((rest, digits.parse().ok()?))
}
