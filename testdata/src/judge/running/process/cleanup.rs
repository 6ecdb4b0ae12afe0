//! Deleting the scratch folders of a judge that had no chance to.

use crate::cli::Error;
use std::ffi::OsString;
use std::path::Path;
use std::process::{self, Child, Stdio};
use std::time::Duration;
use std::{fs, io, thread};
use testdata::building::Scratch;

/// The first argument that makes this binary the cleanup process.
pub const FLAG: &str = "--be-the-cleanup";

/// The cleanup process, which starts its work when this value is dropped or the judge dies.
pub struct Cleanup(Child);

impl Cleanup {
    pub fn start(folder: &Path) -> Result<Cleanup, Error> {
        let mut cleanup = super::copy_of_the_judge(FLAG)?;
        cleanup
            .arg(folder)
            .arg(Scratch::prefix(process::id()))
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        Ok(Cleanup(cleanup.spawn()?))
    }
}

impl Drop for Cleanup {
    fn drop(&mut self) {
        // Waiting closes its stdin first.
        let _ = self.0.wait();
    }
}

/// The cleanup process's side of [`Cleanup`].
pub fn serve(arguments: &[OsString]) -> Result<(), Error> {
    let misuse = || Error(format!("{FLAG} is for the judge's own use"));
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
