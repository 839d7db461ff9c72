//! Tells whether the cached scripts were made from today's sources by today's compiler.

use std::fs;
use std::path::Path;

use walkdir::WalkDir;
use xxhash_rust::xxh3::Xxh3;

use crate::{Result, tool};

pub(crate) const SCRIPTS: &str = "widget/js";

/// The files and folders, within the workspace, that the scripts are made from.
pub const INPUTS: [&str; 13] = [
    "Cargo.lock",
    "Cargo.toml",
    "crates/bundler/Cargo.toml",
    "crates/bundler/src",
    "crates/compact/Cargo.toml",
    "crates/compact/src",
    "crates/engine/Cargo.toml",
    "crates/engine/src",
    "crates/view/Cargo.toml",
    "crates/view/src",
    "widget/Cargo.toml",
    "widget/src",
    SCRIPTS,
];

/// Asked in the workspace, as the widget is compiled there and rustup chooses by folder.
pub(crate) fn rustc_version(workspace: &Path) -> Result<String> {
    let output = tool("RUSTC", "rustc")
        .current_dir(workspace)
        .args(["--version", "--verbose"])
        .output()
        .map_err(|error| format!("cannot run rustc: {error}"))?;
    if !output.status.success() {
        return Err(
            format!("rustc did not tell its version: {}", String::from_utf8_lossy(&output.stderr)).into()
        );
    }
    Ok(String::from_utf8(output.stdout)?)
}

pub(crate) fn fingerprint(workspace: &Path, rustc_version: &str) -> Result<String> {
    let mut hash = Xxh3::new();
    hash.update(rustc_version.as_bytes());
    for input in INPUTS {
        for entry in WalkDir::new(workspace.join(input)).sort_by_file_name() {
            let entry = entry?;
            if entry.file_type().is_file() {
                hash.update(&fs::read(entry.path())?);
            }
        }
    }
    Ok(format!("{:016x}", hash.digest()))
}

#[cfg(test)]
mod tests {
    use std::path::PathBuf;

    use super::*;
    use crate::wasm_target::TARGET;

    fn workspace() -> &'static Path {
        Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
    }

    /// The folders of the widget and of the workspace's crates that cargo compiles into it.
    fn crates_of_the_widget() -> Vec<PathBuf> {
        let output = tool("CARGO", "cargo")
            .current_dir(workspace())
            .args(["tree", "--locked", "--package", "widget", "--all-features", "--target", TARGET])
            .args(["--edges", "normal,build", "--prefix", "none", "--no-dedupe"])
            .output()
            .unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let folder = |line: &str| {
            let path = Path::new(line.split_once(" (")?.1.strip_suffix(')')?);
            Some(path.strip_prefix(workspace()).ok()?.to_owned())
        };
        String::from_utf8(output.stdout).unwrap().lines().filter_map(folder).collect()
    }

    #[test]
    fn another_compiler_gives_another_fingerprint() {
        let version = rustc_version(workspace()).unwrap();
        assert!(version.starts_with("rustc 1.") && version.contains("commit-hash"), "{version}");
        let with = |version: &str| fingerprint(workspace(), version).unwrap();
        assert_eq!(with(&version), with(&version));
        assert_ne!(with(&version), with(&version.replace("rustc 1.", "rustc 2.")));
    }

    #[test]
    fn the_manifest_and_the_code_of_every_crate_in_the_widget_count() {
        let crates = crates_of_the_widget();
        assert!(crates.contains(&PathBuf::from("crates/engine")), "{crates:?}");

        let copy = tempfile::TempDir::new().unwrap();
        let write = |name: &Path, text: &str| {
            let file = copy.path().join(name);
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(file, text).unwrap();
        };
        for input in INPUTS.map(Path::new) {
            write(&if workspace().join(input).is_dir() { input.join("lib.rs") } else { input.into() }, "");
        }
        let files =
            crates.iter().flat_map(|folder| ["Cargo.toml", "src/lib.rs"].map(|name| folder.join(name)));
        for (edit, file) in files.enumerate() {
            let before = fingerprint(copy.path(), "").unwrap();
            write(&file, &format!("edit {edit}"));
            assert_ne!(fingerprint(copy.path(), "").unwrap(), before, "{} is ignored", file.display());
        }
    }
}
