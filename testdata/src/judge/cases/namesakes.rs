//! Pairing `in/X` with `out/X`, whatever words X has in it.
//!
//! Such files are namesakes. `out/X` may as well be what the user's own program printed, so a pair
//! that was made by its words stands, unless each half of it has a namesake.

use super::case::CaseFiles;
use super::marks::{answer_rank, is_mark};
use super::walk::Found;
use std::collections::{HashMap, HashSet};
use std::path::Path;

/// A file's name, split at the innermost folder that is called by an input word or an answer word.
#[derive(PartialEq, Eq, Hash)]
struct Place<'a> {
    above: Vec<&'a str>,
    below: Vec<&'a str>,
}

/// The files that have one [`Place`].
#[derive(Default)]
struct Namesakes<'a> {
    inputs: Vec<&'a Found>,
    answers: Vec<Answer<'a>>,
}

struct Answer<'a> {
    path: &'a Path,
    /// Where its folder's name stands among the answer words.
    rank: usize,
}

/// Revises the `cases` that were made of `files` by their words. The result is in no order.
pub fn pair(files: &[&Found], mut cases: Vec<CaseFiles>) -> Vec<CaseFiles> {
    let groups = namesakes(files);
    let inputs: HashSet<&Path> =
        groups.iter().flat_map(|it| &it.inputs).map(|it| &*it.path).collect();
    let answers: HashSet<&Path> =
        groups.iter().flat_map(|it| &it.answers).map(|it| it.path).collect();

    // This drops an `X.in` that has a namesake and no answer too.
    let has_a_namesake = |path: &Path| inputs.contains(path) || answers.contains(path);
    cases.retain(|case| !case.paths().all(has_a_namesake));

    // Where `in/1.in` and `out/1.in` both go with `out/1.out`, the second is no input.
    let of_inputs = cases.iter().filter(|case| inputs.contains(&*case.input));
    let taken: HashSet<_> = of_inputs.map(|case| case.answer.clone()).collect();
    cases.retain(|case| !(answers.contains(&*case.input) && taken.contains(&case.answer)));

    cases.extend(left_over(&groups, &cases));
    cases
}

/// The groups that have a file on each side. A name that ends as an answer's does is no input's.
fn namesakes<'a>(files: &[&'a Found]) -> Vec<Namesakes<'a>> {
    let ends_as_an_answer = |file: &Found| {
        let extension = file.path.extension().unwrap_or_default();
        extension.eq_ignore_ascii_case("out") || extension.eq_ignore_ascii_case("ans")
    };
    let mut groups: HashMap<Place, Namesakes> = HashMap::new();
    for &file in files.iter().filter(|file| !ends_as_an_answer(file)) {
        let parts: Vec<&str> = file.name.split('/').collect();
        let folders = &parts[..parts.len() - 1];
        let Some(at) = folders.iter().rposition(|folder| is_mark(folder)) else { continue };
        let place = Place { above: parts[..at].into(), below: parts[at + 1..].into() };
        let group = groups.entry(place).or_default();
        match answer_rank(folders[at]) {
            None => group.inputs.push(file),
            Some(rank) if file.path.is_file() => {
                group.answers.push(Answer { path: &file.path, rank })
            }
            Some(_) => {}
        }
    }
    groups.into_values().filter(|it| !it.inputs.is_empty() && !it.answers.is_empty()).collect()
}

/// The cases that the `groups` make of the files which the `others` leave free.
fn left_over(groups: &[Namesakes], others: &[CaseFiles]) -> Vec<CaseFiles> {
    let used: HashSet<&Path> = others.iter().flat_map(CaseFiles::paths).collect();
    let taken: HashSet<&Path> = others.iter().filter_map(|case| case.answer.as_deref()).collect();
    let mut cases = Vec::new();
    for Namesakes { inputs, answers } in groups {
        let best = answers.iter().min_by_key(|answer| answer.rank);
        if let Some(answer) = best.filter(|answer| !taken.contains(answer.path)) {
            let free = inputs.iter().filter(|input| !used.contains(&*input.path));
            cases.extend(free.map(|input| CaseFiles::new(input, Some(answer.path.into()))));
        }
    }
    cases
}
