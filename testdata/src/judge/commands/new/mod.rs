//! `cargo judge new`: for each new problem, a crate and a folder for its samples.
//!
//! The crates are made whole in a [`staging`] folder, and only then renamed into the workspace. So
//! neither Ctrl-C nor a full disk leaves half of a crate, or half of the root manifest. Only a folder
//! that is there already takes a few renames, between which Ctrl-C can fall.

mod staging;
mod template;
mod undo;

use crate::cli::{quote, say, Error, Form, Status};
use crate::running::Cleanup;
use crate::vendor;
use crate::vendor::rewrite::paste_file;
use crate::vendor::rewrite::waiting::once_released;
use crate::workspace::{shown, Context};
use staging::Staging;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use testdata::building::{succeed, Workspace};
use undo::{Backup, Undo};

/// Makes all of the crates or, if one fails, none.
pub fn new(context: &Context, words: &[OsString], form: Form) -> Result<Status, Error> {
    let workspace = context.workspace()?;
    let paths: Vec<Vec<&str>> = words.iter().map(|word| parts(word)).collect::<Result<_, _>>()?;
    let _cleanup = Cleanup::start(&workspace.root)?;
    let nothing_was_made = |Error(why)| Error(format!("nothing was made: {why}"));
    let (mut staging, mut undo) =
        (Staging::new(workspace).map_err(nothing_was_made)?, Undo::default());
    let names = match make(workspace, &paths, form, &mut staging, &mut undo) {
        Ok(names) => names,
        Err(Error(why)) => {
            return Err(match undo.run() {
                Ok(()) => nothing_was_made(Error(why)),
                Err(Error(left)) => Error(format!("{why}\nsome of it was not undone: {left}")),
            });
        }
    };

    let path = paths[0].join("/");
    let (main, cases) = (
        workspace.root.join(&path).join("src/main.rs"),
        workspace.root.join("testdata").join(&path),
    );
    match &names[..] {
        [name] => say!("made the crate {name}. Next:"),
        _ => say!("made the crates {}. Next, for each as for the first:", names.join(", ")),
    }
    say!("  1. Write the solution in {}. docs/recipes.md has examples.", shown(&main));
    say!("  2. Save the samples in {} as 1.in and 1.out, 2.in and 2.out, ...", shown(&cases));
    let to_paste = match form {
        Form::BlockInPlace => "main.rs".into(),
        Form::Linked => shown(&paste_file::path(&main)),
    };
    say!("  3. Run `cargo judge run {path}`, and paste the whole of {to_paste}.");
    Ok(Status::Passed)
}

/// Returns the names of the crates.
fn make(
    workspace: &Workspace,
    paths: &[Vec<&str>],
    form: Form,
    staging: &mut Staging,
    undo: &mut Undo,
) -> Result<Vec<String>, Error> {
    let root = &workspace.root;
    let manifest = Backup::new(&root.join("Cargo.toml"), staging.path("Cargo.toml.old"))?;
    let folders: Vec<PathBuf> = paths.iter().map(|parts| parts.iter().collect()).collect();
    let mut names = Vec::new();
    for (at, folder) in folders.iter().enumerate() {
        require_room(root, folder, &folders[..at])?;
        names.push(staging.add(&paths[at], form)?);
    }

    if manifest.has_changed() {
        return Err(Error("another program is changing Cargo.toml".into()));
    }
    for folder in &folders {
        fill(&staging.path(folder), &root.join(folder), undo)?;
    }
    if fs::read(staging.path("Cargo.toml"))? != fs::read(&manifest.file)? {
        move_in(&staging.path("Cargo.toml"), &manifest.file)?;
        undo.restore(manifest);
    }
    require_membership(workspace, &names)?;

    for folder in &folders {
        let cases = root.join("testdata").join(folder);
        undo.remove_if_new(&cases);
        fs::create_dir_all(&cases)?;
        let main = root.join(folder).join("src/main.rs");
        match form {
            // The block was made in the staging folder, but an old file to paste may lie here.
            Form::BlockInPlace => paste_file::remove(&main, &mut drop).map_err(Error)?,
            // A link leads to the library only from here.
            Form::Linked => {
                undo.remove_if_new(&paste_file::path(&main));
                vendor::refresh(&main, &workspace.library(), &mut drop).map_err(Error)?;
            }
        }
    }
    // CI wants the lock file up to date. If this fails, the next build sees to it.
    let lock = Backup::new(&root.join("Cargo.lock"), staging.path("Cargo.lock.old"))?;
    if succeed(workspace.cargo().args(["update", "--workspace", "--offline"])).is_err() {
        lock.restore()?;
    }
    Ok(names)
}

/// Moves `from` to `to`. A folder that is there already stays, since a shell may be in it.
fn fill(from: &Path, to: &Path, undo: &mut Undo) -> Result<(), Error> {
    if !(from.is_dir() && to.is_dir()) {
        undo.remove_if_new(to);
        return move_in(from, to);
    }
    for entry in fs::read_dir(from)?.collect::<Result<Vec<_>, _>>()? {
        fill(&entry.path(), &to.join(entry.file_name()), undo)?;
    }
    Ok(())
}

fn move_in(from: &Path, to: &Path) -> Result<(), Error> {
    let moved = fs::create_dir_all(to.with_file_name(""))
        .and_then(|()| once_released(|| fs::rename(from, to)));
    moved.map_err(|cause| Error(format!("cannot write {}: {cause}", shown(to))))
}

/// The folders in a path from the root of the workspace.
fn parts(word: &OsStr) -> Result<Vec<&str>, Error> {
    let path = word.to_str().unwrap_or_default().trim_end_matches(['/', '\\']);
    let path = path.strip_prefix("./").or(path.strip_prefix(".\\")).unwrap_or(path);
    let parts: Vec<&str> = path.split(['/', '\\']).collect();
    let is_plain = |part: &&str| {
        let plain = part.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte));
        plain && (1..=64).contains(&part.len()) && !part.starts_with('-')
    };
    if !parts.iter().all(is_plain) {
        let form = "a path from the root of the workspace, in ASCII letters, digits, _ and -";
        return Err(Error(format!("NAME is {form}, such as a or round1/a; found {}", quote(word))));
    }
    Ok(parts)
}

/// Samples may be there already. Nothing else may, nor any of the crates made `earlier`.
fn require_room(root: &Path, path: &Path, earlier: &[PathBuf]) -> Result<(), Error> {
    let refuse = |place: &Path, why: &str| Err(Error(format!("{} {why}", shown(place))));
    let folder = root.join(path);
    if fs::symlink_metadata(&folder).is_ok() && !is_vacant(&folder) {
        return refuse(&folder, "exists");
    }
    if let Some(other) = earlier.iter().find(|it| it.starts_with(path) || path.starts_with(it)) {
        return refuse(path, &format!("overlaps {}", shown(other)));
    }
    let mut above = folder.ancestors().take_while(|&above| above != root);
    if let Some(other) = above.find(|above| above.join("Cargo.toml").exists()) {
        return refuse(other, "is another crate");
    }
    if let Some(file) = root.join("testdata").join(path).ancestors().find(|above| above.is_file()) {
        return refuse(file, "is a file");
    }
    if ["src", "tests", "target"].iter().any(|used| path.starts_with(used)) {
        return refuse(path, "would lie among the workspace's own files");
    }
    Ok(())
}

/// Whether `folder` holds nothing but untouched files to paste, which git leaves behind at a checkout.
fn is_vacant(folder: &Path) -> bool {
    let is_to_paste = |file: &Path| {
        file.ends_with("target/main.rs")
            && once_released(|| fs::read(file)).is_ok_and(|text| paste_file::is_untouched(&text))
    };
    let is_spare = |path: PathBuf| is_to_paste(&path) || is_vacant(&path);
    let Ok(mut entries) = fs::read_dir(folder) else { return false };
    !folder.is_symlink() && entries.all(|entry| entry.is_ok_and(|entry| is_spare(entry.path())))
}

/// With `r1/*` among the members, Cargo takes the `r1/day` of `r1/day/c` for a crate, and fails.
fn require_membership(workspace: &Workspace, names: &[String]) -> Result<(), Error> {
    let hint = "Look at `members` and `exclude` in Cargo.toml: a pattern may match only crates.";
    let crates = workspace.crates();
    let crates =
        crates.map_err(|why| Error(format!("the workspace would not load. {hint}\n{why}")))?;
    match names.iter().find(|&name| crates.iter().all(|member| member.name != *name)) {
        Some(name) => Err(Error(format!("{name} would not be in the workspace. {hint}"))),
        None => Ok(()),
    }
}
