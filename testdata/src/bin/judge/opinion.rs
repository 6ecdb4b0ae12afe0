//! What a referee makes of an output.

use crate::trouble::Trouble;
use testdata::Fault;

pub enum Opinion {
    /// With what a checker said, if anything.
    Right(String),
    /// With the reason.
    Wrong(String),
    /// There is no answer to hold it against.
    Unknown,
}

impl Opinion {
    /// From a jury's check, or from a comparison. A bad input is not the program's fault.
    pub fn of(checked: Result<(), Fault>) -> Result<Opinion, Trouble> {
        match checked {
            Ok(()) => Ok(Opinion::Right(String::new())),
            Err(Fault::Wrong(why) | Fault::Malformed(why)) => Ok(Opinion::Wrong(why)),
            Err(fault @ Fault::BadInput(_)) => Err(fault.into()),
        }
    }
}
