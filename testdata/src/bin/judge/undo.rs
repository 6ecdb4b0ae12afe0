//! Putting the disk back as it was, after a change that failed part of the way.

use std::fs;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Undo(Vec<Step>);

enum Step {
    /// `None` if there was no such file.
    Restore {
        file: PathBuf,
        text: Option<Vec<u8>>,
    },
    Remove {
        folder: PathBuf,
    },
}

impl Undo {
    pub fn keep_the_text_of(&mut self, file: PathBuf) {
        match fs::read(&file) {
            Err(_) if file.exists() => {}
            text => self.0.push(Step::Restore { file, text: text.ok() }),
        }
    }

    /// Notes `folder`, and those above it, as far as they do not exist yet.
    pub fn remove_if_new(&mut self, folder: &Path) {
        let new = folder.ancestors().take_while(|it| fs::symlink_metadata(it).is_err());
        self.0.extend(new.last().map(|folder| Step::Remove { folder: folder.into() }));
    }

    /// The failure that led here is the one to report, so others are passed over.
    pub fn run(self) {
        for step in self.0 {
            let _ = match step {
                Step::Restore { file, text: Some(text) } => fs::write(file, text),
                Step::Restore { file, text: None } => fs::remove_file(file),
                Step::Remove { folder } => fs::remove_dir_all(folder),
            };
        }
    }
}
