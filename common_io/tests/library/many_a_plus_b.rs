//! The example, in memory.

#[allow(dead_code)]
#[path = "../../examples/many_a_plus_b.rs"]
mod example;

use common_io::{Reader, Writer};

#[test]
fn sums_do_not_overflow() {
    let input = format!("2\n1 2\n{0} {0}\n", u64::MAX);
    let mut printed = Vec::new();
    example::solve(&mut Reader::new(input.as_bytes()), &mut Writer::new(&mut printed)).unwrap();
    assert_eq!(printed, b"3\n36893488147419103230\n");
}
