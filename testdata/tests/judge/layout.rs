//! The judge's folders import one way.

use std::fs;
use std::path::{Path, PathBuf};

/// Each may import only from those before it.
const FOLDERS: [&str; 7] =
    ["cli", "workspace", "cases", "running", "checking", "reporting", "commands"];

fn files_under(path: &Path) -> Vec<PathBuf> {
    if path.is_file() {
        return vec![path.into()];
    }
    fs::read_dir(path).unwrap().flat_map(|entry| files_under(&entry.unwrap().path())).collect()
}

#[test]
fn no_folder_imports_from_a_later_one() {
    for (at, folder) in FOLDERS.iter().enumerate() {
        for file in files_under(&Path::new("src/judge").join(folder)) {
            let text = String::from_utf8_lossy(&fs::read(&file).unwrap()).into_owned();
            for later in &FOLDERS[at + 1..] {
                assert!(!text.contains(&format!("crate::{later}")), "{file:?} imports {later}");
            }
        }
    }
}
