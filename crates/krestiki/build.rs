//! Compiles the widget and lists the stock templates, for `src/stock.rs` to embed.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

fn main() -> ExitCode {
    embed().map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn embed() -> bundler::Result<()> {
    let [package, out] =
        ["CARGO_MANIFEST_DIR", "OUT_DIR"].map(|name| PathBuf::from(env::var_os(name).unwrap_or_default()));
    let workspace = package.ancestors().nth(2).ok_or("this package must be built within its workspace")?;
    for input in bundler::INPUTS.into_iter().chain(["templates"]) {
        println!("cargo::rerun-if-changed={}", workspace.join(input).display());
    }
    let bundles = bundler::bundle(workspace, &out)?;
    fs::write(out.join("play.js"), bundles.play)?;
    fs::write(out.join("study.js"), bundles.study)?;
    Ok(fs::write(out.join("templates.rs"), list_templates(&workspace.join("templates"))?)?)
}

/// Rust source for a slice of names and texts.
fn list_templates(folder: &Path) -> bundler::Result<String> {
    let mut source = String::from("&[\n");
    for (name, path) in bundler::theme_files(folder)? {
        source += &format!("({name:?}, include_str!({path:?})),\n");
    }
    Ok(source + "]")
}
