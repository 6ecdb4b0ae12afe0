//! Telling which file is the answer to which.
//!
//! An answer's path is its input's, with an answer word for an input word, in any letter case. Or,
//! as Polygon has it, it is the input's with `.a` after it.

use super::case::CaseFiles;
use super::kind::{self, Kind};
use super::walk::Found;
use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

const INPUT_WORDS: [&str; 4] = ["in", "inp", "input", "inputs"];
/// Best first: beside an `.ans`, an `.out` is most likely what some program printed.
const ANSWER_WORDS: [&str; 4] = ["ans", "out", "output", "outputs"];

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
    let halves: Vec<Half> =
        files.iter().filter(|file| Kind::of(&file.path) == Kind::Data).map(Half::of).collect();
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
            let name = case_name(&half.file.name).into();
            cases.push(CaseFiles { name, input: half.file.path.clone(), answer });
        }
    }
    let inputs: HashSet<PathBuf> = cases.iter().map(|case| case.input.clone()).collect();
    cases.retain(|case| !is_a_backup(case, &inputs));
    Pairing { unused: unused(files, &cases), cases }
}

/// Whether the input of `case` is one of the `inputs` with a word after it, as `1.in.old` is. A
/// label, as in `t.in.2a` or `t.in.b`, makes another case.
fn is_a_backup(case: &CaseFiles, inputs: &HashSet<PathBuf>) -> bool {
    let ending = case.input.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_a_word = ending.len() > 2 && ending != "txt" && ending.chars().all(char::is_alphabetic);
    is_a_word && inputs.contains(&case.input.with_extension(""))
}

fn unused(files: &[Found], cases: &[CaseFiles]) -> Vec<PathBuf> {
    let used: HashSet<&PathBuf> =
        cases.iter().flat_map(|it| it.answer.iter().chain([&it.input])).collect();
    let mut unused: Vec<PathBuf> = files.iter().map(|file| file.path.clone()).collect();
    unused.retain(|path| {
        !used.contains(path) && Kind::of(path) != Kind::NoData && !kind::starts_as_a_program(path)
    });
    unused.sort_by_cached_key(|path| Kind::of(path));
    unused
}

/// The name of the case whose input is `file`.
pub fn case_name(mut file: &str) -> &str {
    for extension in ["txt", "in", "inp"] {
        if let Some((stem, _)) =
            file.rsplit_once('.').filter(|it| it.1.eq_ignore_ascii_case(extension))
        {
            file = stem;
        }
    }
    file
}

impl Half<'_> {
    fn of(file: &Found) -> Half<'_> {
        let (mut pattern, mut marks) = (String::new(), Vec::new());
        for word in words(&file.name) {
            if INPUT_WORDS.contains(&&*word) || ANSWER_WORDS.contains(&&*word) {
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
        ANSWER_WORDS.iter().position(|word| self.marks.last().is_some_and(|mark| mark == word))
    }

    fn answers(&self, input: &Half) -> bool {
        let fits = |(ours, theirs): (&String, &String)| {
            ours == theirs || (ANSWER_WORDS.contains(&&**ours) && INPUT_WORDS.contains(&&**theirs))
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
