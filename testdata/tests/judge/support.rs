//! Running the `judge` binary in a scratch folder.

#![cfg_attr(not(target_os = "linux"), allow(dead_code))] // Most tests need Linux.

#[path = "../../../common_io/tests/support/paths.rs"]
pub mod paths;

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;
use testdata::building::Workspace;

/// The tests have a template of their own, since the workspace's is the user's to edit. It uses none
/// of the IO, which would take most of each build.
pub const TEMPLATE: &str = "\
#[allow(unused_imports)]
use self::common_io::*;

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let values: Vec<i64> = input.split_whitespace().skip(1).flat_map(str::parse).collect();
    println!(\"{}\", values.iter().sum::<i64>());
}
";

pub fn judge_binary() -> PathBuf {
    paths::binary("judge", env!("CARGO_BIN_EXE_judge"))
}

pub struct Scratch(pub PathBuf);

/// An exit code, and stdout followed by stderr.
pub struct Said {
    code: Option<i32>,
    pub text: String,
}

impl Scratch {
    pub fn new(name: &str) -> Scratch {
        Scratch(paths::scratch(&format!("judge/{name}")))
    }

    /// A workspace of its own, with the library and copies of these problems.
    pub fn workspace(name: &str, problems: &[&str]) -> Scratch {
        let scratch = Scratch::new(name);
        let package = "[workspace.package]\nversion = \"0.1.0\"\nedition = \"2021\"\n";
        scratch.write(
            "Cargo.toml",
            format!("[workspace]\nmembers = {problems:?}\nresolver = \"2\"\n{package}"),
        );
        for part in
            ["common_io/vendor.rs", "common_io/vendor", "common_io/src"].iter().chain(problems)
        {
            paths::copy(&paths::workspace().join(part), &scratch.0.join(part));
        }
        scratch.write("common_io/template.rs", TEMPLATE);
        scratch
    }

    /// A workspace with a copy of each problem that has a jury.
    pub fn with_the_juries_problems(name: &str) -> Scratch {
        let mut crates = Workspace::find().unwrap().crates().unwrap();
        crates.retain(|member| testdata::find(&member.name).is_some());
        let folders: Vec<&str> = crates.iter().map(|it| it.folder.to_str().unwrap()).collect();
        Scratch::workspace(name, &folders)
    }

    pub fn edit(&self, name: &str, old: &str, new: &str) {
        assert!(self.read(name).contains(old), "no {old:?} in {name}");
        self.write(name, self.read(name).replacen(old, new, 1));
    }

    /// Judges a script for `sh`.
    pub fn judge_script(&self, line: &str, script: &str) -> Said {
        self.write("program", script);
        self.judge(&format!("{line} -- sh program"))
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.0.join(name).parent().unwrap()).unwrap();
        fs::write(self.0.join(name), bytes).unwrap();
    }

    /// Writes a file that can be run by its name.
    #[cfg(unix)]
    pub fn write_program(&self, name: &str, script: impl AsRef<[u8]>) {
        use std::os::unix::fs::PermissionsExt;
        self.write(name, script);
        fs::set_permissions(self.0.join(name), PermissionsExt::from_mode(0o755)).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.join(name)).unwrap()
    }

    /// `line` is split at its spaces. A `~` stands for a space inside an argument.
    ///
    /// Each time that the line does not give is an hour, so that a busy machine meets no default.
    pub fn command(&self, line: &str) -> Command {
        let mut words = line.split_whitespace().map(|word| word.replace('~', " "));
        let verb = words.next();
        let times: &[&str] = match verb.as_deref() {
            Some("run") => &["--time-limit", "--helper-time"],
            Some("stress") => &["--time-limit", "--helper-time", "--shrink-time"],
            _ => &[],
        };
        let hours = times.iter().filter(|&it| !line.contains(it)).map(|it| format!("{it}=3600s"));
        let mut judge = Command::new(judge_binary());
        judge.args(verb).args(hours).args(words).current_dir(&self.0).stdin(Stdio::null());
        judge.env("CARGO_TARGET_DIR", self.0.join("target"));
        judge
    }

    pub fn judge(&self, line: &str) -> Said {
        Said::of(&mut self.command(line))
    }

    /// With this working `folder`.
    pub fn judge_in(&self, folder: &str, line: &str) -> Said {
        Said::of(self.command(line).current_dir(self.0.join(folder)))
    }

    /// How many of the judge's scratch folders there are.
    pub fn builds(&self) -> usize {
        let entries = fs::read_dir(self.0.join("target/judge")).into_iter().flatten().flatten();
        entries.filter(|entry| entry.file_name().to_string_lossy().starts_with("build-")).count()
    }
}

impl Said {
    pub fn of(judge: &mut Command) -> Said {
        let output = judge.output().unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        Said { code: output.status.code(), text }
    }

    #[track_caller]
    pub fn is(self, code: i32, phrases: &[&str]) -> Said {
        assert_eq!(self.code, Some(code), "{}", self.text);
        for phrase in phrases {
            assert!(self.text.contains(phrase), "no {phrase:?} in:\n{}", self.text);
        }
        assert!(!self.text.contains(['\x1b', '\r']), "{:?}", self.text);
        self
    }

    /// The rest of the first line that starts with `label`.
    #[track_caller]
    pub fn after(&self, label: &str) -> &str {
        self.text.lines().find_map(|line| line.strip_prefix(label)).expect(&self.text)
    }
}

/// Waits for something that is sure to happen if all is well.
pub fn eventually(what: &str, holds: impl Fn() -> bool) {
    let held = (0..60_000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        holds()
    });
    assert!(held, "never: {what}");
}

/// Checks each row on a thread of its own, for checks that mostly wait. `check` gets the row's number.
pub fn side_by_side<T: Send>(rows: impl IntoIterator<Item = T>, check: impl Fn(usize, T) + Sync) {
    let check = &check;
    std::thread::scope(|scope| {
        for (number, row) in rows.into_iter().enumerate() {
            scope.spawn(move || check(number, row));
        }
    });
}
