//! Compiles the widget and lists the stock templates, for `src/stock.rs` to embed.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use walkdir::WalkDir;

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
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry?;
        let is_of_theme = |ending: &str| entry.path().extension().is_some_and(|found| found == ending);
        if entry.file_type().is_file()
            && ["html", "css", "js", "svg", "toml"].into_iter().any(is_of_theme)
            && !entry.file_name().to_string_lossy().starts_with('.')
        {
            let name =
                entry.path().strip_prefix(folder)?.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
            source += &format!("({name:?}, include_str!({:?})),\n", entry.path());
        }
    }
    Ok(source + "]")
}
