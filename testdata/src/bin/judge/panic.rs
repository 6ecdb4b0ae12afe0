//! Finding a Rust program's panic in what it wrote to stderr.

use testdata::text;

/// The most lines of a message that are kept. That of `assert_eq!` has three.
const LINES: usize = 4;

/// Its parts are fit to show.
pub struct Panic {
    /// Such as `panicked at main.rs:7:18`.
    pub place: String,
    pub message: Vec<String>,
    /// How much of stderr comes before it.
    pub at: usize,
    /// The innermost line of a `main.rs` in its backtrace, if it has one that names lines.
    pub traced_line: Option<usize>,
}

impl Panic {
    /// The first one, which is the cause of any others.
    pub fn find(stderr: &[u8]) -> Option<Panic> {
        let find =
            |text: &[u8], wanted: &[u8]| text.windows(wanted.len()).position(|it| it == wanted);
        let verb = find(stderr, b" panicked at ")?;
        let at = stderr[..verb].windows(8).rposition(|it| it == b"thread '")?;
        let report = String::from_utf8_lossy(&stderr[verb + 1..]);
        let traced_line = traced_line(&report);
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
        let place = format!("panicked at {}", text::name(place.lines().next()?));
        let message = message.trim_end().lines().take(LINES).map(|line| text::tame(line, 300));
        Some(Panic { place, message: message.collect(), at, traced_line })
    }
}

/// A frame's place is a line such as `at ./main.rs:8:17`. Line 0 stands for "unknown".
fn traced_line(report: &str) -> Option<usize> {
    let mut places = report.lines().filter_map(|line| line.trim_start().strip_prefix("at "));
    let (_, numbers) = places.find_map(|place| place.rsplit_once("main.rs:"))?;
    numbers.split(':').next()?.parse().ok().filter(|&line| line > 0)
}
