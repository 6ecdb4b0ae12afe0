//! Floats as `{}` prints them: the fewest digits that read back as the same value.

use super::{Printable, Result, Writer};
use std::io::Write;

impl Printable for f64 {
    fn print_then(&self, output: &mut Writer<impl Write>, end: u8) -> Result<()> {
        write!(output, "{self}")?;
        output.bytes(&[end])
    }
}

impl Printable for f32 {
    fn print_then(&self, output: &mut Writer<impl Write>, end: u8) -> Result<()> {
        write!(output, "{self}")?;
        output.bytes(&[end])
    }
}
