//! The solutions before the jury, in process: on every short input, and on all the cases.

use benches::{Solution, BEGINNING_OF_END, JUICE_COCKTAILS, STL_QUEUE};
use testdata::lists::every;
use testdata::problems::{beginning_of_end, juice_cocktails, stl_queue};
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
