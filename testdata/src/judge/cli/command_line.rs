//! The words, options and command on a command line, before they have a meaning.

use super::error::{misuse, quote, Error};
use super::request::MEGABYTE;
use std::ffi::{OsStr, OsString};
use std::time::Duration;

/// The options that take no value.
const SWITCHES: [&str; 2] = ["--ignore-case", "--linked"];

struct Flag {
    name: String,
    value: Option<OsString>,
}

/// What follows the verb. Each part is taken out as it is understood, so what is left is a mistake.
#[derive(Default)]
pub struct CommandLine {
    pub words: Vec<OsString>,
    options: Vec<Flag>,
    pub command: Option<Vec<OsString>>,
}

impl CommandLine {
    pub fn split(arguments: &[OsString]) -> Result<CommandLine, Error> {
        let mut line = CommandLine::default();
        let mut arguments = arguments.iter().cloned().peekable();
        while let Some(word) = arguments.next() {
            match word.to_str() {
                Some("--") => line.command = Some(arguments.by_ref().collect()),
                Some(option) if option.starts_with("--") => {
                    let (name, value) = match option.split_once('=') {
                        Some((name, value)) => (name, Some(value.into())),
                        None if SWITCHES.contains(&option) => (option, Some("".into())),
                        None => (option, arguments.next_if(|next| next != "--")),
                    };
                    if line.options.iter().any(|earlier| earlier.name == name) {
                        return Err(misuse(&format!("{} is given twice", quote(name.as_ref()))));
                    }
                    line.options.push(Flag { name: name.into(), value });
                }
                _ => line.words.push(word),
            }
        }
        Ok(line)
    }

    pub fn take<T>(
        &mut self,
        name: &str,
        wanted: &str,
        parse: impl Fn(&OsStr) -> Option<T>,
    ) -> Result<Option<T>, Error> {
        let Some(at) = self.options.iter().position(|option| option.name == name) else {
            return Ok(None);
        };
        let value = self.options.remove(at).value;
        value.as_deref().and_then(parse).map(Some).ok_or_else(|| {
            let found = value.as_deref().map_or("nothing".into(), quote);
            misuse(&format!("{name} takes {wanted}, found {found}"))
        })
    }

    pub fn switch(&mut self, name: &str) -> Result<bool, Error> {
        Ok(self.take(name, "no value", |value| value.is_empty().then_some(()))?.is_some())
    }

    pub fn seconds(&mut self, name: &str) -> Result<Option<Duration>, Error> {
        let seconds = self.take(name, "seconds, such as 2 or 0.5", |text| amount(text, "s"))?;
        Ok(seconds.map(Duration::from_secs_f64))
    }

    /// An option that is typed in megabytes, as a count of bytes.
    pub fn megabytes(&mut self, name: &str) -> Result<Option<u64>, Error> {
        let megabytes = self.take(name, "megabytes, such as 256", |text| amount(text, "mb"))?;
        Ok(megabytes.map(|megabytes| (megabytes * MEGABYTE as f64) as u64))
    }

    /// An option's value, if that is a number with no unit. The option is not taken out.
    pub fn bare_number(&self, name: &str) -> Option<f64> {
        let option = self.options.iter().find(|option| option.name == name)?;
        option.value.as_ref()?.to_str()?.parse().ok()
    }

    /// A command that is given as one argument.
    pub fn words_of(&mut self, name: &str) -> Result<Option<Vec<OsString>>, Error> {
        self.take(name, "a command with its quotes closed, such as 'python3 a.py'", split_words)
    }

    /// Fails if anything was not understood.
    pub fn finish(self, verb: &OsStr) -> Result<(), Error> {
        match (self.options.first(), self.command) {
            (Some(option), _) => Err(misuse(&format!(
                "{} has no option {}",
                quote(verb),
                quote(option.name.as_ref())
            ))),
            (None, Some(_)) => Err(misuse(&format!("{} runs no command", quote(verb)))),
            (None, None) => Ok(()),
        }
    }
}

/// Splits at white space that is outside single or double quotes. A backslash is an ordinary
/// character, as Windows' paths need.
fn split_words(text: &OsStr) -> Option<Vec<OsString>> {
    let (mut words, mut word, mut open) = (Vec::new(), None::<String>, None);
    for c in text.to_str()?.chars().chain([' ']) {
        match (open, c) {
            (None, '"' | '\'') => {
                open = Some(c);
                word.get_or_insert_default();
            }
            (None, _) if c.is_whitespace() => words.extend(word.take().map(OsString::from)),
            (Some(mark), _) if c == mark => open = None,
            _ => word.get_or_insert_default().push(c),
        }
    }
    (open.is_none() && !words.is_empty()).then_some(words)
}

/// A positive number of sane size, which may have its `unit` after it.
fn amount(text: &OsStr, unit: &str) -> Option<f64> {
    let text = text.to_str()?.to_ascii_lowercase();
    let number = text.strip_suffix(unit).unwrap_or(&text).parse().ok()?;
    (0.001..=1e9).contains(&number).then_some(number)
}
