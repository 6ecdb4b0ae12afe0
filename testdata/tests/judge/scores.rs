//! Validators that leave a score.

#![cfg(target_os = "linux")]

use crate::support::Scratch;

const RUN: &str = "run --cases c --validator sh~validator -- cat";
const WARNING: &str = "warning: the validator's scores are not weighed";

/// A case for each of the `scores`, which is its input and its answer. The validator copies an
/// output to the `file`, and accepts all but 0 and nonsense.
fn scored(name: &str, file: &str, scores: &[&str]) -> Scratch {
    let scratch = Scratch::new(name);
    let validator = format!(r#"tee "$3/{file}" | grep -qx -e 0 -e '~.*' && exit 43; exit 42"#);
    scratch.write("validator", validator);
    for (score, number) in scores.iter().zip(1..) {
        scratch.write(&format!("c/{number}.in"), score);
        scratch.write(&format!("c/{number}.ans"), score);
    }
    scratch
}

#[test]
fn one_warning_after_the_summary_has_the_lowest_and_the_highest_score() {
    for file in ["score.txt", "score_multiplier.txt"] {
        let scores = ["9\n", " 0.500000\r\n", "1e1", "0.5", "10", "none"];
        let said = scored("scores", file, &scores).judge(RUN).is(0, &["6 accepted"]);
        let range = format!("the lowest is 0.5 ({file}) on 2, and the highest is 10 ({file}) on 3");
        let last = said.text.lines().last().unwrap();
        assert!(last.starts_with(WARNING) && last.ends_with(&range), "{}", said.text);
        assert_eq!(said.text.matches("warning").count(), 1, "{}", said.text);
    }
}

#[test]
fn only_a_number_that_comes_with_an_acceptance_counts() {
    let said = scored("no scores", "score.txt", &["0", "NaN", "", "full"]).judge(RUN);
    assert!(!said.is(1, &["3 accepted, 1 wrong answer"]).text.contains(WARNING));
    let said = scored("scores and a failure", "score.txt", &["0", "2"]).judge(RUN);
    said.is(1, &["the lowest is 2 (score.txt) on 2, and the highest is 2 (score.txt) on 2\n"]);
}

#[test]
fn stress_warns_of_scores_too() {
    let scratch = scored("scores in stress", "score.txt", &[]);
    let line = "stress --rounds 2 --gen sh~gen --brute cat --validator sh~validator -- cat";
    scratch.write("gen", "echo 0.25");
    scratch.judge(line).is(0, &[WARNING, "the lowest is 0.25 (score.txt) on round 1,"]);
}
