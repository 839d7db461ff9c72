//! `cargo xtask bench`: full builds into empty folders, each generator in turn.

mod contestant;
mod course;
mod generators;
mod prose;

use std::fs;
use std::num::NonZeroUsize;
use std::path::Path;
use std::process::Command;

use clap::Args;
use commands::{Result, say};

use crate::workspace;
use contestant::Contestant;
use course::Course;
use generators::Generator;

const LARGER_BY: usize = 10;

#[derive(Debug, Args)]
pub(crate) struct Options {
    /// The course's length; krestiki also builds one ten times as long
    #[arg(long, value_name = "N", default_value = "1000")]
    pages: NonZeroUsize,
    /// Timed builds for each generator, after one to warm up
    #[arg(long, value_name = "N", default_value = "7")]
    runs: NonZeroUsize,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let program = workspace::release_program()?;
    let folder = workspace::target()?.join(format!("bench-{}", std::process::id()));
    let result = compare(options, &program, &folder);
    let result = result.and_then(|()| compare_search(options, &program, &folder));
    let result = result.and_then(|()| time_the_strong_level(&program, &folder.join("article")));
    fs::remove_dir_all(&folder)?;
    result
}

fn time_the_strong_level(program: &Path, site: &Path) -> Result<()> {
    say("");
    workspace::run(Command::new(program).current_dir(workspace::root()).args(["build", "--out"]).arg(site))?;
    workspace::run(
        workspace::cargo()
            .args(["run", "--quiet", "--locked", "--package", "browser", "--bin", "move-time"])
            .arg(site),
    )
}

fn compare(options: &Options, program: &Path, folder: &Path) -> Result<()> {
    let pages = options.pages.get();
    let article = fs::read_to_string(workspace::root().join("content/index.md"))?;
    let (course, larger_course) = (Course::new(pages, &article), Course::new(pages * LARGER_BY, &article));
    eprintln!("Writing the courses into {}.", folder.display());
    let ours = |course: &Course| {
        Contestant::new(Generator::Krestiki, program, env!("CARGO_PKG_VERSION"), course, folder)
    };
    let mut field: Vec<Contestant> = vec![ours(&course)?];
    for generator in Generator::RIVALS {
        field.extend(rival(generator, &course, folder)?);
    }
    field.push(ours(&larger_course)?);
    race(options, field)
}

/// A whole build with search on, against Pagefind's indexing alone.
fn compare_search(options: &Options, program: &Path, folder: &Path) -> Result<()> {
    let [course, larger_course] = [1, LARGER_BY].map(|times| Course::varied(options.pages.get() * times));
    say("\nWith search, on varied text.");
    let ours = |course: &Course| {
        Contestant::new(Generator::KrestikiWithSearch, program, env!("CARGO_PKG_VERSION"), course, folder)
    };
    let mut field: Vec<Contestant> = vec![ours(&course)?];
    if let Some(pagefind) = rival(Generator::Pagefind, &course, folder)? {
        workspace::run(Command::new(program).current_dir(&pagefind.project).arg("build"))?;
        field.push(pagefind);
    }
    field.push(ours(&larger_course)?);
    race(options, field)
}

fn rival(generator: Generator, course: &Course, folder: &Path) -> Result<Option<Contestant>> {
    let Some(version) = generator.version() else {
        say(&format!("{} is not on the PATH, so it is not measured.", generator.name()));
        return Ok(None);
    };
    Contestant::new(generator, Path::new(generator.name()), &version, course, folder).map(Some)
}

fn race(options: &Options, mut field: Vec<Contestant>) -> Result<()> {
    for round in 0..=options.runs.get() {
        eprintln!("Round {round} of {}{}", options.runs, if round == 0 { ", to warm up" } else { "" });
        field.iter_mut().try_for_each(|contestant| contestant.build(round))?;
    }

    let cores = std::thread::available_parallelism()?;
    say(&format!("\nMedians of {} builds on {cores} cores; the ratio is to the first row.\n", options.runs));
    say(&format!(
        "{:<23}{:>7}{:>10}{:>18}{:>8}{:>13}",
        "generator", "pages", "median", "range", "ratio", "peak memory"
    ));
    field.iter().for_each(|contestant| say(&contestant.row(field[0].median())));
    Ok(())
}
