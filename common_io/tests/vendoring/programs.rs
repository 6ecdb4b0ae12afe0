//! Building a whole program alone, with the real library in its block, and running it.

use super::{copy_our_library, paths, refresh};
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};

/// A `main.rs` with this `code` and its block.
pub fn vendored(name: &str, code: &str) -> PathBuf {
    let main = paths::scratch(&format!("recipes/{name}")).join("main.rs");
    fs::write(&main, code).unwrap();
    let library = main.with_file_name("library");
    copy_our_library(&library);
    assert_eq!(refresh(&main, &library), Ok(Vec::new()));
    main
}

pub fn build(name: &str, code: &str) -> PathBuf {
    compile(&vendored(name, code), &[])
}

/// Unoptimised, so that overflow panics and recursion takes its full stack.
pub fn compile(main: &Path, flags: &[&str]) -> PathBuf {
    let program = main.with_extension(std::env::consts::EXE_EXTENSION);
    let mut rustc = Command::new("rustc");
    let built = rustc.arg("-Dwarnings").args(flags).arg(main).arg("-o").arg(&program).output();
    let built = built.unwrap();
    assert!(built.status.success(), "{main:?}: {}", String::from_utf8_lossy(&built.stderr));
    program
}

pub fn start(program: PathBuf) -> Child {
    let mut command = Command::new(program);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

pub fn feed(program: PathBuf, input: &str) -> Output {
    let mut child = start(program);
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}
