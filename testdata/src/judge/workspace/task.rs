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

    /// A jury's name needs no Cargo.
    pub fn named(context: &'a Context, word: &OsStr) -> Result<Task<'a>, Error> {
        if let Some(jury) = testdata::find(&without_slash(word)) {
            return Ok(Task::of(context, jury));
        }
        let name = find_crate(context, word)?.name.clone();
        Ok(Task { context, jury: testdata::find(&name), name })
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
    let crates = context.crates().unwrap_or_default();
    let others =
        crates.iter().map(|member| &*member.name).filter(|it| testdata::find(it).is_none());
    let names: Vec<&str> = testdata::ALL.iter().map(|jury| jury.name()).chain(others).collect();
    names[..names.len().min(MOST_LISTED)].join(", ")
        + if names.len() > MOST_LISTED { ", ..." } else { "" }
}

/// `word` is a crate's folder, from here or from the root; or its name, or the end of its path; or
/// else the path of a folder inside it.
pub fn find_crate<'a>(context: &'a Context, word: &OsStr) -> Result<&'a Crate, Error> {
    let (root, members) = (&context.workspace()?.root, context.crates()?);
    let (path, name) = (Path::new(word), without_slash(word));
    if let Some(member) = crates::with_folder(context, path) {
        return Ok(member);
    }
    let is_bare = path.file_name() == Some(name.as_ref());
    let fits = |it: &&Crate| it.name == name || (!name.is_empty() && it.folder.ends_with(&name));
    let fitting: Vec<&Crate> = members.iter().filter(fits).collect();
    match (crates::with_folder(context, &root.join(path)), &fitting[..]) {
        (Some(member), _) if !is_bare => Ok(member),
        (_, [_, _, ..]) => one_of_several(context, word, &fitting),
        (Some(member), _) | (None, &[member]) => Ok(member),
        (None, []) => {
            // A bare `test` or `slow.rs` is not taken for the crate that it happens to lie in.
            let is_a_path = path.is_dir() && !is_bare;
            crates::enclosing(context, path).filter(|_| is_a_path).ok_or_else(|| {
                Error(format!(
                    "unknown problem {}; the problems are {}. `cargo judge new NAME` makes another.",
                    quote(word),
                    known_problems(context)
                ))
            })
        }
    }
}

/// Of the `fitting` crates, `word` means the one whose jury it names, or else the one that holds the
/// working folder.
fn one_of_several<'a>(
    context: &Context,
    word: &OsStr,
    fitting: &[&'a Crate],
) -> Result<&'a Crate, Error> {
    let jurys = testdata::find(&without_slash(word)).map(Jury::name);
    let meant = jurys.or_else(|| Some(&crates::enclosing(context, ".".as_ref())?.name));
    fitting.iter().copied().find(|it| Some(&*it.name) == meant).ok_or_else(|| {
        // With no slash, a folder at the root would be the bare name again.
        let as_a_path = |it: &&Crate| match it.folder.components().count() {
            1 => text::path(&Path::new(".").join(&it.folder)),
            _ => text::path(&it.folder),
        };
        let paths: Vec<String> = fitting.iter().map(as_a_path).collect();
        let paths = text::first_few_of(&paths, MOST_LISTED);
        Error(format!("{} may be any of {paths}; give its path", quote(word)))
    })
}

/// Completing a folder's name in a shell leaves a slash.
fn without_slash(word: &OsStr) -> String {
    word.to_string_lossy().trim_end_matches(['/', '\\']).into()
}
