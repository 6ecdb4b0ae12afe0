//! Refreshes the vendored blocks. Cargo may compile this crate before the problems' own build
//! scripts have run, and it must never include a stale copy.

#[allow(dead_code)]
#[path = "../common_io/vendor.rs"]
mod vendor;

fn main() -> std::process::ExitCode {
    let mut problems = vec!["../stl_queue", "../juice_cocktails", "../beginning_of_end"];
    // A problem whose build script has been deleted is retired, and keeps the block that it has.
    problems.retain(|problem| std::path::Path::new(problem).join("build.rs").exists());
    vendor::build(&problems)
}
