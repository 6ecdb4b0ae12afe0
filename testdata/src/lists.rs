//! Lists over a few kinds of item: all the short ones, and long ones of telling shapes.

use crate::{Draft, Fault, Origin, Rng, Scanner};
use std::fmt::{Display, Write};

#[derive(Clone, Copy)]
pub enum Shape {
    Random,
    /// Nothing but the first kind.
    Alike,
    /// The kinds in turn.
    Alternating,
    /// Random, except that the last kind comes only once.
    Rare,
    LongRuns,
    /// The first kind, then those in the middle in turn, and then the last kind. It sets the two
    /// ends of the list against each other, across the longest run that there can be.
    Ends,
    /// The first kind comes exactly as often as the largest power of two that fits, so that a count
    /// of it in a narrow integer wraps round to 0.
    Wrapping,
}

impl Shape {
    /// `len` items, which must be at least one, from `kinds`.
    pub fn list<T: Copy>(self, kinds: &[T], len: usize, rng: &mut Rng) -> Vec<T> {
        match self {
            Shape::Random => (0..len).map(|_| rng.pick(kinds)).collect(),
            Shape::Alike => vec![kinds[0]; len],
            Shape::Alternating => kinds.iter().copied().cycle().take(len).collect(),
            Shape::Rare => {
                let last = kinds.len() - 1;
                let mut items = Shape::Random.list(&kinds[..last.max(1)], len, rng);
                items[rng.below(len)] = kinds[last];
                items
            }
            Shape::LongRuns => {
                let mut items = Vec::new();
                while items.len() < len {
                    let end = items.len() + 1 + rng.below(len / 8 + 2);
                    items.resize(end.min(len), rng.pick(kinds));
                }
                items
            }
            Shape::Ends => {
                let middle = kinds.get(1..kinds.len() - 1).filter(|middle| !middle.is_empty());
                let mut items = Shape::Alternating.list(middle.unwrap_or(&kinds[..1]), len, rng);
                items[len - 1] = kinds[kinds.len() - 1];
                items[0] = kinds[0];
                items
            }
            Shape::Wrapping => {
                let mut items = vec![kinds[0]; 1 << len.ilog2()];
                let others = if kinds.len() > 1 { &kinds[1..] } else { kinds };
                items.resize_with(len, || rng.pick(others));
                rng.shuffle(&mut items[1..]);
                items
            }
        }
    }
}

/// Every list of 1 to `longest` items, shortest first.
pub fn every<T: Copy>(kinds: &[T], longest: u32) -> impl Iterator<Item = Vec<T>> + '_ {
    let base = kinds.len();
    (1..=longest).flat_map(move |len| {
        let digit = move |number: usize, place| kinds[number / base.pow(place) % base];
        (0..base.pow(len)).map(move |n| (0..len).rev().map(|place| digit(n, place)).collect())
    })
}

/// A list of any shape, over all of `kinds` or only some.
pub fn any<T: Copy>(kinds: &[T], len: usize, rng: &mut Rng) -> Vec<T> {
    use Shape::{Alternating, Ends, LongRuns, Random, Rare, Wrapping};
    let mut kinds = kinds.to_vec();
    rng.shuffle(&mut kinds);
    if rng.below(2) == 0 {
        kinds.truncate(1 + rng.below(kinds.len()));
    }
    rng.pick(&[Random, Random, Random, Alternating, Rare, LongRuns, Ends, Ends, Wrapping])
        .list(&kinds, len, rng)
}

/// The kinds that are listed before `item`.
pub fn before<T: Copy + PartialEq>(kinds: &[T], item: &T) -> Vec<T> {
    kinds.iter().copied().take_while(|kind| kind != item).collect()
}

/// A small case, named after its items.
pub fn small<T: Display>(items: Vec<T>, joint: &str) -> Draft<T> {
    let names: Vec<String> = items.iter().map(T::to_string).collect();
    Draft { name: format!("small-{}", names.join(joint)), origin: Origin::Small, items }
}

/// Cases of `len` items: one of each shape, and one with all alike for each kind.
pub fn largest<T: Copy + Display>(kinds: &[T], len: usize, seed: u64) -> Vec<Draft<T>> {
    let mut rng = Rng::new(seed);
    let mut draft = |name: &str, shape: Shape, kinds: &[T]| Draft {
        name: format!("largest-{name}"),
        origin: Origin::Largest,
        items: shape.list(kinds, len, &mut rng),
    };
    let mut drafts = vec![
        draft("random", Shape::Random, kinds),
        draft("alternating", Shape::Alternating, kinds),
        draft("rare", Shape::Rare, kinds),
        draft("runs", Shape::LongRuns, kinds),
    ];
    drafts.extend(kinds.iter().map(|&kind| draft(&format!("all-{kind}"), Shape::Alike, &[kind])));
    drafts
}

/// A case of `len` items in the shape [`Shape::Ends`], named after its `kinds`.
pub fn ends<T: Copy + Display>(kinds: &[T], len: usize) -> Draft<T> {
    let name = format!("ends-{}", joined(kinds, "-").trim_end());
    Draft { name, origin: Origin::Edge, items: Shape::Ends.list(kinds, len, &mut Rng::new(0)) }
}

/// For each kind, cases in which a count of it wraps round: 256 of it alone, and a multiple of
/// 65,536 among the others in `len` items. Each starts with that kind.
pub fn wrapping<T: Copy + Display>(kinds: &[T], len: usize) -> Vec<Draft<T>> {
    let (mut kinds, mut rng, mut drafts) = (kinds.to_vec(), Rng::new(6), Vec::new());
    for _ in 0..kinds.len() {
        for len in [256, len] {
            let name = format!("count-{}-{}", 1 << len.ilog2(), kinds[0]);
            let items = Shape::Wrapping.list(&kinds, len, &mut rng);
            drafts.push(Draft { name, origin: Origin::Edge, items });
        }
        kinds.rotate_left(1);
    }
    drafts
}

/// Reads a count of at most `most`, and then that many lines of one kind each.
pub fn read_lines<T>(input: &mut Scanner, kinds: &[T], most: usize) -> Result<Vec<T>, Fault>
where
    T: Copy + Display,
{
    let count = input.integer("N", 1..=most)?;
    input.line_end()?;
    let names: Vec<String> = kinds.iter().map(T::to_string).collect();
    (0..count)
        .map(|_| input.item(&names).and_then(|at| input.line_end().map(|()| kinds[at])))
        .collect()
}

/// What [`read_lines`] reads.
pub fn write_lines<T: Display>(items: &[T]) -> String {
    format!("{}\n{}", items.len(), joined(items, "\n"))
}

/// `items` with `separator` between them, and a line end.
pub fn joined<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    let mut text = String::new();
    for (index, item) in items.into_iter().enumerate() {
        text += if index == 0 { "" } else { separator };
        write!(text, "{item}").expect("a String takes any text");
    }
    text + "\n"
}
