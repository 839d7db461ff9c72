//! `krestiki init`.

use std::path::Path;

use disk::NotWritten;
use problem::kinds::Command;
use problem::{Lang, Part, Status};

/// The name and the text of each file.
fn starter(lang: Lang) -> [(&'static str, &'static str); 4] {
    macro_rules! translated {
        ($name:literal) => {
            match lang {
                Lang::English => ($name, include_str!(concat!("../starter/en/", $name))),
                Lang::Russian => ($name, include_str!(concat!("../starter/ru/", $name))),
            }
        };
    }
    [
        translated!("index.md"),
        translated!("practice.md"),
        translated!("worksheet.md"),
        translated!("site.toml"),
    ]
}

/// Writes every file or, if any is already there, none. An empty `project` is the current folder.
pub(crate) fn run(project: &Path, lang: Lang) -> Result<Status, Command> {
    let content = project.join("content");
    let files = starter(lang).map(|(name, text)| (content.join(name), text.as_bytes()));
    disk::write_new(&files).map_err(|why| match why {
        NotWritten::Exists(path) => Command::StarterExists { path },
        NotWritten::Failed(error) => {
            Command::StarterUnwritable { folder: content.clone(), why: (&error).into() }
        }
    })?;
    let place = (!project.as_os_str().is_empty()).then(|| Part::InFolder { folder: project.to_owned() });
    Ok(Status::StarterWritten { content, place })
}
