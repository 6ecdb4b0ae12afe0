//! The submitted files before the jury: in process on every short input, and built alone as judges
//! build them.

use benches::{Solution, BEGINNING_OF_END, JUICE_COCKTAILS, STL_QUEUE};
use std::process::Command;
use testdata::lists::every;
use testdata::problems::{beginning_of_end, juice_cocktails, stl_queue};
use testdata::submission::{self, Compiler};
use testdata::{Jury, Problem, Rng};

fn passes_in_process<P>(problem: P, solution: Solution, kinds: &[P::Item], longest: u32)
where
    P: Problem<Item: Copy>,
{
    let mut rng = Rng::new(9);
    let short = every(kinds, longest).map(|items| P::write(&items));
    let middling = (1..200).map(|step| Jury::random(&problem, &mut rng, step * step / 4 + 1));
    let cases = Jury::cases(&problem).unwrap().into_iter().map(|case| case.input);
    for input in short.chain(middling).chain(cases) {
        let mut output = Vec::new();
        (solution.solve)(input.as_bytes(), &mut output).unwrap();
        assert_eq!(Jury::check(&problem, input.as_bytes(), &output), Ok(()), "{input:.80}");
    }
}

#[test]
fn every_queue_of_up_to_9() {
    passes_in_process(stl_queue::StlQueue, STL_QUEUE, &stl_queue::TIERS, 9);
}

#[test]
fn every_list_of_up_to_5_cocktails() {
    passes_in_process(juice_cocktails::JuiceCocktails, JUICE_COCKTAILS, &juice_cocktails::MENU, 5);
}

#[test]
fn every_string_of_up_to_10_outcomes() {
    let outcomes = &beginning_of_end::OUTCOMES;
    passes_in_process(beginning_of_end::BeginningOfEnd, BEGINNING_OF_END, outcomes, 10);
}

/// The file of each problem that the jury knows, with a fresh block.
fn sources() -> impl Iterator<Item = (&'static str, String)> {
    testdata::ALL.iter().map(|jury| {
        submission::refresh(jury.name()).unwrap();
        (jury.name(), std::fs::read_to_string(submission::main_rs(jury.name())).unwrap())
    })
}

#[test]
fn each_file_is_ascii_and_small_even_with_crlf() {
    for (problem, source) in sources() {
        let size: usize = source.lines().map(|line| line.len() + 2).sum();
        assert!(source.is_ascii() && size <= 32_000, "{problem} has {size} bytes");
    }
}

fn passes_alone(flags: &[&str]) {
    let compiler = Compiler::with_flags(&[flags, &["-D", "warnings"]].concat());
    for (problem, source) in sources() {
        let built = compiler.build(source.as_bytes()).unwrap_or_else(|cause| panic!("{cause}"));
        let mut judge = Command::new(env!("CARGO_BIN_EXE_judge"));
        let output =
            judge.args(["run", problem, "--time-limit=600", "--"]).arg(built.path()).output();
        let output = output.unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
    }
}

#[test]
fn edition_2015() {
    passes_alone(&["-O"]);
}

#[test]
fn edition_2018_with_overflow_checks() {
    passes_alone(&["--edition=2018"]);
}

#[test]
fn edition_2021() {
    passes_alone(&["--edition=2021", "-C", "opt-level=3", "-C", "target-cpu=native"]);
}

#[test]
fn edition_2024() {
    passes_alone(&["--edition=2024", "-O"]);
}
