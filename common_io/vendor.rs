// The vendoring script: keeps a copy of common_io at the foot of a problem's src/main.rs.
//
// A problem's build.rs is the line `include!("../common_io/vendor.rs");`. The copy stands between
// two marker comments, and the first holds a checksum of it. That tells a block that is out of
// date, which is replaced, from one that has been edited, which stops the build.
// Tested by common_io/tests/vendoring.rs.

use std::fs::{self, File};
use std::io::{self, Write};
use std::ops::Range;
use std::path::Path;
use std::process::{self, ExitCode};

// Users' files hold these markers and `checksum`'s value, so none of them may ever change.
const BEGIN: &str = "// BEGIN common_io: generated, do not edit. Checksum ";
const END: &str = "// END common_io";

const START_OVER: &str = "Save anything of yours that is in the block, delete the whole block \
                          with both markers, and build again to get a fresh one.";

/// What would mean something else, or nothing, once the library is a module of a lone file. Each
/// is spelled as `spaced` spells code.
const UNPORTABLE: [&str; 16] = [
    "crate :",
    "extern crate",
    "macro_export",
    "no_std",
    "[ path",
    "[ cfg",
    "[ cfg_attr",
    "cfg ! (",
    "env ! (",
    "option_env ! (",
    "include ! (",
    "include_str ! (",
    "include_bytes ! (",
    "file ! (",
    "line ! (",
    "module_path ! (",
];

/// A message that says what is wrong and what to do about it.
type Outcome<T> = Result<T, String>;

fn main() -> ExitCode {
    build(&["."])
}

/// Does a build script's work for the problem crates in these folders.
pub fn build(problems: &[&str]) -> ExitCode {
    let library = Path::new("../common_io/src");
    println!("cargo:rerun-if-changed={}", library.display());
    for problem in problems {
        let main = Path::new(problem).join("src/main.rs");
        println!("cargo:rerun-if-changed={}", main.display());
        if let Err(message) = refresh(&main, library) {
            eprintln!("error: {message}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

/// Brings the block in the file `main` up to date with the sources in the folder `library`.
pub fn refresh(main: &Path, library: &Path) -> Outcome<()> {
    let body = format!(
        "#[allow(dead_code, unused_imports, clippy::all)]\n#[rustfmt::skip]\n\
         pub mod common_io {{\n{}}}\n",
        flatten(library, "lib")?
    );
    let old = read(main)?;
    let new = splice(&old, &body).map_err(|why| format!("{}: {why}", main.display()))?;
    if new == old {
        return Ok(());
    }
    replace(main, &new).map_err(|cause| format!("cannot rewrite {}: {cause}", main.display()))
}

/// The code of one library file, with its modules written out and its doc comments dropped.
fn flatten(library: &Path, module: &str) -> Outcome<String> {
    let path = library.join(format!("{module}.rs"));
    let mut text = String::new();
    for (index, line) in read(&path)?.lines().enumerate() {
        let refuse = |why: &str| {
            let place = format!("{}:{}", path.display(), index + 1);
            format!("{place}: cannot vendor {why}. Write this line another way.")
        };
        let Line { kept, code } = scan(line).map_err(refuse)?;
        let code = spaced(&code);
        if let Some(found) = UNPORTABLE.iter().find(|found| code.contains(&format!(" {found} "))) {
            return Err(refuse(&format!("`{found}`, whose meaning depends on the crate")));
        }
        if !kept.is_ascii() || is_marker(kept) {
            return Err(refuse("non-ASCII text, or a marker"));
        }
        let words: Vec<&str> = code.split_whitespace().collect();
        if (0..words.len()).any(|at| words[at] == "mod" && words.get(at + 2) != Some(&"{")) {
            let (public, name) = match words[..] {
                ["mod", name, ";"] => ("", name),
                ["pub", "mod", name, ";"] => ("pub ", name),
                _ => ("", module),
            };
            let plain =
                name.len() <= 64 && name.bytes().all(|c| c.is_ascii_alphanumeric() || c == b'_');
            if module != "lib" || name == module || !plain {
                return Err(refuse("a module other than `mod NAME;` in lib.rs"));
            }
            text += &format!("{public}mod {name} {{\n{}}}\n\n", flatten(library, name)?);
        } else if !kept.is_empty() {
            // Tabs for indentation save a sixth of the block.
            let levels = (kept.len() - kept.trim_start_matches(' ').len()) / 4;
            text += &"\t".repeat(levels);
            text += &kept[4 * levels..];
            text += "\n";
        } else if line.trim().is_empty() && !text.is_empty() && !text.ends_with("\n\n") {
            text += "\n";
        }
    }
    Ok(text)
}

/// `code` with one space on each side of every word and of every other character. Every attribute
/// then opens with `# [`, and the arguments of every macro with `! (`.
fn spaced(code: &str) -> String {
    let apart = |c: char| match c {
        '_' | '0'..='9' | 'a'..='z' | 'A'..='Z' => c.to_string(),
        _ => format!(" {c} "),
    };
    let code: String = code.chars().map(apart).collect();
    let code = format!(" {} ", code.split_whitespace().collect::<Vec<_>>().join(" "));
    code.replace("# ! [", "# [").replace("! [", "! (").replace("! {", "! (")
}

struct Line<'a> {
    /// The line without its doc comment.
    kept: &'a str,
    /// The line without any comment or literal.
    code: String,
}

/// Takes a line apart. What could run on to the next line is refused, so each can be read alone.
fn scan(line: &str) -> Result<Line<'_>, &'static str> {
    let mut code = String::new();
    let mut rest = line;
    while let Some(first) = rest.chars().next().filter(|_| !rest.starts_with("//")) {
        let after = &rest[first.len_utf8()..];
        let character = after.starts_with('\\') || after.chars().nth(1) == Some('\'');
        if rest.starts_with("/*") {
            return Err("a /* block comment */");
        } else if first == '"' && code.trim_end_matches('#').ends_with('r') {
            return Err("a raw string");
        } else if first == '"' || (first == '\'' && character) {
            rest = past_literal(after, first).ok_or("a literal that spans lines")?;
            code.push(' ');
        } else {
            rest = after;
            code.push(first);
        }
    }
    let doc = rest.starts_with("///") || rest.starts_with("//!");
    let kept = line[..line.len() - if doc { rest.len() } else { 0 }].trim_end();
    Ok(Line { kept, code })
}

fn past_literal(text: &str, quote: char) -> Option<&str> {
    let mut chars = text.chars();
    loop {
        match chars.next()? {
            '\\' => drop(chars.next()),
            c if c == quote => return Some(chars.as_str()),
            _ => {}
        }
    }
}

fn is_marker(line: &str) -> bool {
    let line = line.trim_start();
    line.starts_with("// BEGIN common_io") || line.starts_with(END)
}

/// `source` with `body` as its block, and every other byte as it was.
fn splice(source: &str, body: &str) -> Outcome<String> {
    let mut markers: Vec<Range<usize>> = Vec::new();
    let mut at = 0;
    for line in source.split_inclusive('\n') {
        if is_marker(line.trim_start_matches('\u{feff}')) {
            markers.push(at + line.find("//").unwrap_or(0)..at + line.trim_end().len());
        }
        at += line.len();
    }
    let block = format!("{BEGIN}{}\n{body}{END}", checksum(body));
    let with_line_ends_of = |sample: &str, text: &str| match sample.split_once('\n') {
        Some((line, _)) if line.ends_with('\r') => text.replace('\n', "\r\n"),
        _ => text.to_string(),
    };
    let damaged = || format!("the markers round the common_io block are damaged. {START_OVER}");
    let (begin, end) = match &markers[..] {
        [] if !source.lines().any(declares_the_module) => {
            let gap = if source.ends_with('\n') { "\n" } else { "\n\n" };
            let tail = with_line_ends_of(source, &format!("{gap}{block}\n"));
            return Ok(format!("{source}{tail}"));
        }
        [begin, end] if source[end.clone()] == *END => (begin, end),
        _ => return Err(damaged()),
    };
    let stated = source[begin.clone()].strip_prefix(BEGIN).ok_or_else(damaged)?;
    let inside = source[begin.end..end.start].replace("\r\n", "\n");
    let old_body = inside.split_once('\n').map_or("", |(_, body)| body);
    if stated != checksum(old_body) {
        return Err(format!(
            "the common_io block has been edited, so it is left as it is. \
             A change to the library belongs in common_io/src. {START_OVER}"
        ));
    }
    if old_body == body {
        return Ok(source.to_string());
    }
    let block = with_line_ends_of(&source[begin.start..], &block);
    Ok([&source[..begin.start], &block, &source[end.end..]].concat())
}

fn declares_the_module(line: &str) -> bool {
    let line = line.trim_start().trim_start_matches("pub ");
    line.starts_with("mod common_io {") || line.starts_with("mod common_io;")
}

/// 64-bit FNV-1a. Unlike std's hasher, it is the same in every Rust release.
fn checksum(text: &str) -> String {
    let hash = text.bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    });
    format!("{hash:016x}")
}

fn read(path: &Path) -> Outcome<String> {
    fs::read_to_string(path).map_err(|cause| format!("cannot read {}: {cause}", path.display()))
}

/// Swaps in the new text in one step, so that no crash or parallel build can see half a file.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    let path = fs::canonicalize(path)?;
    let draft = path.with_extension(format!("{}.tmp", process::id()));
    let swap = || {
        let mut file = File::create(&draft)?;
        file.write_all(text.as_bytes())?;
        file.set_permissions(fs::metadata(&path)?.permissions())?;
        file.sync_all()?;
        fs::rename(&draft, &path)
    };
    let swapped = swap();
    if swapped.is_err() {
        let _ = fs::remove_file(&draft);
    }
    swapped
}
