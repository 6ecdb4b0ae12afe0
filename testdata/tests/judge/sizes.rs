//! How far the sizes of `stress` go with `--max-size`, for programs written for `sh`.

#![cfg(target_os = "linux")]

use crate::support::Scratch;

/// Inputs that hold only their size, which is their answer too.
const GENERATOR: &str = "--gen sh~-c~'echo~$1' --brute cat";
/// A jury's inputs, which start with their size. Any output passes.
const JURY: &str = "stl_queue --checker true";

/// The size of each round, in a run that passes.
fn sizes(scratch: &Scratch, options: &str) -> Vec<u64> {
    scratch.write("sizes", "");
    let program = "read size; echo $size >> sizes; echo $size";
    scratch.judge_script(&format!("stress --seed 1 {options}"), program).is(0, &[]);
    scratch.read("sizes").lines().map(|size| size.parse().unwrap()).collect()
}

#[test]
fn a_pass_has_tried_max_size_however_few_its_rounds() {
    let scratch = Scratch::new("max size tried");
    for inputs in [GENERATOR, JURY] {
        for (rounds, most) in [(1, 1), (1, 1000), (2, 2), (3, 4), (4, 3), (11, 5), (12, 1000)] {
            let options = format!("{inputs} --rounds {rounds} --max-size {most}");
            let sizes = sizes(&scratch, &options);
            assert_eq!((sizes.len(), sizes.iter().max()), (rounds, Some(&most)), "{options}");
        }
    }
    let most = usize::MAX as u64;
    assert_eq!(sizes(&scratch, &format!("{GENERATOR} --rounds 2 --max-size {most}")), [1, most]);
    // A jury stops at the statement's bound.
    assert_eq!(sizes(&scratch, &format!("{JURY} --rounds 2 --max-size {most}"))[1], 100_000);
}

#[test]
fn only_the_last_tenth_of_the_rounds_rise_and_by_a_constant_factor() {
    let scratch = Scratch::new("rising sizes");
    for (inputs, last) in [(GENERATOR, [90, 895, 8900]), (JURY, [76, 823, 8900])] {
        let usual = sizes(&scratch, &format!("{inputs} --rounds 30"));
        let rising = sizes(&scratch, &format!("{inputs} --rounds 30 --max-size 8900"));
        assert_eq!(rising, [&usual[..27], &last].concat(), "{inputs}");
    }
}

#[test]
fn the_last_third_of_the_rounds_that_rise_stay_at_max_size() {
    let scratch = Scratch::new("sizes at the top");
    let usual = sizes(&scratch, &format!("{GENERATOR} --rounds 61"));
    let rising = sizes(&scratch, &format!("{GENERATOR} --rounds 61 --max-size 1799999"));
    let last = [180, 1800, 18_000, 180_000, 1_799_999, 1_799_999, 1_799_999];
    assert_eq!(rising, [&usual[..54], &last].concat());
}

#[test]
fn a_max_size_that_growth_gets_to_leaves_the_sizes_as_they_are() {
    let scratch = Scratch::new("max size in reach");
    for (inputs, options, expected) in [
        (GENERATOR, "--rounds 12", &[1, 1, 1, 2, 2, 2, 3, 3, 3, 1, 4, 4][..]),
        (GENERATOR, "--rounds 11 --max-size 4", &[1, 1, 1, 2, 2, 2, 3, 3, 3, 1, 4]),
        (GENERATOR, "--rounds 12 --max-size 3", &[1, 1, 1, 2, 2, 2, 3, 3, 3, 1, 1, 1]),
        (JURY, "--rounds 14 --max-size 5", &[1, 3, 3, 2, 3, 4, 3, 5, 4, 1, 3, 5, 2, 3]),
    ] {
        assert_eq!(sizes(&scratch, &format!("{inputs} {options}")), expected, "{options}");
    }
}

#[test]
fn a_max_size_that_growth_just_misses_is_risen_to() {
    let scratch = Scratch::new("max size just out of reach");
    for (inputs, most, last) in [(GENERATOR, 11, [10, 11, 11]), (JURY, 9, [8, 9, 9])] {
        let sizes = sizes(&scratch, &format!("{inputs} --rounds 30 --max-size {most}"));
        assert_eq!(sizes[27..], last, "{inputs}");
    }
}

#[test]
fn a_failure_that_only_a_large_input_shows_is_found_and_shrunk() {
    let scratch = Scratch::new("large failure");
    let line = format!("stress --seed 1 {GENERATOR} --rounds 5 --max-size 200000");
    let wrong = "read size; echo $((size % 65536))";
    let phrases = ["round 5 failed with size = 200000;", "  input   66001\n"];
    scratch.judge_script(&line, wrong).is(1, &phrases);
}

#[test]
fn a_brute_force_that_fails_on_the_way_up_is_told_of_a_size_that_passed() {
    let scratch = Scratch::new("brute force on the way up");
    scratch.write("brute", "read size; [ $size -lt 500 ] && echo $size");
    let line = format!("stress {} --rounds 30", GENERATOR.replace("cat", "sh~brute"));
    let said = scratch.judge(&format!("{line} --max-size 8900 -- cat"));
    let said = said.is(3, &["If 895 is too large, give --max-size 90.\nOr drop --brute, "]);
    assert_eq!(scratch.read(said.after("its input: ")), "895\n");
    scratch.judge(&format!("{line} --max-size 90 -- cat")).is(0, &["size up to 90\n"]);
}

#[test]
fn a_brute_force_that_fails_at_a_size_that_has_passed_is_told_of_a_smaller_one_that_did() {
    let scratch = Scratch::new("brute force at the top");
    scratch.write(
        "brute",
        "read size; [ ! -e top ] && echo $size || exit 1; [ $size != 9999 ] || : > top",
    );
    let line = format!("stress {} --rounds 31", GENERATOR.replace("cat", "sh~brute"));
    let hint = "round 31, with size up to 9999.\nIf 9999 is too large, give --max-size 970.\n";
    scratch.judge(&format!("{line} --max-size 9999 -- cat")).is(3, &[hint]);
}

#[test]
fn the_hint_for_a_generator_has_a_line_of_its_own_and_keeps_the_brute_force() {
    let line = "stress --gen false --brute cat --rounds 1 --max-size 5 -- cat";
    let said = Scratch::new("generator in round 1").judge(line).is(3, &[]);
    let ending = "exited with code 1\nIf 5 is too large, give --max-size 1.\n";
    assert!(said.text.ends_with(ending), "{}", said.text);
}

#[test]
fn a_failure_at_a_size_of_19_digits_is_shrunk() {
    let scratch = Scratch::new("huge failure");
    let line = format!("stress {GENERATOR} --rounds 1 --max-size 1000000000000000000");
    let wrong = "read size; [ $size -lt 500000000000000000 ] && echo $size";
    scratch.judge_script(&line, wrong).is(1, &["  input   500000000000000001\n"]);
}
