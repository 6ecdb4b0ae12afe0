use super::Bugs;
use testdata::lists::joined;

/// One step of the usual construction, in which each location moves the margin to a target.
struct Step {
    at: i64,
    margin: i64,
    letter: u8,
    /// How many letters just before it are the same.
    run: i64,
    /// How many times the letter has changed so far.
    changes: i64,
}

impl Step {
    fn sign(&self) -> i64 {
        i64::from(self.letter == b'G') - i64::from(self.letter == b'B')
    }
}

/// The first location is worth `half` in all. Every later one is worth that to each side, but for
/// the tilt that reaches `target`.
fn war(tokens: &[&str], half: i64, target: impl Fn(&Step) -> i64) -> String {
    let letters = tokens[0].as_bytes();
    if letters[0] != b'G' {
        return "IMPOSSIBLE".into();
    }
    let (mut step, mut numbers) =
        (Step { at: 0, margin: 1, letter: b'G', run: 0, changes: 0 }, vec![1, half - 1]);
    for &letter in &letters[1..] {
        let same = letter == step.letter;
        let (run, changes) =
            if same { (step.run + 1, step.changes) } else { (0, step.changes + 1) };
        step = Step { at: step.at + 1, letter, run, changes, ..step };
        let tilt = target(&step) - step.margin;
        numbers.extend([half + tilt, half - tilt]);
        step.margin += tilt;
    }
    joined(numbers, " ")
}

fn right(tokens: &[&str]) -> String {
    war(tokens, 3, Step::sign)
}

fn refusing(tokens: &[&str], refused: bool) -> String {
    if refused {
        "IMPOSSIBLE".into()
    } else {
        right(tokens)
    }
}

#[test]
#[ignore = "slow, and run by .ci/run"]
fn each_is_caught() {
    let mut bugs = Bugs::default();
    bugs.add("a swing from G to B is too far", |t| war(t, 2, Step::sign));
    bugs.add("the estimates pass their bound by one", |t| war(t, 199_999, Step::sign));
    bugs.add("a repeated letter is a stalemate", |t| {
        war(t, 3, |it| it.sign() * i64::from(it.run == 0))
    });
    bugs.add("the margin grows with the place", |t| {
        war(t, 100_000, |it| it.sign() * (1 + it.at / 3))
    });
    bugs.add("the margin grows with each change", |t| {
        war(t, 100_000, |it| it.sign() * (1 + it.changes / 3))
    });
    bugs.add("a run's length is kept in 8 bits", |t| {
        war(t, 1000, |it| it.sign() * i64::from((it.run + 1) as u8))
    });
    bugs.add("one location is too few", |t| refusing(t, t[0].len() == 1));
    bugs.add("two stalemates cannot follow each other", |t| refusing(t, t[0].contains("SS")));
    bugs.add("Sombra cannot win more often", |t| {
        refusing(t, t[0].matches('B').count() > t[0].len() / 2 + 1)
    });
    bugs.add("only a B cannot come first", |t| {
        right(&[&t[0].strip_prefix('S').map_or(t[0].into(), |rest| format!("G{rest}"))])
    });
    bugs.add("IMPOSSIBLE comes after the first line", |t| right(t).replace("IMP", "1 2\nIMP"));
    bugs.add("the buffer has no room for the last letter", |t| {
        right(&[&t[0][..t[0].len().min(199_999)]])
    });
    // The margin drifts on one letter, and the way to one other letter takes too large a tilt.
    for [drifting, back] in [*b"GB", *b"GS", *b"BG", *b"BS"] {
        bugs.add("the margin drifts", move |t| {
            let drifts = |it: &Step| it.letter == drifting && t[0].ends_with(char::from(back));
            war(t, 100_000, |it| it.sign() * if drifts(it) { 1 + it.run } else { 1 })
        });
    }
    for pair in ["GS", "GB", "SB"] {
        bugs.add("a count of changes overflows", move |t| {
            refusing(t, t[0].matches(pair).count() > 65_535)
        });
    }
    // With the largest estimates, so that each bug above that uses them fails for its own mistake.
    bugs.are_all_caught("beginning_of_end", |t| war(t, 100_000, Step::sign));
}
