//! `common_io` alone, beside std.

#[allow(dead_code)]
#[path = "../../../common_io/examples/many_a_plus_b.rs"]
mod many_a_plus_b;

use crate::in_process::{group, time};
use crate::plain;
use crate::workload::Workload;
use common_io::{Reader, Writer};
use criterion::Criterion;
use std::cell::LazyCell;
use std::io::{self, BufWriter, Write};
use std::ops::RangeInclusive;
use testdata::lists::joined;
use testdata::Rng;

const COUNT: usize = 1_000_000;
const E18: i64 = 10i64.pow(18);

pub fn bench(criterion: &mut Criterion) {
    for (label, range) in [("1e5", 0..=100_000), ("1e18", 0..=E18), ("signed-1e18", -E18..=E18)] {
        let values = LazyCell::new(|| random(COUNT, &range));
        reading(criterion, label, &values);
        writing(criterion, label, &values);
        if *range.start() == 0 {
            adding(criterion, label, &range);
        }
    }
}

type Values<F> = LazyCell<Vec<i64>, F>;

fn reading(criterion: &mut Criterion, label: &str, values: &Values<impl FnOnce() -> Vec<i64>>) {
    let digest = |sum: i64, value: i64| sum.rotate_left(1) ^ value;
    let work = LazyCell::new(|| {
        let expected = values.iter().copied().fold(0, digest).to_le_bytes();
        expecting(joined(values.iter(), "\n"), expected.into())
    });
    let mut group = group(criterion, &format!("common_io/read/{label}"), COUNT);
    time(&mut group, "common_io", &work, |input, output| {
        let mut input = Reader::new(input);
        output.extend((0..COUNT).map(|_| input.int().unwrap()).fold(0, digest).to_le_bytes());
    });
    time(&mut group, "std", &work, |input, output| {
        let text = io::read_to_string(input).unwrap();
        let values = text.split_ascii_whitespace().map(|token| token.parse().unwrap());
        output.extend(values.fold(0, digest).to_le_bytes());
    });
}

fn writing(criterion: &mut Criterion, label: &str, values: &Values<impl FnOnce() -> Vec<i64>>) {
    let work = LazyCell::new(|| expecting(String::new(), joined(values.iter(), "\n").into()));
    let mut group = group(criterion, &format!("common_io/write/{label}"), COUNT);
    time(&mut group, "common_io", &work, |_, output| {
        let mut output = Writer::new(output);
        values.iter().for_each(|&value| output.line(value).unwrap());
    });
    time(&mut group, "std", &work, |_, output| {
        let mut output = BufWriter::new(output);
        values.iter().for_each(|value| writeln!(output, "{value}").unwrap());
    });
}

fn adding(criterion: &mut Criterion, label: &str, range: &RangeInclusive<i64>) {
    let work = LazyCell::new(|| {
        let values = random(2 * COUNT, range);
        let pairs: String = values.chunks(2).map(|pair| joined(pair, " ")).collect();
        let sums = joined(values.chunks(2).map(|pair| pair[0] + pair[1]), "\n");
        expecting(format!("{COUNT}\n{pairs}"), sums.into())
    });
    let mut group = group(criterion, &format!("common_io/many_a_plus_b/{label}"), COUNT);
    time(&mut group, "common_io", &work, |input, output| {
        many_a_plus_b::solve(&mut Reader::new(input), &mut Writer::new(output)).unwrap();
    });
    time(&mut group, "std", &work, |input, output| {
        plain::solve("many_a_plus_b", input, output).unwrap();
    });
}

fn random(count: usize, range: &RangeInclusive<i64>) -> Vec<i64> {
    let (mut rng, span) = (Rng::new(1), range.end().abs_diff(*range.start()) + 1);
    (0..count).map(|_| range.start() + (rng.bits() % span) as i64).collect()
}

fn expecting(input: String, expected: Vec<u8>) -> Workload {
    Workload { input, check: Box::new(move |output| assert!(output == expected, "wrong answer")) }
}
