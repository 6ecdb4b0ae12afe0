//! The checkers, held against brute force that knows only the statements' rules.

use quickcheck::{Gen, QuickCheck, Testable};
use testdata::lists::{every, joined};
use testdata::problems::beginning_of_end::{BeginningOfEnd, Outcome, OUTCOMES};
use testdata::problems::juice_cocktails::{Cocktail, JuiceCocktails, MENU};
use testdata::problems::stl_queue::{StlQueue, TIERS};
use testdata::text::decode;
use testdata::{Fault, Jury, Problem};

fn holds(property: impl Testable) {
    QuickCheck::new().rng(Gen::from_size_and_seed(12, 7)).tests(300).quickcheck(property);
}

fn accepts<P: Problem>(problem: P, items: &[P::Item], output: &str) -> bool {
    Jury::check(&problem, P::write(items).as_bytes(), output.as_bytes()).is_ok()
}

/// One to `most` of `kinds`.
fn list<T: Copy>(kinds: &[T], first: u8, rest: &[u8], most: usize) -> Vec<T> {
    let picks = std::iter::once(&first).chain(rest).take(most);
    picks.map(|&pick| kinds[usize::from(pick) % kinds.len()]).collect()
}

/// Every order of 1 to `len`.
fn arrangements(len: usize) -> Vec<Vec<usize>> {
    (1..=len).fold(vec![Vec::new()], |rows, new| {
        let insert = |row: &Vec<usize>, at| [&row[..at], &[new], &row[at..]].concat();
        rows.iter().flat_map(|row| (0..new).map(move |at| insert(row, at))).collect()
    })
}

#[test]
fn a_serving_order_is_accepted_just_when_every_pair_is_fair() {
    fn property(first: u8, rest: Vec<u8>) {
        let queue = list(&TIERS, first, &rest, 5);
        let rank = |place: usize| "BSG".find(&queue[place - 1].to_string());
        let fair = |a: usize, b: usize| rank(a) > rank(b) || (rank(a) == rank(b) && a < b);
        for row in arrangements(queue.len()) {
            let right = (0..row.len()).all(|i| row[i + 1..].iter().all(|&b| fair(row[i], b)));
            assert_eq!(accepts(StlQueue, &queue, &joined(&row, "\n")), right);
        }
    }
    holds(property as fn(_, _));
}

/// Pours as a barman would: from the first glass that lacks a juice, as far as it is wanted.
fn pour(orders: &[Cocktail], row: &[usize]) -> usize {
    let mut lacking: Vec<String> = row.iter().map(|&glass| orders[glass - 1].to_string()).collect();
    let mut pourings = 0;
    for juice in ['A', 'B', 'P'] {
        while let Some(start) = lacking.iter().position(|glass| glass.starts_with(juice)) {
            for glass in lacking[start..].iter_mut().take_while(|glass| glass.starts_with(juice)) {
                glass.remove(0);
            }
            pourings += 1;
        }
    }
    pourings
}

fn rows_are_accepted_just_when_cheapest(orders: &[Cocktail]) {
    let rows = arrangements(orders.len());
    let least = rows.iter().map(|row| pour(orders, row)).min().unwrap();
    for row in rows {
        let real = pour(orders, &row);
        for claimed in [least, real, real + 1] {
            let output = format!("{claimed}\n{}", joined(&row, " "));
            assert_eq!(accepts(JuiceCocktails, orders, &output), claimed == real && real == least);
        }
    }
}

#[test]
fn a_row_is_accepted_just_when_no_arrangement_beats_it() {
    fn property(first: u8, rest: Vec<u8>) {
        rows_are_accepted_just_when_cheapest(&list(&MENU, first, &rest, 6));
    }
    holds(property as fn(_, _));
    rows_are_accepted_just_when_cheapest(&MENU);
}

#[derive(Clone, Copy)]
struct Location {
    g: i64,
    b: i64,
}

/// The best margin that the side to move can force, where `g` is what a location is worth to it.
fn minimax(free: &[Location]) -> i64 {
    let take = |at: usize| {
        let others = free[..at].iter().chain(&free[at + 1..]);
        let swapped: Vec<_> = others.map(|&Location { g, b }| Location { g: b, b: g }).collect();
        free[at].g - minimax(&swapped)
    };
    (0..free.len()).map(take).max().unwrap_or(0)
}

fn estimates_are_accepted_just_for_their_outcomes(locations: &[Location]) {
    let output: String = locations.iter().map(|at| format!("{} {}\n", at.g, at.b)).collect();
    let real: Vec<_> =
        (1..=locations.len()).map(|n| Outcome::of(minimax(&locations[..n]))).collect();
    assert_eq!(real[0], Outcome::Equestria, "IMPOSSIBLE rests on this");
    for at in 0..real.len() {
        for outcome in OUTCOMES {
            let mut reported = real.clone();
            reported[at] = outcome;
            assert_eq!(accepts(BeginningOfEnd, &reported, &output), reported == real);
        }
    }
}

#[test]
fn estimates_are_accepted_just_when_minimax_agrees() {
    fn property(first: (u32, u32), rest: Vec<(u32, u32)>) {
        // Small values tie often, and those near the bound reach the far end of the checker's trie.
        let scales: [fn(i64) -> i64; 3] = [|n| 1 + n % 4, |n| 1 + n % 200_000, |n| 200_000 - n % 3];
        for scale in scales {
            let pairs = std::iter::once(&first).chain(&rest).take(7);
            let locations: Vec<_> =
                pairs.map(|&(g, b)| Location { g: scale(g.into()), b: scale(b.into()) }).collect();
            estimates_are_accepted_just_for_their_outcomes(&locations);
        }
    }
    holds(property as fn(_, _));
}

#[test]
fn impossible_is_accepted_just_when_small_estimates_cannot_be_found() {
    let choices: Vec<_> =
        every(&[1, 2, 3, 4, 5], 2).skip(5).map(|n| Location { g: n[0], b: n[1] }).collect();
    let outcomes = |locations: Vec<Location>| -> Vec<_> {
        (1..=locations.len()).map(|n| Outcome::of(minimax(&locations[..n]))).collect()
    };
    let reached: Vec<_> = every(&choices, 3).map(outcomes).collect();
    for reported in every(&OUTCOMES, 3) {
        assert_eq!(accepts(BeginningOfEnd, &reported, "IMPOSSIBLE"), !reached.contains(&reported));
    }
}

#[test]
fn spacing_does_not_matter_and_decoding_undoes_any_encoding() {
    for jury in testdata::ALL {
        let input = jury.cases().unwrap().remove(0).input;
        let answer = jury.answer(input.as_bytes()).unwrap();
        let forms: [fn(&str) -> Vec<u8>; 6] = [
            |text| text.trim().replace('\n', " ").into(),
            |text| format!("\n\t{}", text.replace([' ', '\n'], " \r\n\n")).into(),
            |text| format!("\u{feff}{}\x1a", text.replace('\n', "\r\n")).into(),
            |text| text.replace('\n', "\r").into(),
            |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        ];
        for form in forms {
            assert_eq!(jury.check(&decode(&form(&input)), &decode(&form(&answer))), Ok(()));
        }
    }
}

#[test]
fn an_input_may_be_spaced_as_the_solutions_allow() {
    let table: [(&dyn Jury, &[u8], &[u8]); 4] = [
        (&StlQueue, b"3 SB\nG", b"3 1 2"),
        (&StlQueue, b"2\xa0S\x0bG\xe3\x80\x80\xef\xbb\xbf\x1a\x1a\n", b"2 1"),
        (&JuiceCocktails, b"2\xc2\xa0AB\xa0\nA", b"2 1 2"),
        (&BeginningOfEnd, b"4 S\nGG\r\n B\n", b"IMPOSSIBLE"),
    ];
    for (jury, input, output) in table {
        assert_eq!(jury.check(&decode(input), output), Ok(()), "{}", input.escape_ascii());
    }
    for input in ["1 SG", "2 S GG", "2 S G G"] {
        let fault = Jury::check(&BeginningOfEnd, input.as_bytes(), b"IMPOSSIBLE");
        assert!(matches!(fault, Err(Fault::BadInput(_))), "{input}");
    }
}

#[test]
fn the_first_fault_is_named() {
    let (wrong, malformed) = (Fault::Wrong as fn(_) -> _, Fault::Malformed as fn(_) -> _);
    let (queue, juice) = ((&StlQueue as &dyn Jury, "3 S B G"), (&JuiceCocktails as _, "3 A B ABP"));
    let (war, lost) = ((&BeginningOfEnd as _, "2 GB"), (&BeginningOfEnd as _, "1 S"));
    #[rustfmt::skip]
    let table = [
        (queue, "3\n2\nx", wrong, "line 2: turn 2 belongs to person 1 (Silver), not person 2 (Bronze)"),
        (queue, "0", wrong, r#"line 1: expected the person for turn 1 (1 to 3), found "0""#),
        (queue, "18446744073709551619", wrong, r#"found "18446744073709551619""#),
        (queue, "-3", wrong, r#"found "-3""#),
        (queue, "03", malformed, r#"found "03""#),
        (queue, "+3", malformed, r#"found "+3""#),
        (queue, "\x1b[2J", malformed, r#"found "\x1b[2J""#),
        (queue, "3 1", malformed, "turn 3 (1 to 3), found the end of the file"),
        (queue, "3 1 2\r\n4", malformed, r#"line 2: expected the end of the file, found "4""#),
        (queue, "4", wrong, r#"found "4""#),
        (juice, "3\n0 3 2", wrong, r#"line 2: expected the glass for place 1 (1 to 3), found "0""#),
        (juice, "3\n1 3 4", wrong, r#"line 2: expected the glass for place 3 (1 to 3), found "4""#),
        (juice, "3\n1 3 3", wrong, "line 2: glass 3 stands in the row twice"),
        (juice, "3\n1 2 3", wrong, "the row takes 4 pourings, not the 3 claimed"),
        (juice, "4\n1 2 3", wrong, "the row takes 4 pourings, but A ABP B takes 3"),
        (war, "1 1\n1 1", wrong, "line 2: after location 2 the outcome is S (margin 0), not B"),
        (war, "1 200001", wrong, r#"b of location 1 (1 to 200000), found "200001""#),
        (war, "0 1", wrong, r#"g of location 1 (1 to 200000), found "0""#),
        (war, "IMPOSSIBLE", wrong, "IMPOSSIBLE, but estimates exist for this input"),
        (lost, "1 1", wrong, "not S; the answer is IMPOSSIBLE"),
        (lost, "Impossible", malformed, r#"expected IMPOSSIBLE, found "Impossible""#),
        (lost, "IMPOSSIBLE 1", malformed, r#"expected the end of the file, found "1""#),
    ];
    for ((jury, input), output, kind, ending) in table {
        let fault = jury.check(input.as_bytes(), output.as_bytes()).unwrap_err();
        assert!(
            fault == kind(fault.to_string()) && fault.to_string().ends_with(ending),
            "{fault:?}"
        );
    }
    assert!(matches!(Jury::check(&StlQueue, b"2 G", b"1 2"), Err(Fault::BadInput(_))));
}

/// No listed problem has one-letter words in its answer, but a new one may.
#[test]
fn a_word_of_an_answer_is_a_whole_token() {
    let first = |text: &[u8]| testdata::Scanner::loose(text).one_of(&['Y', 'N']).ok();
    assert_eq!([first(b" N Y"), first(b"NY")], [Some('N'), None]);
}

#[test]
fn a_jury_tells_the_line_of_a_fault_that_has_one() {
    let jury = testdata::find("juice_cocktails").unwrap();
    for (output, line) in [
        ("3\n2 3 1\n", None),
        ("3\n1 2 3\n", None),
        ("3\n2\n2 1\n", Some(3)),
        ("x\n", Some(1)),
        ("3\n2 3 1\n\n0\n", Some(4)),
    ] {
        assert_eq!(jury.faulty_line(b"3 A B ABP", output.as_bytes()), line, "{output:?}");
    }
}
