//! Refreshes the vendored blocks, and writes the text round each as a module of `solutions.rs`.
//! Cargo may compile this crate before the problems' own build scripts have run, and it must never
//! include a stale copy.

#[allow(dead_code)]
#[path = "../common_io/vendor.rs"]
mod vendor;

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};
use vendor::block::{Layout, Link};
use vendor::Outcome;

const PROBLEMS: [&str; 3] = ["stl_queue", "juice_cocktails", "beginning_of_end"];

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let folders = PROBLEMS.map(|problem| format!("../{problem}"));
    // A problem whose build script has been deleted is retired, and keeps the block that it has.
    let is_vendored = |folder: &&str| Path::new(folder).join("build.rs").exists();
    let vendored: Vec<&str> = folders.iter().map(String::as_str).filter(is_vendored).collect();
    let status = vendor::build(&vendored);

    let modules: Outcome<String> = PROBLEMS.into_iter().map(module).collect();
    let folder = env::var_os("OUT_DIR").expect("Cargo sets it for a build script");
    fs::write(Path::new(&folder).join("solutions.rs"), modules?)?;
    Ok(status)
}

/// The solution on the real `common_io`. Three blocks in one crate would each define the macros that
/// a user's library exports.
fn module(problem: &str) -> Outcome<String> {
    let main = format!("../{problem}/src/main.rs");
    println!("cargo:rerun-if-changed={main}");
    let file = fs::read_to_string(&main).map_err(|cause| format!("cannot read {main}: {cause}"))?;
    let (above, below) = match Link::find(&file) {
        Some(link) => (link.above, link.below),
        None => {
            // A retired problem's block may have been edited.
            let layout = Layout::by_markers(&file).map_err(|why| format!("{main}: {why}"))?;
            (layout.above, layout.below)
        }
    };
    let above = above.trim_start_matches('\u{feff}');
    Ok(format!("pub mod {problem} {{\n{above}\nuse ::common_io;\n{below}\n}}\n"))
}
