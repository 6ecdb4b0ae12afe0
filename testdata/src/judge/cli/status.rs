//! How the judge ends.

/// The exit codes, which are testlib's.
#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    Passed = 0,
    Failed = 1,
    Malformed = 2,
    Error = 3,
}
