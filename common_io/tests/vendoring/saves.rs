//! An editor that saves at the worst moment.

use super::vendor::swap::{self, Swap};
use super::{Scratch, SOLUTION};
use std::fs;
use std::io::{self, Write};
use std::path::Path;

type Trade = fn(&Path, &Path) -> io::Result<()>;
type Save = fn(&Path, &str);

const TRADES: [Trade; 2] = [swap::trade, swap::trade_in_steps];
const SAVES: [Save; 2] = [
    |path, text| fs::write(path, text).unwrap(),
    |path, text| {
        fs::write(path.with_extension("saving"), text).unwrap();
        fs::rename(path.with_extension("saving"), path).unwrap();
    },
];

impl Scratch {
    /// Replaces `SOLUTION` with "new", trading places by `trade`.
    fn race(&self, trade: impl FnMut(&Path, &Path) -> io::Result<()>) -> io::Result<Swap> {
        self.write("main.rs", SOLUTION);
        swap::replace_by(trade, &self.0.join("main.rs"), SOLUTION, "new")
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
    for trade in TRADES {
        assert_eq!(scratch.race(trade).unwrap(), Swap::Done);
        assert_eq!(scratch.files(), ["new"]);
    }
}

#[test]
fn a_save_after_the_last_look_is_put_back() {
    let scratch = Scratch::new("late");
    for (trade, save) in TRADES.iter().flat_map(|trade| SAVES.map(|save| (trade, save))) {
        let mut saves = ["saved"].into_iter();
        let swap = scratch.race(|spare, path| {
            saves.next().into_iter().for_each(|text| save(path, text));
            trade(spare, path)
        });
        assert_eq!((swap.unwrap(), scratch.files()), (Swap::Overtaken, vec!["saved".into()]));
    }
}

#[test]
fn of_two_such_saves_the_later_stands_and_the_earlier_is_kept() {
    let scratch = Scratch::new("twice");
    let mut saves = ["first", "second"].into_iter();
    let swap = scratch.race(|spare, path| {
        saves.next().into_iter().for_each(|text| SAVES[1](path, text));
        swap::trade(spare, path)
    });
    assert!(swap.unwrap_err().to_string().contains("a save is kept in"));
    assert_eq!(scratch.main(), "second");
    assert_eq!(scratch.files(), ["first", "second"]);
    scratch.race(swap::trade).unwrap();
    assert_eq!(scratch.files(), ["first", "new"], "a later build overwrote the kept save");
}

#[test]
fn a_save_since_the_file_was_read_is_not_even_moved() {
    let scratch = Scratch::new("early");
    let swap = swap::replace_by(|_, _| panic!(), &scratch.0.join("main.rs"), "older", "new");
    assert_eq!((swap.unwrap(), scratch.files()), (Swap::Overtaken, vec![SOLUTION.into()]));
}

#[cfg(target_os = "linux")]
#[test]
fn an_editor_that_has_opened_the_file_may_write_it_at_any_later_time() {
    let scratch = Scratch::new("open");
    let mut editor = None;
    let swap = scratch.race(|spare, path| {
        editor.get_or_insert_with(|| fs::File::options().append(true).open(path).unwrap());
        swap::trade(spare, path)
    });
    assert_eq!(swap.unwrap(), Swap::Overtaken);
    assert!(scratch.warnings().unwrap().concat().contains("being written"));
    editor.unwrap().write_all(b"// The rest.").unwrap();
    assert_eq!(scratch.files(), [format!("{SOLUTION}// The rest.")]);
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
