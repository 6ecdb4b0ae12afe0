//! The submitted files, as they stand. `.ci/compilers` builds them as judges do.

use crate::support::Scratch;
use testdata::building::Workspace;

/// The file of a problem that has a jury.
struct Submission {
    problem: &'static str,
    source: String,
}

impl Submission {
    fn all(workspace: &Workspace) -> Vec<Submission> {
        let crates = workspace.crates().unwrap();
        let read = |problem| {
            let member = crates.iter().find(|member| member.name == problem).unwrap();
            Submission {
                problem,
                source: std::fs::read_to_string(workspace.main_rs(member)).unwrap(),
            }
        };
        testdata::ALL.iter().map(|jury| read(jury.name())).collect()
    }

    /// Ours are held to more than a user's problems are.
    fn is_ours(&self) -> bool {
        ["stl_queue", "juice_cocktails", "beginning_of_end"].contains(&self.problem)
    }
}

fn submissions() -> Vec<Submission> {
    Submission::all(&Workspace::find().unwrap())
}

#[test]
fn no_block_is_stale() {
    let copy = Scratch::with_the_juries_problems("stale");
    copy.judge("revendor").is(0, &[]);
    for (it, fresh) in submissions().iter().zip(Submission::all(&Workspace { root: copy.0 })) {
        assert!(it.source == fresh.source, "{} is stale: run `cargo judge revendor`", it.problem);
    }
}

#[test]
fn each_file_is_small() {
    for it in submissions() {
        let size = it.source.replace('\r', "").len();
        let most = if it.is_ours() { 40_000 } else { 50_000 };
        assert!(size <= most, "{} has {size} bytes", it.problem);
        assert!(it.source.is_ascii() || !it.is_ours());
    }
}
