//! `cargo bench`. Every answer is checked before it is timed, and nothing is generated or built for
//! a benchmark that the filter leaves out.

mod duel;
mod in_process;
mod library;
mod whole_process;
mod workload;

#[allow(dead_code)]
#[path = "../../programs/plain.rs"]
mod plain;

// Only ever built with bare `rustc`; it is named here so that clippy and rustfmt see it.
#[allow(dead_code)]
#[path = "../../programs/floor.rs"]
mod floor;

use criterion::Criterion;
use std::time::Duration;
use testdata::problems::{beginning_of_end, juice_cocktails, stl_queue};
use workload::Subject;

fn main() {
    let subjects = [
        Subject::new::<stl_queue::StlQueue>(benches::STL_QUEUE, &stl_queue::TIERS),
        Subject::new::<juice_cocktails::JuiceCocktails>(
            benches::JUICE_COCKTAILS,
            &juice_cocktails::MENU,
        ),
        Subject::new::<beginning_of_end::BeginningOfEnd>(
            benches::BEGINNING_OF_END,
            &beginning_of_end::OUTCOMES,
        ),
    ];
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_millis(1500))
        .configure_from_args();
    subjects.iter().for_each(|subject| in_process::bench(&mut criterion, subject));
    let mut duels = duel::Duels::new(&mut criterion);
    library::bench(&mut duels);
    let duels = duels.table();
    let races: Vec<_> = subjects
        .iter()
        .filter_map(|subject| whole_process::bench(&mut criterion, subject))
        .collect();
    criterion.final_summary();
    print!("{duels}");
    whole_process::print_table(&races);
}

fn median(figures: impl Iterator<Item = f64>) -> f64 {
    let mut figures: Vec<f64> = figures.collect();
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}
