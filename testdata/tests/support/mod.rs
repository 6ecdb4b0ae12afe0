//! Running the `judge` binary in a scratch folder.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub struct Scratch(pub PathBuf);

/// An exit code, and stdout followed by stderr.
pub struct Said {
    code: Option<i32>,
    pub text: String,
}

impl Scratch {
    pub fn new(name: &str) -> Scratch {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("judge").join(name);
        let _ = fs::remove_dir_all(&folder);
        fs::create_dir_all(&folder).unwrap();
        Scratch(folder)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.0.join(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.join(name)).unwrap()
    }

    /// `line` is split at its spaces.
    pub fn command(&self, line: &str) -> Command {
        let mut judge = Command::new(env!("CARGO_BIN_EXE_judge"));
        judge.args(line.split_whitespace()).current_dir(&self.0).stdin(Stdio::null());
        judge.env("CARGO_TARGET_DIR", self.0.join("target"));
        judge
    }

    pub fn judge(&self, line: &str) -> Said {
        let output = self.command(line).output().unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        Said { code: output.status.code(), text }
    }
}

impl Said {
    #[track_caller]
    pub fn is(self, code: i32, phrases: &[&str]) -> Said {
        assert_eq!(self.code, Some(code), "{}", self.text);
        for phrase in phrases {
            assert!(self.text.contains(phrase), "no {phrase:?} in:\n{}", self.text);
        }
        assert!(!self.text.contains(['\x1b', '\r']), "{:?}", self.text);
        self
    }
}
