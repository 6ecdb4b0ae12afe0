//! The workspace and its crates, found at run time: a build may be copied, moved or shared.

use super::json::Json;
use super::tool::succeed;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

pub struct Workspace {
    pub root: PathBuf,
}

/// A member that has a `src/main.rs`.
#[derive(Clone)]
pub struct Crate {
    pub name: String,
    /// From the root of the workspace.
    pub folder: PathBuf,
    pub edition: String,
}

impl Workspace {
    /// The workspace that holds the working folder; or else the package that Cargo is running; or
    /// else this program.
    pub fn find() -> Option<Workspace> {
        let package = env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
        let starts = [env::current_dir().ok(), package, env::current_exe().ok()];
        let is_root = |folder: &&Path| folder.join("common_io/vendor.rs").is_file();
        let root = starts.iter().flatten().find_map(|start| start.ancestors().find(is_root));
        Some(Workspace { root: root?.into() })
    }

    /// The sources that are vendored.
    pub fn library(&self) -> PathBuf {
        self.root.join("common_io").join("src")
    }

    /// The file that is submitted.
    pub fn main_rs(&self, member: &Crate) -> PathBuf {
        self.root.join(&member.folder).join("src").join("main.rs")
    }

    /// Whether the build script of `member` is the vendoring script.
    pub fn vendors(&self, member: &Crate) -> bool {
        let script = fs::read_to_string(self.root.join(&member.folder).join("build.rs"));
        script.is_ok_and(|script| script.contains("vendor.rs"))
    }

    pub fn cargo(&self) -> Command {
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.args(["--quiet", "--color=never"]).current_dir(&self.root);
        cargo
    }

    pub fn crates(&self) -> io::Result<Vec<Crate>> {
        let said = succeed(self.cargo().args(["metadata", "--no-deps", "--format-version=1"]))?;
        members(&String::from_utf8_lossy(&said.stdout))
            .ok_or_else(|| io::Error::other("cannot understand what `cargo metadata` printed"))
    }
}

fn members(metadata: &str) -> Option<Vec<Crate>> {
    let metadata = Json::parse(metadata)?;
    let root = metadata.get("workspace_root")?.text()?;
    let member = |package: &Json| {
        let folder = Path::new(package.get("manifest_path")?.text()?).parent()?;
        Some(Crate {
            name: package.get("name")?.text()?.into(),
            folder: folder.strip_prefix(root).unwrap_or(folder).into(),
            edition: package.get("edition")?.text()?.into(),
        })
    };
    let packages = metadata.get("packages")?.list()?;
    packages.iter().filter(|package| has_main_rs(package)).map(member).collect()
}

fn has_main_rs(package: &Json) -> bool {
    let targets = package.get("targets").and_then(Json::list).unwrap_or_default();
    let mut sources = targets.iter().filter_map(|target| target.get("src_path")?.text());
    sources.any(|source| Path::new(source).ends_with("src/main.rs"))
}
