//! Makes sure that Rust can compile to wasm.

use std::path::Path;
use std::process::{Command, Stdio};

use crate::{Result, tool};

pub(crate) const TARGET: &str = "wasm32-unknown-unknown";

/// Adds the wasm target if it is missing, or says how to.
pub fn ensure_wasm_target() -> Result<()> {
    if is_installed() {
        return Ok(());
    }
    eprintln!("Adding the {TARGET} target with rustup.");
    let added = Command::new("rustup").args(["target", "add", TARGET]).stdout(Stdio::null()).status();
    if added.is_ok_and(|status| status.success()) && is_installed() {
        return Ok(());
    }
    Err(format!(
        "the playable board needs Rust's {TARGET} target, and it could not be added\n\
         help: run `rustup target add {TARGET}`; if your Rust did not come from rustup, install its wasm32 \
         standard library (Debian: libstd-rust-dev-wasm32; conda-forge: rust-std-{TARGET})"
    )
    .into())
}

fn is_installed() -> bool {
    let output = tool("RUSTC", "rustc").args(["--print", "target-libdir", "--target", TARGET]).output();
    output.is_ok_and(|output| Path::new(String::from_utf8_lossy(&output.stdout).trim()).is_dir())
}
