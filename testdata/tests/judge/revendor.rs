//! `revendor`, on blocks in every kind of trouble.

use crate::support::Scratch;

const MAIN: &str = "stl_queue/src/main.rs";
const BELOW: &str = "\nfn mine() {}\n";

/// A sound file, in its parts. Each ends with a line end.
struct Parts {
    above: String,
    begin: String,
    body: String,
    end: String,
}

fn parts(scratch: &Scratch) -> Parts {
    scratch.judge("revendor stl_queue").is(0, &["stl_queue: the block is"]);
    let text = scratch.read(MAIN).replace('\r', "");
    let (above, block) = text.split_at(text.find("// BEGIN").unwrap());
    let (begin, rest) = block.split_at(block.find('\n').unwrap() + 1);
    let (body, end) = rest.split_at(rest.find("// END").unwrap());
    let [above, begin, body, end] = [above, begin, body, end].map(String::from);
    Parts { above, begin, body, end }
}

fn conflict(ours: &str, theirs: &str) -> String {
    format!("<<<<<<< HEAD\n{ours}||||||| base\n=======\n{theirs}>>>>>>> other\n")
}

#[test]
fn a_block_in_trouble_is_replaced_and_the_old_file_is_saved() {
    let scratch = Scratch::workspace("revendor", &["stl_queue"]);
    let Parts { above, begin, body, end } = parts(&scratch);
    let (block, other) = (format!("{begin}{body}{end}"), begin.replace("Checksum ", "Checksum 1"));
    let inside =
        body.replacen("use std::io::{self, Read};\n", &conflict("fn a() {\n", "fn b() {\n"), 1);
    let troubles = [
        block.replacen("usize", "u64", 1),
        block.replacen("pub mod common_io {\n", "", 1),
        block.replacen("generated, ", "", 1),
        block.replacen("dead_code, ", "", 1),
        format!("{begin}{body}"),
        format!("{body}{end}"),
        body.clone(),
        block.replacen("cfg_attr(any(), rustfmt::skip)", "rustfmt::skip", 1),
        format!("{block}\n{block}"),
        format!("{}{inside}{end}", conflict(&begin, &other)),
        format!("{begin}{body}{}", conflict(&end, &end)),
        conflict(&block, &format!("{other}{body}{end}")),
        conflict("", &block),
    ];
    for line_end in ["\n", "\r\n"] {
        for trouble in &troubles {
            let old = format!("{above}{trouble}{BELOW}").replace('\n', line_end);
            scratch.write(MAIN, &old);
            let said = scratch.judge("revendor").is(0, &["the old file is saved as "]).text;
            assert!(scratch.read(MAIN) == format!("{above}{block}{BELOW}").replace('\n', line_end));
            assert!(scratch.read(said.trim_end().rsplit(' ').next().unwrap()) == old);
        }
    }
    scratch.judge("revendor").is(0, &["up to date"]);

    scratch.write(MAIN, above.trim_end().to_string() + "\n");
    scratch.judge("revendor").is(0, &["the block is fresh now\n"]);
    assert!(scratch.read(MAIN) == format!("{above}{block}"));

    let mine = conflict("fn ours() {}\n", "fn theirs() {}\n");
    scratch.write(MAIN, format!("{mine}{above}{}{mine}", troubles[0]));
    scratch.judge("revendor").is(0, &["saved as"]);
    assert!(scratch.read(MAIN) == format!("{mine}{above}{block}{mine}"));
}

#[test]
fn what_may_be_the_users_own_text_is_never_replaced() {
    let scratch = Scratch::workspace("refusals", &["stl_queue"]);
    let Parts { above, begin, body, end } = parts(&scratch);
    let (block, mine) = (format!("{begin}{body}{end}"), "fn also_mine() {}\n");
    for trouble in [
        format!("{block}{mine}{block}"),
        format!("{begin}{mine}{block}"),
        format!("{begin}{body}{mine}{block}"),
        format!("{block}{mine}{end}"),
        format!("{end}{body}{begin}"),
        format!("{begin}{}", &body[..body.len() / 2]),
        format!("{begin}{}", body.replacen("\n}\n", "\n}\n}\n", 1)),
        format!("{begin}{mine}{body}"),
        format!("{begin}{} {mine}{end}", body.trim_end()),
        "mod common_io {\n}\n".into(),
        body.replacen("cfg_attr(any(), rustfmt::skip)", "rustfmt::skip", 1),
        format!("{}{body}{end}", conflict(&format!("{mine}{begin}"), &begin)),
        format!("{}{body}{end}", conflict(&begin, &format!("{mine}{begin}"))),
        format!("{begin}{body}{}", conflict(&end, &format!("{end}{mine}"))),
    ] {
        let old = format!("{above}{trouble}{BELOW}");
        scratch.write(MAIN, &old);
        scratch.judge("revendor stl_queue").is(3, &["cannot be told from your own text"]);
        assert!(scratch.read(MAIN) == old);
    }
    scratch.write(MAIN, format!("{begin}{body}{above}{end}"));
    scratch.judge("revendor").is(3, &["cannot be told from your own text"]);
    scratch.write(MAIN, &block);
    scratch.judge("revendor").is(3, &["no `fn main` outside the block"]);
}

#[test]
fn the_users_text_among_the_markers_is_refused_by_its_line() {
    let scratch = Scratch::workspace("among", &["stl_queue"]);
    let Parts { above, begin, body, end } = parts(&scratch);
    let gcd = "fn mine(a: u8, b: u8) -> u8 {\n    a.max(b)\n}\n";
    for trouble in [
        format!("{begin}{body}{gcd}{end}"),
        format!("{begin}{body}// mine\n{end}"),
        format!("{begin}// mine\n{body}{end}"),
        format!("{begin}{body}{} // mine\n", end.trim_end()),
        format!("{} mine\n{body}{end}", begin.trim_end()),
        format!("{begin}{body}{}", conflict(&end, &format!("{gcd}{end}"))),
        format!("{begin}{body}{}{end}", conflict(gcd, "")),
    ] {
        let old = format!("{above}{trouble}");
        let number = 1 + old.lines().position(|line| line.contains(" mine")).unwrap();
        scratch.write(MAIN, &old);
        scratch.judge("revendor").is(3, &[&format!("line {number} is yours")]);
        assert!(scratch.read(MAIN) == old);
    }
}

#[test]
fn a_crate_that_does_not_vendor_is_left_alone() {
    let scratch = Scratch::workspace("plain", &["stl_queue"]);
    scratch.write("stl_queue/build.rs", "fn main() {}\n");
    scratch.write(MAIN, "fn main() { println!(\"3 1 2\") }\n");
    scratch.judge("revendor stl_queue").is(3, &["does not vendor"]);
    scratch.judge("revendor").is(0, &[]);
    scratch.judge("run stl_queue --case sample-1").is(0, &["1 accepted"]);
    assert_eq!(scratch.read(MAIN).lines().count(), 1);
}

#[test]
fn a_main_rs_that_a_killed_build_left_aside_is_put_back() {
    let scratch = Scratch::workspace("aside", &["stl_queue"]);
    let (text, aside) = (scratch.read(MAIN), "stl_queue/src/main.1.vendor-aside");
    std::fs::rename(scratch.0.join(MAIN), scratch.0.join(aside)).unwrap();
    scratch.judge("revendor").is(0, &["stl_queue: the block is up to date"]);
    assert!(scratch.read(MAIN) == text);
}
