//! Refreshes the vendored blocks, and writes what stands above each as a module of `solutions.rs`.
//! Cargo may compile this crate before the problems' own build scripts have run, and it must never
//! include a stale copy.

#[allow(dead_code)]
#[path = "../common_io/vendor.rs"]
mod vendor;

use std::path::Path;
use std::process::ExitCode;
use std::{env, fs, io};
use vendor::block::{format::Marker, Link};

const PROBLEMS: [&str; 3] = ["stl_queue", "juice_cocktails", "beginning_of_end"];

fn main() -> io::Result<ExitCode> {
    let folders = PROBLEMS.map(|problem| format!("../{problem}"));
    // A problem whose build script has been deleted is retired, and keeps the block that it has.
    let is_vendored = |folder: &&str| Path::new(folder).join("build.rs").exists();
    let vendored: Vec<&str> = folders.iter().map(String::as_str).filter(is_vendored).collect();
    let status = vendor::build(&vendored);

    let modules: io::Result<String> = PROBLEMS.into_iter().map(module).collect();
    let folder = env::var_os("OUT_DIR").expect("Cargo sets it for a build script");
    fs::write(Path::new(&folder).join("solutions.rs"), modules?)?;
    Ok(status)
}

/// The solution on the real `common_io`. Three blocks in one crate would each define the macros that
/// a user's library exports.
fn module(problem: &str) -> io::Result<String> {
    let main = format!("../{problem}/src/main.rs");
    println!("cargo:rerun-if-changed={main}");
    let file = fs::read_to_string(main)?;
    let text = Link::find(&file).map_or(&*file, |link| link.above).trim_start_matches('\u{feff}');
    let above: Vec<&str> = text.lines().take_while(|line| Marker::of(line).is_none()).collect();
    Ok(format!("pub mod {problem} {{\n{}\nuse ::common_io;\n}}\n", above.join("\n")))
}
