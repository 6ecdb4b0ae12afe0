//! Which problem is meant.

use super::context::Context;
use super::crates;
use crate::cli::{misuse, quote, Error};
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use testdata::building::Crate;
use testdata::{text, Jury, Limits};

/// How many problems a message names.
const MOST_LISTED: usize = 20;

/// A problem to judge. It has a jury, a crate, both or, for a bare command, neither.
pub struct Task<'a> {
    pub context: &'a Context,
    pub name: String,
    pub jury: Option<&'static dyn Jury>,
}

impl<'a> Task<'a> {
    pub fn of(context: &'a Context, jury: &'static dyn Jury) -> Task<'a> {
        Task { context, name: jury.name().into(), jury: Some(jury) }
    }

    pub fn unnamed(context: &'a Context) -> Task<'a> {
        Task { context, name: "command".into(), jury: None }
    }

    pub fn of_crate(context: &'a Context, member: &Crate) -> Task<'a> {
        Task { context, name: member.name.clone(), jury: testdata::find(&member.name) }
    }

    /// The crate that `word` means or, if it singles out none, the jury that it names.
    pub fn named(context: &'a Context, word: &OsStr) -> Result<Task<'a>, Error> {
        match (find_crate(context, word), testdata::find(&without_slash(word))) {
            (Ok(member), _) => Ok(Task::of_crate(context, member)),
            (Err(_), Some(jury)) => Ok(Task::of(context, jury)),
            (Err(error), None) => Err(error),
        }
    }

    /// For judging a command or a file, and not a crate's code: a jury's name means that jury from
    /// any folder, and needs no Cargo.
    pub fn named_jury_first(context: &'a Context, word: &OsStr) -> Result<Task<'a>, Error> {
        match word.to_str().and_then(testdata::find) {
            Some(jury) => Ok(Task::of(context, jury)),
            None => Task::named(context, word),
        }
    }

    pub fn member(&self) -> Result<&'a Crate, Error> {
        let member = self.context.crates()?.iter().find(|member| member.name == self.name);
        member.ok_or_else(|| Error(format!("the workspace has no crate {}", self.name)))
    }

    pub fn limits(&self) -> Limits {
        self.jury.map_or(Limits::UNKNOWN, Jury::limits)
    }

    /// Where the user keeps the problem's cases, if there is a workspace: under `testdata`, at the
    /// crate's path. If nothing is there, a jury's problem may have them under its bare name.
    pub fn case_folder(&self) -> Option<PathBuf> {
        let testdata = self.context.workspace().ok()?.root.join("testdata");
        let by_name = testdata.join(&self.name);
        let by_path = self.member().map_or(by_name.clone(), |member| testdata.join(&member.folder));
        let is_used = |folder: &Path| fs::read_dir(folder).is_ok_and(|mut it| it.next().is_some());
        let is_by_name = self.jury.is_some() && !is_used(&by_path) && is_used(&by_name);
        Some(if is_by_name { by_name } else { by_path })
    }

    /// Where the judge saves the problem's failures.
    pub fn save_folder(&self) -> PathBuf {
        self.context.work_folder.join(&self.name)
    }
}

/// The jury of the problem `word`, for the commands that need one.
pub fn jury(context: &Context, word: &OsStr) -> Result<&'static dyn Jury, Error> {
    let jury = Task::named_jury_first(context, word)?.jury;
    jury.ok_or_else(|| {
        Error(format!("{} has no jury module, which this command needs", quote(word)))
    })
}

/// The error for a command line with no problem, where one `option` and a command would do too.
pub fn none_named(context: &Context, option: &str) -> Error {
    misuse(&format!("name one of {}; or give {option} and a command", known_problems(context)))
}

/// The juries' problems, and then the workspace's other crates.
pub fn known_problems(context: &Context) -> String {
    let crates = context.crates().unwrap_or_default();
    let others =
        crates.iter().map(|member| &*member.name).filter(|it| testdata::find(it).is_none());
    let names: Vec<&str> = testdata::ALL.iter().map(|jury| jury.name()).chain(others).collect();
    names[..names.len().min(MOST_LISTED)].join(", ")
        + if names.len() > MOST_LISTED { ", ..." } else { "" }
}

/// Inside a crate, a `word` that could mean that crate never means another.
fn find_crate<'a>(context: &'a Context, word: &OsStr) -> Result<&'a Crate, Error> {
    let (root, members) = (&context.workspace()?.root, context.crates()?);
    let (path, name) = (Path::new(word), without_slash(word));
    // A bare `test` or `slow.rs` is not taken for the crate that it happens to lie in.
    let is_bare = path.file_name() == Some(name.as_ref());

    // A path from the working folder, to a crate or into one.
    if let Some(member) = crates::with_folder(context, path) {
        return Ok(member);
    }
    if let Some(member) = crates::enclosing(context, path).filter(|_| !is_bare && path.is_dir()) {
        return Ok(member);
    }

    // The crate that holds the working folder, however it is spelled.
    let from_the_root = crates::with_folder(context, &root.join(path));
    if let Some(member) = crates::current(context).filter(|it| fits(&name, it, crates::comparable))
    {
        return match from_the_root.filter(|other| !is_bare && other.name != member.name) {
            Some(other) => Err(ambiguous(word, &[other, member])),
            None => Ok(member),
        };
    }

    // A path from the root.
    if let Some(member) = from_the_root.filter(|_| !is_bare) {
        return Ok(member);
    }

    // The one crate that it fits.
    let fitting: Vec<&Crate> = members.iter().filter(|it| fits(&name, it, str::to_owned)).collect();
    match fitting[..] {
        [] => from_the_root.ok_or_else(|| unknown(context, word)),
        [member] => Ok(member),
        _ => Err(ambiguous(word, &fitting)),
    }
}

/// Whether `word` is the name of `member` or the end of its path, with each in this `spelling`.
fn fits(word: &str, member: &Crate, spelling: fn(&str) -> String) -> bool {
    let (word, folder) = (spelling(word), spelling(&member.folder.to_string_lossy()));
    word == spelling(&member.name) || (!word.is_empty() && Path::new(&folder).ends_with(word))
}

fn unknown(context: &Context, word: &OsStr) -> Error {
    Error(format!(
        "unknown problem {}; the problems are {}. `cargo judge new NAME` makes another.",
        quote(word),
        known_problems(context)
    ))
}

fn ambiguous(word: &OsStr, fitting: &[&Crate]) -> Error {
    // Without the dot, one of the paths could be the same word again.
    let as_a_path = |it: &&Crate| match it.folder == Path::new(word) {
        true => text::path(&Path::new(".").join(&it.folder)),
        false => text::path(&it.folder),
    };
    let paths: Vec<String> = fitting.iter().map(as_a_path).collect();
    let paths = text::first_few_of(&paths, MOST_LISTED);
    Error(format!("{} may be any of {paths}; give its path", quote(word)))
}

/// Completing a folder's name in a shell leaves a slash.
fn without_slash(word: &OsStr) -> String {
    word.to_string_lossy().trim_end_matches(['/', '\\']).into()
}
