//! What the bulk readers of letters share.

use super::*;

/// The most bytes in one sweep.
pub const SWEEP: usize = 4096;
/// The code of a byte that is neither a letter nor white space.
pub const UNKNOWN: u8 = 0xff;

/// Gives each letter `code(its index)`, white space 0, and every other byte `UNKNOWN`.
pub fn byte_codes(letters: &[u8], code: impl Fn(usize) -> u8) -> Result<[u8; 256]> {
    if letters.iter().copied().any(is_space) {
        return Err("an alphabet cannot hold white space".into());
    }
    let mut codes = std::array::from_fn(|byte| if is_space(byte as u8) { 0 } else { UNKNOWN });
    for spell in [u8::to_ascii_lowercase, u8::to_ascii_uppercase, u8::clone] {
        for (index, letter) in letters.iter().enumerate() {
            codes[usize::from(spell(letter))] = code(index);
        }
    }
    Ok(codes)
}

/// Words `BSG` as "B, S or G".
pub fn list(letters: &[u8]) -> String {
    let names: Vec<String> = letters.iter().map(|c| c.escape_ascii().to_string()).collect();
    let text = names.join(", ");
    text.rsplit_once(", ").map_or(text.clone(), |(rest, last)| format!("{rest} or {last}"))
}

pub fn too_few(read: usize, count: usize) -> String {
    format!("end of input after {read} of {count} items")
}
