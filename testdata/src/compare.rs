//! Holding an output against the one right answer, token by token.

use crate::text::{is_space, line_of, quote};
use crate::tolerance::{Measure, Tolerance};
use crate::Fault;

/// A token, which is empty past the end of its file.
struct Token<'a> {
    text: &'a [u8],
    at: usize,
}

/// How an output may differ from the answer, beside its spacing.
#[derive(Clone, Default, PartialEq)]
pub struct Leeway {
    /// A number passes if any of these allows it.
    pub tolerances: Vec<Tolerance>,
    /// Folds only ASCII letters, as Kattis does.
    pub ignore_case: bool,
}

/// Names the first difference. With a `tolerance`, a number may be off by that much, or by that
/// part of the answer's.
///
/// ```
/// use testdata::compare::tokens;
///
/// assert_eq!(tokens(b"1 0.5", b"1\r\n0.5001\r\n", Some(0.001)), Ok(()));
/// let fault = tokens(b"1 2", b"1\n3\n", None).unwrap_err();
/// assert_eq!(fault.to_string(), r#"line 2: expected "2", found "3""#);
/// ```
pub fn tokens(answer: &[u8], output: &[u8], tolerance: Option<f64>) -> Result<(), Fault> {
    let tolerance = tolerance.map(|most| Tolerance { measure: Measure::Either, most });
    tokens_within(
        answer,
        output,
        &Leeway { tolerances: Vec::from_iter(tolerance), ignore_case: false },
    )
}

/// Like [`tokens`], with any `leeway`.
pub fn tokens_within(answer: &[u8], output: &[u8], leeway: &Leeway) -> Result<(), Fault> {
    let Some([expected, found]) = first_unlike(answer, output, leeway) else { return Ok(()) };
    let difference = difference(expected.text, found.text, &leeway.tolerances);
    Err(Fault::Wrong(format!("line {}: {difference}", line_of(output, found.at))))
}

/// A byte of the answer and one of the output.
#[derive(Clone, Copy)]
pub struct Spot {
    pub answer: usize,
    pub output: usize,
}

/// Where the two first differ.
pub fn spot(answer: &[u8], output: &[u8], leeway: &Leeway) -> Option<Spot> {
    let [expected, found] = first_unlike(answer, output, leeway)?;
    let same = common_len(expected.text, found.text);
    Some(Spot { answer: expected.at + same, output: found.at + same })
}

/// For an output whose tokens are right: the line on which its spacing first leaves the answer's.
/// The kind of line end, spaces at the end of a line and blank lines at the end do not count.
///
/// ```
/// use testdata::compare::first_unlike_line;
///
/// assert_eq!(first_unlike_line(b"0\n1 2\n3 4\n", b"0\n1 2 3 4\n"), Some(2));
/// assert_eq!(first_unlike_line(b"1 2\n3 4\n\n", b"1 2 \r\n3 4"), None);
/// ```
pub fn first_unlike_line(answer: &[u8], output: &[u8]) -> Option<usize> {
    if answer == output {
        return None;
    }
    let (mut expected, mut found) = (Token { text: b"", at: 0 }, Token { text: b"", at: 0 });
    loop {
        let (answer_from, output_from) = (expected.end(), found.end());
        (expected, found) = (expected.next_in(answer), found.next_in(output));
        if expected.text.is_empty() {
            return None;
        }
        if Gap::of(&answer[answer_from..expected.at]) != Gap::of(&output[output_from..found.at]) {
            return Some(line_of(output, output_from));
        }
    }
}

/// What counts of the white space before a token.
#[derive(PartialEq)]
struct Gap<'a> {
    lines: usize,
    /// After the last line end.
    spaces: &'a [u8],
}

impl Gap<'_> {
    fn of(blanks: &[u8]) -> Gap<'_> {
        let spaces = blanks.rsplit(|byte| b"\r\n".contains(byte)).next().unwrap_or_default();
        Gap { lines: line_of(blanks, blanks.len()), spaces }
    }
}

fn first_unlike<'a>(answer: &'a [u8], output: &'a [u8], leeway: &Leeway) -> Option<[Token<'a>; 2]> {
    let (mut expected, mut found) = (Token { text: b"", at: 0 }, Token { text: b"", at: 0 });
    loop {
        (expected, found) = (expected.next_in(answer), found.next_in(output));
        if expected.text != found.text && !leeway.allows(expected.text, found.text) {
            return Some([expected, found]);
        }
        if expected.text.is_empty() {
            return None;
        }
    }
}

fn common_len(expected: &[u8], found: &[u8]) -> usize {
    expected.iter().zip(found).take_while(|(a, b)| a == b).count()
}

impl Leeway {
    fn allows(&self, expected: &[u8], found: &[u8]) -> bool {
        self.tolerances.iter().any(|tolerance| tolerance.allows(expected, found))
            || (self.ignore_case && expected.eq_ignore_ascii_case(found))
    }
}

impl Token<'_> {
    fn end(&self) -> usize {
        self.at + self.text.len()
    }

    fn next_in<'a>(&self, file: &'a [u8]) -> Token<'a> {
        let end = self.end();
        let at = end + file[end..].iter().take_while(|&&byte| is_space(byte)).count();
        Token { text: file[at..].split(|&byte| is_space(byte)).next().unwrap_or_default(), at }
    }
}

fn difference(expected: &[u8], found: &[u8], tolerances: &[Tolerance]) -> String {
    /// How much is shown of what two long tokens have in common.
    const CONTEXT: usize = 20;
    let same = common_len(expected, found);
    let skipped = same.saturating_sub(CONTEXT);
    let show = |token: &[u8]| match token {
        [] => "the end of the output".to_string(),
        _ => format!("{}{}", if skipped > 0 { "..." } else { "" }, quote(&token[skipped..])),
    };
    let place =
        if skipped > 0 { format!(" (byte {} of the token)", same + 1) } else { String::new() };
    let hint = hint(expected, found, tolerances);
    format!("expected {}, found {}{place}{hint}", show(expected), show(found))
}

/// How far apart two tokens are, or which option would let them pass.
fn hint(expected: &[u8], found: &[u8], tolerances: &[Tolerance]) -> String {
    /// An error up to this is put down to a float's last digits.
    const ROUNDING: f64 = 0.011;
    let excess = |&Tolerance { measure, most }: &Tolerance| {
        let by = measure.error(expected, found)?;
        // Near the tolerance, a rounded error could look like no more than that.
        let decimals = if by > 1.1 * most { 1 } else { 6 };
        Some(format!("{by:.decimals$e}, which is over {}", measure.flag()))
    };
    let excesses: Vec<String> = tolerances.iter().filter_map(excess).collect();
    let is_float = [expected, found].concat().iter().any(|byte| b".eE".contains(byte));
    if !excesses.is_empty() {
        format!("; the error is {}", excesses.join(", or "))
    } else if is_float && Measure::Either.error(expected, found).is_some_and(|by| by <= ROUNDING) {
        "; the numbers are close: if the statement allows an error, give the kind that it names, \
         --absolute-tolerance, --relative-tolerance or both"
            .into()
    } else if expected.eq_ignore_ascii_case(found) {
        "; only the letter case differs, which --ignore-case allows".into()
    } else {
        String::new()
    }
}
