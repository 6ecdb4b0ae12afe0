//! The real binary. `benches/tests` puts the same solution before the jury.

#[path = "../../common_io/tests/support/program.rs"]
mod program;

use program::{answer, error, Program};

const PROGRAM: Program = Program { items: ["G", "B", "S"], expected: "B, S or G" };

/// Other estimates than the statement's, for margins of 1, -1, 0, 1, 1 and 1, 0, 1, 0, 1.
#[test]
fn samples() {
    let first = include_str!("../../testdata/beginning_of_end/sample-1.in");
    assert_eq!(answer(first), "1 2\n1 5\n4 2\n4 2\n3 3\n");
    let second = include_str!("../../testdata/beginning_of_end/sample-2.in");
    assert_eq!(answer(second), "1 2\n2 4\n4 2\n2 4\n4 2\n");
}

#[test]
fn the_string_may_be_wrapped() {
    assert_eq!(answer("7\nGBSGG\nsb\n"), answer("7\nGBSGGSB\n"));
}

#[test]
fn impossible_waits_for_the_whole_input() {
    assert_eq!(answer("2\nSG\n"), "IMPOSSIBLE\n");
    assert_eq!(error(&b"6\nSGGGGX\n"[..]), "error: line 2: expected B, S or G, found \"X\"");
}
