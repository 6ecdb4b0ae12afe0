//! Refreshes the vendored blocks. Cargo may compile this crate before the problems' own build
//! scripts have run, and it must never include a stale copy.

#[allow(dead_code)]
#[path = "../common_io/vendor.rs"]
mod vendor;

fn main() -> std::process::ExitCode {
    vendor::build(&["../stl_queue", "../juice_cocktails", "../beginning_of_end"])
}
