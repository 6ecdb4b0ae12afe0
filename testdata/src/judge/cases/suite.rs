//! Which cases a run has.

use super::case::{case_name, CaseFiles, LoadedCase};
use super::pairing::{self, Pairing};
use super::walk;
use crate::cli::{CaseOptions, Error};
use crate::workspace::storage::{self, Existing};
use crate::workspace::{saved, shown, Task};
use std::path::{Path, PathBuf};
use testdata::{text, Case, Group, Jury, Origin};

/// How many unused files the warning names, before it counts the rest.
const MOST_NAMED: usize = 20;

pub struct Suite {
    pub cases: Vec<PlannedCase>,
    /// The folder that was searched, and what was not used of it.
    pub folder: PathBuf,
    pub unused: Vec<PathBuf>,
    /// Whether a broken limit may settle the verdict. Not so where `--case` asks for each case.
    pub may_skip: bool,
}

/// A case before it is loaded.
pub struct PlannedCase {
    pub name: String,
    pub groups: Vec<Group>,
    place: Place,
}

enum Place {
    Jury(String),
    Disk(CaseFiles),
}

impl PlannedCase {
    fn on_disk(files: CaseFiles) -> PlannedCase {
        let (name, groups) = (files.name.clone(), vec![Group::Files]);
        PlannedCase { name, groups, place: Place::Disk(files) }
    }

    /// Whether the case's input is the file with this `canonical` path.
    fn is_at(&self, canonical: &Path) -> bool {
        matches!(&self.place, Place::Disk(files) if storage::is_at(&files.input, canonical))
    }

    /// Whether the case is a jury's, and `file` holds its input.
    fn is_copied_in(&self, file: &Path) -> bool {
        matches!(&self.place, Place::Jury(input) if holds(file, input))
    }

    pub fn load(&self) -> Result<LoadedCase, Error> {
        match &self.place {
            Place::Jury(input) => Ok(LoadedCase::of(input.as_str())),
            Place::Disk(files) => files.read(),
        }
    }
}

impl Suite {
    /// Fails unless there is a case, and every input is fit to be run.
    pub fn select(
        task: &Task,
        selection: &CaseOptions,
        needs_answers: bool,
    ) -> Result<Suite, Error> {
        let folder = selection.folder.clone().or_else(|| task.case_folder()).unwrap_or_default();
        let Pairing { cases: mut files, mut unused } =
            match selection.folder.is_some() || folder.exists() {
                true => search(&folder)?,
                false => Pairing::default(),
            };
        if folder.is_dir() {
            let is_a_note = |file: &Path| saved::is_a_note(file, &task.context.work_folder);
            unused.retain(|file| !is_a_note(file));
            files.retain(|it| !(needs_answers && it.answer.is_none() && is_a_note(&it.input)));
        }
        let mut cases = Vec::new();
        if let (Some(jury), None) = (task.jury, &selection.folder) {
            for case in jury.cases()? {
                files.retain(|files| !is_a_copy(files, &case));
                let Case { name, input, groups, .. } = case;
                cases.push(PlannedCase { name, groups, place: Place::Jury(input) });
            }
        }
        cases.extend(files.into_iter().map(PlannedCase::on_disk));
        let mut suite = Suite { cases, folder, unused, may_skip: selection.case.is_none() };
        match &selection.case {
            Some(wanted) => suite.keep_only(wanted)?,
            None if suite.cases.is_empty() => return Err(suite.emptiness()),
            None => {}
        }
        for PlannedCase { groups, place, .. } in &mut suite.cases {
            if let Place::Disk(files) = place {
                groups.extend(subtasks(task.jury, &files.input)?);
            }
            // Points are for the jury's whole set. A part of it, or a folder, cannot earn them.
            if selection.folder.is_some() || selection.case.is_some() {
                *groups = vec![Group::Files];
            }
        }
        Ok(suite)
    }

    pub fn warning(&self) -> Option<String> {
        let names: Vec<String> = self.unused.iter().map(|path| shown(path)).collect();
        let subject = match names.len() {
            0 => return None,
            1 => "is no part of a case, and was",
            _ => "are no part of any case, and were",
        };
        let mut warning = format!("{} {subject} not used", text::first_few_of(&names, MOST_NAMED));
        for (path, name) in self.unused.iter().zip(&names).take(MOST_NAMED) {
            warning.extend(storage::broken_link(path).map(|why| format!("\n  {name}: {why}")));
        }
        Some(warning)
    }

    pub fn require_answers(&self) -> Result<(), Error> {
        let lone = |case: &PlannedCase| match &case.place {
            Place::Disk(CaseFiles { input, answer: None, .. }) => Some(shown(input)),
            _ => None,
        };
        let names: Vec<String> = self.cases.iter().filter_map(lone).collect();
        let (verb, cure) = match names.len() {
            0 => return Ok(()),
            1 => ("has", "save one beside it as .out or .ans, or give a --checker"),
            _ => ("have", "save one beside each as .out or .ans, or give a --checker"),
        };
        Err(Error(format!("{} {verb} no answer; {cure}", text::first_few(&names))))
    }

    fn emptiness(&self) -> Error {
        let cure = "save an input there as 1.in, and its answer as 1.out";
        let warning = self.warning().map(|it| format!("\nwarning: {it}")).unwrap_or_default();
        Error(format!("there are no cases in {}; {cure}{warning}", shown(&self.folder)))
    }

    /// Keeps each case that `wanted` names, and the one whose input is the file `wanted`, wherever
    /// that lies. With only one of those, its pass could hide the other's failure.
    fn keep_only(&mut self, wanted: &str) -> Result<(), Error> {
        let (path, refusal) = (Path::new(wanted), self.absence_of(wanted));
        let (file, names) = (path.canonicalize().ok(), self.names_for(&wanted.replace('\\', "/")));
        let is_the_file = |case: &PlannedCase| file.as_ref().is_some_and(|file| case.is_at(file));
        self.cases.retain(|case| names.contains(&case.name) || is_the_file(case));
        let has_the_file = self.cases.iter().any(|it| is_the_file(it) || it.is_copied_in(path));
        if path.is_file() && !has_the_file {
            self.cases.extend(search(path)?.cases.into_iter().map(PlannedCase::on_disk));
        }
        if self.cases.is_empty() {
            return Err(refusal);
        }
        self.unused.clear();
        Ok(())
    }

    /// The name that was `typed`, if a case has it, or else the names whose path ends with it.
    fn names_for(&self, typed: &str) -> Vec<String> {
        let names = || self.cases.iter().map(|case| &case.name);
        let has = |wanted: &str| names().any(|name| name == wanted);
        let wanted = if has(typed) { typed } else { case_name(typed) };
        if has(wanted) {
            return vec![wanted.into()];
        }
        names().filter(|name| name.ends_with(&format!("/{wanted}"))).cloned().collect()
    }

    fn absence_of(&self, wanted: &str) -> Error {
        let Some(first) = self.cases.first() else { return self.emptiness() };
        let (wanted, first) = (text::name(wanted), text::name(&first.name));
        Error(format!("there is no case \"{wanted}\"; the first is \"{first}\""))
    }
}

/// The cases under a folder, or the one whose input is the file `path`.
fn search(path: &Path) -> Result<Pairing, Error> {
    if !path.is_file() {
        return Ok(pairing::pair(&walk::under(path)?));
    }
    let folder = path.parent().filter(|folder| *folder != Path::new(""));
    let mut cases = pairing::pair(&walk::inside(folder.unwrap_or(".".as_ref()))?).cases;
    cases.retain(|files| files.input.file_name() == path.file_name());
    Ok(Pairing { cases, unused: Vec::new() })
}

/// The jury's samples are files in the problem's folder, and `cargo judge cases` can add others.
fn is_a_copy(files: &CaseFiles, case: &Case) -> bool {
    files.name == case.name
        && (matches!(case.origin, Origin::Sample { .. }) || holds(&files.input, &case.input))
}

fn holds(file: &Path, input: &str) -> bool {
    storage::existing(file, input.as_bytes()) == Existing::Same
}

/// The subtasks that the user's `input` counts in. Fails if that file is not fit to be run.
fn subtasks(jury: Option<&dyn Jury>, input: &Path) -> Result<Vec<Group>, Error> {
    if !input.is_file() {
        let why = storage::why_unread(input, "it is not a plain file");
        return Err(Error(format!("cannot read {}: {why}", shown(input))));
    }
    let Some(jury) = jury else { return Ok(Vec::new()) };
    let subtasks = jury.subtasks(&storage::read_text(input)?);
    subtasks.map_err(|fault| Error(format!("{}: {}", shown(input), Error::from(fault).0)))
}
