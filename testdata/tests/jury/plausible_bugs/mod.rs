//! Mistakes that a contestant might make. Each passes for a solution at first sight, and some case
//! must catch it.

mod beginning_of_end;
mod juice_cocktails;
mod stl_queue;

use testdata::find;

/// From the tokens after N to the output.
type Solve = Box<dyn Fn(&[&str]) -> String>;

struct Bug {
    name: &'static str,
    solve: Solve,
}

#[derive(Default)]
struct Bugs(Vec<Bug>);

impl Bugs {
    fn add(&mut self, name: &'static str, solve: impl Fn(&[&str]) -> String + 'static) {
        self.0.push(Bug { name, solve: Box::new(solve) });
    }

    /// `right` must pass every case, which shows that each bug fails for its own mistake.
    fn are_all_caught(mut self, problem: &str, right: fn(&[&str]) -> String) {
        let jury = find(problem).unwrap();
        for case in jury.cases().unwrap() {
            let tokens: Vec<&str> = case.input.split_whitespace().skip(1).collect();
            let passes =
                |output: &str| jury.check(case.input.as_bytes(), output.as_bytes()).is_ok();
            let expected = right(&tokens);
            assert!(passes(&expected), "{}", case.name);
            self.0.retain(|bug| {
                let output = (bug.solve)(&tokens);
                output == expected || passes(&output)
            });
        }
        assert_eq!(self.0.iter().map(|bug| bug.name).collect::<Vec<_>>(), [""; 0]);
    }
}

/// The places in the order of `key(item, place)`.
fn sorted<K: Ord>(items: &[&str], key: impl Fn(&str, usize) -> K) -> Vec<usize> {
    let mut places: Vec<usize> = (1..=items.len()).collect();
    places.sort_by_cached_key(|&place| key(items[place - 1], place));
    places
}

/// `places` for a solution that loses `kind` when its count is a multiple of `modulus`.
fn forgetting(items: &[&str], places: Vec<usize>, kind: &str, modulus: usize) -> Vec<usize> {
    let lost = items.iter().filter(|&&item| item == kind).count() % modulus == 0;
    places.into_iter().filter(|&place| !lost || items[place - 1] != kind).collect()
}
