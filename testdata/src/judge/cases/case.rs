//! A case, wherever it comes from.

use super::walk::Found;
use crate::cli::Error;
use crate::workspace::{saved, shown, storage, Part, SavedFile};
use std::cell::LazyCell;
use std::path::{Path, PathBuf};
use testdata::Jury;

/// A case whose input and answer are in memory. Both were decoded as they were read, so the program,
/// the helpers and the report all get the same text.
#[derive(Clone)]
pub struct LoadedCase {
    pub input: Vec<u8>,
    pub answer: Option<Vec<u8>>,
    /// The files that the case was read from, if it is the user's own.
    pub files: Option<CaseFiles>,
    /// The call of the generator that printed the input, if one did.
    pub generated_by: Option<String>,
}

impl LoadedCase {
    pub fn of(input: impl Into<Vec<u8>>) -> LoadedCase {
        LoadedCase { input: input.into(), answer: None, files: None, generated_by: None }
    }

    /// Gives the case the jury's answer, if it has none.
    pub fn complete(&mut self, jury: Option<&dyn Jury>) -> Result<(), Error> {
        if let (None, Some(jury)) = (&self.answer, jury) {
            self.answer = Some(jury.answer(&self.input)?.into());
        }
        Ok(())
    }

    /// Saves the input as `NAME.in`, and any answer as `NAME.out`. Returns those files.
    pub fn save(&self, folder: &Path, name: &str) -> Result<Vec<SavedFile>, Error> {
        let mut parts = vec![Part { extension: "in", bytes: &self.input }];
        parts.extend(self.answer.as_ref().map(|bytes| Part { extension: "out", bytes }));
        storage::keep(folder, name, &parts)
    }

    /// Lines for the message of a helper that failed on this case. The case is saved under `name`,
    /// unless all of it is in files already.
    pub fn save_and_describe(&self, folder: &Path, name: &str) -> String {
        let saved = LazyCell::new(|| self.save(folder, name));
        let file = |part: usize| match self.files.iter().flat_map(CaseFiles::paths).nth(part) {
            Some(path) => shown(path),
            None => saved::nth_file(&saved, part),
        };
        let mut lines = vec![format!("its input: {}", file(0))];
        if let Some(call) = &self.generated_by {
            lines.push(format!("made by: {call}"));
        }
        if self.answer.is_some() {
            lines.push(format!("the answer: {}", file(1)));
        }
        lines.join("\n")
    }
}

/// A case on the disk.
#[derive(Clone)]
pub struct CaseFiles {
    /// The input's path from the folder that was searched, with `/`, and without `.in` or `.txt`.
    pub name: String,
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
}

impl CaseFiles {
    pub fn new(input: &Found, answer: Option<PathBuf>) -> CaseFiles {
        CaseFiles { name: case_name(&input.name).into(), input: input.path.clone(), answer }
    }

    /// The input, and then any answer.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        [self.input.as_path()].into_iter().chain(self.answer.as_deref())
    }

    pub fn read(&self) -> Result<LoadedCase, Error> {
        let case = LoadedCase::of(storage::read_text(&self.input)?);
        let answer = self.answer.as_deref().map(storage::read_text).transpose()?;
        Ok(LoadedCase { answer, files: Some(self.clone()), ..case })
    }
}

/// The name of the case whose input is `file`.
pub fn case_name(mut file: &str) -> &str {
    for extension in ["txt", "in", "inp"] {
        if let Some((stem, _)) =
            file.rsplit_once('.').filter(|it| it.1.eq_ignore_ascii_case(extension))
        {
            file = stem;
        }
    }
    file
}
