//! `cargo xtask bench`: full builds into empty folders, each generator in turn.

mod blocks;
mod contestant;
mod course;
mod generators;
mod prose;

use std::fs;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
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
    /// Another `krestiki` program to race on the first course, such as an earlier release
    #[arg(long, value_name = "PROGRAM")]
    against: Option<PathBuf>,
    /// Keep the courses and their outputs, for a profiler
    #[arg(long)]
    keep: bool,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let program = workspace::release_program()?;
    let folder = workspace::target()?.join(format!("bench-{}", std::process::id()));
    let result = compare(options, &program, &folder);
    let result = result.and_then(|()| compare_second(options, &program, &folder));
    let result = result.and_then(|()| time_the_strong_level(&program, &folder.join("article")));
    if !options.keep && folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    result
}

fn time_the_strong_level(program: &Path, site: &Path) -> Result<()> {
    say("");
    crate::test::prepare_browsers()?;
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
    let mut field: Vec<Contestant> = vec![ours(Generator::Krestiki, program, &course, folder)?];
    if let Some(other) = &options.against {
        let (generator, other) = (Generator::OtherKrestiki, std::path::absolute(other)?);
        let version = generator.version(&other).ok_or_else(|| format!("cannot run {}", other.display()))?;
        field.push(Contestant::new(generator, &other, &version, &course, folder)?);
    }
    for generator in Generator::RIVALS {
        field.extend(rival(generator, &course, folder)?);
    }
    field.push(ours(Generator::Krestiki, program, &larger_course, folder)?);
    race(options, field)
}

/// A whole build with search on, against Pagefind's indexing alone and against one with search off.
fn compare_second(options: &Options, program: &Path, folder: &Path) -> Result<()> {
    let [course, larger_course] = [1, LARGER_BY].map(|times| Course::varied(options.pages.get() * times));
    let folder = &folder.join("second");
    say("\nThe second course: varied text, checked sentences, a formula and a replay.");
    let mut field: Vec<Contestant> = vec![
        ours(Generator::KrestikiWithSearch, program, &course, folder)?,
        ours(Generator::Krestiki, program, &course, folder)?,
    ];
    if let Some(pagefind) = rival(Generator::Pagefind, &course, folder)? {
        workspace::run(Command::new(program).current_dir(&pagefind.project).arg("build"))?;
        field.push(pagefind);
    }
    field.push(ours(Generator::KrestikiWithSearch, program, &larger_course, folder)?);
    race(options, field)
}

fn ours(generator: Generator, program: &Path, course: &Course, folder: &Path) -> Result<Contestant> {
    Contestant::new(generator, program, env!("CARGO_PKG_VERSION"), course, folder)
}

fn rival(generator: Generator, course: &Course, folder: &Path) -> Result<Option<Contestant>> {
    let program = Path::new(generator.name());
    let Some(version) = generator.version(program) else {
        say(&format!("{} is not on the PATH, so it is not measured.", generator.name()));
        return Ok(None);
    };
    Contestant::new(generator, program, &version, course, folder).map(Some)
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
