//! Deleting the scratch folders of a judge that had no chance to.

use crate::trouble::Trouble;
use std::ffi::OsString;
use std::path::Path;
use std::process::{self, Child, Stdio};
use std::time::Duration;
use std::{fs, io, thread};
use testdata::building::Scratch;

/// The first argument that makes this binary a janitor.
pub const FLAG: &str = "--be-the-janitor";

/// It starts its work when this is dropped, or when the judge dies.
pub struct Janitor(Child);

impl Janitor {
    pub fn hire(folder: &Path) -> Result<Janitor, Trouble> {
        let mut janitor = super::copy_of_the_judge(FLAG)?;
        janitor
            .arg(folder)
            .arg(Scratch::prefix(process::id()))
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        Ok(Janitor(janitor.spawn()?))
    }
}

impl Drop for Janitor {
    fn drop(&mut self) {
        // Waiting closes its stdin first.
        let _ = self.0.wait();
    }
}

/// The janitor's side.
pub fn serve(arguments: &[OsString]) -> Result<(), Trouble> {
    let misuse = || Trouble(format!("{FLAG} is for the judge's own use"));
    let [folder, prefix] = arguments else { return Err(misuse()) };
    let prefix = prefix.to_str().filter(|it| it.starts_with("build-")).ok_or_else(misuse)?;
    let _ = io::copy(&mut io::stdin(), &mut io::sink());
    // A dying compiler may still write there, and Windows deletes no program that is running.
    for _ in 0..50 {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let ours = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(prefix));
        let folders: Vec<_> = ours.map(|entry| entry.path()).collect();
        if folders.is_empty() {
            break;
        }
        folders.iter().for_each(|folder| drop(fs::remove_dir_all(folder)));
        thread::sleep(Duration::from_millis(100));
    }
    Ok(())
}
