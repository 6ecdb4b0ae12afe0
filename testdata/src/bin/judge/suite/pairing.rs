//! Telling which file is the answer to which.
//!
//! An answer's path is its input's, with "out", "output" or "ans" for the word "in" or "input", in
//! any letter case. Or, as Polygon has it, it is the input's with `.a` after it.

use super::walk::Found;
use crate::case::Files;
use std::collections::{HashMap, HashSet};
use std::ffi::OsStr;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

const INPUT_WORDS: [&str; 2] = ["in", "input"];
/// Best first: beside an `.ans`, an `.out` is most likely what some program printed.
const ANSWER_WORDS: [&str; 3] = ["ans", "out", "output"];
/// Files with these extensions or these names are no cases, whatever else is in their paths.
const OTHER_EXTENSIONS: &str =
    "bat c cc class cpp cs ctd exe go h hpp hs html java jpg js kt md pas \
                                pdf pl png py rb rs rst sh svg tex toml viva xml yaml yml";
const OTHER_NAMES: &str = "license makefile readme readme.txt";

#[derive(Default)]
pub struct Pairing {
    pub cases: Vec<Files>,
    /// What looks like half of a case, and is part of none.
    pub unused: Vec<PathBuf>,
}

/// A file, by the words in its name.
struct Half<'a> {
    file: &'a Found,
    /// The name in lower case, with a `*` for each of the `marks`. Both halves have the same.
    pattern: String,
    /// Its input words and answer words. The last says which half it is.
    marks: Vec<String>,
}

pub fn pair(files: &[Found]) -> Pairing {
    let halves: Vec<Half> =
        files.iter().filter(|file| may_be_data(&file.path)).map(Half::of).collect();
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
            cases.push(Files { name, input: half.file.path.clone(), answer });
        }
    }
    let used: HashSet<&PathBuf> =
        cases.iter().flat_map(|it| it.answer.iter().chain([&it.input])).collect();
    let unused = halves.iter().filter(|it| !used.contains(&it.file.path) && it.looks_like_one());
    Pairing { unused: unused.map(|it| it.file.path.clone()).collect(), cases }
}

/// The name of the case whose input is `file`.
pub fn case_name(mut file: &str) -> &str {
    for extension in ["txt", "in"] {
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

    /// Where its last mark stands among the answer words, if it is an answer.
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

    /// Such an answer is the likeliest: `a.in` takes `a.out` before `A.out`.
    fn has_the_stem_of(&self, input: &Half) -> bool {
        self.file.path.with_extension("") == input.file.path.with_extension("")
    }

    fn looks_like_one(&self) -> bool {
        let stem = self.pattern.rsplit('/').next().unwrap_or_default().trim_end_matches(".a");
        let is_polygons = stem.bytes().all(|byte| byte.is_ascii_digit());
        (!self.marks.is_empty() || is_polygons) && !is_a_program(&self.file.path)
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

fn may_be_data(path: &Path) -> bool {
    let is_among = |list: &str, part: Option<&OsStr>| {
        list.split(' ').any(|it| part.is_some_and(|part| part.eq_ignore_ascii_case(it)))
    };
    !is_among(OTHER_EXTENSIONS, path.extension()) && !is_among(OTHER_NAMES, path.file_name())
}

/// Such as `a.out`, or a script with no extension.
fn is_a_program(path: &Path) -> bool {
    const STARTS: [&[u8]; 3] = [b"#!", b"\x7fELF", b"\xcf\xfa\xed\xfe"];
    let mut start = [0; 4];
    let read = path.is_file() && File::open(path).and_then(|mut it| it.read(&mut start)).is_ok();
    read && STARTS.iter().any(|it| start.starts_with(it))
}
