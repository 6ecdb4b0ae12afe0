//! Holding an output against the one right answer, token by token.

use crate::text::{decode, is_space, line_of, quote};
use crate::Fault;

/// A token, which is empty past the end of its file.
struct Token<'a> {
    text: &'a [u8],
    at: usize,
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
    let (answer, output) = (decode(answer), decode(output));
    let (mut expected, mut found) = (Token { text: b"", at: 0 }, Token { text: b"", at: 0 });
    loop {
        (expected, found) = (expected.next_in(&answer), found.next_in(&output));
        let near =
            || error(expected.text, found.text).zip(tolerance).is_some_and(|(by, most)| by <= most);
        if expected.text != found.text && !near() {
            let difference = difference(expected.text, found.text, tolerance);
            return Err(Fault::Wrong(format!("line {}: {difference}", line_of(&output, found.at))));
        }
        if expected.text.is_empty() {
            return Ok(());
        }
    }
}

impl Token<'_> {
    fn next_in<'a>(&self, file: &'a [u8]) -> Token<'a> {
        let end = self.at + self.text.len();
        let at = end + file[end..].iter().take_while(|&&byte| is_space(byte)).count();
        Token { text: file[at..].split(|&byte| is_space(byte)).next().unwrap_or_default(), at }
    }
}

/// The absolute or the relative error, whichever is less, if both are finite numbers.
fn error(expected: &[u8], found: &[u8]) -> Option<f64> {
    let number =
        |token| std::str::from_utf8(token).ok()?.parse().ok().filter(|x: &f64| x.is_finite());
    let (expected, found) = (number(expected)?, number(found)?);
    Some((expected - found).abs() / expected.abs().max(1.0))
}

fn difference(expected: &[u8], found: &[u8], tolerance: Option<f64>) -> String {
    /// An error up to this is put down to a float's last digits.
    const ROUNDING: f64 = 0.011;
    /// How much is shown of what two long tokens have in common.
    const CONTEXT: usize = 20;
    let same = expected.iter().zip(found).take_while(|(a, b)| a == b).count();
    let skipped = same.saturating_sub(CONTEXT);
    let show = |token: &[u8]| match token {
        [] => "the end of the output".to_string(),
        _ => format!("{}{}", if skipped > 0 { "..." } else { "" }, quote(&token[skipped..])),
    };
    let place =
        if skipped > 0 { format!(" (byte {} of the token)", same + 1) } else { String::new() };
    let lower = |token| String::from_utf8_lossy(token).to_lowercase();
    let is_float = [expected, found].concat().iter().any(|byte| b".eE".contains(byte));
    let hint = match (error(expected, found), tolerance) {
        (Some(by), Some(_)) => format!("; the error is {by:.1e}, which is over --tolerance"),
        (Some(by), None) if is_float && by <= ROUNDING => {
            "; only the last digits differ, which --tolerance can allow".into()
        }
        _ if lower(expected) == lower(found) && !lower(found).contains('\u{fffd}') => {
            "; only the letter case differs".into()
        }
        _ => String::new(),
    };
    format!("expected {}, found {}{place}{hint}", show(expected), show(found))
}
