//! Everyday work for `common_io` alone, beside std.

#[allow(dead_code)]
#[path = "../../../common_io/examples/many_a_plus_b.rs"]
mod many_a_plus_b;

use crate::duel::Duels;
use crate::plain;
use common_io::{Fixed, Readable, Reader, Result, Writer};
use std::fmt::Debug;
use std::hint::black_box;
use std::io::{self, BufWriter, Write};
use std::str::FromStr;
use testdata::lists::joined;
use testdata::Rng;

const COUNT: usize = 500_000;
const GRID_SIDE: usize = 2000;

pub fn bench(duels: &mut Duels) {
    reading_numbers(duels, "read/1e5", natural(5), |n| n as u64);
    reading_numbers(duels, "read/1e18", natural(18), |n| n as u64);
    reading_numbers(duels, "read/signed-1e9", signed, |n| n as u64);
    reading_numbers(duels, "read/i128", wide, |n| (n ^ n >> 64) as u64);
    reading(duels, "read/floats", |rng| format!("{:.6}", float(rng)), f64::to_bits);
    reading_words(duels);
    reading_a_grid(duels);
    reading_lines(duels, "read/lines", "e", by_raw_line);
    reading_lines(duels, "read/accented-lines", "\u{e9}", by_raw_line);
    reading_lines(duels, "read/nonblank-lines", "e", by_line);

    writing(duels, "write/1e5", natural(5), |out, n| out.line(n), |out, n| writeln!(out, "{n}"));
    writing(duels, "write/1e18", natural(18), |out, n| out.line(n), |out, n| writeln!(out, "{n}"));
    writing(duels, "write/i128", wide, |out, n| out.line(n), |out, n| writeln!(out, "{n}"));
    writing(
        duels,
        "write/floats",
        float,
        |out, x| out.line(Fixed(x, 6)),
        |out, x| writeln!(out, "{x:.6}"),
    );
    let verdict = |rng: &mut Rng| rng.pick(&["YES", "NO"]);
    writing(
        duels,
        "write/yes-no",
        verdict,
        |out, word| out.line(word),
        |out, word| writeln!(out, "{word}"),
    );
    let pair = |rng: &mut Rng| [signed(rng), signed(rng)];
    writing(
        duels,
        "write/writeln",
        pair,
        |out, [a, b]| writeln!(out, "{a} {b}"),
        |out, [a, b]| writeln!(out, "{a} {b}"),
    );

    adding(duels, "many_a_plus_b/1e5", 5);
    adding(duels, "many_a_plus_b/1e18", 18);
}

fn natural(digits: u32) -> impl Fn(&mut Rng) -> i64 {
    move |rng| (rng.bits() % (10u64.pow(digits) + 1)) as i64
}

fn signed(rng: &mut Rng) -> i64 {
    natural(9)(rng) * rng.pick(&[-1, 1])
}

fn wide(rng: &mut Rng) -> i128 {
    i128::from(rng.bits()) << 64 | i128::from(rng.bits())
}

/// Up to 10^6 either way.
fn float(rng: &mut Rng) -> f64 {
    (rng.bits() as i64) as f64 / i64::MAX as f64 * 1e6
}

/// Letters from a to z.
fn word(rng: &mut Rng, len: usize) -> String {
    (0..len).map(|_| char::from(b'a' + rng.below(26) as u8)).collect()
}

fn random<T>(count: usize, item: impl Fn(&mut Rng) -> T) -> Vec<T> {
    let mut rng = Rng::new(1);
    (0..count).map(|_| item(&mut rng)).collect()
}

fn digest(values: impl Iterator<Item = u64>, output: &mut Vec<u8>) {
    output.extend(values.fold(0u64, |sum, value| sum.rotate_left(1) ^ value).to_le_bytes());
}

/// Enough of a text to show that it was cut in the right places.
fn sketch(text: &[u8]) -> u64 {
    (text.len() as u64) << 8 | u64::from(text[text.len() - 1])
}

fn slurp(text: &str) -> String {
    io::read_to_string(text.as_bytes()).unwrap()
}

fn reading_numbers<T>(
    duels: &mut Duels,
    name: &str,
    item: impl Fn(&mut Rng) -> T,
    bits: impl Fn(T) -> u64,
) where
    T: Readable + FromStr<Err: Debug> + ToString,
{
    reading(duels, name, |rng| item(rng).to_string(), bits);
}

fn reading<T>(
    duels: &mut Duels,
    name: &str,
    item: impl Fn(&mut Rng) -> String,
    bits: impl Fn(T) -> u64,
) where
    T: Readable + FromStr<Err: Debug>,
{
    let ours = |text: &String, output: &mut Vec<u8>| {
        let mut input = Reader::new(text.as_bytes());
        digest((0..COUNT).map(|_| bits(input.read().unwrap())), output);
    };
    let std = |text: &String, output: &mut Vec<u8>| {
        digest(slurp(text).split_ascii_whitespace().map(|it| bits(it.parse().unwrap())), output);
    };
    duels.bench(name, COUNT, || joined(random(COUNT, &item), "\n"), ours, std);
}

/// `token` is called from two places, since a compiler inlines a function that has only one caller.
fn reading_words(duels: &mut Duels) {
    let item = |rng: &mut Rng| {
        let len = 1 + rng.below(10);
        word(rng, len)
    };
    let ours = |text: &String, output: &mut Vec<u8>| {
        let mut input = Reader::new(text.as_bytes());
        let pair = |_| sketch(input.token().unwrap()) << 16 | sketch(input.token().unwrap());
        digest((0..COUNT / 2).map(pair), output);
    };
    let std = |text: &String, output: &mut Vec<u8>| {
        let text = slurp(text);
        let mut words = text.split_ascii_whitespace().map(str::as_bytes);
        let pair = |_| sketch(words.next().unwrap()) << 16 | sketch(words.next().unwrap());
        digest((0..COUNT / 2).map(pair), output);
    };
    duels.bench("read/words", COUNT, || joined(random(COUNT, item), " "), ours, std);
}

fn reading_a_grid(duels: &mut Duels) {
    let row = |rng: &mut Rng| (0..GRID_SIDE).map(|_| rng.pick(&['.', '#'])).collect::<String>();
    let keep = |grid: Vec<Vec<u8>>, output: &mut Vec<u8>| {
        digest(black_box(&grid).iter().map(|row| sketch(row)), output);
    };
    let ours = |text: &String, output: &mut Vec<u8>| {
        keep(Reader::new(text.as_bytes()).vec(GRID_SIDE).unwrap(), output);
    };
    let std = |text: &String, output: &mut Vec<u8>| {
        keep(slurp(text).lines().map(|row| row.as_bytes().to_vec()).collect(), output);
    };
    let make = || joined(random(GRID_SIDE, row), "\n");
    duels.bench("read/grid", GRID_SIDE * GRID_SIDE, make, ours, std);
}

/// Lines of 65 bytes, in which one word in three has the `letter`.
fn reading_lines(
    duels: &mut Duels,
    name: &str,
    letter: &str,
    read: fn(Reader<&[u8]>, &mut Vec<u8>),
) {
    let line = |rng: &mut Rng| {
        let text = |index: usize| match index % 3 {
            0 => word(rng, 5 - letter.len()) + letter,
            _ => word(rng, 5),
        };
        (0..11).map(text).collect::<Vec<_>>().join(" ")
    };
    let ours = |text: &String, output: &mut Vec<u8>| read(Reader::new(text.as_bytes()), output);
    let std = |text: &String, output: &mut Vec<u8>| {
        digest(slurp(text).lines().map(|line| sketch(line.as_bytes())), output);
    };
    duels.bench(name, COUNT, || joined(random(COUNT, line), "\n"), ours, std);
}

fn by_raw_line(mut input: Reader<&[u8]>, output: &mut Vec<u8>) {
    digest(std::iter::from_fn(|| input.raw_line().unwrap().map(sketch)), output);
}

fn by_line(mut input: Reader<&[u8]>, output: &mut Vec<u8>) {
    digest((0..COUNT).map(|_| sketch(input.line().unwrap())), output);
}

fn writing<T: Copy>(
    duels: &mut Duels,
    name: &str,
    item: impl Fn(&mut Rng) -> T,
    ours: impl Fn(&mut Writer<&mut Vec<u8>>, T) -> Result<()>,
    std: impl Fn(&mut BufWriter<&mut Vec<u8>>, T) -> io::Result<()>,
) {
    let ours = |values: &Vec<T>, output: &mut Vec<u8>| {
        let mut output = Writer::new(output);
        values.iter().for_each(|&value| ours(&mut output, value).unwrap());
    };
    let std = |values: &Vec<T>, output: &mut Vec<u8>| {
        let mut output = BufWriter::new(output);
        values.iter().for_each(|&value| std(&mut output, value).unwrap());
    };
    duels.bench(name, COUNT, || random(COUNT, &item), ours, std);
}

fn adding(duels: &mut Duels, name: &str, digits: u32) {
    let pair = |rng: &mut Rng| format!("{} {}", natural(digits)(rng), natural(digits)(rng));
    let ours = |text: &String, output: &mut Vec<u8>| {
        many_a_plus_b::solve(&mut Reader::new(text.as_bytes()), &mut Writer::new(output)).unwrap();
    };
    let std = |text: &String, output: &mut Vec<u8>| {
        plain::solve("many_a_plus_b", text.as_bytes(), output).unwrap();
    };
    let make = || format!("{COUNT}\n{}", joined(random(COUNT, pair), "\n"));
    duels.bench(name, COUNT, make, ours, std);
}
