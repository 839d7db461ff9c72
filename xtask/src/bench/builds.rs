//! Full builds into empty folders, each generator in turn.

use std::fs;
use std::path::Path;
use std::process::Command;

use commands::{Result, say};

use super::contestant::Contestant;
use super::course::Course;
use super::generators::{Generator, Program};
use super::{LARGER_BY, Options};
use crate::workspace;

pub(super) fn run(options: &Options, program: &Path, folder: &Path) -> Result<()> {
    race_first_course(options, program, folder)?;
    race_second_course(options, program, &folder.join("second"))
}

fn race_first_course(options: &Options, program: &Path, folder: &Path) -> Result<()> {
    let pages = options.pages.get();
    let article = fs::read_to_string(workspace::root().join("content/index.md"))?;
    let (course, larger_course) = (Course::new(pages, &article), Course::new(pages * LARGER_BY, &article));
    eprintln!("Writing the courses into {}.", folder.display());
    let ours = Generator::Krestiki.at(program)?;
    let mut field: Vec<Contestant> = vec![Contestant::new(&ours, &course, folder)?];
    if let Some(other) = &options.against {
        field.push(Contestant::new(&Generator::OtherKrestiki.at(other)?, &course, folder)?);
    }
    for rival in Generator::RIVALS.into_iter().filter_map(Generator::on_path) {
        field.push(Contestant::new(&rival, &course, folder)?);
    }
    field.push(Contestant::new(&ours, &larger_course, folder)?);
    race(options, &mut field)?;

    if options.against.is_some() {
        let ratios = field[0].seconds.ratios_to(&field[1].seconds);
        let (median, range) = (ratios.median(), ratios.range(2));
        say(&format!(
            "\nIn pairs run in turn, krestiki takes {median:.2} of the other's time (median; {range})."
        ));
    }
    Ok(())
}

/// A whole build with search on, against Pagefind's indexing alone and against one with search off.
fn race_second_course(options: &Options, program: &Path, folder: &Path) -> Result<()> {
    let [course, larger_course] = [1, LARGER_BY].map(|times| Course::varied(options.pages.get() * times));
    say("\nThe second course: varied text, checked sentences, a formula and a replay.");
    let with_search: Program = Generator::KrestikiWithSearch.at(program)?;
    let mut field: Vec<Contestant> = vec![
        Contestant::new(&with_search, &course, folder)?,
        Contestant::new(&Generator::Krestiki.at(program)?, &course, folder)?,
    ];
    if let Some(pagefind) = Generator::Pagefind.on_path() {
        let pagefind = Contestant::new(&pagefind, &course, folder)?;
        workspace::run(Command::new(program).current_dir(&pagefind.project).arg("build"))?;
        field.push(pagefind);
    }
    field.push(Contestant::new(&with_search, &larger_course, folder)?);
    race(options, &mut field)
}

fn race(options: &Options, field: &mut [Contestant]) -> Result<()> {
    for round in 0..=options.runs.get() {
        eprintln!("Round {round} of {}{}", options.runs, if round == 0 { ", to warm up" } else { "" });
        // The first two take turns to lead, so that neither always follows the largest build.
        let lead = round % 2;
        for index in [lead, 1 - lead].into_iter().chain(2..field.len()) {
            field[index].build(round)?;
        }
    }

    let cores = std::thread::available_parallelism()?;
    say(&format!("\nMedians of {} builds on {cores} cores; the ratio is to the first row.\n", options.runs));
    say(&format!(
        "{:<23}{:>7}{:>10}{:>18}{:>8}{:>13}",
        "generator", "pages", "median", "range", "ratio", "peak memory"
    ));
    field.iter().for_each(|contestant| say(&contestant.row(field[0].seconds.median())));
    Ok(())
}
