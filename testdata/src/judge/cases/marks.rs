//! The words that mark a file or a folder as an input's or an answer's, in any letter case.

const INPUT_WORDS: [&str; 4] = ["in", "inp", "input", "inputs"];
/// Best first: beside an `.ans`, an `.out` is most likely what some program printed.
const ANSWER_WORDS: [&str; 4] = ["ans", "out", "output", "outputs"];

pub fn is_input_word(word: &str) -> bool {
    INPUT_WORDS.iter().any(|it| it.eq_ignore_ascii_case(word))
}

/// Where `word` stands among the answer words, if it is one. The lowest is the best.
pub fn answer_rank(word: &str) -> Option<usize> {
    ANSWER_WORDS.iter().position(|it| it.eq_ignore_ascii_case(word))
}

pub fn is_mark(word: &str) -> bool {
    is_input_word(word) || answer_rank(word).is_some()
}
