//! Inputs and answers are decoded, however they were saved or printed. An output is not.

use crate::support::Scratch;

/// Prints the bytes of its input as numbers, so that no comparison can pass over any.
const BYTES: &str = r#"fn main() {
    let mut input = Vec::new();
    std::io::Read::read_to_end(&mut std::io::stdin(), &mut input).unwrap();
    println!("{input:?}");
}"#;

struct Input {
    saved: &'static [u8],
    given: &'static [u8],
}

const INPUTS: [Input; 6] = [
    Input { saved: b"\xef\xbb\xbf2 3\n", given: b"2 3\n" },
    Input { saved: b"\xff\xfe2\0 \x003\0\r\0\n\0", given: b"2 3\r\n" },
    Input { saved: b"\xfe\xff\x002\0 \0\xe9", given: "2 \u{e9}".as_bytes() },
    Input { saved: b"2 3\r\n\x1a", given: b"2 3\r\n" },
    Input { saved: b"2\r\0\x1a\xa0\xe9 \r\n\n", given: b"2\r\0\x1a\xa0\xe9 \r\n\n" },
    Input { saved: b"", given: b"" },
];

#[test]
fn a_program_gets_a_file_decoded_and_otherwise_as_it_is() {
    let scratch = Scratch::new("decoded files");
    scratch.write("bytes.rs", BYTES);
    for (number, Input { saved, given }) in INPUTS.iter().enumerate() {
        scratch.write(&format!("c/{number}.in"), saved);
        scratch.write(&format!("c/{number}.out"), format!("{given:?}"));
    }
    scratch.judge("run --cases c -- bytes.rs").is(0, &["6 accepted\n"]);
}

#[test]
fn check_decodes_its_input() {
    let scratch = Scratch::new("decoded for check");
    scratch.write("out", "1\n");
    for saved in [&b"\xff\xfe1\0 \0G\0"[..], b"\xfe\xff\x001\0 \0G", b"1 G\n\x1a"] {
        scratch.write("in", saved);
        scratch.judge("check stl_queue in out").is(0, &["accepted"]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn what_a_generator_prints_is_decoded_for_the_program_the_brute_force_and_the_saved_case() {
    for Input { saved, given } in INPUTS {
        let scratch = Scratch::new("decoded generator");
        scratch.write("printed", saved);
        let line = "stress --seed 1 --gen sh~-c~'cat~printed' --brute tee~brute-force";
        scratch.judge_script(line, "cat > solution; echo wrong").is(1, &["wrong answer"]);
        for file in ["solution", "brute-force", "target/judge/command/stress-1.in"] {
            assert_eq!(std::fs::read(scratch.0.join(file)).unwrap(), given, "{file}");
        }
    }
}

/// The line `1`, as an editor may save it.
struct OddOne {
    bytes: &'static [u8],
    /// The first token that is wrong, as a reason quotes it.
    token: &'static str,
    /// The line that has it, as a report shows that.
    line: &'static str,
}

const ODD_ONES: [OddOne; 3] = [
    OddOne { bytes: b"\xef\xbb\xbf1\n", token: r#""\xef\xbb\xbf1""#, line: r"\u{feff}1" },
    OddOne { bytes: b"\xff\xfe1\0\n\0", token: r#""\xff\xfe1\x00""#, line: r"\xff\xfe1\0" },
    OddOne { bytes: b"1\n\x1a", token: r#""\x1a""#, line: r"\u{1a}" },
];

/// Prints the file `odd`.
const PRINTS_ODD: &str = r#"fn main() {
    std::io::Write::write_all(&mut std::io::stdout(), &std::fs::read("odd").unwrap()).unwrap();
}"#;

#[test]
fn an_output_is_compared_and_checked_by_a_jury_as_it_was_printed() {
    let scratch = Scratch::new("odd outputs");
    scratch.write("odd.rs", PRINTS_ODD);
    scratch.write("lone/1.in", "");
    scratch.write("c/1.in", "1\nG\n");
    for OddOne { bytes, token, line } in ODD_ONES {
        scratch.write("odd", bytes);
        scratch.write("c/1.out", bytes);
        let shown = format!("  {line}\n");
        for verb in ["run --cases c", "stress stl_queue --rounds 1"] {
            let said = scratch.judge(&format!("{verb} -- odd.rs"));
            said.is(1, &[&format!("found {token}\n"), &shown]);
        }
        scratch.judge("run --cases lone -- odd.rs").is(3, &[&shown]);
        scratch.judge("check stl_queue c/1.in c/1.out").is(0, &["accepted"]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_checker_gets_an_output_as_it_was_printed() {
    let scratch = Scratch::new("odd outputs for checkers");
    scratch.write("c/1.in", "");
    scratch.write("checker", r#"cmp "$2" odd"#);
    scratch.write("validator", "cmp - odd && exit 42; exit 43");
    for OddOne { bytes, .. } in ODD_ONES {
        scratch.write("odd", bytes);
        for checker in ["--checker sh~checker", "--validator sh~validator"] {
            scratch.judge(&format!("run --cases c {checker} -- cat odd")).is(0, &["1 accepted"]);
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn an_answer_is_decoded_and_so_is_all_that_a_jury_is_given_but_the_output() {
    let scratch = Scratch::new("odd answers");
    scratch.write("input", b"\xff\xfe1\0 \0G\0\x1a\0");
    scratch.write("c/1.in", b"\xff\xfe1\0 \0G\0\x1a\0");
    let stress = "stress --rounds 1 --gen sh~-c~'cat~input' --brute cat~c/1.out";
    for OddOne { bytes, .. } in ODD_ONES {
        scratch.write("c/1.out", bytes);
        for line in ["run --cases c", stress] {
            for problem in ["", "stl_queue"] {
                scratch.judge(&format!("{line} {problem} -- echo 1")).is(0, &["1 accepted"]);
            }
        }
    }
}
