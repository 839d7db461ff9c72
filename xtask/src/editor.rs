//! `cargo xtask editor`.

use std::fs;
use std::path::PathBuf;

use bundler::Build;
use commands::Result;

use crate::workspace;

#[derive(Debug, clap::Args)]
pub(crate) struct Options {
    /// Where to write it [default: editor.html in the target folder]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Compile sooner, for a file that is much larger and slower
    #[arg(long)]
    quick: bool,
}

/// Prints the file's path, and nothing else, on standard output.
pub(crate) fn run(Options { out, quick }: Options) -> Result<()> {
    let html = page(if quick { Build::Quick } else { Build::Release })?;
    let path = out.unwrap_or(workspace::target()?.join("editor.html"));
    let written = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(&path, html));
    written.map_err(|error| format!("cannot write {}: {error}", path.display()))?;
    commands::say(&path.display().to_string());
    Ok(())
}

pub(crate) fn page(build: Build) -> Result<String> {
    bundler::editor(&workspace::root(), &workspace::target()?, build)
}
