//! Whole programs, each built alone from a trimmed file: the recipes in the manual, and others.

use super::programs::{build, compile, feed, start, vendored};
use super::{copy_our_library, paths, refresh};
use std::collections::HashMap;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;

/// A section of a page.
pub struct Recipe {
    pub title: String,
    pub code: String,
    /// From the sentence "`input` gives `line`, `line`."
    input: String,
    output: String,
}

fn page(name: &str) -> String {
    fs::read_to_string(paths::workspace().join("docs").join(name)).unwrap().replace('\r', "")
}

/// The Rust code in `text`, block by block.
fn code_in(text: &str) -> impl Iterator<Item = &str> {
    text.split("```rust").skip(1).filter_map(|rest| Some(rest.split_once("```")?.0))
}

/// The last code in a `section`, after the lines that every recipe starts with. A `main` of its own
/// takes the place of theirs.
fn recipe_in(section: &str) -> Option<Recipe> {
    let (before, after) = section.split_once("` gives `")?;
    let (page, own) = (page("recipes.md"), code_in(section).last()?);
    let start = code_in(&page).next()?;
    let start = if own.contains("fn main") { start.split_once("fn main")?.0 } else { start };
    Some(Recipe {
        title: section.lines().next()?.into(),
        code: format!("{start}{own}"),
        input: before.rsplit('`').next()?.into(),
        output: after.split_once("`.\n")?.0.replace("`, `", "\n") + "\n",
    })
}

pub fn recipes() -> Vec<Recipe> {
    page("recipes.md").split("\n## ").filter_map(recipe_in).collect()
}

#[test]
#[ignore = "slow, and run by .ci/run"]
fn each_recipe_gives_what_the_page_says() {
    assert_eq!(recipes().len(), 11);
    let mut programs = HashMap::new();
    for Recipe { title, code, input, output } in recipes() {
        let program = build(&title, &code);
        let ran = feed(program.clone(), &input);
        assert_eq!([ran.stdout, ran.stderr], [output.into_bytes(), Vec::new()], "{title}");
        programs.insert(title, program);
    }
    the_interactive_recipe_asks_before_it_waits(programs["An interactive problem"].clone());
}

fn the_interactive_recipe_asks_before_it_waits(program: PathBuf) {
    let mut child = start(program);
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    for (question, answer) in [("? 2", "<\n"), ("? 1", ">\n"), ("! 2", "")] {
        assert_eq!(lines.next().unwrap().unwrap(), question);
        child.stdin.as_mut().unwrap().write_all(answer.as_bytes()).unwrap();
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn the_manuals_own_module_works_pasted_and_linked() {
    let page = page("adding-a-problem.md");
    let section = page.split("\n## ").find(|it| it.starts_with("Your own modules")).unwrap();
    let Recipe { code, input, output, .. } = recipe_in(section).unwrap();
    let folder = paths::scratch("recipes/own module");
    copy_our_library(&folder);
    let root = fs::read_to_string(folder.join("lib.rs")).unwrap();
    fs::write(folder.join("lib.rs"), root + section.split('`').nth(1).unwrap()).unwrap();
    fs::write(folder.join("tools.rs"), code_in(section).next().unwrap()).unwrap();

    let link = "#[allow(dead_code, unused_imports)]\n#[path = \"lib.rs\"]\nmod common_io;";
    fs::write(folder.join("linked.rs"), format!("{code}{link}")).unwrap();
    let ran = feed(compile(&folder.join("linked.rs"), &["--edition=2021"]), &input);
    assert_eq!([&ran.stdout[..], &ran.stderr], [output.as_bytes(), b"best = 6\n"]);

    fs::write(folder.join("main.rs"), code).unwrap();
    assert_eq!(refresh(&folder.join("main.rs"), &folder), Ok(Vec::new()));
    let ran = feed(compile(&folder.join("main.rs"), &["-Cdebug-assertions=off"]), &input);
    assert_eq!([&ran.stdout[..], &ran.stderr], [output.as_bytes(), b""]);
}

#[test]
fn a_users_macro_gets_the_methods_that_it_calls() {
    let folder = paths::scratch("recipes/macro");
    copy_our_library(&folder);
    let root = fs::read_to_string(folder.join("lib.rs")).unwrap();
    fs::write(folder.join("lib.rs"), root + "pub mod mine;\n").unwrap();
    let mine = "macro_rules! word { ($i:expr) => { $i.token()? } }\npub(crate) use word;\n";
    fs::write(folder.join("mine.rs"), mine).unwrap();
    let main = "fn main() { common_io::run(|i, o| o.bytes(common_io::mine::word!(i))); }";
    fs::write(folder.join("main.rs"), main).unwrap();
    refresh(&folder.join("main.rs"), &folder).unwrap();
    assert_eq!(feed(compile(&folder.join("main.rs"), &["--edition=2021"]), "a b").stdout, b"a");
}

/// The block is part of the user's crate, where `non_exhaustive` does not shield `Error`.
#[test]
fn a_program_may_name_the_streams_be_generic_and_match_every_error() {
    let code = r#"use self::common_io::{Error, Integer, Reader, Result, Writer};
    use std::io::{StdinLock, StdoutLock};
    fn echo<T: Integer>(input: &mut Reader<StdinLock>, output: &mut Writer<StdoutLock>) -> Result<()> {
        output.line::<T>(input.int_in("1".parse().ok().unwrap()..="9".parse().ok().unwrap())?)?;
        output.ints::<T>(input.ints(2)?, b',')?;
        output.int(input.int::<T>()?)?;
        match input.line() {
            Err(Error::Input { line, .. }) => write!(output, " {line}"),
            Ok(_) | Err(Error::Read(_)) | Err(Error::Write(_)) => Ok(()),
        }
    }
    fn main() {
        common_io::run::<_>(echo::<i16>);
    }"#;
    assert_eq!(feed(build("released", code), "1 2 3 4\n").stdout, b"1\n2,3\n4 2");
}

/// The block is part of the user's crate, where a private method of ours would clash with theirs.
#[test]
fn a_program_may_give_the_reader_methods_of_its_own() {
    let names = ["skip", "skip_spaces", "accept", "numeral", "any_token", "take_line"];
    let methods = names.map(|name| format!("pub fn {name}(&mut self) {{}}\n")).concat();
    let code = format!(
        "impl<R: std::io::Read> common_io::Reader<R> {{\n{methods}}}
        fn main() {{
            common_io::run(|input, output| {{
                output.line(input.int::<u8>()?)?;
                output.bytes(input.token()?)?;
                output.bytes(input.line()?)
            }});
        }}"
    );
    assert_eq!(feed(build("methods", &code), "1 a b").stdout, b"1\nab");
}

#[test]
fn a_trimmed_a_plus_b_stays_small() {
    let example = fs::read_to_string("examples/many_a_plus_b.rs").unwrap().replace('\r', "");
    let sum = fs::read(vendored("sum", &example)).unwrap().len();
    assert!(sum <= 30_000, "A + B has {sum} bytes");
}
