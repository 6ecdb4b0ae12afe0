//! Which problem is meant.

use crate::line::quote;
use crate::Trouble;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use testdata::workspace::{self, Crate, Workspace};
use testdata::{Jury, Limits};

/// A problem to judge. It has a jury, a crate, both or, for a bare command, neither.
pub struct Task {
    pub name: String,
    pub jury: Option<&'static dyn Jury>,
    /// Looked up only when it has to be, so that a jury can judge a command without Cargo.
    member: Option<Crate>,
}

impl Task {
    pub fn of(jury: &'static dyn Jury) -> Task {
        Task { name: jury.name().into(), jury: Some(jury), member: None }
    }

    pub fn unnamed() -> Task {
        Task { name: "command".into(), jury: None, member: None }
    }

    pub fn named(word: &OsStr) -> Result<Task, Trouble> {
        if let Some(jury) = testdata::find(&without_slash(word)) {
            return Ok(Task::of(jury));
        }
        let member = find_crate(&Workspace::find()?, word)?;
        Ok(Task {
            name: member.name.clone(),
            jury: testdata::find(&member.name),
            member: Some(member),
        })
    }

    pub fn member(&self, workspace: &Workspace) -> Result<Crate, Trouble> {
        self.member.clone().map_or_else(|| find_crate(workspace, self.name.as_ref()), Ok)
    }

    pub fn limits(&self) -> Limits {
        self.jury.map_or(Limits::UNKNOWN, Jury::limits)
    }

    /// Where the user keeps its cases, if there is a workspace.
    pub fn case_folder(&self) -> Option<PathBuf> {
        let folder = self.member.as_ref().map_or(Path::new(&self.name), |member| &member.folder);
        Some(Workspace::find().ok()?.root.join("testdata").join(folder))
    }

    /// Where the judge saves its failures.
    pub fn save_folder(&self) -> PathBuf {
        workspace::work_folder().join(&self.name)
    }
}

/// For the commands that only a jury can do.
pub fn jury(word: &OsStr) -> Result<&'static dyn Jury, Trouble> {
    let jury = Task::named(word)?.jury;
    jury.ok_or_else(|| {
        Trouble(format!("{} has no jury module, which this command needs", quote(word)))
    })
}

/// The juries' problems, and then the workspace's other crates.
pub fn known_problems() -> String {
    const SHOWN: usize = 20;
    let crates = Workspace::find().and_then(|workspace| workspace.crates()).unwrap_or_default();
    let others =
        crates.iter().map(|member| &*member.name).filter(|it| testdata::find(it).is_none());
    let names: Vec<&str> = testdata::ALL.iter().map(|jury| jury.name()).chain(others).collect();
    names[..names.len().min(SHOWN)].join(", ") + if names.len() > SHOWN { ", ..." } else { "" }
}

/// `word` is a crate's folder, from here or from the root; or its name, or the end of its path.
pub fn find_crate(workspace: &Workspace, word: &OsStr) -> Result<Crate, Trouble> {
    let (crates, name) = (workspace.crates()?, without_slash(word));
    for path in [PathBuf::from(word), workspace.root.join(word)] {
        let Ok(path) = fs::canonicalize(path) else { continue };
        let folder = |member: &Crate| fs::canonicalize(workspace.root.join(&member.folder)).ok();
        if let Some(member) = crates.iter().find(|member| folder(member).as_ref() == Some(&path)) {
            return Ok(member.clone());
        }
    }
    let fits = |it: &Crate| !name.is_empty() && (it.name == name || it.folder.ends_with(&name));
    match &crates.into_iter().filter(fits).collect::<Vec<_>>()[..] {
        [member] => Ok(member.clone()),
        [] => Err(Trouble(format!(
            "unknown problem {}; the problems are {}. `cargo judge new NAME` makes another.",
            quote(word),
            known_problems()
        ))),
        [one, other, ..] => {
            let [one, other] = [one, other].map(|member| testdata::text::name(&member.folder));
            Err(Trouble(format!("{} may be {one} or {other}; give its path", quote(word))))
        }
    }
}

/// Completing a folder's name in a shell leaves a slash.
fn without_slash(word: &OsStr) -> String {
    word.to_string_lossy().trim_end_matches(['/', '\\']).into()
}
