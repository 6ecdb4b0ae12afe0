//! `common_io` and the usual std code on the same work, in memory. They take turns, so that a
//! machine that speeds up and slows down affects both alike.

use crate::in_process::group;
use criterion::Criterion;
use std::hint::black_box;
use std::time::{Duration, Instant};

/// Does the work, and appends what it printed, or a digest of what it read.
pub trait Side<T>: Fn(&T, &mut Vec<u8>) {}

impl<T, F: Fn(&T, &mut Vec<u8>)> Side<T> for F {}

pub struct Duels<'a> {
    criterion: &'a mut Criterion,
    rows: Vec<Row>,
}

struct Row {
    name: String,
    rounds: Vec<Round>,
}

struct Round {
    ours: Duration,
    std: Duration,
}

impl<'a> Duels<'a> {
    pub fn new(criterion: &'a mut Criterion) -> Duels<'a> {
        Duels { criterion, rows: Vec::new() }
    }

    /// Criterion reports our time. Both sides must give the same bytes.
    pub fn bench<T>(
        &mut self,
        name: &str,
        items: usize,
        make: impl Fn() -> T,
        ours: impl Side<T>,
        std: impl Side<T>,
    ) {
        let (mut work, mut output, mut rounds) = (None, Vec::new(), Vec::new());
        let mut group = group(self.criterion, "common_io", items);
        group.bench_function(name, |bencher| {
            let work = work.get_or_insert_with(|| {
                let (work, mut expected) = (make(), Vec::new());
                ours(&work, &mut output);
                std(&work, &mut expected);
                assert!(!expected.is_empty() && output == expected, "{name}: the sides differ");
                work
            });
            let mut time = |side: &dyn Side<T>| {
                output.clear();
                let start = Instant::now();
                side(black_box(work), black_box(&mut output));
                start.elapsed()
            };
            bencher.iter_custom(|count| {
                let old = rounds.len();
                rounds.extend((0..count).map(|_| Round { ours: time(&ours), std: time(&std) }));
                rounds[old..].iter().map(|round| round.ours).sum()
            });
        });
        if !rounds.is_empty() {
            self.rows.push(Row { name: name.into(), rounds });
        }
    }

    /// Empty if the filter left out every duel.
    pub fn table(self) -> String {
        let line = |Row { name, rounds }: &Row| {
            let median = |figure: fn(&Round) -> f64| crate::median(rounds.iter().map(figure));
            let ours = median(|round| 1000.0 * round.ours.as_secs_f64());
            let std = median(|round| 1000.0 * round.std.as_secs_f64());
            let ratio = median(|round| round.ours.div_duration_f64(round.std));
            format!("{name:24}{ours:12.2}{std:8.2}{ratio:15.2}\n")
        };
        match &self.rows[..] {
            [] => String::new(),
            rows => format!(
                "In memory, medians of interleaved rounds:\n{:24}common_io ms  std ms  common_io/std\n{}",
                "work",
                rows.iter().map(line).collect::<String>()
            ),
        }
    }
}
