//! What a build with checks and line numbers shows of a failure.

use super::line_map::Line;
use super::panic::Panic;
use super::places::Places;

pub struct Recheck {
    pub finding: Finding,
    /// Where the panic lies or, if that is in std, the user's line that called it.
    pub place: String,
    /// The solution's line that led to `place`, if that is in a module.
    pub caller: Option<String>,
}

pub enum Finding {
    /// The plain run did not have this panic.
    NewPanic { message: String },
    /// The plain run's panic, with a line that it did not name.
    SamePanic { is_in_std: bool },
}

impl Recheck {
    /// What the `checked` build's panic adds to that of the `plain` run, if anything.
    pub fn of(checked: &Panic, plain: Option<&Panic>, places: &Places) -> Option<Recheck> {
        let is_in_the_copy = |place: &str| places.line_of(place).is_some();
        let is_in_the_solution =
            |place: &str| matches!(places.line_of(place), Some(Line::Solution { .. }));
        // An overflow in `sum` or `pow` has its place in std, which is of no use to the user.
        let place = checked.innermost(is_in_the_copy).unwrap_or(&checked.place);
        let caller = checked.innermost(is_in_the_solution).filter(|&caller| caller != place);
        let is_in_std = place != checked.place;
        let finding = if plain.is_none_or(|plain| plain.place != checked.place) {
            Finding::NewPanic { message: places.translate(&checked.message.join(" ")) }
        } else if is_in_std || caller.is_some() {
            Finding::SamePanic { is_in_std }
        } else {
            return None;
        };
        let caller = caller.map(|caller| places.translate_place(caller));
        Some(Recheck { finding, place: places.translate_place(place), caller })
    }
}
