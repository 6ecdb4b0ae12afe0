//! What a file is, as far as its own name and first bytes tell.

use std::ffi::OsStr;
use std::fs::File;
use std::io::Read;
use std::path::Path;

const PROGRAMS: &str = "bat c cc class cpp cs exe go h hpp hs java js kt pas pl py rb rs sh";
const DOCUMENTS: &str = "html jpeg jpg md pdf png rst svg tex toml xml yaml yml";
/// The notes of a problem package, and the `:Zone.Identifier` that WSL leaves beside a download.
const NOTES: &str = "ctd desc download hint identifier interaction statement viva";
const NAMES: &str = "license makefile readme readme.txt";
const COPIES: &str = "bak orig 7z bz2 gz rar tar tgz xz zip zst";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// A file that may be half of a case.
    Data,
    /// A backup or an archive. It is no case, though it may hold one.
    Copy,
    /// A program, a document or a note.
    NoData,
}

impl Kind {
    pub fn of(path: &Path) -> Kind {
        let is_among = |list: &str, part: Option<&OsStr>| {
            list.split(' ').any(|it| part.is_some_and(|part| part.eq_ignore_ascii_case(it)))
        };
        let has_extension = |list| is_among(list, path.extension());
        if has_extension(NOTES) || is_among(NAMES, path.file_name()) {
            Kind::NoData
        } else if has_extension(COPIES) || path.as_os_str().as_encoded_bytes().ends_with(b"~") {
            Kind::Copy
        } else if has_extension(PROGRAMS) || has_extension(DOCUMENTS) {
            // Beside `t.in.a` and `t.in.b`, a `t.in.c` is not plainly a program.
            let is_labelled = path.extension().is_some_and(|it| it.len() == 1)
                && is_among("in out ans", path.with_extension("").extension());
            if is_labelled {
                Kind::Data
            } else {
                Kind::NoData
            }
        } else {
            Kind::Data
        }
    }
}

/// Whether the first bytes are a program's, as in `a.out` or a script with no extension.
pub fn starts_as_a_program(path: &Path) -> bool {
    const STARTS: [&[u8]; 3] = [b"#!", b"\x7fELF", b"\xcf\xfa\xed\xfe"];
    let mut start = [0; 4];
    let read = path.is_file() && File::open(path).and_then(|mut it| it.read(&mut start)).is_ok();
    read && STARTS.iter().any(|it| start.starts_with(it))
}
