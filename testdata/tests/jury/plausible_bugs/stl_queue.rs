use super::{forgetting, sorted, Bugs};
use std::collections::HashMap;
use testdata::lists::joined;

fn tier(letter: &str) -> usize {
    usize::from(letter != "G") + usize::from(letter == "B")
}

fn queue(tiers: &[&str]) -> Vec<usize> {
    sorted(tiers, |it, _| tier(it))
}

fn lines(places: impl IntoIterator<Item = usize>) -> String {
    joined(places, "\n")
}

#[test]
#[ignore = "slow, and run by .ci/run"]
fn each_is_caught() {
    let mut bugs = Bugs::default();
    bugs.add("the key packs the place in 16 bits", |t| {
        lines(sorted(t, |it, at| tier(it) << 16 | at))
    });
    bugs.add("the place is the key modulo 100,000", |t| {
        lines(queue(t).into_iter().map(|at| at % 100_000))
    });
    bugs.add("the array has no room for place 100,000", |t| {
        lines(queue(&t[..t.len().min(99_999)]))
    });
    bugs.add("the key is tier * (N - 1) + place", |t| {
        lines(sorted(t, |it, at| tier(it) * (t.len() - 1) + at))
    });
    bugs.add("ties come out backwards", |t| lines(sorted(t, |it, at| (tier(it), t.len() - at))));
    bugs.add("places count from 0", |t| lines(queue(t).into_iter().map(|at| at - 1)));
    bugs.add("each person's turn is printed", |t| {
        let turns: HashMap<usize, usize> = queue(t).into_iter().zip(1..).collect();
        lines((1..=t.len()).map(|at| turns[&at]))
    });
    bugs.add("an empty tier ends the loop", |t| {
        let stop = t.contains(&"G") && !t.contains(&"S");
        lines(queue(t).into_iter().filter(|&at| !stop || t[at - 1] == "G"))
    });
    bugs.add("hand-made printing drops inner zeros", |t| {
        let print = |at| {
            if at < 10_000 {
                format!("{at}")
            } else {
                format!("{}{}", at / 10_000, at % 10_000)
            }
        };
        joined(queue(t).into_iter().map(print), "\n")
    });
    bugs.add("the output buffer has 5 bytes for each", |t| {
        lines(queue(t)).chars().take(500_000).collect()
    });
    bugs.add("a tier's array holds half of N", |t| {
        let mut counts = [0; 3];
        lines(queue(t).into_iter().filter(|&at| {
            counts[tier(t[at - 1])] += 1;
            counts[tier(t[at - 1])] <= 50_000
        }))
    });
    // For each two neighbouring tiers.
    for keys in [[0, 99_999, 300_000], [0, 200_000, 299_999]] {
        bugs.add("the key is tier * 99999 + place", move |t| {
            lines(sorted(t, |it, at| keys[tier(it)] + at))
        });
    }
    for (kind, modulus) in
        ["G", "S", "B"].into_iter().flat_map(|kind| [(kind, 256), (kind, 65_536)])
    {
        bugs.add("a count wraps", move |t| lines(forgetting(t, queue(t), kind, modulus)));
    }
    bugs.are_all_caught("stl_queue", |t| lines(queue(t)));
}
