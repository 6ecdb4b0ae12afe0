//! The validators, and the cases that the jury makes.

use std::collections::HashSet;
use testdata::{find, lists, text, Group, Origin, Rng, Scanner, ALL};

/// The answers to the largest cases take seconds, so one test makes them for both purposes.
#[test]
fn every_case_is_valid_and_rightly_answered_and_as_it_was_released() {
    let mut lines = HashSet::new();
    for jury in ALL {
        let mut names = HashSet::new();
        for case in jury.cases().unwrap() {
            let (name, input) = (&case.name, case.input.as_bytes());
            assert!(names.insert(name.to_lowercase()), "{name}");
            assert!(jury.validate(input).is_ok() && !case.groups.is_empty(), "{name}");
            let mut answer = jury.answer(input).unwrap();
            assert_eq!(jury.check(input, answer.as_bytes()), Ok(()), "{name}");
            if let Origin::Sample { answer: given } = case.origin {
                assert_eq!(jury.check(input, &text::decode(given.as_bytes())), Ok(()), "{name}");
                answer = given.into();
            }
            let (input, answer) = (crc32(&case.input), crc32(&answer));
            lines.insert(format!("{}/{name} {input:08x} {answer:08x}", jury.name()));
        }
    }
    released_cases_keep_their_bytes(lines);
}

#[test]
fn random_inputs_are_valid() {
    let mut rng = Rng::new(0);
    for jury in ALL {
        for len in (1..=20).cycle().take(500) {
            assert_eq!(jury.validate(jury.random(&mut rng, len).as_bytes()).err(), None);
        }
    }
}

#[test]
fn the_small_cases_are_complete_and_the_largest_are_at_the_bound() {
    for (problem, small) in
        [("stl_queue", 120), ("juice_cocktails", 127 + 11), ("beginning_of_end", 363)]
    {
        let jury = find(problem).unwrap();
        let cases = jury.cases().unwrap();
        let of =
            |origin| cases.iter().filter(move |case| case.origin == origin).map(|case| &case.input);
        assert_eq!(of(Origin::Small).collect::<HashSet<_>>().len(), small);
        assert!(of(Origin::Largest).count() >= 5);
        assert!(
            of(Origin::Largest).all(|input| input.starts_with(&format!("{}\n", jury.max_items())))
        );
    }
}

/// Users keep the files that `cargo judge cases` wrote, and it refuses to overwrite one that
/// differs. So a case that has been released keeps its bytes; a new one gets a new name.
fn released_cases_keep_their_bytes(mut lines: HashSet<String>) {
    assert_eq!(Rng::new(0).bits(), 0xe220_a839_7b1d_cdaf, "SplitMix64's first value");
    let pinned: HashSet<&str> = include_str!("../released_cases.txt").lines().skip(1).collect();
    for line in &pinned {
        assert!(lines.contains(*line), "gone or altered: {line}");
    }
    // A user's own jury is held to this once it has a line in the file.
    let problems: HashSet<_> = pinned.iter().map(|line| line.split('/').next()).collect();
    lines.retain(|line| problems.contains(&line.split('/').next()) && !pinned.contains(&**line));
    let mut unpinned = Vec::from_iter(lines);
    unpinned.sort();
    assert!(unpinned.is_empty(), "add to released_cases.txt:\n{}", unpinned.join("\n"));
}

fn crc32(text: &str) -> u32 {
    let step = |crc: u32, _| (crc >> 1) ^ (0xedb8_8320 * (crc & 1));
    !text.bytes().fold(!0, |crc, byte| (0..8).fold(crc ^ u32::from(byte), step))
}

#[test]
fn each_problem_has_its_own_limits() {
    let limits = |problem| find(problem).unwrap().limits();
    let figures = ["stl_queue", "juice_cocktails", "beginning_of_end"].map(limits);
    assert_eq!(figures.map(|it| (it.time.as_secs(), it.megabytes)), [(2, 256), (1, 64), (2, 256)]);
}

#[test]
fn stress_draws_the_shapes_of_the_edge_cases() {
    let mut rng = Rng::new(0);
    let lists: Vec<Vec<u8>> = (0..2000).map(|_| lists::any(b"GSB", 300, &mut rng)).collect();
    let count = |list: &[u8], kind| list.iter().filter(|&&item| item == kind).count();
    for [a, b, c] in [*b"GSB", *b"SBG", *b"BGS"] {
        assert!(lists.contains(&[vec![a], vec![b; 298], vec![c]].concat()));
        assert!(lists.contains(&[vec![a; 299], vec![b]].concat()));
        assert!(lists.iter().filter(|list| count(list, a) == 256).count() > 20);
    }
}

#[test]
fn subtasks_follow_the_statement() {
    let points = |input: &str| -> Vec<u32> {
        let groups = find("stl_queue").unwrap().validate(input.as_bytes()).unwrap();
        let points = |group| match group {
            Group::Subtask { points, .. } => points,
            other => panic!("{other:?}"),
        };
        groups.into_iter().map(points).collect()
    };
    assert_eq!(points("3\nS\nS\nG\n"), [15, 27, 58]);
    assert_eq!(points("3\nS\nB\nG\n"), [15, 58]);
    assert_eq!(points("4\nS\nS\nG\nG\n"), [27, 58]);
    assert_eq!(points("4\nS\nS\nG\nB\n"), [58]);
}

#[test]
fn validators_are_strict() {
    #[rustfmt::skip]
    let table = [
        ("stl_queue", "", "line 1: expected N (1 to 100000), found the end of the file"),
        ("stl_queue", "0\n", r#"found "0""#),
        ("stl_queue", "100001\n", r#"found "100001""#),
        ("stl_queue", "01\nG\n", r#"found "01""#),
        ("stl_queue", " 1\nG\n", r#"found " ""#),
        ("stl_queue", "\u{feff}1\nG\n", r#"found "\xef\xbb\xbf1""#),
        ("stl_queue", "1\r\nG\r\n", r#"line 1: expected a line end (LF), found "\r""#),
        ("stl_queue", "1\nG", "line 2: expected a line end (LF), found the end of the file"),
        ("stl_queue", "1\nG\n\n", r#"line 3: expected the end of the file, found "\n""#),
        ("stl_queue", "1\ng\n", r#"line 2: expected one of G S B, found "g""#),
        ("juice_cocktails", "1\nBA\n", r#"expected one of A B P AB AP BP ABP, found "BA""#),
        ("juice_cocktails", "2\nA\n", "found the end of the file"),
        ("juice_cocktails", "100001\n", r#"found "100001""#),
        ("beginning_of_end", "200001\n", r#"found "200001""#),
        ("beginning_of_end", "3\nGG\n", "line 2: expected 3 letters, found 2"),
        ("beginning_of_end", "3\nGGGG\n", "line 2: expected 3 letters, found 4"),
        ("beginning_of_end", "3\nGG\nG\n", "line 2: expected 3 letters, found 2"),
        ("stl_queue", "2\nSG\n", r#"line 2: expected a line end (LF), found "G""#),
        ("beginning_of_end", "3\nGxG\n", r#"line 2: letter 2 is "x", not G, S or B"#),
    ];
    for (problem, input, ending) in table {
        let fault = find(problem).unwrap().validate(input.as_bytes()).unwrap_err();
        assert!(fault.to_string().ends_with(ending), "{fault}");
    }
}

/// No listed problem has two tokens on a line of its input, but a new one may.
#[test]
fn a_validator_can_ask_for_exactly_one_space() {
    let pair = |scanner: Scanner| {
        scanner.read_all(|input| {
            let first = input.integer("a", 0..=9)?;
            input.space()?;
            Ok([first, input.integer("b", 0..=9)?])
        })
    };
    assert_eq!(pair(Scanner::exact(b"1 2")), Ok([1, 2]));
    for text in ["1  2", "1\t2", "1\n2"] {
        assert!(pair(Scanner::exact(text.as_bytes())).is_err(), "{text:?}");
        assert_eq!(pair(Scanner::loose(text.as_bytes())), Ok([1, 2]));
    }
}
