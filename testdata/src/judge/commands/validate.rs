//! `cargo judge validate`: an input held to the statement.

use crate::cli::{say, Error, Status};
use crate::workspace::storage::{read, too_large};
use std::path::Path;
use testdata::{Fault, Group, Jury};

pub fn validate(jury: &dyn Jury, input: Option<&Path>) -> Result<Status, Error> {
    let input = read(input)?.ok_or_else(|| Fault::Malformed(too_large()));
    let groups = match input.and_then(|input| jury.validate(&input)) {
        Ok(groups) => groups,
        Err(fault) => {
            say!("invalid: {fault}");
            return Ok(Status::Failed);
        }
    };
    let number = |group| match group {
        Group::Subtask { number, .. } => Some(number.to_string()),
        _ => None,
    };
    match &groups.into_iter().filter_map(number).collect::<Vec<_>>()[..] {
        [] => say!("valid"),
        [one] => say!("valid: subtask {one}"),
        many => say!("valid: subtasks {}", many.join(", ")),
    }
    Ok(Status::Passed)
}
