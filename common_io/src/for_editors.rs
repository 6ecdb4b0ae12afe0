//! Each linked problem names this empty file as its `[lib]`. It is no part of `common_io`.
//!
//! rust-analyzer does not follow a `#[path]` out of a package, but it does read the folder that holds
//! the package's `[lib]` file. That is what gives a linked problem completion and go-to-definition.
