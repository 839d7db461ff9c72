//! `import`: a Word file becomes a page and its pictures.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use disk::NotWritten;
use problem::kinds::{Command, Import};
use problem::{Count, Kind, Lang, Listing, Noun, Part, Problem, Status, Worded};

use crate::console::{print_messages, say};

pub(crate) fn run(document: &Path, content: &Path, lang: Lang) -> ExitCode {
    match import(document, content, lang) {
        Ok(()) => ExitCode::SUCCESS,
        Err(kind) => {
            print_messages(&Listing::All.messages([&Problem::error(document, *kind)]), lang).ok();
            ExitCode::FAILURE
        }
    }
}

fn import(document: &Path, content: &Path, lang: Lang) -> Result<(), Box<Kind>> {
    let refusal = |kind: Import| Box::new(Kind::from(kind));
    let bytes = disk::read_start(document, docx::LARGEST_FILE + 1)
        .map_err(|error| refusal(Import::Unreadable { why: (&error).into() }))?;
    let name = document.file_stem().unwrap_or_default().to_string_lossy();
    let page = docx::import(&bytes, &name).map_err(refusal)?;

    // The page comes last, so that it is never there without its pictures.
    let path = content.join(format!("{name}.md"));
    let mut files: Vec<(PathBuf, &[u8])> =
        page.pictures.iter().map(|picture| (content.join(&picture.path), &*picture.bytes)).collect();
    files.push((path.clone(), page.markdown.as_bytes()));
    disk::write_new(&files).map_err(|why| match why {
        NotWritten::Exists(path) => refusal(Import::Exists { path }),
        NotWritten::Failed(error) => {
            Box::new(Command::StarterUnwritable { folder: content.to_owned(), why: (&error).into() }.into())
        }
    })?;

    // None is folded into a count: no later command could list them.
    let mut problems: Vec<Problem> = Problem::all(&path, page.faults).collect();
    problems.sort_by_key(Problem::line);
    print_messages(&Listing::All.messages(&problems), lang).ok();
    let count = problems.iter().filter(|problem| !problem.is_note()).map(Problem::count).sum();
    let warnings = (count > 0).then_some(Part::With { warnings: Count(count, Noun::Warning) });
    say(&Status::Imported { page: path, pictures: page.pictures.len(), warnings }.worded(lang));
    Ok(())
}
