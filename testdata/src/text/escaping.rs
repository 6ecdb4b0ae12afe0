//! Making a word or a line of foreign text fit for a message.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf, MAIN_SEPARATOR};

/// A token in quotes, escaped and shortened.
pub fn quote(token: &[u8]) -> String {
    let (shown, rest) = token.split_at(token.len().min(30));
    format!("\"{}\"{}", shown.escape_ascii(), if rest.is_empty() { "" } else { "..." })
}

/// `bytes` as text, with an escape such as `\xff` for each that is not UTF-8.
pub fn escape_invalid(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().escape_ascii().map(char::from));
    }
    text
}

/// A path or a line of output on one line, with whatever a terminal might act on escaped. If it is
/// longer than `width` characters, its middle is left out.
pub fn tame(text: impl AsRef<OsStr>, width: usize) -> String {
    let escape = |c: char| match c {
        ' '..='~' => c.to_string(),
        _ => c.escape_debug().to_string(),
    };
    let text = text.as_ref().to_string_lossy();
    let head: String = text.chars().take(width.saturating_add(1)).map(escape).collect();
    if head.chars().count() <= width {
        return head;
    }
    let mut tail: Vec<String> = text.chars().rev().take(width / 3).map(escape).collect();
    tail.reverse();
    let tail: Vec<char> = tail.concat().chars().collect();
    let tail: String = tail[tail.len().saturating_sub(width / 3)..].iter().collect();
    format!("{}...{tail}", head.chars().take(width - width / 3 - 3).collect::<String>())
}

/// A name or an argument, fit for a message.
pub fn name(text: impl AsRef<OsStr>) -> String {
    tame(text, 200)
}

/// A path that may have been joined from several, fit for a message: it has one kind of slash.
pub fn path(path: &Path) -> String {
    name(path.components().collect::<PathBuf>())
}

/// A command, fit for a message. Unless it has to be escaped or shortened, a shell reads it back.
pub fn command(words: &[OsString]) -> String {
    let words: Vec<String> = words.iter().map(|word| shell_word(&word.to_string_lossy())).collect();
    name(words.join(" "))
}

fn shell_word(word: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || c == MAIN_SEPARATOR || "%+,-./:=@_".contains(c);
    if !word.is_empty() && word.chars().all(is_plain) {
        return word.into();
    }
    // An apostrophe goes between double quotes: `--gen` and its kin take no backslash for an escape.
    format!("'{}'", word.replace('\'', r#"'"'"'"#))
}
