//! `export`: one lesson to send.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use clap::Args;
use disk::ExportFile;
use problem::kinds::{Command, Export};
use problem::{Lang, Listing, Part, Problem, Status, Worded};
use site::{Course, Exported, Format, Options, Stock};

use crate::{SourceFlags, console};

#[derive(Debug, Args)]
pub struct Flags {
    #[arg(id = "exported_page")]
    page: PathBuf,
    #[arg(id = "exported_file", long = "out")]
    file: PathBuf,
    #[command(flatten)]
    sources: SourceFlags,
}

pub(crate) fn run(flags: Flags, project: &Path, stock: Arc<Stock>, lang: Lang) -> Result<ExitCode, Command> {
    let Flags { page, file, sources } = flags;
    let folders = sources.folders(project)?;
    let Some(format) = Format::of(&file) else {
        return Ok(stop(&[Problem::error(&file, Export::NoFormat)], lang));
    };
    let place = match ExportFile::claim(&file, &folders) {
        Ok(place) => place,
        Err(problem) => return Ok(stop(&[problem], lang)),
    };

    let page = disk::name_in_content(&page, &folders).unwrap_or(page);
    let options = Options { base_url: sources.base_url, ..Options::default() };
    let course = Course::load(Arc::new(folders), stock, options);
    let Exported { bytes, mut problems } = course.export(&page.to_string_lossy(), format);
    let Some(bytes) = bytes else { return Ok(stop(&problems, lang)) };
    if let Err(problem) = place.write(&bytes) {
        problems.push(problem);
        return Ok(stop(&problems, lang));
    }

    console::list_problems(&problems, Listing::All, lang);
    let (kilobytes, warnings) = (bytes.len().div_ceil(1000), with_warnings(&problems));
    let done = match format {
        Format::Html => Status::ExportedPage { file, kilobytes, warnings },
        Format::Scorm => Status::ExportedPackage { file, kilobytes, warnings },
    };
    Ok(console::succeed(&done.worded(lang), &problems, Listing::All, lang))
}

/// Nothing is folded: `check --all`, which would list the rest, does not look into a hidden page.
fn stop(problems: &[Problem], lang: Lang) -> ExitCode {
    console::list_problems(problems, Listing::All, lang);
    let (errors, _) = console::totals(problems);
    console::fail(&Status::Stopped { errors, warnings: with_warnings(problems) }.worded(lang))
}

fn with_warnings(problems: &[Problem]) -> Option<Part> {
    let (_, warnings) = console::totals(problems);
    (warnings.0 > 0).then_some(Part::With { warnings })
}
