//! On Windows, a main.rs that another program holds open gets a warning, and is left as it is.
//! Takes a scratch file's path, and the library's folder.

#[allow(dead_code)]
#[path = "../common_io/vendor.rs"]
mod vendor;

use std::os::windows::fs::OpenOptionsExt;
use std::path::PathBuf;
use std::{env, fs};

const SOLUTION: &str = "// common_io: trim\nfn main() {}\n";
const SHARE_NOTHING: u32 = 0;
const SHARE_READING: u32 = 1;

fn main() {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let (main, library) = (&arguments[0], &arguments[1]);
    fs::write(main, SOLUTION).unwrap();
    for sharing in [SHARE_NOTHING, SHARE_READING] {
        let holder = fs::File::options().read(true).share_mode(sharing).open(main).unwrap();
        let warnings = vendor::refresh(main, library).unwrap();
        assert!(warnings.concat().contains("held by another program"), "{warnings:?}");
        drop(holder);
        assert_eq!(fs::read_to_string(main).unwrap(), SOLUTION);
    }
    assert_eq!(vendor::refresh(main, library), Ok(Vec::new()));
    assert!(fs::read_to_string(main).unwrap().ends_with("// END common_io\n"));
    println!("Windows: a main.rs that is held open gets a warning");
}
