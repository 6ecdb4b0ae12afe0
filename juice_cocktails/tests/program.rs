//! The real binary. `benches/tests` puts the same solution before the jury.

#[path = "../../common_io/tests/support/program.rs"]
mod program;

use program::{answer, error, Program};

const PROGRAM: Program =
    Program { items: ["BP", "A", "ABP"], expected: "letters A, B or P with no repeat" };

#[test]
fn sample() {
    assert_eq!(answer(include_str!("../../testdata/juice_cocktails/sample-1.in")), "3\n1 3 2\n");
}

#[test]
fn a_cocktail_may_list_its_juices_in_any_order() {
    assert_eq!(answer("4 PBA PA bA pB"), answer("4 ABP AP AB BP"));
}

#[test]
fn a_juice_twice_is_an_error() {
    for cocktail in ["AA", "ABA", "Pp", "ABPB"] {
        let message = format!("error: line 3: expected {}, found \"{cocktail}\"", PROGRAM.expected);
        assert_eq!(error(format!("9\nA\n{cocktail}\nB\n").as_bytes()), message);
    }
    assert!(error(std::io::Read::chain(&b"1 "[..], std::io::repeat(b'A'))).ends_with("AAA\"..."));
}
