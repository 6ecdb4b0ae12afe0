//! Printing, and showing progress.

use std::io::{self, IsTerminal, Write};

/// `println!` that shrugs off a closed pipe, so that the exit code still tells the verdict.
macro_rules! say {
    ($($text:tt)*) => {{
        use std::io::Write;
        let _ = writeln!(std::io::stdout(), $($text)*);
    }};
}
pub(crate) use say;

/// A line of progress on a terminal's stderr. Dropping the value wipes the line.
pub struct Progress {
    shown: usize,
}

impl Progress {
    pub fn new() -> Progress {
        Progress { shown: 0 }
    }

    pub fn show(&mut self, line: &str) {
        if io::stderr().is_terminal() {
            let padded = format!("\r{line:width$}\r", width = self.shown);
            let _ = io::stderr().write_all(padded.as_bytes());
            self.shown = line.len();
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.show("");
    }
}

pub fn warn(doubts: impl IntoIterator<Item = String>) {
    doubts.into_iter().for_each(|doubt| say!("warning: {doubt}"));
}

/// Prints each warning that it is called with, after the name of its `problem`.
pub fn warn_about(problem: &str) -> impl FnMut(String) + '_ {
    move |warning| warn([format!("{problem}: {warning}")])
}

/// `eprintln!` that shrugs off a closed pipe.
pub fn complain(text: &str) {
    let _ = writeln!(io::stderr(), "{text}");
}
