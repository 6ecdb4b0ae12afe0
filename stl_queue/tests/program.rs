//! The real binary. `benches/tests` puts the same solution before the jury.

#[path = "../../common_io/tests/support/program.rs"]
mod program;

use program::{answer, warned, Program};

const PROGRAM: Program = Program { items: ["S", "B", "G"], expected: "B, S or G" };

#[test]
fn samples() {
    assert_eq!(answer(include_str!("../../testdata/stl_queue/sample-1.in")), "3\n1\n2\n");
    assert_eq!(answer(include_str!("../../testdata/stl_queue/sample-2.in")), "2\n6\n4\n5\n1\n3\n");
}

#[test]
fn letters_need_no_space_between_them() {
    assert_eq!(answer("3 SBG"), "3\n1\n2\n");
    let warning = "warning: line 2: expected end of input, found \"G\"\n";
    assert_eq!(warned("3\nGGGG\n"), ["1\n2\n3\n", warning]);
}
