//! The submitted files, as they stand. `.ci/compilers` builds them as judges do, and `.ci/run`
//! fails if a build finds a block stale.

use testdata::building::Workspace;

/// Our problems are held to more than a user's problems are.
const OURS: [&str; 3] = ["stl_queue", "juice_cocktails", "beginning_of_end"];

#[test]
fn each_file_is_small() {
    let workspace = Workspace::find().unwrap();
    let crates = workspace.crates().unwrap();
    for problem in testdata::ALL.iter().map(|jury| jury.name()) {
        let member = crates.iter().find(|member| member.name == problem).unwrap();
        let source = std::fs::read_to_string(workspace.main_rs(member)).unwrap();
        let is_ours = OURS.contains(&problem);
        let size = source.replace('\r', "").len();
        let most = if is_ours { 40_000 } else { 50_000 };
        assert!(size <= most, "{problem} has {size} bytes");
        assert!(source.is_ascii() || !is_ours);
    }
}
