//! One module for each command.
//!
//! A [`Request`] comes in, and a [`Status`] goes out. The commands put the other folders together.

mod cases;
mod check;
mod new;
mod revendor;
mod run;
mod stress;
mod validate;

use crate::cli::{say, Error, Request, Status, HELP};
use crate::workspace::{task, Context};
use std::ffi::OsStr;

pub fn execute(request: Request) -> Result<Status, Error> {
    let context = &Context::find();
    let jury = |problem: &OsStr| task::jury(context, problem);
    match request {
        Request::Help => {
            // By lines, since a checkout may have given the text CRLF.
            HELP.lines().for_each(|line| say!("{line}"));
            say!("\nProblems: {}", task::known_problems(context));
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
