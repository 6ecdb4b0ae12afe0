//! An editor that saves, or a build that is killed, at the worst moment.

use super::vendor::rewrite::spares;
use super::vendor::rewrite::swap::{self, Swap};
use super::{Scratch, SOLUTION};
use std::fs;
use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;

type Save = fn(&Path, &str);

const SAVES: [Save; 2] = [
    |path, text| fs::write(path, text).unwrap(),
    |path, text| {
        fs::write(path.with_extension("saving"), text).unwrap();
        fs::rename(path.with_extension("saving"), path).unwrap();
    },
];

impl Scratch {
    /// Replaces `SOLUTION` with "new", and calls `meddle` just before each move of the file.
    fn race(&self, mut meddle: impl FnMut(&Path)) -> io::Result<Swap> {
        self.write("main.rs", SOLUTION);
        let displace = |file: &Path, path: &Path, aside: &Path| {
            meddle(path);
            swap::displace(file, path, aside)
        };
        swap::replace_by(displace, &self.0.join("main.rs"), SOLUTION, "new")
    }

    /// Starts to replace `SOLUTION`, and dies after `steps`, with no chance to tidy up.
    fn killed(&self, steps: impl Fn(&Path, &Path, &Path)) {
        let displace = |file: &Path, path: &Path, aside: &Path| {
            steps(file, path, aside);
            panic::resume_unwind(Box::new("killed"))
        };
        let build =
            || swap::replace_by(displace, &self.0.join("main.rs"), SOLUTION, "fn main() {}");
        assert!(panic::catch_unwind(AssertUnwindSafe(build)).is_err());
    }

    /// The texts of the files beside the library, sorted.
    fn files(&self) -> Vec<String> {
        let paths = fs::read_dir(&self.0).unwrap().map(|entry| entry.unwrap().path());
        let mut texts: Vec<_> = paths.filter_map(|path| fs::read_to_string(path).ok()).collect();
        texts.sort();
        texts
    }
}

#[test]
fn with_no_save_the_new_text_goes_in() {
    let scratch = Scratch::new("calm");
    assert_eq!(scratch.race(|_| {}).unwrap(), Swap::Done);
    assert_eq!(scratch.files(), ["new"]);
}

#[test]
fn a_save_after_the_last_look_is_put_back() {
    let scratch = Scratch::new("late");
    for save in SAVES {
        let mut saves = ["saved"].into_iter();
        let swap = scratch.race(|path| saves.next().into_iter().for_each(|text| save(path, text)));
        assert_eq!((swap.unwrap(), scratch.files()), (Swap::Overtaken, vec!["saved".into()]));
    }
}

#[test]
fn of_two_such_saves_the_later_stands_and_the_earlier_is_kept() {
    let scratch = Scratch::new("twice");
    let mut saves = ["first", "second"].into_iter();
    let swap = scratch.race(|path| saves.next().into_iter().for_each(|text| SAVES[1](path, text)));
    assert!(swap.unwrap_err().to_string().contains("a save is kept in"));
    assert_eq!(scratch.main(), "second");
    assert_eq!(scratch.files(), ["first", "second"]);
    scratch.race(|_| {}).unwrap();
    assert_eq!(scratch.files(), ["first", "new"], "a later build overwrote the kept save");
}

#[test]
fn a_save_while_the_file_is_aside_is_not_overwritten() {
    let scratch = Scratch::new("aside");
    for save in SAVES {
        scratch.write("main.rs", SOLUTION);
        let displace = |file: &Path, path: &Path, aside: &Path| {
            fs::rename(path, aside)?;
            save(path, "saved");
            spares::move_in(file, path)
        };
        swap::replace_by(displace, &scratch.0.join("main.rs"), SOLUTION, "new").unwrap();
        assert_eq!(scratch.files(), ["saved"]);
    }
}

#[test]
fn a_save_since_the_file_was_read_is_not_even_moved() {
    let scratch = Scratch::new("early");
    let swap = swap::replace_by(|_, _, _| panic!(), &scratch.0.join("main.rs"), "older", "new");
    assert_eq!((swap.unwrap(), scratch.files()), (Swap::Overtaken, vec![SOLUTION.into()]));
}

#[cfg(target_os = "linux")]
#[test]
fn an_editor_that_has_opened_the_file_may_write_it_at_any_later_time() {
    use std::io::Write;
    let scratch = Scratch::new("open");
    let mut editor = None;
    let swap = scratch.race(|path| {
        editor.get_or_insert_with(|| fs::File::options().append(true).open(path).unwrap());
    });
    assert_eq!(swap.unwrap(), Swap::Overtaken);
    assert!(scratch.warnings().unwrap().concat().contains("being written"));
    editor.unwrap().write_all(b"// The rest.").unwrap();
    assert_eq!(scratch.files(), [format!("{SOLUTION}// The rest.")]);
}

#[test]
fn a_file_that_a_killed_build_left_aside_is_put_back() {
    let scratch = Scratch::new("killed");
    scratch.killed(|_, path, aside| fs::rename(path, aside).unwrap());
    assert!(!scratch.0.join("main.rs").exists());
    assert_eq!(scratch.warnings(), Ok(Vec::new()));
    assert!(scratch.main().starts_with(SOLUTION) && scratch.main().contains("fn one"));
    assert_eq!(scratch.warnings(), Ok(Vec::new()));

    let ignored = fs::read_to_string(super::paths::workspace().join(".gitignore")).unwrap();
    let left = fs::read_dir(&scratch.0).unwrap().map(|entry| entry.unwrap().path());
    let left: Vec<_> = left.filter(|it| it.is_file() && !it.ends_with("main.rs")).collect();
    assert_eq!(left.len(), 2);
    for file in left {
        let pattern = format!("*.{}", file.extension().unwrap().to_string_lossy());
        assert!(ignored.lines().any(|line| line == pattern), "git would show {file:?}");
    }
}

#[test]
fn a_save_that_a_killed_build_displaced_is_pointed_out() {
    let scratch = Scratch::new("displaced");
    scratch.killed(|file, path, aside| {
        fs::write(path, "saved").unwrap();
        swap::displace(file, path, aside).unwrap();
    });
    let warning = scratch.warnings().unwrap().concat();
    let save = warning.split_once(" has a save").expect("no warning").0;
    assert_eq!(fs::read_to_string(save).unwrap(), "saved");
}

#[test]
fn a_file_aside_is_found_however_the_path_is_spelled() {
    let scratch = Scratch::new("spellings");
    scratch.killed(|_, path, aside| {
        fs::write(path, "saved").unwrap();
        fs::rename(path, aside).unwrap();
    });
    // On Windows, the first has two kinds of slash.
    for spelling in ["../spellings/main.rs", "../spellings//main.rs", "./main.rs"] {
        let main = scratch.0.join(spelling);
        let refresh = || super::refresh(&main, &scratch.0.join("library"));
        assert_eq!((refresh(), scratch.main()), (Ok(Vec::new()), "saved".into()), "{spelling}");
        fs::remove_file(&main).unwrap();
        scratch.write("main.rs", SOLUTION);
        assert!(refresh().unwrap().concat().contains("has a save"), "{spelling}");
        fs::remove_file(&main).unwrap();
    }
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let scratch = Scratch::new("read-only");
    let mut permissions = fs::metadata(scratch.0.join("main.rs")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(scratch.0.join("main.rs"), permissions).unwrap();
    assert!(scratch.warnings().unwrap().concat().contains("is read-only"));
    assert_eq!(scratch.files(), [SOLUTION]);
}

#[cfg(unix)]
#[test]
fn a_link_and_its_permissions_survive() {
    use std::os::unix::fs::{symlink, PermissionsExt};
    let scratch = Scratch::new("link");
    let real = scratch.0.join("real.rs");
    fs::rename(scratch.0.join("main.rs"), &real).unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&real, scratch.0.join("main.rs")).unwrap();
    scratch.refresh().unwrap();
    assert!(fs::read_to_string(&real).unwrap().ends_with("// END common_io\n"));
    assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);
}
