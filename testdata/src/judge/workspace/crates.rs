//! Which crate a file or a folder belongs to.

use super::context::Context;
use super::storage::is_at;
use crate::vendor::rewrite::paste_file;
use std::fs;
use std::path::Path;
use testdata::building::Crate;

/// The crate whose folder is `folder`.
pub fn with_folder<'a>(context: &'a Context, folder: &Path) -> Option<&'a Crate> {
    let (root, folder) = (&context.workspace().ok()?.root, fs::canonicalize(folder).ok()?);
    context.crates().ok()?.iter().find(|member| is_at(&root.join(&member.folder), &folder))
}

/// The crate whose folder is `path`, or the nearest one above it.
pub fn enclosing<'a>(context: &'a Context, path: &Path) -> Option<&'a Crate> {
    fs::canonicalize(path).ok()?.ancestors().find_map(|folder| with_folder(context, folder))
}

/// The crate that holds the working folder.
pub fn current(context: &Context) -> Option<&Crate> {
    enclosing(context, ".".as_ref())
}

/// The crate that has `file` as its `src/main.rs`, or as its file to paste.
pub fn with_file<'a>(context: &'a Context, file: &Path) -> Option<&'a Crate> {
    let file = fs::canonicalize(file).ok().filter(|file| file.ends_with("main.rs"))?;
    let workspace = context.workspace().ok()?;
    context.crates().ok()?.iter().find(|member| {
        let main = workspace.main_rs(member);
        is_at(&main, &file) || is_at(&paste_file::path(&main), &file)
    })
}

/// Two names that are the same in this spelling are easily confused, and would clash as crates.
pub fn comparable(name: &str) -> String {
    name.replace('-', "_").to_lowercase()
}
