//! Each public item of the real library, alone in a trimmed file. This finds a forgotten note.

use super::{refresh, vendor, Scratch};
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

const READING: [&str; 15] = [
    "at_end()",
    "finish()",
    "int::<u8>()",
    "int_in(1..=2)",
    "ints::<u8>(1)",
    "token()",
    "line()",
    "r#line()",
    "raw_line()",
    "parse::<u8>()",
    "read::<(f64, char, Vec<u8>)>()",
    "vec::<u8>(1)",
    "index(1)",
    "letters(1, &[(1, 1)])",
    "letter_sets(1, b\"a\", drop)",
];
const WRITING: [&str; 8] = [
    "int(1)",
    "line((1, 0.5, 'a', [\"a\"]))",
    "bytes(b\"a\")",
    "flush()",
    "write_fmt(format_args!(\"a\"))",
    "ints([(0.5, \"a\")], 1)",
    "records(0..1, |_| [1])",
    "places(b\"a\", b\"a\", 1)",
];
const OTHERS: [&str; 11] = [
    "common_io::Error::from(\"\")",
    "common_io::Result::<()>::Ok(())",
    "common_io::Fixed(1.0, 1)",
    "common_io::Text(b\"a\")",
    "common_io::run(|_, _| Ok(()))",
    "common_io::run_with_stack(1, |_, _| Ok(()))",
    "common_io::run(|_, output| write!(output, \"a\"))",
    "common_io::run(|_, output| writeln!(output))",
    "{ fn f(_: impl common_io::Integer) {} f(1) }",
    "{ fn f(_: impl common_io::Readable) {} f(0.5) }",
    "{ fn f(_: impl common_io::Printable) {} f(1) }",
];

#[test]
#[ignore = "slow, and run by .ci/run"]
fn each_builds_with_only_what_it_asks_for() {
    let scratch = Scratch::new("items");
    let reading = READING.map(|call| format!("common_io::Reader::new(std::io::empty()).{call}"));
    let writing = WRITING.map(|call| format!("common_io::Writer::new(std::io::sink()).{call}"));
    // Items that get the same block can share a build.
    let mut uses_of_block: BTreeMap<String, String> = BTreeMap::new();
    for item in reading.iter().chain(&writing).map(String::as_str).chain(OTHERS) {
        let line = format!("let _ = {item};\n");
        scratch.write("main.rs", &format!("fn main() {{ {line} }}"));
        refresh(&scratch.0.join("main.rs"), "src".as_ref()).unwrap();
        let main = scratch.main();
        let block = &main[main.find("// BEGIN common_io").unwrap()..];
        *uses_of_block.entry(block.into()).or_default() += &line;
    }
    for (block, uses) in uses_of_block {
        scratch.write("main.rs", &format!("fn main() {{\n{uses}}}\n{block}"));
        scratch.type_check();
    }
}

#[test]
fn none_is_missing_from_the_lists() {
    for (folder, name, calls) in
        [("reading", "Reader", &READING[..]), ("writing", "Writer", &WRITING)]
    {
        let methods = methods(&Path::new("src").join(folder), name);
        let is_called = |method: &&String| {
            calls.iter().any(|call| call.split(['(', ':']).next() == Some(method))
        };
        assert_eq!(methods.iter().filter(|it| !is_called(it)).collect::<Vec<_>>(), ["new"]);
    }
    let root = fs::read_to_string("src/lib.rs").unwrap();
    let exports = root.lines().filter_map(|line| line.strip_prefix("pub use self::"));
    for export in exports.filter(|path| vendor::block::piece::is_io(path)) {
        for name in vendor::block::source::words(export.rsplit("::").next().unwrap()) {
            let listed = OTHERS.concat().contains(&format!("common_io::{}", name.text));
            assert!(listed || ["Reader", "Writer"].contains(&name.text), "{}", name.text);
        }
    }
}

/// The public methods that the files in `folder` give to the type with this `name`.
fn methods(folder: &Path, name: &str) -> Vec<String> {
    let mut methods = Vec::new();
    for file in fs::read_dir(folder).unwrap() {
        let code =
            vendor::block::source::skeleton(&fs::read_to_string(file.unwrap().path()).unwrap());
        let items = vendor::block::source::items(&code).into_iter().map(|item| &code[item]);
        for block in items.filter(|item| item.contains(&format!("> {name}<"))) {
            let public =
                vendor::block::source::words(block).filter(|it| it.before.ends_with("pub fn"));
            methods.extend(public.map(|word| word.text.to_string()));
        }
    }
    methods
}
