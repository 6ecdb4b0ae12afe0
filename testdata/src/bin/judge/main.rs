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

use args::Request;
use commands::{cases, check, new, revendor, run, stress, validate};
use context::Context;
use error::Error;
use process::{cleanup, monitor};
use status::Status;
use std::ffi::OsString;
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
    let context = Context::find();
    match args::parse(arguments, &context)? {
        Request::Help => {
            say!("{}\nProblems: {}", include_str!("help.txt"), task::known_problems(&context));
            Ok(Status::Passed)
        }
        Request::Run { tasks, options, check_options, selection } => {
            run::run(&context, &tasks, &options, &check_options, &selection)
        }
        Request::Stress { task, options, check_options, plan } => {
            stress::stress(&task, &options, &check_options, &plan)
        }
        Request::New { names, form } => new::new(&context, &names, form),
        Request::Revendor { problem } => revendor::revendor(&context, problem.as_deref()),
        Request::Check(request) => check::check(&request),
        Request::Validate { jury, input } => validate::validate(jury, input.as_deref()),
        Request::Cases { jury, folder } => cases::cases(jury, &folder),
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
