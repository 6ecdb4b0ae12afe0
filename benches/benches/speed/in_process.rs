//! Each solution and its baseline, from memory to memory.

use crate::plain;
use crate::workload::{Flavour, Subject, Workload};
use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, SamplingMode, Throughput};
use std::cell::LazyCell;
use std::hint::black_box;
use std::ops::Deref;

type Group<'a> = BenchmarkGroup<'a, WallTime>;

pub fn bench(criterion: &mut Criterion, subject: &Subject) {
    let flavours =
        [(Flavour::Random, "random"), (Flavour::Alike, "alike"), (Flavour::Crlf, "crlf")];
    for len in [subject.size, 10 * subject.size] {
        for (flavour, label) in flavours {
            let mut group = group(criterion, &format!("{}/{label}/{len}", subject.name), len);
            let work = LazyCell::new(|| (subject.workload)(flavour, len));
            time(&mut group, "solution", &work, |input, output| {
                (subject.solution.solve)(input, output).unwrap();
            });
            time(&mut group, "plain", &work, |input, output| {
                plain::solve(subject.name, input, output).unwrap();
            });
        }
    }
}

/// A group that reports its throughput in items.
pub fn group<'a>(criterion: &'a mut Criterion, name: &str, items: usize) -> Group<'a> {
    let mut group = criterion.benchmark_group(name);
    group.throughput(Throughput::Elements(items as u64)).sampling_mode(SamplingMode::Flat);
    group
}

/// Checks what `solve` makes of the input, and then times it.
fn time(
    group: &mut Group,
    name: &str,
    work: &impl Deref<Target = Workload>,
    solve: impl Fn(&[u8], &mut Vec<u8>),
) {
    let mut output = Vec::new();
    group.bench_function(name, |bencher| {
        let input = work.input.as_bytes();
        if output.is_empty() {
            solve(input, &mut output);
            (work.check)(&output);
        }
        bencher.iter(|| {
            output.clear();
            solve(black_box(input), black_box(&mut output));
        });
    });
}
