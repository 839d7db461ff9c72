//! Runs cargo on the widget.

use std::env;
use std::path::{Path, PathBuf};

use crate::wasm_target::TARGET;
use crate::{Result, tool};

/// Returns the path of the wasm file.
pub(crate) fn wasm(workspace: &Path, target_folder: &Path, features: &str) -> Result<PathBuf> {
    let status = tool("CARGO", "cargo")
        .current_dir(workspace)
        .args(["rustc", "--locked", "--package", "widget", "--crate-type", "cdylib", "--profile", "widget"])
        .args(["--target", TARGET, "--features", features, "--target-dir"])
        .arg(target_folder)
        // An outer cargo's flags, wrapper (clippy) and build folder are meant for the host's code.
        .env("CARGO_ENCODED_RUSTFLAGS", rustflags())
        .env("CARGO_BUILD_BUILD_DIR", target_folder)
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .status()
        .map_err(|error| format!("cannot run cargo: {error}"))?;
    if !status.success() {
        return Err("the widget did not compile: see cargo's messages above".into());
    }
    Ok(target_folder.join(TARGET).join("widget").join("widget.wasm"))
}

fn rustflags() -> String {
    let cargo_home =
        env::var_os("CARGO_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cargo")));
    [
        // Since Rust 1.82 the default wasm uses features that older phones reject.
        "-Ctarget-cpu=mvp",
        // Data before the stack has addresses that take fewer bytes. Only the solver recurses, nine deep.
        "-Clink-arg=--no-stack-first",
        // For pruning, and profiling the size; the names do not reach the script.
        "-Clink-arg=--keep-section=name",
        // The wasm must not depend on, or tell, whose computer built it.
        &format!(
            "--remap-path-prefix={}=",
            cargo_home.unwrap_or_default().join("registry").join("src").display()
        ),
    ]
    .join("\x1f")
}
