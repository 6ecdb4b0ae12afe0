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

/// What the paths in `code` take from the root of the crate, which is `depth` modules above it.
fn taken_from_the_root(code: &str, depth: usize) -> Vec<&str> {
    let upwards = "super::".repeat(depth);
    let paths = code.split("crate::").skip(1).chain(code.split(&upwards).skip(1));
    let is_in_a_step = |c: char| c.is_alphanumeric() || c == '_' || c == '*';
    let steps =
        paths.flat_map(members).map(|it| it.trim_start().split(|c| !is_in_a_step(c)).next());
    steps.flatten().collect()
}

/// The paths in the group that `code` starts with, or else `code`.
fn members(code: &str) -> Vec<&str> {
    let Some(group) = code.strip_prefix('{') else { return vec![code] };
    let mut depth = 0;
    let is_between_members = |c: char| {
        depth += i32::from(c == '{') - i32::from(c == '}');
        c == ',' && depth == 0
    };
    group.split(';').next().unwrap().split(is_between_members).collect()
}

#[test]
fn every_way_to_the_root_is_seen() {
    let code = "use crate::cli::say; use crate::{cases::{a, b},\n running}; use crate::*;
        use super::super::checking; use super::super::{reporting::c, commands}; use super::own;";
    let expected = ["cli", "cases", "running", "*", "checking", "reporting", "commands"];
    assert_eq!(taken_from_the_root(code, 2), expected);
}

#[test]
fn no_folder_imports_from_a_later_one() {
    let root = Path::new("src/judge");
    for (at, folder) in FOLDERS.iter().enumerate() {
        for file in files_under(&root.join(folder)) {
            let text = String::from_utf8_lossy(&fs::read(&file).unwrap()).into_owned();
            let levels = file.strip_prefix(root).unwrap().components().count();
            for name in taken_from_the_root(&text, levels - usize::from(file.ends_with("mod.rs"))) {
                assert!(
                    name != "*" && !FOLDERS[at + 1..].contains(&name),
                    "{file:?} imports {name}"
                );
            }
        }
    }
}
