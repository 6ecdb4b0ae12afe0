//! Which problem is meant.

use crate::home::Home;
use crate::trouble::{quote, Trouble};
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use testdata::building::Crate;
use testdata::{text, Jury, Limits};

/// A problem to judge. It has a jury, a crate, both or, for a bare command, neither.
pub struct Task<'a> {
    pub home: &'a Home,
    pub name: String,
    pub jury: Option<&'static dyn Jury>,
}

impl<'a> Task<'a> {
    pub fn of(home: &'a Home, jury: &'static dyn Jury) -> Task<'a> {
        Task { home, name: jury.name().into(), jury: Some(jury) }
    }

    pub fn unnamed(home: &'a Home) -> Task<'a> {
        Task { home, name: "command".into(), jury: None }
    }

    /// A jury's name needs no Cargo.
    pub fn named(home: &'a Home, word: &OsStr) -> Result<Task<'a>, Trouble> {
        if let Some(jury) = testdata::find(&without_slash(word)) {
            return Ok(Task::of(home, jury));
        }
        let name = find_crate(home, word)?.name.clone();
        Ok(Task { home, jury: testdata::find(&name), name })
    }

    pub fn member(&self) -> Result<&'a Crate, Trouble> {
        let member = self.home.crates()?.iter().find(|member| member.name == self.name);
        member.ok_or_else(|| Trouble(format!("the workspace has no crate {}", self.name)))
    }

    pub fn limits(&self) -> Limits {
        self.jury.map_or(Limits::UNKNOWN, Jury::limits)
    }

    /// Where the user keeps its cases, if there is a workspace: under `testdata`, at the crate's
    /// path. If nothing is there, a jury's problem may have them under its bare name.
    pub fn case_folder(&self) -> Option<PathBuf> {
        let testdata = self.home.workspace().ok()?.root.join("testdata");
        let by_name = testdata.join(&self.name);
        let by_path = self.member().map_or(by_name.clone(), |member| testdata.join(&member.folder));
        let is_used = |folder: &Path| fs::read_dir(folder).is_ok_and(|mut it| it.next().is_some());
        let is_by_name = self.jury.is_some() && !is_used(&by_path) && is_used(&by_name);
        Some(if is_by_name { by_name } else { by_path })
    }

    /// Where the judge saves its failures.
    pub fn save_folder(&self) -> PathBuf {
        self.home.work_folder.join(&self.name)
    }
}

/// For the commands that only a jury can do.
pub fn jury(home: &Home, word: &OsStr) -> Result<&'static dyn Jury, Trouble> {
    let jury = Task::named(home, word)?.jury;
    jury.ok_or_else(|| {
        Trouble(format!("{} has no jury module, which this command needs", quote(word)))
    })
}

/// The juries' problems, and then the workspace's other crates.
pub fn known_problems(home: &Home) -> String {
    const SHOWN: usize = 20;
    let crates = home.crates().unwrap_or_default();
    let others =
        crates.iter().map(|member| &*member.name).filter(|it| testdata::find(it).is_none());
    let names: Vec<&str> = testdata::ALL.iter().map(|jury| jury.name()).chain(others).collect();
    names[..names.len().min(SHOWN)].join(", ") + if names.len() > SHOWN { ", ..." } else { "" }
}

/// `word` is a crate's folder, from here or from the root; or its name, or the end of its path.
pub fn find_crate<'a>(home: &'a Home, word: &OsStr) -> Result<&'a Crate, Trouble> {
    let (root, crates, name) = (&home.workspace()?.root, home.crates()?, without_slash(word));
    for path in [PathBuf::from(word), root.join(word)] {
        let Ok(path) = fs::canonicalize(path) else { continue };
        let folder = |member: &Crate| fs::canonicalize(root.join(&member.folder)).ok();
        if let Some(member) = crates.iter().find(|member| folder(member).as_ref() == Some(&path)) {
            return Ok(member);
        }
    }
    if let Some(member) = crates.iter().find(|member| member.name == name) {
        return Ok(member);
    }
    let fits = |it: &&Crate| !name.is_empty() && it.folder.ends_with(&name);
    match crates.iter().filter(fits).collect::<Vec<_>>()[..] {
        [member] => Ok(member),
        [] => Err(Trouble(format!(
            "unknown problem {}; the problems are {}. `cargo judge new NAME` makes another.",
            quote(word),
            known_problems(home)
        ))),
        [one, other, ..] => {
            let [one, other] = [one, other].map(|member| text::name(&member.folder));
            Err(Trouble(format!("{} may be {one} or {other}; give its path", quote(word))))
        }
    }
}

/// Completing a folder's name in a shell leaves a slash.
fn without_slash(word: &OsStr) -> String {
    word.to_string_lossy().trim_end_matches(['/', '\\']).into()
}
