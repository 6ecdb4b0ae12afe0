//! One module for each problem.

use crate::Jury;

pub mod beginning_of_end;
pub mod juice_cocktails;
pub mod stl_queue;

/// Every problem that the jury knows.
#[rustfmt::skip]
pub const ALL: &[&dyn Jury] = &[
    &stl_queue::StlQueue,
    &juice_cocktails::JuiceCocktails,
    &beginning_of_end::BeginningOfEnd,
];

pub fn find(name: &str) -> Option<&'static dyn Jury> {
    ALL.iter().copied().find(|jury| jury.name() == name)
}
