//! What a build with checks and line numbers shows of a panic.

use super::line_map::Line;
use super::panic::Panic;
use super::places::Places;
use std::fmt;

pub struct Recheck {
    pub finding: Finding,
    /// Where the panic lies or, if that is in std, the user's line that called it.
    pub place: String,
    /// The solution's line that led to `place`, if that is in a module.
    pub caller: Option<String>,
}

pub enum Finding {
    /// The plain run did not fail with this panic.
    NewPanic { message: String },
    /// The plain run's panic, with a line that it did not name.
    SamePanic { is_in_std: bool },
}

impl Recheck {
    /// The `checked` build's panic, as one that the plain run did not fail with.
    pub fn new(checked: &Panic, places: &Places) -> Recheck {
        let is_in_the_solution =
            |place: &str| matches!(places.line_of(place), Some(Line::Solution { .. }));
        let place = users_place(checked, places);
        let caller = checked.innermost(is_in_the_solution).filter(|&caller| caller != place);
        Recheck {
            finding: Finding::NewPanic { message: places.translate(&checked.message.join(" ")) },
            place: places.translate_place(place),
            caller: caller.map(|caller| places.translate_place(caller)),
        }
    }

    /// What the `checked` build's panic adds to that of the `plain` run, if anything.
    pub fn of(checked: &Panic, plain: Option<&Panic>, places: &Places) -> Option<Recheck> {
        let recheck = Recheck::new(checked, places);
        if plain.is_none_or(|plain| plain.place != checked.place) {
            return Some(recheck);
        }
        let is_in_std = users_place(checked, places) != checked.place;
        let adds_a_line = is_in_std || recheck.caller.is_some();
        adds_a_line.then_some(Recheck { finding: Finding::SamePanic { is_in_std }, ..recheck })
    }
}

/// The finding and its place, without the caller.
impl fmt::Display for Recheck {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let place = &self.place;
        match &self.finding {
            Finding::NewPanic { message } => {
                write!(f, "with overflow checks, it panicked at {place}: {message}")
            }
            Finding::SamePanic { is_in_std } => {
                let how = if *is_in_std { ", in a call of std" } else { "" };
                write!(f, "it panicked at {place}{how}")
            }
        }
    }
}

/// An overflow in `sum` or `pow` has its place in std, which is of no use to the user.
fn users_place<'a>(panic: &'a Panic, places: &Places) -> &'a str {
    panic.innermost(|place| places.line_of(place).is_some()).unwrap_or(&panic.place)
}
