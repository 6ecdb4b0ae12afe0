//! `cargo judge`: judges any program, on any problem.
//!
//! A [`task`] is the problem, and its [`case`]s come from a jury, a folder or a generator. A
//! [`trial`] runs the [`program`] on one under [`process`] control, and has a [`referee`] settle
//! the verdict. The [`commands`] hold many trials, and [`report`] on them.

#![deny(unsafe_code)]

mod args;
mod case;
mod checker;
mod commands;
mod doubts;
mod entry;
mod helper;
mod home;
mod launcher;
mod opinion;
mod panic;
mod process;
mod program;
mod referee;
mod report;
mod rust_file;
mod saved;
mod status;
mod storage;
mod suite;
mod summary;
mod task;
mod terminal;
mod trial;
mod trouble;
#[allow(dead_code)]
#[path = "../../../../common_io/vendor.rs"]
mod vendor;

use args::Request;
use commands::{cases, check, new, revendor, run, stress, validate};
use home::Home;
use process::{janitor, monitor};
use status::Status;
use std::ffi::OsString;
use std::process::ExitCode;
use terminal::{complain, say};
use trouble::Trouble;

fn dispatch(arguments: &[OsString]) -> Result<Status, Trouble> {
    match arguments.split_first() {
        Some((flag, rest)) if flag == monitor::FLAG => {
            return monitor::serve(rest).map(|()| Status::Passed)
        }
        Some((flag, rest)) if flag == janitor::FLAG => {
            return janitor::serve(rest).map(|()| Status::Passed)
        }
        _ => {}
    }
    let home = Home::find();
    match args::parse(arguments, &home)? {
        Request::Help => {
            say!("{}\nProblems: {}", include_str!("help.txt"), task::known_problems(&home));
            Ok(Status::Passed)
        }
        Request::Run { tasks, entry, marking, selection } => {
            run::run(&home, &tasks, &entry, &marking, &selection)
        }
        Request::Stress { task, entry, marking, plan } => {
            stress::stress(&task, &entry, &marking, &plan)
        }
        Request::New { names, form } => new::new(&home, &names, form),
        Request::Revendor { problem } => revendor::revendor(&home, problem.as_deref()),
        Request::Check(request) => check::check(&request),
        Request::Validate { jury, input } => validate::validate(jury, input.as_deref()),
        Request::Cases { jury, folder } => cases::cases(jury, &folder),
    }
}

fn main() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    let status = dispatch(&arguments).unwrap_or_else(|Trouble(why)| {
        complain(&format!("error: {why}"));
        Status::Trouble
    });
    ExitCode::from(status as u8)
}
