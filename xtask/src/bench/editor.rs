//! The editor's weight, and how soon it opens and previews in Chromium.

use std::io::Write;
use std::path::Path;
use std::process::Stdio;

use bundler::Build;
use commands::{Result, say};
use flate2::Compression;
use flate2::write::GzEncoder;

use super::course::Course;
use super::generators::{Generator, write_file};
use super::measure::Samples;
use super::{Options, browser_program};

const LESSONS: usize = 200;

pub(super) fn run(options: &Options, folder: &Path) -> Result<()> {
    crate::test::prepare_browsers()?;
    let (html, file) = (crate::editor::page(Build::Release)?, folder.join("editor.html"));
    write_file(&file, &html)?;
    let mut packer = GzEncoder::new(Vec::new(), Compression::default());
    packer.write_all(html.as_bytes())?;
    let [plain, gzipped] = [html.len(), packer.finish()?.len()].map(|bytes| bytes as f64 / 1e6);
    say(&format!(
        "\nThe editor is {plain:.2} MB, and {gzipped:.2} MB gzipped. Medians, in a course of {LESSONS} lessons:\n"
    ));

    let project = Generator::KrestikiWithSearch.write_project(folder, &Course::varied(LESSONS))?;
    let mut command = browser_program("editor-time");
    let output =
        command.arg(file).arg(project).arg(options.runs.to_string()).stderr(Stdio::inherit()).output()?;
    if !output.status.success() {
        return Err(format!("{command:?} failed ({})", output.status).into());
    }
    let printed = String::from_utf8(output.stdout)?;
    let lines: Vec<(&str, &str)> = printed.lines().filter_map(|line| line.split_once('\t')).collect();
    for of_one_figure in lines.chunk_by(|a, b| a.0 == b.0) {
        let mut times = Samples::default();
        for (_, time) in of_one_figure {
            times.push(time.parse()?);
        }
        say(&format!("{:<45}{:>7.0} ms{:>14} ms", of_one_figure[0].0, times.median(), times.range(0)));
    }
    Ok(())
}
