//! Telling which file is the answer to which.
//!
//! An answer's path is its input's, with an answer word for an input word, in any letter case. Or,
//! as Polygon has it, it is the input's with `.a` after it. What those words leave open is for
//! [`namesakes`].

use super::case::CaseFiles;
use super::kind::{self, Kind};
use super::marks::{answer_rank, is_input_word, is_mark};
use super::namesakes;
use super::walk::Found;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

/// Each file is in one of these lists, unless it is plainly no data.
#[derive(Default)]
pub struct Pairing {
    pub cases: Vec<CaseFiles>,
    /// The files that are part of no case, with the backups and archives last.
    pub unused: Vec<PathBuf>,
}

/// A file, by the words in its name.
struct Half<'a> {
    file: &'a Found,
    /// The name in lower case, with a `*` for each of the `marks`. Both halves have the same.
    pattern: String,
    /// The input words and answer words in the name. The last says which half the file is.
    marks: Vec<String>,
}

pub fn pair(files: &[Found]) -> Pairing {
    let data: Vec<&Found> =
        files.iter().filter(|file| Kind::of(&file.path) == Kind::Data).collect();
    let mut cases = namesakes::pair(&data, pair_by_words(&data));
    let order: HashMap<&PathBuf, usize> = files.iter().map(|file| &file.path).zip(0..).collect();
    cases.sort_by_cached_key(|case| order[&case.input]);
    let inputs: HashSet<PathBuf> = cases.iter().map(|case| case.input.clone()).collect();
    cases.retain(|case| !is_a_backup(case, &inputs));
    Pairing { unused: unused(files, &cases), cases }
}

fn pair_by_words(files: &[&Found]) -> Vec<CaseFiles> {
    let halves: Vec<Half> = files.iter().map(|file| Half::of(file)).collect();
    let mut by_pattern: HashMap<&str, Vec<&Half>> = HashMap::new();
    for half in halves.iter().filter(|half| half.file.path.is_file()) {
        by_pattern.entry(&half.pattern).or_default().push(half);
    }
    let alike = |pattern: &str| by_pattern.get(pattern).into_iter().flatten();

    let mut cases = Vec::new();
    for half in &halves {
        let answers = alike(&half.pattern).filter(|other| other.answers(half));
        let answer = answers.min_by_key(|answer| (!answer.has_the_stem_of(half), answer.rank()));
        let polygon = || alike(&format!("{}.a", half.pattern)).find(|it| it.marks == half.marks);
        let answer = answer.or_else(polygon).map(|it| it.file.path.clone());
        // An `X.in` is surely an input. Any other name may be chance, unless it has an answer.
        if answer.is_some() || half.file.name.to_lowercase().ends_with(".in") {
            cases.push(CaseFiles::new(half.file, answer));
        }
    }
    cases
}

/// Whether the input of `case` is one of the `inputs` with a word after it, as `1.in.old` is. A
/// label, as in `t.in.2a` or `t.in.b`, makes another case.
fn is_a_backup(case: &CaseFiles, inputs: &HashSet<PathBuf>) -> bool {
    let ending = case.input.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_a_word = ending.len() > 2 && ending != "txt" && ending.chars().all(char::is_alphabetic);
    is_a_word && inputs.contains(&case.input.with_extension(""))
}

fn unused(files: &[Found], cases: &[CaseFiles]) -> Vec<PathBuf> {
    let used: HashSet<&Path> = cases.iter().flat_map(CaseFiles::paths).collect();
    let mut unused: Vec<PathBuf> = files.iter().map(|file| file.path.clone()).collect();
    unused.retain(|path| {
        !used.contains(path.as_path())
            && Kind::of(path) != Kind::NoData
            && !kind::starts_as_a_program(path)
    });
    unused.sort_by_cached_key(|path| Kind::of(path));
    unused
}

impl Half<'_> {
    fn of(file: &Found) -> Half<'_> {
        let (mut pattern, mut marks) = (String::new(), Vec::new());
        for word in words(&file.name) {
            if is_mark(&word) {
                pattern.push('*');
                marks.push(word);
            } else {
                pattern += &word;
            }
        }
        Half { file, pattern, marks }
    }

    /// Where the last mark stands among the answer words. `None` for a file that is no answer.
    fn rank(&self) -> Option<usize> {
        answer_rank(self.marks.last()?)
    }

    fn answers(&self, input: &Half) -> bool {
        let fits = |(ours, theirs): (&String, &String)| {
            ours == theirs || (answer_rank(ours).is_some() && is_input_word(theirs))
        };
        self.rank().is_some()
            && input.rank().is_none()
            && self.marks.iter().zip(&input.marks).all(fits)
    }

    /// An answer with its input's stem is the likeliest: `a.in` takes `a.out` before `A.out`.
    fn has_the_stem_of(&self, input: &Half) -> bool {
        self.file.path.with_extension("") == input.file.path.with_extension("")
    }
}

/// Runs of letters, and the runs between them, in lower case. A capital can start a word.
fn words(name: &str) -> Vec<String> {
    let go_together = |a: &char, b: &char| {
        a.is_alphabetic() == b.is_alphabetic() && !(a.is_lowercase() && b.is_uppercase())
    };
    let chars: Vec<char> = name.chars().collect();
    chars.chunk_by(go_together).map(|word| String::from_iter(word).to_lowercase()).collect()
}
