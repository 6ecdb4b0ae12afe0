//! Making files fit to read, and foreign text fit to show.

mod decoding;
mod escaping;
mod excerpts;
mod lines;

pub use decoding::{decode, is_space, with_plain_spaces};
pub use escaping::{command, name, path, quote, tame};
pub use excerpts::{excerpt, excerpt_of_width, excerpt_round, first_few, first_few_of};
pub use lines::{line_of, start_of_line};
