//! A user's own modules, added to the real library.

use super::{paths, Scratch};
use std::fs;

const SUM: &str = "common_io::run(|input, output| output.line(input.read::<u8>()? + 1));";

impl Scratch {
    /// The real library, with `lines` at the foot of its `lib.rs`.
    pub fn with_the_library(name: &str, lines: &str) -> Scratch {
        let scratch = Scratch::new(name);
        paths::copy("src".as_ref(), &scratch.0.join("library"));
        scratch.append("library/lib.rs", lines);
        scratch
    }

    fn append(&self, name: &str, text: &str) {
        self.write(name, &(fs::read_to_string(self.0.join(name)).unwrap() + text));
    }

    /// Writes and vendors a trimmed `main.rs` whose `main` has this `body`. Returns the warnings.
    fn solve(&self, body: &str) -> Result<Vec<String>, String> {
        self.write("main.rs", &format!("// common_io: trim\nfn main() {{ {body} }}\n"));
        self.warnings()
    }
}

#[test]
fn unsafe_is_forbidden_in_our_modules_and_not_in_the_users() {
    let code = "pub fn first(all: &[u8]) -> u8 { unsafe { *all.get_unchecked(0) } }\n";
    let scratch = Scratch::with_the_library("unsafe", "pub mod mine;\n");
    scratch.write("library/mine.rs", code);
    scratch.solve(&format!("common_io::mine::first(&[1]); {SUM}")).unwrap();
    scratch.type_check();

    for ours in ["reading/mod.rs", "run.rs", "shared/mod.rs", "stack.rs", "writing/mod.rs"] {
        scratch.append(&format!("library/{ours}"), code);
    }
    scratch.solve("common_io::run_with_stack(1, |_, _| Ok(()));").unwrap();
    assert_eq!(scratch.errors().matches("error: usage of an `unsafe` block").count(), 5);
}
