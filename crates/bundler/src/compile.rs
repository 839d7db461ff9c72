//! Runs cargo on the widget or the editor.

use std::env;
use std::path::{Path, PathBuf};

use crate::wasm_target::TARGET;
use crate::{Result, tool};

const WIDGET_FLAGS: [&str; 3] = [
    // Since Rust 1.82 the default wasm uses features that older phones reject.
    "-Ctarget-cpu=mvp",
    // Data before the stack has addresses that take fewer bytes. Only the solver recurses, nine deep.
    "-Clink-arg=--no-stack-first",
    // For pruning, and profiling the size; the names do not reach the script.
    "-Clink-arg=--keep-section=name",
];

const EDITOR_FLAGS: [&str; 2] = [
    // The deepest page that a build accepts needs 8 MB of stack, and wasm has 1 MB unless told.
    "-Clink-arg=-zstack-size=8388608",
    // wasm-bindgen reads it, and stripping would drop it.
    "-Clink-arg=--keep-section=target_features",
];

struct Unit<'a> {
    package: &'a str,
    profile: &'a str,
    features: &'a str,
    /// For every crate.
    flags: &'a [&'a str],
    /// For the package alone.
    own_flags: &'a [&'a str],
}

pub(crate) fn widget(workspace: &Path, target_folder: &Path, features: &str) -> Result<PathBuf> {
    wasm(
        workspace,
        target_folder,
        Unit { package: "widget", profile: "widget", features, flags: &WIDGET_FLAGS, own_flags: &[] },
    )
}

pub(crate) fn editor(workspace: &Path, target_folder: &Path, profile: &str) -> Result<PathBuf> {
    wasm(
        workspace,
        target_folder,
        Unit { package: "editor", profile, features: "", flags: &[], own_flags: &EDITOR_FLAGS },
    )
}

/// Returns the path of the wasm file.
fn wasm(workspace: &Path, target_folder: &Path, unit: Unit) -> Result<PathBuf> {
    let Unit { package, profile, features, flags, own_flags } = unit;
    let status = tool("CARGO", "cargo")
        .current_dir(workspace)
        .args(["rustc", "--locked", "--package", package, "--crate-type", "cdylib", "--profile", profile])
        .args(["--target", TARGET, "--features", features, "--target-dir"])
        .arg(target_folder)
        .arg("--")
        .args(own_flags)
        // An outer cargo's flags, wrapper (clippy) and build folder are meant for the host's code.
        .env("CARGO_ENCODED_RUSTFLAGS", rustflags(flags))
        .env("CARGO_BUILD_BUILD_DIR", target_folder)
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .status()
        .map_err(|error| format!("cannot run cargo: {error}"))?;
    if !status.success() {
        return Err(format!("the {package} did not compile: see cargo's messages above").into());
    }
    Ok(target_folder.join(TARGET).join(profile).join(format!("{package}.wasm")))
}

fn rustflags(flags: &[&str]) -> String {
    let cargo_home =
        env::var_os("CARGO_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cargo")));
    // The wasm must not depend on, or tell, whose computer built it.
    let registry = cargo_home.unwrap_or_default().join("registry").join("src");
    let remapping = format!("--remap-path-prefix={}=", registry.display());
    [flags, &[remapping.as_str()]].concat().join("\x1f")
}
