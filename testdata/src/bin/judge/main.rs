//! `cargo judge`: judges any program, on any problem.
//!
//! A [`task`] is the problem, and its [`case`]s come from a jury, a folder or a generator. A
//! [`result`] runs the [`program`] on one under [`process`] control, and has a [`checker`] settle
//! the verdict. The [`commands`] hold many trials, and [`report`] on them.

#![deny(unsafe_code)]

mod args;
mod case;
mod case_result;
mod check_result;
mod checker;
mod commands;
mod context;
mod custom_checker;
mod doubts;
mod error;
mod helper;
mod launcher;
mod options;
mod panic;
mod process;
mod program;
mod report;
mod rust_file;
mod saved;
mod status;
mod storage;
mod suite;
mod summary;
mod task;
mod terminal;
#[allow(dead_code)]
#[path = "../../../../common_io/vendor.rs"]
mod vendor;

use commands::{cases, check, new, revendor, run, stress, validate};
use context::Context;
use error::Error;
use options::Request;
use process::{cleanup, monitor};
use status::Status;
use std::ffi::{OsStr, OsString};
use std::process::ExitCode;
use terminal::{complain, say};

fn dispatch(arguments: &[OsString]) -> Result<Status, Error> {
    match arguments.split_first() {
        Some((flag, rest)) if flag == monitor::FLAG => {
            return monitor::serve(rest).map(|()| Status::Passed)
        }
        Some((flag, rest)) if flag == cleanup::FLAG => {
            return cleanup::serve(rest).map(|()| Status::Passed)
        }
        _ => {}
    }
    let request = args::parse(arguments)?;
    let context = &Context::find();
    let jury = |problem: &OsStr| task::jury(context, problem);
    match request {
        Request::Help => {
            say!("{}\nProblems: {}", include_str!("help.txt"), task::known_problems(context));
            Ok(Status::Passed)
        }
        Request::Run { problem, options, cases } => {
            run::run(context, problem.as_deref(), &options, &cases)
        }
        Request::Stress { problem, options, stress } => {
            stress::stress(context, problem.as_deref(), &options, &stress)
        }
        Request::New { names, form } => new::new(context, &names, form),
        Request::Revendor { problem } => revendor::revendor(context, problem.as_deref()),
        Request::Check { problem, files } => check::check(jury(&problem)?, &files),
        Request::Validate { problem, input } => {
            validate::validate(jury(&problem)?, input.as_deref())
        }
        Request::Cases { problem, folder } => cases::cases(jury(&problem)?, &folder),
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
