//! What a program is given of an input, however that was saved or printed.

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
