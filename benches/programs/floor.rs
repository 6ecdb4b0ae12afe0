//! The floor: reads all of its input, and writes as many bytes as its argument says.

use std::io::{self, Read, Write};

fn main() -> io::Result<()> {
    let argument = std::env::args().nth(1).and_then(|text| text.parse().ok());
    let mut left: usize = argument.ok_or(io::ErrorKind::InvalidInput)?;
    let mut buffer = vec![0; 1 << 16];
    let (mut stdin, mut stdout) = (io::stdin().lock(), io::stdout().lock());
    while stdin.read(&mut buffer)? > 0 {}
    while left > 0 {
        let len = left.min(buffer.len());
        // A block that ends a line passes through std's line buffer in one system call.
        buffer[len - 1] = b'\n';
        stdout.write_all(&buffer[..len])?;
        left -= len;
    }
    Ok(())
}
