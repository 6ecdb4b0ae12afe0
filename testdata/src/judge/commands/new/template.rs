//! The text that a new `main.rs` starts as, which is the user's to edit.

use crate::cli::Error;
use crate::vendor::block::format::declares_the_module;
use crate::workspace::{shown, storage};
use testdata::building::Workspace;
use testdata::text;

/// The template, with each line ended by LF.
pub fn read(workspace: &Workspace) -> Result<String, Error> {
    let path = workspace.root.join("common_io").join("template.rs");
    let refuse = |why: &str| Error(format!("{} {why}", shown(&path)));
    let bytes = storage::read_whole(&path)?;
    let text =
        String::from_utf8(text::decode(&bytes).into()).map_err(|_| refuse("is not UTF-8"))?;
    if text.lines().any(declares_the_module) {
        return Err(refuse("has a `mod common_io`; delete that, since `new` adds it"));
    }
    Ok(text.lines().flat_map(|line| [line, "\n"]).collect())
}
