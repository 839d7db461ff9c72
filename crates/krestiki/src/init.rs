//! `krestiki init`.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use commands::Result;

const STARTER: [(&str, &str); 3] = [
    ("index.md", include_str!("../starter/index.md")),
    ("practice.md", include_str!("../starter/practice.md")),
    ("site.toml", include_str!("../starter/site.toml")),
];

/// Writes every file or, if any is already there, none. An empty `project` is the current folder.
pub(crate) fn run(project: &Path) -> Result<()> {
    let content = project.join("content");
    let files = STARTER.map(|(name, text)| (content.join(name), text));
    if let Some((path, _)) = files.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
        let mend = "name a new folder, as in `krestiki init lessons`";
        return Err(format!("{} already exists, so nothing was written\nhelp: {mend}", path.display()).into());
    }
    let write_all = || -> io::Result<()> {
        fs::create_dir_all(&content)?;
        files.iter().try_for_each(|(path, text)| File::create_new(path)?.write_all(text.as_bytes()))
    };
    write_all().map_err(|error| {
        format!("{}: cannot write here: {error}\nhelp: choose another folder", content.display())
    })?;
    let place =
        if project.as_os_str().is_empty() { String::new() } else { format!(" in {}", project.display()) };
    commands::say(&format!(
        "Wrote a starter site into {}; preview it with `krestiki serve`{place}",
        content.display()
    ));
    Ok(())
}
