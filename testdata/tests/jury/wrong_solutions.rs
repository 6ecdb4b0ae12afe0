//! Which cases catch some well-known mistakes, and how far shrinking cuts their failures down.

use std::collections::HashMap;
use std::sync::LazyLock;
use testdata::lists::joined;
use testdata::{find, Case, Jury, Origin, Probe, Rng, ALL};

/// Each problem's cases, made once.
static CASES: LazyLock<HashMap<&str, Vec<Case>>> =
    LazyLock::new(|| ALL.iter().map(|jury| (jury.name(), jury.cases().unwrap())).collect());

/// A solution, from the tokens after N to its output.
type Solve = fn(&[&str]) -> String;

fn fails(jury: &dyn Jury, solve: Solve, input: &str) -> bool {
    let tokens: Vec<&str> = input.split_whitespace().skip(1).collect();
    jury.check(input.as_bytes(), solve(&tokens).as_bytes()).is_err()
}

/// The names of the cases that catch `solve`: samples first, and then from the shortest input up.
fn catchers(problem: &str, solve: Solve) -> impl Iterator<Item = String> {
    catchers_among("", problem, solve)
}

/// The [`catchers`] among the cases whose names start with `prefix`.
fn catchers_among(
    prefix: &'static str,
    problem: &str,
    solve: Solve,
) -> impl Iterator<Item = String> {
    let jury = find(problem).unwrap();
    let cases = CASES[problem].iter().filter(move |case| case.name.starts_with(prefix));
    cases.filter(move |case| fails(jury, solve, &case.input)).map(|case| case.name.clone())
}

fn caught_by(name: &str, problem: &str, solve: Solve) -> bool {
    catchers(problem, solve).any(|catcher| catcher == name)
}

fn caught_but_by_no_small_case(problem: &str, solve: Solve) -> bool {
    let first = catchers(problem, solve).next();
    first.is_some_and(|name| !name.starts_with("small-") && !name.starts_with("sample-"))
}

fn places_by<K: Ord>(items: &[&str], key: impl Fn(&str) -> K) -> Vec<usize> {
    let mut places: Vec<usize> = (1..=items.len()).collect();
    places.sort_by_cached_key(|&place| key(items[place - 1]));
    places
}

fn rank(tier: &str) -> Option<usize> {
    "GSB".find(tier)
}

fn unstable_sort(tiers: &[&str]) -> String {
    let mut places: Vec<usize> = (1..=tiers.len()).collect();
    places.sort_unstable_by_key(|&place| rank(tiers[place - 1]));
    joined(places, "\n")
}

fn places_sorted_as_text(tiers: &[&str]) -> String {
    let mut places: Vec<usize> = (1..=tiers.len()).collect();
    places.sort_by_cached_key(|&place| (rank(tiers[place - 1]), place.to_string()));
    joined(places, "\n")
}

fn reverse_alphabetical(tiers: &[&str]) -> String {
    joined(places_by(tiers, |tier| "SGB".find(tier)), "\n")
}

#[test]
fn stl_queue() {
    assert_eq!(catchers("stl_queue", |tiers| joined(places_by(tiers, rank), " ")).next(), None);
    assert!(caught_but_by_no_small_case("stl_queue", unstable_sort));
    assert!(caught_but_by_no_small_case("stl_queue", places_sorted_as_text));
    assert!(caught_but_by_no_small_case("stl_queue", |tiers| {
        joined(places_by(tiers, rank).into_iter().map(|place| place as u16), "\n")
    }));
    assert!(caught_by("small-GS", "stl_queue", reverse_alphabetical));
}

/// Lines the glasses up in `order`, and claims the row's real cost unless `claim` is given.
fn row(orders: &[&str], order: [&str; 7], claim: Option<usize>) -> String {
    let row = places_by(orders, |kind| order.iter().position(|&listed| listed == kind));
    let (mut pourings, mut left) = (0, "");
    for &glass in &row {
        pourings += orders[glass - 1].chars().filter(|&juice| !left.contains(juice)).count();
        left = orders[glass - 1];
    }
    format!("{}\n{}", claim.unwrap_or(pourings), joined(row, " "))
}

const GRAY_CODE: [&str; 7] = ["A", "AB", "B", "BP", "ABP", "AP", "P"];

fn gray_code(orders: &[&str]) -> String {
    row(orders, GRAY_CODE, None)
}

#[test]
fn juice_cocktails() {
    let sets = |solve: Solve| {
        let names = catchers_among("small-", "juice_cocktails", solve);
        names.filter(|name| !name.contains("repeats")).count()
    };
    assert_eq!(sets(gray_code), 31);

    let right_count_wrong_row: Solve = |orders| {
        let input = format!("{} {}", orders.len(), orders.join(" "));
        let answer = find("juice_cocktails").unwrap().answer(input.as_bytes()).unwrap();
        row(orders, GRAY_CODE, answer.lines().next().unwrap().parse().ok())
    };
    assert_eq!(sets(right_count_wrong_row), 31);

    let one_pouring_for_each_juice: Solve = |orders| {
        let juices = "ABP".chars().filter(|&juice| orders.concat().contains(juice));
        row(orders, GRAY_CODE, Some(juices.count()))
    };
    assert!(caught_by("small-AB-AP-BP", "juice_cocktails", one_pouring_for_each_juice));
}

/// The known construction, with the total g + b of each later location given by `total`.
fn estimates(outcomes: &str, total: fn(usize) -> i64) -> String {
    if !outcomes.starts_with('G') {
        return "IMPOSSIBLE".into();
    }
    let margins: Vec<i64> = outcomes.chars().map(|c| "BSG".find(c).unwrap() as i64).collect();
    let line = |at: usize| {
        let (half, shift) = (total(at) / 2, margins[at] - margins[at - 1]);
        format!("{} {}\n", half + shift, half - shift)
    };
    "1 2\n".to_string() + &(1..margins.len()).map(line).collect::<String>()
}

fn needless_impossible(tokens: &[&str]) -> String {
    estimates(if tokens[0].contains("BG") { "" } else { tokens[0] }, |_| 6)
}

#[test]
fn beginning_of_end() {
    let problem = "beginning_of_end";
    assert_eq!(catchers(problem, |tokens| estimates(tokens[0], |_| 6)).next(), None);
    assert_eq!(catchers(problem, needless_impossible).next().unwrap(), "small-GBG");
    assert!(caught_by("small-GB", problem, |tokens| estimates(tokens[0], |_| 4)));
    let never_impossible: Solve = |tokens| estimates(&format!("G{}", &tokens[0][1..]), |_| 6);
    assert!(caught_by("small-S", problem, never_impossible));

    // Right in every outcome, but the estimates grow with N until they pass their bound.
    let outgrown: Solve = |tokens| {
        let mut lines = estimates(tokens[0], |_| 6);
        if lines != "IMPOSSIBLE" {
            let scale = |word: &str| word.parse::<usize>().unwrap() * tokens[0].len();
            lines = joined(lines.split_whitespace().map(scale), " ");
        }
        lines
    };
    assert!(caught_but_by_no_small_case(problem, outgrown));
}

/// What is left of `input`, and how many probes that took.
fn shrunk(jury: &dyn Jury, input: &str, fails: impl Fn(&str) -> bool) -> (String, usize) {
    assert!(fails(input));
    let mut probes = 0;
    let mut probe = |input: &str| {
        assert!(jury.validate(input.as_bytes()).is_ok());
        probes += 1;
        if fails(input) {
            Probe::Fails
        } else {
            Probe::Passes
        }
    };
    let smallest = jury.shrink(input, &mut probe).unwrap();
    (smallest.split_whitespace().collect::<Vec<_>>().join(" "), probes)
}

#[test]
fn a_largest_failure_shrinks_to_a_few_items_in_few_probes() {
    let table: [(&str, Solve, &[&str]); 3] = [
        ("stl_queue", reverse_alphabetical, &["2 G S", "2 S G"]),
        ("stl_queue", places_sorted_as_text, &["10 G G G G G G G G G G"]),
        ("beginning_of_end", needless_impossible, &["3 GBG"]),
    ];
    for (problem, solve, expected) in table {
        let jury = find(problem).unwrap();
        let case = CASES[problem].iter().find(|case| case.name == "largest-random").unwrap();
        assert_eq!(case.origin, Origin::Largest);
        let (smallest, probes) = shrunk(jury, &case.input, |input| fails(jury, solve, input));
        assert!(expected.contains(&&*smallest) && probes < 300, "{smallest} in {probes}");
    }
}

#[test]
fn no_item_of_a_shrunk_failure_can_be_dropped_or_simplified() {
    let (jury, mut rng) = (find("juice_cocktails").unwrap(), Rng::new(1));
    let menu = ["A", "B", "P", "AB", "AP", "BP", "ABP"];
    let wrong = |input: &str| fails(jury, gray_code, input);
    let inputs = std::iter::repeat_with(|| jury.random(&mut rng, 12));
    for input in inputs.filter(|input| wrong(input)).take(20) {
        let smallest = shrunk(jury, &input, wrong).0;
        let items: Vec<&str> = smallest.split(' ').skip(1).collect();
        for at in 0..items.len() {
            let simpler =
                menu.iter().take_while(|&&kind| kind != items[at]).map(std::slice::from_ref);
            for patch in simpler.chain([&[][..]]) {
                let other = [&items[..at], patch, &items[at + 1..]].concat();
                assert!(!wrong(&format!("{} {}", other.len(), other.join(" "))), "{smallest}");
            }
        }
    }
}

#[test]
fn faults_of_size_and_of_parity_shrink_too() {
    let jury = find("stl_queue").unwrap();
    let input = jury.random(&mut Rng::new(2), 5000);
    let (smallest, probes) = shrunk(jury, &input, |input| input.lines().count() > 1234);
    assert!(smallest == format!("1234{}", " G".repeat(1234)) && probes < 100, "{probes}");

    let odd_pairs = |input: &str| input.lines().count() % 2 == 0 && input.contains("S\nB\n");
    assert_eq!(shrunk(jury, "5\nG\nS\nB\nG\nG\n", odd_pairs).0.len(), "3 S B G".len());
}

#[test]
fn a_stopped_shrink_keeps_a_failing_input() {
    let input = "3\nS\nB\nG\n";
    assert_eq!(find("stl_queue").unwrap().shrink(input, &mut |_| Probe::Stop).unwrap(), input);
}
