//! `cargo judge`: judges any program, on any problem.
//!
//! The folders are listed in the order in which a case becomes a verdict, and each imports only from
//! those before it.
//!
//! | Folder | Holds |
//! | --- | --- |
//! | [`cli`] | Arguments, the terminal, errors and exit codes |
//! | [`workspace`] | Where the judge is, which problem is meant, saved files |
//! | [`cases`] | Finding, pairing and loading cases |
//! | [`running`] | Building a program, and running it within limits |
//! | [`checking`] | From an output to a verdict, and the doubts about it |
//! | [`reporting`] | Failures and the summary |
//! | [`commands`] | One module for each command |
//!
//! Any of them may use [`vendor`], the problems' build script, which lies in `common_io/`. It makes
//! blocks and files to paste, and replaces a file safely.

#![deny(unsafe_code)]

mod cases;
mod checking;
mod cli;
mod commands;
mod reporting;
mod running;
#[allow(dead_code)]
#[path = "../../../common_io/vendor.rs"]
mod vendor;
mod workspace;

use cli::{complain, Error, Status};
use running::process::{cleanup, monitor};
use std::ffi::OsString;
use std::process::ExitCode;

fn dispatch(arguments: &[OsString]) -> Result<Status, Error> {
    match arguments.split_first() {
        Some((flag, rest)) if flag == monitor::FLAG => {
            monitor::serve(rest).map(|()| Status::Passed)
        }
        Some((flag, rest)) if flag == cleanup::FLAG => {
            cleanup::serve(rest).map(|()| Status::Passed)
        }
        _ => commands::execute(cli::parse(arguments)?),
    }
}

fn main() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    let status = dispatch(&arguments).unwrap_or_else(|Error(why)| {
        complain(&format!("error: {why}"));
        Status::Error
    });
    ExitCode::from(status as u8)
}
