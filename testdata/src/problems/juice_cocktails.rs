//! Juice Cocktails. Any row of the least cost is right.
//!
//! The jury counts each juice's runs, and gets the least cost by trying every order of the kinds
//! that were ordered. The tests hold that against every arrangement of the glasses themselves.

use crate::{lists, Draft, Fault, Limits, Origin, Problem, Rng, Sample, Scanner};
use std::fmt;
use std::sync::OnceLock;
use std::time::Duration;

pub struct JuiceCocktails;

/// An order, as the statement spells it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cocktail(&'static str);

pub const MENU: [Cocktail; 7] = [
    Cocktail("A"),
    Cocktail("B"),
    Cocktail("P"),
    Cocktail("AB"),
    Cocktail("AP"),
    Cocktail("BP"),
    Cocktail("ABP"),
];

impl fmt::Display for Cocktail {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.0)
    }
}

impl Problem for JuiceCocktails {
    type Item = Cocktail;

    const NAME: &'static str = "juice_cocktails";
    const MAX_ITEMS: usize = 100_000;
    const LIMITS: Limits = Limits { time: Duration::from_secs(1), megabytes: 64 };
    const SAMPLES: &'static [Sample] = &[Sample {
        input: include_str!("../../juice_cocktails/sample-1.in"),
        answer: include_str!("../../juice_cocktails/sample-1.out"),
    }];

    fn read(input: &mut Scanner) -> Result<Vec<Cocktail>, Fault> {
        lists::read_lines(input, &MENU, Self::MAX_ITEMS)
    }

    fn write(orders: &[Cocktail]) -> String {
        lists::write_lines(orders)
    }

    fn cases() -> Vec<Draft<Cocktail>> {
        let mut rng = Rng::new(3);
        let mut drafts = lists::largest(&MENU, Self::MAX_ITEMS, 4);
        for set in 1..128 {
            let mut draft = lists::small(kinds_in(set), "-");
            rng.shuffle(&mut draft.items);
            drafts.push(draft);
        }
        // A set has no kind twice, so these show a fault with repeats on a case that can be read.
        for len in 3..=13 {
            let items = lists::Shape::Random.list(&MENU[..usize::div_ceil(len, 2)], len, &mut rng);
            drafts.push(Draft {
                name: format!("small-repeats-{len}"),
                origin: Origin::Small,
                items,
            });
        }
        // Each two kinds at the ends, since any two may be neighbours in a solution's order.
        for pair in lists::every(&MENU, 2).filter(|pair| pair.len() == 2 && pair[0] != pair[1]) {
            let draft = lists::ends(&[&pair[..1], &MENU, &pair[1..]].concat(), Self::MAX_ITEMS);
            drafts.push(Draft { name: format!("ends-{}-{}", pair[0], pair[1]), ..draft });
        }
        // Each kind only in the first place, and only in the last.
        for first in 0..MENU.len() {
            let draft = lists::ends(&[&MENU[first..], &MENU[..first]].concat(), Self::MAX_ITEMS);
            drafts.push(Draft { name: format!("lone-{}", MENU[first]), ..draft });
        }
        drafts.extend(lists::wrapping(&MENU, Self::MAX_ITEMS));
        for (kind, bait) in MENU.into_iter().flat_map(|kind| BAITS.map(|bait| (kind, bait))) {
            let name = format!("bait-{kind}-{}", bait.name);
            drafts.push(Draft {
                name,
                origin: Origin::Edge,
                items: bait.list(kind, Self::MAX_ITEMS),
            });
        }
        drafts
    }

    fn random(rng: &mut Rng, len: usize) -> Vec<Cocktail> {
        if len > 50 && rng.below(2) == 0 {
            return rng.pick(&BAITS).list(rng.pick(&MENU), len);
        }
        lists::any(&MENU, len, rng)
    }

    fn simpler(order: &Cocktail) -> Vec<Cocktail> {
        lists::before(&MENU, order)
    }

    fn answer(orders: &[Cocktail]) -> String {
        let best = best_order(orders);
        let mut row: Vec<usize> = (1..=orders.len()).collect();
        row.sort_by_key(|&glass| best.iter().position(|&kind| kind == orders[glass - 1]));
        format!("{}\n{}", pourings(best), lists::joined(row, " "))
    }

    fn check(orders: &[Cocktail], output: &mut Scanner) -> Result<(), Fault> {
        let claimed = output.integer("the number of pourings", 1..=3 * orders.len())?;
        let mut unplaced: Vec<Option<Cocktail>> = orders.iter().copied().map(Some).collect();
        let mut row = Vec::new();
        for place in 1..=orders.len() {
            let glass =
                output.integer(format_args!("the glass for place {place}"), 1..=orders.len())?;
            let twice = || output.wrong(format!("glass {glass} stands in the row twice"));
            row.push(unplaced[glass - 1].take().ok_or_else(twice)?);
        }
        let best = best_order(orders);
        let (real, least) = (pourings(&row), pourings(best));
        if real != claimed {
            Err(Fault::Wrong(format!("the row takes {real} pourings, not the {claimed} claimed")))
        } else if real > least {
            let best = lists::joined(best, " ");
            let best = best.trim_end();
            Err(Fault::Wrong(format!("the row takes {real} pourings, but {best} takes {least}")))
        } else {
            Ok(())
        }
    }
}

/// A list that tempts a solution to put the wrong kind first, if that solution lets places or
/// counts outweigh a pouring. Between them, the baits give that kind the lowest and the highest
/// first place, last place and count, each by as wide a margin as there can be.
#[derive(Clone, Copy)]
struct Bait {
    name: &'static str,
    /// Whether the wrong kind fills the list, with each other kind once. Otherwise it comes once.
    common: bool,
    /// Whether the wrong kind stands before the others, or after them.
    first: bool,
}

const BAITS: [Bait; 4] = [
    Bait { name: "common-first", common: true, first: true },
    Bait { name: "common-last", common: true, first: false },
    Bait { name: "rare-first", common: false, first: true },
    Bait { name: "rare-last", common: false, first: false },
];

impl Bait {
    fn list(self, kind: Cocktail, len: usize) -> Vec<Cocktail> {
        let others = other_kinds_for(kind);
        let count = if self.common { len - others.len() } else { 1 };
        let mut orders = vec![kind; count];
        orders.extend(others.iter().cycle().take(len - count));
        if !self.first {
            orders.reverse();
        }
        orders
    }
}

/// The fewest other kinds among which `kind` starts no cheapest row.
fn other_kinds_for(kind: Cocktail) -> Vec<Cocktail> {
    let mut sets: Vec<_> = (1..128).map(kinds_in).filter(|set| !set.contains(&kind)).collect();
    sets.sort_by_key(Vec::len);
    let cannot_lead = |others: &Vec<Cocktail>| {
        let row = [&[kind], &others[..]].concat();
        pourings(best_order(&row)) < pourings(&cheapest(row, 1))
    };
    sets.into_iter()
        .find(cannot_lead)
        .expect("each kind is the wrong one to put first among some others")
}

/// The runs of glasses that hold a juice, over all three juices.
fn pourings(row: &[Cocktail]) -> usize {
    let runs =
        |juice| row.split(|glass| !glass.0.contains(juice)).filter(|run| !run.is_empty()).count();
    runs('A') + runs('B') + runs('P')
}

/// The entries of the menu whose bits are in `set`.
fn kinds_in(set: usize) -> Vec<Cocktail> {
    (0..MENU.len()).filter(|bit| set >> bit & 1 == 1).map(|bit| MENU[bit]).collect()
}

/// A cheapest row with one glass of each kind in `orders`.
fn best_order(orders: &[Cocktail]) -> &'static [Cocktail] {
    static KNOWN: [OnceLock<Vec<Cocktail>>; 128] = [const { OnceLock::new() }; 128];
    let set: usize =
        (0..MENU.len()).filter(|&bit| orders.contains(&MENU[bit])).map(|bit| 1 << bit).sum();
    KNOWN[set].get_or_init(|| cheapest(kinds_in(set), 0))
}

/// The cheapest way to arrange `row` that leaves its first `fixed` glasses where they are.
fn cheapest(row: Vec<Cocktail>, fixed: usize) -> Vec<Cocktail> {
    let with_next = |next| {
        let mut row = row.clone();
        row.swap(fixed, next);
        cheapest(row, fixed + 1)
    };
    (fixed..row.len()).map(with_next).min_by_key(|row| pourings(row)).unwrap_or(row)
}
