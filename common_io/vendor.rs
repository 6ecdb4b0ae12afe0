// The vendoring script: keeps a copy of common_io at the foot of a problem's src/main.rs.
//
// A problem's build.rs is the line `include!("../common_io/vendor.rs");`, with one more `../` for
// each folder that the crate lies deeper. Tested by common_io/tests/vendoring/.

#[path = "vendor/block.rs"]
pub mod block;
#[path = "vendor/library.rs"]
mod library;
#[path = "vendor/portable.rs"]
mod portable;
#[path = "vendor/solution.rs"]
pub mod solution;
#[path = "vendor/source.rs"]
pub mod source;
#[path = "vendor/spares.rs"]
mod spares;
#[path = "vendor/swap.rs"]
pub mod swap;
#[path = "vendor/trim.rs"]
mod trim;
#[path = "vendor/unnoted.rs"]
mod unnoted;

use self::block::Layout;
use self::library::{Library, Module};
use self::solution::{Solution, TRIM_LINE};
use self::swap::Swap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// A failure is a message that says what is wrong and what to do about it.
pub type Outcome<T> = Result<T, String>;

/// How often a refresh starts again when a save overtakes it.
const ATTEMPTS: usize = 3;
/// The smallest limit on a source file that any judge is known to have.
const SIZE_LIMIT: usize = 50_000;

fn main() -> ExitCode {
    build(&["."])
}

/// Does a build script's work for the problem crates in these folders.
pub fn build(problems: &[&str]) -> ExitCode {
    let library = library_folder();
    println!("cargo:rerun-if-changed={}", library.display());
    for problem in problems {
        let main = Path::new(problem).join("src/main.rs");
        println!("cargo:rerun-if-changed={}", main.display());
        match refresh(&main, &library) {
            Ok(warnings) => warnings.iter().for_each(|text| println!("cargo:warning={text}")),
            Err(message) => {
                eprintln!("error: {message}");
                return ExitCode::FAILURE;
            }
        }
    }
    ExitCode::SUCCESS
}

/// The folder `src` beside this file. Cargo names this file from the root of the workspace, which
/// is some way above the crate. The path stays relative, so that it holds in a moved workspace.
fn library_folder() -> PathBuf {
    let mut scripts = (0..64).map(|depth| Path::new(&"../".repeat(depth)).join(file!()));
    let script = scripts.find(|script| script.is_file());
    script.unwrap_or_else(|| "../common_io/vendor.rs".into()).with_file_name("src")
}

/// Brings the block in the file `main` up to date with the sources in the folder `library`.
/// Returns what the user should be warned of.
pub fn refresh(main: &Path, library: &Path) -> Outcome<Vec<String>> {
    let name = main.display();
    restore(main);
    for _ in 0..ATTEMPTS {
        let old = match swap::patiently(|| fs::read_to_string(main)) {
            Err(cause) if swap::is_held(&cause) => continue,
            old => old.map_err(|cause| format!("cannot read {name}: {cause}"))?,
        };
        let layout = Layout::of(&old).map_err(|why| format!("{name}: {why}"))?;
        let solution = Solution::new(layout.above, layout.below);
        if !solution.has_main() {
            return Ok(Vec::new());
        }
        let Fresh { text: new, mut warnings } = fresh(&layout, &solution, library)?;
        let swap = if new == old { Ok(Swap::Done) } else { swap::replace(main, &old, &new) };
        match swap.map_err(|cause| format!("cannot rewrite {name}: {cause}"))? {
            Swap::Done => {}
            Swap::ReadOnly => {
                return Ok(vec![format!("{name} is read-only, so its block was not refreshed")])
            }
            Swap::Overtaken => continue,
        }
        for save in spares::saves(main, &old) {
            let save = save.display();
            warnings.push(format!("{save} has a save that a build displaced; use it or delete it"));
        }
        return Ok(warnings);
    }
    Ok(vec![format!(
        "{name} is being written or held by another program, so its block was not refreshed"
    )])
}

/// Puts back a `main` that a killed build left aside. If it cannot, reading the file says why.
pub fn restore(main: &Path) {
    if swap::patiently(|| fs::metadata(main)).is_err() {
        let _ = spares::put_back(main);
    }
}

/// A file with its block up to date, and why a judge might refuse it.
pub struct Fresh {
    pub text: String,
    pub warnings: Vec<String>,
}

pub fn fresh(layout: &Layout, solution: &Solution, library: &Path) -> Outcome<Fresh> {
    let mut library = Library::read(library)?;
    if solution.prints_floats_itself() {
        library.pieces.retain(|piece| !piece.subject.starts_with("writing::floats::"));
    }
    let without = |left_out: &[&Module]| {
        layout.with_body(&format!("{}{}}}\n", block::HEADER, library.text(left_out)))
    };
    let (mut text, mut warnings) = (without(&[]), solution.warnings());
    let whole = text.len();
    if solution.is_all_the_code() && (solution.has_trim_line() || whole > SIZE_LIMIT) {
        text = without(&trim::unused(&library, &solution.code()));
    }
    if text.len() > SIZE_LIMIT {
        warnings.push(format!(
            "main.rs has {} bytes; some judges stop at 50,000. Its block is already as short as it \
             can be, so shorten the solution.",
            text.len()
        ));
    } else if whole > SIZE_LIMIT && !solution.has_trim_line() {
        warnings.push(format!(
            "main.rs is trimmed, since it would have {whole} bytes and some judges stop at 50,000. \
             Add the line `{TRIM_LINE}` to say that it may be."
        ));
    }
    Ok(Fresh { text, warnings })
}
