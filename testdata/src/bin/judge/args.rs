//! The command line.

use crate::record::{Limits, MEGABYTE};
use crate::stress::Plan;
use crate::trial::{Entry, Source};
use crate::Trouble;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::time::Duration;
use testdata::submission::Compiler;
use testdata::{text, Jury};

pub enum Request {
    Help,
    Run { juries: Vec<&'static dyn Jury>, entry: Entry },
    Stress { jury: &'static dyn Jury, entry: Entry, plan: Plan },
    Check { jury: &'static dyn Jury, input: PathBuf, output: PathBuf },
    Validate { jury: &'static dyn Jury, input: Option<PathBuf> },
    Cases { jury: &'static dyn Jury, folder: PathBuf },
}

pub fn parse(arguments: &[OsString]) -> Result<Request, Trouble> {
    let mut own = arguments.iter().take_while(|&word| word != "--");
    if own.any(|word| word == "--help" || word == "-h") {
        return Ok(Request::Help);
    }
    let Some((verb, rest)) = arguments.split_first() else {
        return Err(misuse("expected run, stress, check, validate or cases"));
    };
    let mut line = Line::split(rest)?;
    let words = std::mem::take(&mut line.words);
    let request = match (verb.to_str().unwrap_or_default(), &words[..]) {
        ("help", _) => Request::Help,
        ("run", []) if line.command.is_none() => {
            Request::Run { juries: testdata::ALL.to_vec(), entry: line.entry()? }
        }
        ("run", [name]) => Request::Run { juries: vec![jury(name)?], entry: line.entry()? },
        ("stress", [name]) => {
            Request::Stress { jury: jury(name)?, entry: line.entry()?, plan: line.plan()? }
        }
        ("check", [name, input, output] | [name, input, output, _]) => {
            Request::Check { jury: jury(name)?, input: input.into(), output: output.into() }
        }
        ("validate", [name]) => Request::Validate { jury: jury(name)?, input: None },
        ("validate", [name, input]) => {
            Request::Validate { jury: jury(name)?, input: (input != "-").then(|| input.into()) }
        }
        ("cases", [name, folder]) => Request::Cases { jury: jury(name)?, folder: folder.into() },
        ("run" | "stress", []) => return Err(misuse(&format!("name one of {}", known_problems()))),
        ("run" | "stress", _) => {
            return Err(misuse("expected one PROBLEM; put -- before a command"))
        }
        ("check", _) => return Err(misuse("expected check PROBLEM INPUT OUTPUT [ANSWER]")),
        ("validate", _) => return Err(misuse("expected validate PROBLEM [INPUT]")),
        ("cases", _) => return Err(misuse("expected cases PROBLEM DIR")),
        _ => {
            let known = "the commands are run, stress, check, validate and cases";
            return Err(misuse(&format!("unknown command {}; {known}", quote(verb))));
        }
    };
    match (line.options.first(), line.command) {
        (Some(option), _) => {
            Err(misuse(&format!("{} has no option {}", quote(verb), quote(option.name.as_ref()))))
        }
        (None, Some(_)) => Err(misuse(&format!("{} runs no command", quote(verb)))),
        (None, None) => Ok(request),
    }
}

pub fn known_problems() -> String {
    testdata::ALL.iter().map(|jury| jury.name()).collect::<Vec<_>>().join(", ")
}

fn jury(name: &OsStr) -> Result<&'static dyn Jury, Trouble> {
    // Completing the folder's name in a shell leaves a slash.
    testdata::find(name.to_string_lossy().trim_end_matches(['/', '\\'])).ok_or_else(|| {
        Trouble(format!("unknown problem {}; the problems are {}", quote(name), known_problems()))
    })
}

fn misuse(why: &str) -> Trouble {
    Trouble(format!("{why} (see `cargo judge --help`)"))
}

fn quote(word: &OsStr) -> String {
    text::quote(word.as_encoded_bytes())
}

struct Flag {
    name: String,
    value: Option<OsString>,
}

/// What follows the verb. Each part is taken out as it is understood, so what is left is a mistake.
#[derive(Default)]
struct Line {
    words: Vec<OsString>,
    options: Vec<Flag>,
    command: Option<Vec<OsString>>,
}

impl Line {
    fn split(arguments: &[OsString]) -> Result<Line, Trouble> {
        let mut line = Line::default();
        let mut arguments = arguments.iter().cloned().peekable();
        while let Some(word) = arguments.next() {
            match word.to_str() {
                Some("--") => line.command = Some(arguments.by_ref().collect()),
                Some(option) if option.starts_with("--") => {
                    let (name, value) = match option.split_once('=') {
                        Some((name, value)) => (name, Some(value.into())),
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

    fn take<T>(
        &mut self,
        name: &str,
        wanted: &str,
        parse: impl Fn(&OsStr) -> Option<T>,
    ) -> Result<Option<T>, Trouble> {
        let Some(at) = self.options.iter().position(|option| option.name == name) else {
            return Ok(None);
        };
        let value = self.options.remove(at).value;
        value.as_deref().and_then(parse).map(Some).ok_or_else(|| {
            let found = value.as_deref().map_or("nothing".into(), quote);
            misuse(&format!("{name} takes {wanted}, found {found}"))
        })
    }

    fn seconds(&mut self, name: &str) -> Result<Option<Duration>, Trouble> {
        let seconds = self.take(name, "seconds, such as 2 or 0.5", |text| amount(text, "s"))?;
        Ok(seconds.map(Duration::from_secs_f64))
    }

    fn entry(&mut self) -> Result<Entry, Trouble> {
        let megabytes =
            self.take("--memory-limit", "megabytes, such as 256", |text| amount(text, "mb"))?;
        let limits = Limits {
            time: self.seconds("--time-limit")?.unwrap_or(Duration::from_secs(1)),
            memory: (megabytes.unwrap_or(64.0) * MEGABYTE as f64) as u64,
        };
        let rustc = self.take("--rustc", "a path", |path| Some(PathBuf::from(path)))?;
        let edition = self.take("--edition", "2015, 2018, 2021 or 2024", |year| {
            ["2015", "2018", "2021", "2024"].into_iter().find(|&known| year == known)
        })?;
        let source = match self.command.take() {
            Some(command) if command.is_empty() => {
                return Err(misuse("expected a command after --"))
            }
            Some(_) if rustc.is_some() || edition.is_some() => {
                return Err(misuse("--rustc and --edition are for main.rs, not for a command"));
            }
            Some(command) => Source::Command(command),
            None => {
                let mut compiler = Compiler::with_flags(&["-O"]);
                compiler.flags.extend(edition.map(|year| format!("--edition={year}").into()));
                compiler.rustc = rustc.unwrap_or(compiler.rustc);
                Source::MainRs(compiler)
            }
        };
        Ok(Entry { source, limits })
    }

    fn plan(&mut self) -> Result<Plan, Trouble> {
        let whole = |text: &OsStr| text.to_str()?.parse::<u64>().ok();
        let rounds =
            self.take("--rounds", "a count above 0", |text| whole(text).filter(|&n| n > 0))?;
        Ok(Plan {
            seed: self.take("--seed", "a whole number", whole)?,
            rounds: rounds.unwrap_or(300),
            shrink_time: self.seconds("--shrink-time")?.unwrap_or(Duration::from_secs(60)),
        })
    }
}

/// A positive number of sane size, which may have its `unit` after it.
fn amount(text: &OsStr, unit: &str) -> Option<f64> {
    let text = text.to_str()?.to_ascii_lowercase();
    let number = text.strip_suffix(unit).unwrap_or(&text).parse().ok()?;
    (0.001..=1e9).contains(&number).then_some(number)
}
