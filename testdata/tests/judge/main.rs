//! The `judge` binary at work.

mod case_option;
mod checkers;
mod encodings;
mod files;
mod folders;
mod generators;
mod helper_failures;
mod layout;
mod limits;
mod linked;
mod names;
mod new;
mod pairing;
mod places;
mod programs;
mod reports;
mod revendor;
mod scores;
mod sizes;
mod submissions;
mod support;
mod unjudged;
mod windows;
mod workspace;
