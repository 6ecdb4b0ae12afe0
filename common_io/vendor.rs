// The vendoring script: keeps a copy of common_io at the foot of a problem's src/main.rs. If that
// file links the library instead, it is left alone, and target/main.rs is made from it.
//
// A problem's build.rs is the line `include!("../common_io/vendor.rs");`, with one more `../` for
// each folder that the crate lies deeper. Tested by common_io/tests/vendoring/.

#[path = "vendor/block/mod.rs"]
pub mod block;
#[path = "vendor/rewrite/mod.rs"]
pub mod rewrite;

use self::block::{Fresh, Layout, Link, Solution};
use self::rewrite::{paste_file, spares, swap, waiting, Swap};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// A failure is a message that says what is wrong and what to do about it.
pub type Outcome<T> = Result<T, String>;

/// How often a refresh starts again when a save overtakes it.
const ATTEMPTS: usize = 3;

fn main() -> ExitCode {
    build(&["."])
}

/// Does a build script's work for the problem crates in these folders.
pub fn build(problems: &[&str]) -> ExitCode {
    let library = with_one_kind_of_slash(&library_folder());
    println!("cargo:rerun-if-changed={}", library.display());
    for problem in problems {
        let main = with_one_kind_of_slash(&Path::new(problem).join("src/main.rs"));
        for file in files_to_watch(&main) {
            println!("cargo:rerun-if-changed={}", file.display());
        }
        let mut warn = |text| println!("cargo:warning={text}");
        if let Err(message) = refresh(&main, &library, &mut warn) {
            eprintln!("error: {message}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

fn with_one_kind_of_slash(path: &Path) -> PathBuf {
    path.components().collect()
}

/// A change in any of these calls for another refresh of `main`. The file to paste is not among
/// them, since writing it would cost a second build after each edit.
fn files_to_watch(main: &Path) -> Vec<PathBuf> {
    let source = fs::read_to_string(main).unwrap_or_default();
    let tests = Solution::new(&source, "").test_files(main).unwrap_or_default();
    [vec![main.into()], tests].concat()
}

/// The folder `src` beside this file. Cargo names this file from the root of the workspace, which
/// is some way above the crate. The path stays relative, so that it holds in a moved workspace.
fn library_folder() -> PathBuf {
    let mut scripts = (0..64).map(|depth| Path::new(&"../".repeat(depth)).join(file!()));
    let script = scripts.find(|script| script.is_file());
    script.unwrap_or_else(|| "../common_io/vendor.rs".into()).with_file_name("src")
}

/// Brings the block for the file `main` up to date with the sources in the folder `library`.
pub fn refresh(main: &Path, library: &Path, warn: &mut impl FnMut(String)) -> Outcome<()> {
    let name = main.display();
    let not_refreshed = |why| format!("{name} {why}, so its block was not refreshed");
    rewrite::restore(main);
    for _ in 0..ATTEMPTS {
        let old = waiting::patiently(|| fs::read_to_string(main));
        if let Some(link) = old.as_deref().ok().and_then(Link::find) {
            return refresh_linked(main, &link, library, warn).map(drop);
        }
        paste_file::remove(main, warn)?;
        let old = match old {
            Err(cause) if waiting::is_held(&cause) => continue,
            old => old.map_err(|cause| format!("cannot read {name}: {cause}"))?,
        };
        let layout = Layout::of(&old).map_err(|why| format!("{name}: {why}"))?;
        if !block::has_main(&layout) {
            return Ok(());
        }
        let Fresh { text: new, warnings, .. } = block::fresh(&layout, Some(main), library)?;
        let swap = if new == old { Ok(Swap::Done) } else { swap::replace(main, &old, &new) };
        match swap.map_err(|cause| format!("cannot rewrite {name}: {cause}"))? {
            Swap::Done => {}
            Swap::ReadOnly => {
                warn(not_refreshed("is read-only"));
                return Ok(());
            }
            Swap::Overtaken => continue,
        }
        warnings.into_iter().for_each(&mut *warn);
        for save in spares::saves(main, &old) {
            let save = save.display();
            warn(format!("{save} has a save that a build displaced; use it or delete it"));
        }
        return Ok(());
    }
    warn(not_refreshed("is being written or held by another program"));
    Ok(())
}

/// Makes the file to paste for `main`, which has this `link`, or else removes the old one. There
/// is none while `main` has no `fn main`.
pub fn refresh_linked(
    main: &Path,
    link: &Link,
    library: &Path,
    warn: &mut impl FnMut(String),
) -> Outcome<Option<Fresh>> {
    if !link.has_main() {
        return paste_file::remove(main, warn).map(|()| None);
    }
    let written = paste_file::make(main, link, library).and_then(|fresh| {
        fresh.warnings.iter().cloned().for_each(&mut *warn);
        paste_file::write(main, &fresh.text, warn).map(|()| Some(fresh))
    });
    written.map_err(|why| match paste_file::remove(main, warn) {
        Ok(()) => why,
        Err(stale) => format!("{why}\n{stale}"),
    })
}
