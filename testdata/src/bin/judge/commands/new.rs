//! `cargo judge new`: for each new problem, a crate and a folder for its samples.

use crate::home::Home;
use crate::status::Status;
use crate::storage::{self, shown};
use crate::terminal::say;
use crate::trouble::{quote, Trouble};
use crate::undo::Undo;
use crate::vendor;
use crate::vendor::block::link::ALLOW;
use crate::vendor::rewrite::paste_file;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use testdata::building::{succeed, Workspace};

const MAIN_RS: &str = "\
// common_io: trim
use self::common_io::*;
use std::io::{Read, Write};

fn solve(input: &mut Reader<impl Read>, output: &mut Writer<impl Write>) -> Result<()> {
    let n: usize = input.read()?;
    let values: Vec<i64> = input.vec(n)?;
    output.line(values.iter().sum::<i64>())
}

fn main() -> std::process::ExitCode {
    common_io::run(solve)
}
";

/// Names of targets in the workspace, and of std's crates. A binary's would clash with them.
const RESERVED: [&str; 5] = ["judge", "speed", "std", "core", "alloc"];

/// Where a new `main.rs` gets the library from.
#[derive(Clone, Copy)]
pub enum Form {
    BlockInPlace,
    Linked,
}

/// Makes all of them or, if one fails, none.
pub fn new(home: &Home, words: &[OsString], form: Form) -> Result<Status, Trouble> {
    let workspace = home.workspace()?;
    let paths: Vec<Vec<&str>> = words.iter().map(|word| parts(word)).collect::<Result<_, _>>()?;
    let mut undo = Undo::default();
    undo.keep_the_text_of(workspace.root.join("Cargo.toml"));
    undo.keep_the_text_of(workspace.root.join("Cargo.lock"));
    let names = paths.iter().map(|parts| make(workspace, parts, form, &mut undo));
    let names: Vec<String> = names.collect::<Result<_, _>>().map_err(|Trouble(why)| {
        undo.run();
        Trouble(format!("nothing was made: {why}"))
    })?;

    let path = paths[0].join("/");
    let (main, cases) = (
        workspace.root.join(&path).join("src/main.rs"),
        workspace.root.join("testdata").join(&path),
    );
    match &names[..] {
        [name] => say!("made the crate {name}. Next:"),
        _ => say!("made the crates {}. Next, for each as for the first:", names.join(", ")),
    }
    say!("  1. Write the solution in {}. docs/recipes.md has examples.", shown(&main));
    say!("  2. Save the samples in {} as 1.in and 1.out, 2.in and 2.out, ...", shown(&cases));
    let to_paste = match form {
        Form::BlockInPlace => "main.rs".into(),
        Form::Linked => shown(&paste_file::path(&main)),
    };
    say!("  3. Run `cargo judge run {path}`, and paste the whole of {to_paste}.");
    Ok(Status::Passed)
}

/// Returns the crate's name.
fn make(
    workspace: &Workspace,
    parts: &[&str],
    form: Form,
    undo: &mut Undo,
) -> Result<String, Trouble> {
    let path: PathBuf = parts.iter().collect();
    let (folder, cases) = (workspace.root.join(&path), workspace.root.join("testdata").join(&path));
    make_sure_of_room(workspace, &path, &cases)?;
    undo.remove_if_new(&folder);
    undo.remove_if_new(&cases);

    let name = make_crate(workspace, parts)?;
    let script = format!("include!(\"{}common_io/vendor.rs\");\n", "../".repeat(parts.len()));
    storage::create(&folder.join("build.rs"), script.as_bytes())?;
    // Without `path`, the workspace would not load while a killed build has left main.rs aside.
    // Without `bench`, criterion's flags could not pass through `cargo bench`.
    let target = format!("\n[[bin]]\nname = \"{name}\"\npath = \"src/main.rs\"\nbench = false\n");
    let (manifest, main) = (folder.join("Cargo.toml"), folder.join("src").join("main.rs"));
    fs::write(&manifest, fs::read_to_string(&manifest)? + &target)?;
    fs::write(&main, main_rs(form, parts.len()))?;
    vendor::refresh(&main, &workspace.library()).map_err(Trouble)?;
    fs::create_dir_all(&cases)?;
    // CI wants the lock file up to date. If this fails, the next build sees to it.
    let _ = succeed(workspace.cargo().args(["update", "--workspace", "--offline"]));
    Ok(name)
}

/// For a crate that lies `depth` folders down.
fn main_rs(form: Form, depth: usize) -> String {
    let library = format!("{}common_io/src/lib.rs", "../".repeat(depth + 1));
    match form {
        Form::BlockInPlace => MAIN_RS.into(),
        Form::Linked => format!("{MAIN_RS}\n{ALLOW}\n#[path = \"{library}\"]\nmod common_io;\n"),
    }
}

/// The folders in a path from the root of the workspace.
fn parts(word: &OsStr) -> Result<Vec<&str>, Trouble> {
    let path = word.to_str().unwrap_or_default().trim_end_matches(['/', '\\']);
    let parts: Vec<&str> = path.strip_prefix("./").unwrap_or(path).split(['/', '\\']).collect();
    let is_plain = |part: &&str| {
        let plain = part.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte));
        plain && (1..=64).contains(&part.len()) && !part.starts_with('-')
    };
    if !parts.iter().all(is_plain) {
        let form = "a path from the root of the workspace, in ASCII letters, digits, _ and -";
        return Err(Trouble(format!(
            "NAME is {form}, such as a or round1/a; found {}",
            quote(word)
        )));
    }
    Ok(parts)
}

/// Samples may be there already. Nothing else may.
fn make_sure_of_room(workspace: &Workspace, path: &Path, cases: &Path) -> Result<(), Trouble> {
    let refuse = |place: &Path, why: &str| Err(Trouble(format!("{} {why}", shown(place))));
    let folder = workspace.root.join(path);
    if fs::symlink_metadata(&folder).is_ok() {
        return refuse(&folder, "exists");
    }
    let mut above = folder.ancestors().take_while(|&above| above != workspace.root);
    if let Some(other) = above.find(|above| above.join("Cargo.toml").exists()) {
        return refuse(other, "is another crate");
    }
    if let Some(file) = cases.ancestors().find(|above| above.is_file()) {
        return refuse(file, "is a file");
    }
    if ["src", "tests", "target"].iter().any(|used| path.starts_with(used)) {
        return refuse(path, "would lie among the workspace's own files");
    }
    Ok(())
}

/// Names it after the shortest end of its path that is free, and that Cargo takes for a name.
fn make_crate(workspace: &Workspace, parts: &[&str]) -> Result<String, Trouble> {
    let lock = fs::read_to_string(workspace.root.join("Cargo.lock")).unwrap_or_default();
    let same = |name: &str| name.replace('-', "_").to_lowercase();
    // The lock file has the dependencies too, but it may be behind.
    let crates = workspace.crates()?;
    let taken = |name: &str| {
        RESERVED.contains(&name)
            || crates.iter().any(|member| same(&member.name) == same(name))
            || same(&lock).contains(&same(&format!("name = \"{name}\"")))
    };
    let ends = (0..parts.len()).rev().map(|first| parts[first..].join("-"));
    let mut failure = Trouble("every name for the crate is taken".into());
    for name in ends.chain([format!("problem-{}", parts.join("-"))]).filter(|name| !taken(name)) {
        match succeed(workspace.cargo().args([
            "new",
            "--vcs=none",
            "--name",
            &name,
            &parts.join("/"),
        ])) {
            Ok(_) => return Ok(name),
            Err(cause) => failure = cause.into(),
        }
    }
    Err(failure)
}
