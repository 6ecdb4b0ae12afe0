//! Reading inputs and answers token by token, with a message for whatever is amiss.

use crate::text::{line_of, quote};
use std::cell::Cell;
use std::fmt::{self, Display};
use std::ops::RangeInclusive;

/// Why some text was not accepted.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// The text has the right form, and a wrong value.
    Wrong(String),
    /// The text ends early, goes on too long, or has a token of the wrong kind.
    Malformed(String),
    /// An answer could not be judged, because its input does not meet the statement.
    BadInput(String),
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (Fault::Wrong(why) | Fault::Malformed(why) | Fault::BadInput(why)) = self;
        f.write_str(why)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Spacing {
    Exact,
    Loose,
}

/// A place in some text.
pub struct Scanner<'a> {
    text: &'a [u8],
    at: usize,
    spacing: Spacing,
    /// The line that the latest fault named.
    named_line: Cell<Option<usize>>,
}

impl<'a> Scanner<'a> {
    /// White space must be just what [`space`](Self::space) and [`line_end`](Self::line_end) ask.
    pub fn exact(text: &'a [u8]) -> Self {
        Scanner { text, at: 0, spacing: Spacing::Exact, named_line: Cell::new(None) }
    }

    /// Any white space will do between tokens.
    pub fn loose(text: &'a [u8]) -> Self {
        Scanner { text, at: 0, spacing: Spacing::Loose, named_line: Cell::new(None) }
    }

    /// Calls `read`, which must use up the text.
    pub fn read_all<T>(
        mut self,
        read: impl FnOnce(&mut Self) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        self.read_to_the_end(read)
    }

    /// The line that the fault of [`read_all`](Self::read_all) names, if it has one that does.
    pub(crate) fn faulty_line<T>(
        mut self,
        read: impl FnOnce(&mut Self) -> Result<T, Fault>,
    ) -> Option<usize> {
        self.read_to_the_end(read).err().and(self.named_line.get())
    }

    fn read_to_the_end<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let value = read(self)?;
        self.peek();
        if self.at < self.text.len() {
            return Err(Fault::Malformed(self.complaint("the end of the file")));
        }
        Ok(value)
    }

    /// The next token, which is empty if there is none.
    pub fn peek(&mut self) -> &'a [u8] {
        self.rest().split(u8::is_ascii_whitespace).next().unwrap_or_default()
    }

    /// Takes a token that `parse` knows. `what` names it in a message.
    pub fn token<T>(
        &mut self,
        what: impl Display,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, Fault> {
        let token = self.peek();
        let text = std::str::from_utf8(token).ok().filter(|text| !text.is_empty());
        let value = text.and_then(parse).ok_or_else(|| Fault::Malformed(self.complaint(what)))?;
        self.at += token.len();
        Ok(value)
    }

    /// Takes a token that is one of `words`, as that word's `Display` spells it.
    pub fn one_of<T: Copy + Display>(&mut self, words: &[T]) -> Result<T, Fault> {
        let (token, names) = (self.peek(), words.iter().map(T::to_string).collect::<Vec<_>>());
        self.pick(token, &names).map(|index| words[index])
    }

    /// Takes an item of an input, and tells which of `names` it has. If each of those is one
    /// letter, items need no white space between them.
    pub fn item(&mut self, names: &[String]) -> Result<usize, Fault> {
        let token = match names.iter().all(|name| name.len() == 1) {
            true => self.rest().get(..1).unwrap_or_default(),
            false => self.peek(),
        };
        self.pick(token, names)
    }

    /// Takes an integer in `range`, with no plus sign and no leading zero.
    pub fn integer<T>(&mut self, what: impl Display, range: RangeInclusive<T>) -> Result<T, Fault>
    where
        T: std::str::FromStr + PartialOrd + Display,
    {
        let within = |text: &str| text.parse().ok().filter(|n| range.contains(n));
        self.numeral(format_args!("{what} ({} to {})", range.start(), range.end()), within)
    }

    pub fn space(&mut self) -> Result<(), Fault> {
        self.separator(b' ', "one space")
    }

    pub fn line_end(&mut self) -> Result<(), Fault> {
        self.separator(b'\n', "a line end (LF)")
    }

    /// A wrong value on the line of the token that was last taken.
    pub fn wrong(&self, why: impl Display) -> Fault {
        Fault::Wrong(format!("line {}: {why}", self.name_the_line()))
    }

    /// As `token`, but a plain integer that `parse` refuses is wrong, and not malformed.
    fn numeral<T>(
        &mut self,
        what: impl Display,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, Fault> {
        let token = self.peek();
        let digits = token.strip_prefix(b"-").unwrap_or(token);
        let nonzero = matches!(digits, [b'1'..=b'9', ..]) && digits.iter().all(u8::is_ascii_digit);
        if !nonzero && token != b"0" {
            return Err(Fault::Malformed(self.complaint(what)));
        }
        self.token(what, parse).map_err(|fault| Fault::Wrong(fault.to_string()))
    }

    fn pick(&mut self, token: &[u8], names: &[String]) -> Result<usize, Fault> {
        let Some(index) = names.iter().position(|name| name.as_bytes() == token) else {
            let list =
                format!("{}{}", if names.len() > 1 { "one of " } else { "" }, names.join(" "));
            return Err(Fault::Malformed(self.complaint(list)));
        };
        self.at += token.len();
        Ok(index)
    }

    /// The text from where the next token should start.
    fn rest(&mut self) -> &'a [u8] {
        if self.spacing == Spacing::Loose {
            self.at = self.text.len() - self.text[self.at..].trim_ascii_start().len();
        }
        &self.text[self.at..]
    }

    fn separator(&mut self, byte: u8, what: &str) -> Result<(), Fault> {
        if self.spacing == Spacing::Exact {
            if self.text.get(self.at) != Some(&byte) {
                return Err(Fault::Malformed(self.complaint(what)));
            }
            self.at += 1;
        }
        Ok(())
    }

    fn complaint(&self, what: impl Display) -> String {
        let rest = &self.text[self.at..];
        let found = match rest.iter().position(u8::is_ascii_whitespace) {
            _ if rest.is_empty() => "the end of the file".to_string(),
            len => quote(&rest[..len.unwrap_or(rest.len()).max(1)]),
        };
        format!("line {}: expected {what}, found {found}", self.name_the_line())
    }

    /// The number of the current line, for a fault.
    fn name_the_line(&self) -> usize {
        let line = line_of(self.text, self.at);
        self.named_line.set(Some(line));
        line
    }
}
