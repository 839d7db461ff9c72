//! `cargo xtask bench`: its options, and the parts that it runs.

mod blocks;
mod builds;
mod contestant;
mod course;
mod editor;
mod generators;
mod growth;
mod measure;
mod preview;
mod prose;
mod server;

use std::fs;
use std::num::NonZeroUsize;
use std::path::{self, Path, PathBuf};
use std::process::Command;

use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Args, ValueEnum};
use commands::{Result, say};

use crate::workspace;

const LARGER_BY: usize = 10;

#[derive(Debug, Args)]
pub(crate) struct Options {
    /// The parts to run, with commas between them; by default, all
    #[arg(long, value_name = "PARTS", value_delimiter = ',')]
    only: Vec<Part>,
    /// The length of the course to build; krestiki also builds one ten times as long
    #[arg(long, value_name = "N", default_value = "1000")]
    pages: NonZeroUsize,
    /// The lengths of the courses to preview
    #[arg(long, value_name = "N,N", value_delimiter = ',', default_value = "100,5000")]
    preview_pages: Vec<NonZeroUsize>,
    /// Timed builds or saves for each generator, after one to warm up
    #[arg(long, value_name = "N", default_value = "7")]
    runs: NonZeroUsize,
    /// The `krestiki` program to measure, in place of a new release build
    #[arg(long, value_name = "PROGRAM", value_parser = PathBufValueParser::new().try_map(path::absolute))]
    program: Option<PathBuf>,
    /// Another `krestiki` program to race, such as an earlier release
    #[arg(long, value_name = "PROGRAM", value_parser = PathBufValueParser::new().try_map(path::absolute))]
    against: Option<PathBuf>,
    /// Keep the courses and their outputs, for a profiler
    #[arg(long)]
    keep: bool,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Part {
    /// Full builds, against other generators
    Builds,
    /// From saving a page to its new words being served, and on screen
    Preview,
    /// How much longer ten times the input takes
    Growth,
    /// The strong level's slowest move in Chromium
    Moves,
    /// The editor's weight, and how soon it opens and previews
    Editor,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let program = || options.program.clone().map_or_else(workspace::release_program, Ok);
    let folder = workspace::target()?.join(format!("bench-{}", std::process::id()));
    let parts = if options.only.is_empty() { Part::value_variants() } else { &options.only };
    let result = parts.iter().try_for_each(|part| match part {
        Part::Builds => builds::run(options, &program()?, &folder),
        Part::Preview => preview::run(options, &program()?, &folder.join("preview")),
        Part::Growth => growth::run(options, &program()?, &folder.join("growth")),
        Part::Moves => time_the_strong_level(&program()?, &folder.join("article")),
        Part::Editor => editor::run(options, &folder.join("editor")),
    });
    if !options.keep && folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    result
}

fn time_the_strong_level(program: &Path, site: &Path) -> Result<()> {
    say("");
    crate::test::prepare_browsers()?;
    workspace::run(Command::new(program).current_dir(workspace::root()).args(["build", "--out"]).arg(site))?;
    workspace::run(browser_program("move-time").arg(site))
}

/// One of the `browser` crate's programs. That crate is no dependency, so that xtask compiles quickly.
fn browser_program(name: &str) -> Command {
    let mut command = workspace::cargo();
    command.args(["run", "--quiet", "--locked", "--package", "browser", "--bin", name]);
    command
}
