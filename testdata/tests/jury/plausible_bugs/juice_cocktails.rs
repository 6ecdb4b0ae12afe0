use super::{forgetting, sorted, Bugs};
use std::collections::HashMap;
use testdata::lists::joined;
use testdata::{find, Rng};

const MENU: [&str; 7] = ["A", "B", "P", "AB", "AP", "BP", "ABP"];

fn new_juices(left: &str, right: &str) -> usize {
    right.chars().filter(|&juice| !left.contains(juice)).count()
}

fn cost(order: &[&str]) -> usize {
    [""].iter().chain(order).zip(order).map(|(left, right)| new_juices(left, right)).sum()
}

/// In the order in which they first come.
fn kinds<'a>(orders: &[&'a str]) -> Vec<&'a str> {
    let mut kinds = Vec::new();
    for order in orders {
        if !kinds.contains(order) {
            kinds.push(*order);
        }
    }
    kinds
}

fn permutations<'a>(kinds: &[&'a str]) -> Vec<Vec<&'a str>> {
    kinds.iter().fold(vec![Vec::new()], |rows, &new| {
        let insert = |row: &Vec<&'a str>, at| [&row[..at], &[new], &row[at..]].concat();
        rows.iter().flat_map(|row| (0..=row.len()).rev().map(move |at| insert(row, at))).collect()
    })
}

/// The cheapest order of those that are `allowed`, or else the kinds as they come.
fn best_of<'a>(orders: &[&'a str], allowed: impl Fn(&[&str]) -> bool) -> Vec<&'a str> {
    let rows = permutations(&kinds(orders)).into_iter().filter(|row| allowed(row));
    rows.min_by_key(|row| cost(row)).unwrap_or_else(|| kinds(orders))
}

fn best<'a>(orders: &[&'a str]) -> Vec<&'a str> {
    best_of(orders, |_| true)
}

fn rank(order: &[&str], kind: &str) -> usize {
    order.iter().position(|&it| it == kind).unwrap_or(0)
}

fn answer(pourings: usize, glasses: Vec<usize>) -> String {
    format!("{pourings}\n{}", joined(glasses, " "))
}

fn glasses(orders: &[&str], order: &[&str]) -> Vec<usize> {
    sorted(orders, |it, _| rank(order, it))
}

fn row(orders: &[&str], order: &[&str]) -> String {
    answer(cost(order), glasses(orders, order))
}

/// The order with the least `weight * pourings + tie_break(its leading kind)`.
fn tempted<'a>(orders: &[&'a str], weight: i64, tie_break: impl Fn(&str) -> i64) -> Vec<&'a str> {
    let kinds = kinds(orders);
    let tie_breaks: HashMap<&str, i64> = kinds.iter().map(|&it| (it, tie_break(it))).collect();
    let key = |order: &Vec<&str>| weight * cost(order) as i64 + tie_breaks[order[0]];
    permutations(&kinds).into_iter().min_by_key(key).unwrap()
}

fn first_place(orders: &[&str], kind: &str) -> i64 {
    rank(orders, kind) as i64
}

fn last_place(orders: &[&str], kind: &str) -> i64 {
    orders.iter().rposition(|&it| it == kind).unwrap() as i64
}

fn count(orders: &[&str], kind: &str) -> i64 {
    orders.iter().filter(|&&it| it == kind).count() as i64
}

#[test]
fn each_kind_is_lured_to_the_front_by_each_tie_break() {
    let cases = find("juice_cocktails").unwrap().cases().unwrap();
    for kind in MENU {
        let baits = cases.iter().filter(|case| case.name.starts_with(&format!("bait-{kind}-")));
        let baits: Vec<Vec<&str>> = baits.map(|it| it.input.lines().skip(1).collect()).collect();
        for measure in [first_place, last_place, count] {
            for sign in [1, -1] {
                let lures = |o: &Vec<&str>| {
                    let order = tempted(o, 20_000, |it| sign * measure(o, it));
                    order[0] == kind && cost(&order) > cost(&best(o))
                };
                assert!(baits.iter().any(lures), "{kind}");
            }
        }
    }
}

#[test]
fn stress_draws_such_lures_too() {
    let (jury, mut rng) = (find("juice_cocktails").unwrap(), Rng::new(1));
    let lures = |input: &String| {
        let o: Vec<&str> = input.lines().skip(1).collect();
        cost(&tempted(&o, 100, |kind| first_place(&o, kind))) > cost(&best(&o))
    };
    assert!((0..100).map(|_| jury.random(&mut rng, 500)).filter(lures).count() >= 5);
}

#[test]
#[ignore = "slow, and run by .ci/run"]
fn each_is_caught() {
    let mut bugs = Bugs::default();
    bugs.add("the nearest kind comes next", |o| {
        let (mut order, mut rest) = (vec![""], kinds(o));
        while let Some(next) =
            (0..rest.len()).min_by_key(|&at| new_juices(order[order.len() - 1], rest[at]))
        {
            order.push(rest.remove(next));
        }
        row(o, &order[1..])
    });
    bugs.add("one order of all seven serves for any set", |o| {
        row(o, &Vec::from_iter(best(&MENU).into_iter().filter(|kind| o.contains(kind))))
    });
    bugs.add("the first kind is fixed, as on a round trip", |o| {
        row(o, &best_of(o, |it| it[0] == o[0]))
    });
    bugs.add("next_permutation starts unsorted", |o| {
        let start = kinds(o);
        row(o, &best_of(o, |it| it >= &start[..]))
    });
    bugs.add("ABP always goes first", |o| row(o, &best_of(o, |it| rank(it, "ABP") == 0)));
    bugs.add("the first glass is free", |o| {
        answer(cost(&best(o)) - best(o)[0].len(), glasses(o, &best(o)))
    });
    bugs.add("the answer is never above 3", |o| {
        answer(cost(&best(o)).min(3), glasses(o, &best(o)))
    });
    bugs.add("only two letters are read", |o| {
        let cut: Vec<&str> = o.iter().map(|it| &it[..it.len().min(2)]).collect();
        row(&cut, &best(&cut))
    });
    bugs.add("each glass's place is printed", |o| {
        let places: HashMap<usize, usize> = glasses(o, &best(o)).into_iter().zip(1..).collect();
        answer(cost(&best(o)), (1..=o.len()).map(|glass| places[&glass]).collect())
    });
    bugs.add("a glass's number is 16 bits", |o| {
        answer(cost(&best(o)), glasses(o, &best(o)).into_iter().map(|it| it % 65_536).collect())
    });
    bugs.add("only the first 1,000 orders are searched for kinds", |o| {
        row(o, &best(&o[..o.len().min(1000)]))
    });
    bugs.add("the last order is not searched for its kind", |o| {
        row(o, &best(&o[..o.len().min(99_999)]))
    });
    // A best row is as good backwards, so a solution may rank the kinds either way.
    for backwards in [false, true] {
        bugs.add("the key is rank * 99999 + place", move |o| {
            let mut order = best(o);
            if backwards {
                order.reverse();
            }
            answer(cost(&order), sorted(o, |it, at| rank(&order, it) * 99_999 + at))
        });
    }
    for (kind, modulus) in MENU.into_iter().flat_map(|kind| [(kind, 256), (kind, 65_536)]) {
        bugs.add("a count wraps", move |o| {
            answer(cost(&best(o)), forgetting(o, glasses(o, &best(o)), kind, modulus))
        });
    }
    bugs.add("the key is 100 * pourings + the leading kind's first place", |o| {
        row(o, &tempted(o, 100, |kind| first_place(o, kind)))
    });
    bugs.are_all_caught("juice_cocktails", |o| row(o, &best(o)));
}
