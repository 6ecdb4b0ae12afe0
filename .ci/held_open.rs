//! On Windows, a main.rs that another program holds open gets a warning, and is left as it is. A file
//! to paste that is held for a moment is waited for. Takes a scratch folder, and the library's.

#[allow(dead_code)]
#[path = "../common_io/vendor.rs"]
mod vendor;

use std::os::windows::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

const SOLUTION: &str = "fn main() {}\n";
const SHARE_NOTHING: u32 = 0;
const SHARE_READING: u32 = 1;

fn main() {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let (main, library) = (&arguments[0].join("src/main.rs"), &arguments[1]);
    fs::create_dir_all(main.parent().unwrap()).unwrap();
    a_held_main_rs_gets_a_warning(main, library);
    a_held_file_to_paste_is_waited_for(main, library);
}

fn unexpected(warning: String) {
    panic!("{warning}");
}

fn hold(file: &Path, sharing: u32) -> fs::File {
    fs::File::options().read(true).share_mode(sharing).open(file).unwrap()
}

fn a_held_main_rs_gets_a_warning(main: &Path, library: &Path) {
    fs::write(main, SOLUTION).unwrap();
    for sharing in [SHARE_NOTHING, SHARE_READING] {
        let holder = hold(main, sharing);
        let mut warnings = Vec::new();
        vendor::refresh(main, library, &mut |warning| warnings.push(warning)).unwrap();
        assert!(warnings.concat().contains("held by another program"), "{warnings:?}");
        drop(holder);
        assert_eq!(fs::read_to_string(main).unwrap(), SOLUTION);
    }
    vendor::refresh(main, library, &mut unexpected).unwrap();
    assert!(fs::read_to_string(main).unwrap().ends_with("// END common_io\n"));
    println!("Windows: a main.rs that is held open gets a warning");
}

/// What the script makes of a linked `main` that starts with this `comment`.
fn file_to_paste(comment: &str, main: &Path, library: &Path) -> String {
    let root = env::current_dir().unwrap().join(library).join("lib.rs");
    let source =
        format!("{comment}\n{SOLUTION}#[path = r\"{}\"]\nmod common_io;\n", root.display());
    let link = vendor::block::Link::find(&source).unwrap();
    vendor::rewrite::paste_file::make(main, &link, library).unwrap().text
}

fn a_held_file_to_paste_is_waited_for(main: &Path, library: &Path) {
    use vendor::rewrite::paste_file;
    let paste = paste_file::path(main);
    let while_held = |sharing, action: &dyn Fn() -> vendor::Outcome<()>| loop {
        let (holder, start) = (hold(&paste, sharing), Instant::now());
        let release = thread::spawn(move || {
            thread::sleep(Duration::from_millis(100));
            drop(holder);
            start.elapsed()
        });
        let outcome = action();
        // A busy machine may hold the file for longer than the script waits. That shows nothing.
        let was_a_moment = release.join().unwrap() < Duration::from_millis(500);
        if outcome.is_ok() || was_a_moment {
            break outcome.unwrap();
        }
    };
    let [old, text] = ["// Old.", "// New."].map(|comment| file_to_paste(comment, main, library));
    for sharing in [SHARE_NOTHING, SHARE_READING] {
        paste_file::write(main, &old, &mut unexpected).unwrap();
        while_held(sharing, &|| paste_file::write(main, &text, &mut unexpected));
        assert_eq!(fs::read_to_string(&paste).unwrap(), text);
        while_held(sharing, &|| paste_file::remove(main, &mut unexpected));
        assert!(!paste.exists());
    }
    println!("Windows: a file to paste that is held open is waited for");
}
