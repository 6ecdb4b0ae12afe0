//! Which problem is meant.

use super::context::Context;
use super::crates;
use crate::cli::{misuse, quote, warn, Error};
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use testdata::building::Crate;
use testdata::{text, Jury, Limits};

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

    /// A jury's name needs no Cargo.
    pub fn named(context: &'a Context, word: &OsStr) -> Result<Task<'a>, Error> {
        if let Some(jury) = testdata::find(&without_slash(word)) {
            return Ok(Task::of(context, jury));
        }
        let name = find_crate(context, word)?.name.clone();
        Ok(Task { context, jury: testdata::find(&name), name })
    }

    /// Like [`named`](Task::named), and warns if the user may have meant another crate.
    pub fn to_judge(context: &'a Context, word: &OsStr) -> Result<Task<'a>, Error> {
        let task = Task::named(context, word)?;
        if let Ok(member) = task.member() {
            warn(namesake_warning(context, word, member));
        }
        Ok(task)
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
    let jury = Task::named(context, word)?.jury;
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
    const SHOWN: usize = 20;
    let crates = context.crates().unwrap_or_default();
    let others =
        crates.iter().map(|member| &*member.name).filter(|it| testdata::find(it).is_none());
    let names: Vec<&str> = testdata::ALL.iter().map(|jury| jury.name()).chain(others).collect();
    names[..names.len().min(SHOWN)].join(", ") + if names.len() > SHOWN { ", ..." } else { "" }
}

/// `word` is a crate's folder, from here or from the root; or its name, or the end of its path; or
/// else the path of a folder inside it.
pub fn find_crate<'a>(context: &'a Context, word: &OsStr) -> Result<&'a Crate, Error> {
    let (root, members) = (&context.workspace()?.root, context.crates()?);
    let name = without_slash(word);
    for path in [PathBuf::from(word), root.join(word)] {
        if let Some(member) = crates::with_folder(context, &path) {
            return Ok(member);
        }
    }
    if let Some(member) = members.iter().find(|member| member.name == name) {
        return Ok(member);
    }
    let fits = |it: &&Crate| !name.is_empty() && it.folder.ends_with(&name);
    match members.iter().filter(fits).collect::<Vec<_>>()[..] {
        [member] => Ok(member),
        [] => {
            // A bare `test` or `slow.rs` is not taken for the crate that it happens to lie in.
            let path = Path::new(word);
            let is_a_path = path.is_dir() && path.file_name() != Some(name.as_ref());
            crates::enclosing(context, path).filter(|_| is_a_path).ok_or_else(|| {
                Error(format!(
                    "unknown problem {}; the problems are {}. `cargo judge new NAME` makes another.",
                    quote(word),
                    known_problems(context)
                ))
            })
        }
        [one, other, ..] => {
            let [one, other] = [one, other].map(|member| text::name(&member.folder));
            Err(Error(format!("{} may be {one} or {other}; give its path", quote(word))))
        }
    }
}

/// A warning, if `word` was taken for the name of the `chosen` crate and is also that of another's
/// folder. A path gets none.
pub fn namesake_warning(context: &Context, word: &OsStr, chosen: &Crate) -> Option<String> {
    if crates::with_folder(context, word.as_ref()).is_some_and(|it| it.name == chosen.name) {
        return None;
    }
    let name = without_slash(word);
    let namesakes = context.crates().ok()?.iter().filter(|other| {
        other.name != chosen.name && other.folder.file_name() == Some(name.as_ref())
    });
    let folders: Vec<String> = namesakes.map(|other| text::name(&other.folder)).collect();
    (!folders.is_empty()).then(|| {
        let (chosen, others) = (text::name(&chosen.folder), text::first_few(&folders));
        format!("{} is taken as {chosen}, and not {others}; give a path to choose", quote(word))
    })
}

/// Completing a folder's name in a shell leaves a slash.
fn without_slash(word: &OsStr) -> String {
    word.to_string_lossy().trim_end_matches(['/', '\\']).into()
}
