//! What every program built on `common_io::run` must do, tested on the real binary. A problem's
//! `tests/program.rs` includes this file and describes itself in `PROGRAM`.

#[path = "paths.rs"]
mod paths;

use super::PROGRAM;
use std::io::{Read, Write};
use std::process::{Child, Command, Output, Stdio};
use std::thread;

pub struct Program {
    /// A valid list of three items.
    pub items: [&'static str; 3],
    /// How messages describe an item.
    pub expected: &'static str,
}

const LIMIT: usize = 10_000_000;
/// How many bytes the reader asks for at first. `library/reader.rs` holds it to that.
const FIRST_READ: usize = 20_478;

fn command() -> Command {
    let compiled_in = env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME")));
    Command::new(paths::binary(env!("CARGO_PKG_NAME"), compiled_in))
}

fn start(stdout: Stdio) -> Child {
    command().stdin(Stdio::piped()).stdout(stdout).stderr(Stdio::piped()).spawn().unwrap()
}

/// The program may stop reading at any point.
fn feed(mut child: Child, mut input: impl Read + Send) -> Output {
    let mut stdin = child.stdin.take().unwrap();
    thread::scope(|scope| {
        scope.spawn(move || drop(std::io::copy(&mut input, &mut stdin)));
        child.wait_with_output().unwrap()
    })
}

fn text(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap()
}

/// What the program prints for a good input.
pub fn answer(input: impl AsRef<[u8]>) -> String {
    let output = feed(start(Stdio::piped()), input.as_ref());
    let shown = input.as_ref().escape_ascii();
    assert_eq!((output.status.code(), text(output.stderr)), (Some(0), "".into()), "{shown}");
    text(output.stdout)
}

/// The answer and the warning for an input with text left over.
pub fn warned(input: &str) -> [String; 2] {
    let output = feed(start(Stdio::piped()), input.as_bytes());
    assert_eq!(output.status.code(), Some(0));
    [output.stdout, output.stderr].map(text)
}

/// The one line that the program has to say of a bad input.
pub fn error(input: impl Read + Send) -> String {
    let output = feed(start(Stdio::piped()), input);
    assert_eq!((output.status.code(), text(output.stdout)), (Some(1), "".into()));
    let line = text(output.stderr).strip_suffix('\n').unwrap().to_string();
    assert!(line.len() < 200 && line.bytes().all(|byte| (b' '..=b'~').contains(&byte)), "{line}");
    line
}

/// A clean input with the three items `times` over.
fn clean(times: usize) -> String {
    format!("{}\n{}", 3 * times, (PROGRAM.items.join("\n") + "\n").repeat(times))
}

#[test]
fn every_way_of_saving_a_file_gives_the_same_answer() {
    // The larger input fills several buffers.
    for clean in [clean(1), clean(30_000)] {
        let expected = answer(&clean);
        let ends = |end| clean.replace('\n', end);
        let mixed = clean.lines().zip(["\r", "\n", "\r\n"].iter().cycle());
        let texts = [
            ends("\r\n"),
            ends("\r"),
            mixed.map(|(line, end)| line.to_string() + end).collect(),
            clean.trim_end().to_string(),
            format!("\n \t\n{}", ends(" \t\n\n  ")),
            ends("\u{a0}\n\u{202f}"),
            ends(" "),
            ends("\x0b\u{3000}\u{feff}"),
            format!("\u{feff}{clean}"),
            ends("\r\n") + "\x1a",
            clean.trim_end().to_string() + "\x1a\r\n",
            clean.to_lowercase(),
            format!("+{clean}"),
            format!("00{clean}"),
        ];
        let legacy =
            clean
                .bytes()
                .flat_map(|byte| if byte == b'\n' { vec![0xa0, byte] } else { vec![byte] });
        assert!(answer(legacy.collect::<Vec<u8>>()) == expected);
        for text in texts {
            assert!(answer(&text) == expected, "{:?}", &text[..5]);
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                let units = std::iter::once(0xfeff).chain(text.encode_utf16());
                assert!(answer(units.flat_map(order).collect::<Vec<u8>>()) == expected);
            }
        }
    }
}

#[test]
fn a_token_may_end_at_the_edge_of_the_buffer() {
    let path = paths::scratch(concat!("edge-", env!("CARGO_PKG_NAME"))).join("in");
    for inside in 0..=clean(1).len() {
        std::fs::write(&path, " ".repeat(FIRST_READ - inside) + &clean(1)).unwrap();
        let file = std::fs::File::open(&path).unwrap();
        let output = command().stdin(file).output().unwrap();
        assert_eq!([output.stdout, output.stderr].map(text), [answer(clean(1)), "".into()]);
    }
}

#[test]
fn the_answer_comes_while_typed_input_is_still_open() {
    let mut child = start(Stdio::piped());
    let mut stdin = child.stdin.take().unwrap();
    for byte in clean(1).bytes() {
        // A last line end may find the program already gone.
        let _ = stdin.write_all(&[byte]);
        thread::sleep(std::time::Duration::from_millis(2));
    }
    assert_eq!(text(child.wait_with_output().unwrap().stdout), answer(clean(1)));
}

#[test]
fn leftover_text_gets_the_answer_and_a_warning() {
    let warning = "warning: line 5: expected end of input, found \"more\"\n";
    assert_eq!(warned(&(clean(1) + "more\n")), [answer(clean(1)), warning.into()]);
}

#[test]
fn a_bad_count_is_an_error() {
    let expected = format!("error: line 1: expected an integer from 1 to {LIMIT}, found");
    assert_eq!(error(&b""[..]), format!("{expected} end of input"));
    for count in ["0", "-1", "10000001", "18446744073709551619", "3.0", "three", "1e3"] {
        let input = clean(1).replacen('3', count, 1);
        assert_eq!(error(input.as_bytes()), format!("{expected} \"{count}\""));
    }
}

#[test]
fn a_bad_or_missing_item_is_an_error() {
    let expected = format!("expected {}, found", PROGRAM.expected);
    for end in ["\n", "\r\n", "\r"] {
        let input = (clean(1).replacen('3', "4", 1) + "X\n").replace('\n', end);
        assert_eq!(error(input.as_bytes()), format!("error: line 5: {expected} \"X\""));
    }
    let input = clean(1).replacen('3', &LIMIT.to_string(), 1);
    let found = format!("end of input after 3 of {LIMIT} items");
    assert_eq!(error(input.as_bytes()), format!("error: line 5: {expected} {found}"));
}

#[test]
fn endless_and_binary_input_is_an_error() {
    for byte in [0, b'0', b'9', b'X', b'\n', 0xff] {
        assert!(error(std::io::repeat(byte)).starts_with("error: line "));
        assert!(error(b"3 ".chain(std::io::repeat(byte))).starts_with("error: line "));
    }
}

#[test]
fn the_count_may_reach_the_limit() {
    let input = format!("{LIMIT} {}", format!("{} ", PROGRAM.items[0]).repeat(LIMIT));
    let output = feed(start(Stdio::piped()), input.as_bytes());
    assert!(output.status.success());
    let tokens = output.stdout.iter().filter(|byte| byte.is_ascii_whitespace()).count();
    assert!(tokens >= LIMIT, "only {tokens} tokens");
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut child = start(Stdio::piped());
    drop(child.stdout.take());
    let output = feed(child, clean(30_000).as_bytes());
    assert_eq!((output.status.code(), text(output.stderr)), (Some(0), "".into()));
}

#[cfg(target_os = "linux")]
#[test]
fn a_failed_write_is_an_error() {
    for times in [1, 30_000] {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        let output = feed(start(full.into()), clean(times).as_bytes());
        assert_eq!(output.status.code(), Some(1));
        assert!(text(output.stderr).starts_with("error: cannot write the output: "));
    }
}
