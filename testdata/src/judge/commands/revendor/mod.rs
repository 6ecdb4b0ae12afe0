//! `cargo judge revendor`: a fresh block for one that is edited, damaged or in conflict.

mod extent;

use crate::cli::{complain, say, warn_about, Error, Status};
use crate::vendor;
use crate::vendor::block::{self, Layout, Link};
use crate::vendor::rewrite::swap::{self, Swap};
use crate::workspace::{shown, storage, Context, Part, Task};
use extent::Refusal;
use std::ffi::OsStr;
use testdata::building::Crate;

/// With no problem named, a refusal for one does not stop the others.
pub fn revendor(context: &Context, problem: Option<&OsStr>) -> Result<Status, Error> {
    let workspace = context.workspace()?;
    let crates = match problem {
        Some(word) => vec![Task::named(context, word)?.member()?],
        None => context.crates()?.iter().filter(|it| workspace.vendors(it)).collect(),
    };
    let mut status = Status::Passed;
    for member in crates {
        match revendor_crate(context, member) {
            Ok(outcome) => say!("{}: {outcome}", member.name),
            Err(Error(why)) => {
                complain(&format!("error: {}: {why}", member.name));
                status = Status::Error;
            }
        }
    }
    Ok(status)
}

/// Returns what was done, in words.
fn revendor_crate(context: &Context, member: &Crate) -> Result<String, Error> {
    let workspace = context.workspace()?;
    let path = workspace.main_rs(member);
    vendor::rewrite::restore(&path);
    let refuse = |why: &str| Error(format!("{} is left as it is: {why}", shown(&path)));
    let old =
        String::from_utf8(storage::read_whole(&path)?).map_err(|_| refuse("it is not UTF-8"))?;
    if Link::find(&old).is_some() {
        vendor::refresh(&path, &workspace.library(), &mut warn_about(&member.name))
            .map_err(Error)?;
        return Ok("it is linked, and has no block".into());
    }
    let (layout, sound) = match (Layout::of(&old), extent::of_the_block(&old)) {
        (Ok(layout), _) if layout.block.is_empty() && !workspace.vendors(member) => {
            return Err(refuse("its crate does not vendor common_io"))
        }
        // Git's lines may stand round a block that is sound in itself.
        (Ok(layout), Ok(block)) if block.len() > layout.block.len() => {
            (Layout::around(&old, block), false)
        }
        (Ok(layout), _) => (layout, true),
        (Err(_), Ok(block)) => (Layout::around(&old, block), false),
        (Err(_), Err(refusal)) => return Err(refuse(&explain(refusal))),
    };
    if !block::has_main(&layout) {
        return Err(refuse("it has no `fn main` outside the block"));
    }
    let new = block::fresh(&layout, Some(&path), &workspace.library()).map_err(Error)?.text;
    if new == old {
        return Ok("the block is up to date".into());
    }
    let mut outcome = "the block is fresh now".to_string();
    if !sound {
        let copy = [Part { extension: "rs", bytes: old.as_bytes() }];
        let saved = storage::keep(&context.work_folder.join(&member.name), "main", &copy)?;
        outcome += &format!("; the old file is saved as {}", shown(&saved[0].path));
    }
    match swap::replace(&path, &old, &new).map_err(|cause| refuse(&cause.to_string()))? {
        Swap::Done => Ok(outcome),
        Swap::ReadOnly => Err(refuse("it is read-only")),
        Swap::Overtaken => Err(refuse("another program is writing it")),
    }
}

fn explain(refusal: Refusal) -> String {
    let cure = match refusal {
        Refusal::Line(number) => {
            format!(
                "If any of line {number} is yours, move that outside the markers. Otherwise delete"
            )
        }
        Refusal::Shape => "Delete".into(),
    };
    format!(
        "the block cannot be told from your own text. {cure} the block with its markers by hand, \
         and build again."
    )
}
