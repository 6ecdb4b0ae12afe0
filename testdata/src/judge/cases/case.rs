//! A case, wherever it comes from.

use crate::cli::Error;
use crate::workspace::storage;
use std::path::PathBuf;
use testdata::Jury;

/// A case whose input and answer are in memory.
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
    pub fn read(&self) -> Result<LoadedCase, Error> {
        Ok(LoadedCase {
            input: storage::read_whole(&self.input)?,
            answer: self.answer.as_deref().map(storage::read_whole).transpose()?,
            files: Some(self.clone()),
            generated_by: None,
        })
    }
}
