//! Finds the course among the files of a folder or an archive.

use std::collections::BTreeSet;

use problem::kinds::Opening;

use crate::files::{CONTENT, TEMPLATES, is_litter, is_page};

/// The files that belong to the course: each one's place among the `names`, and its path in the course.
///
/// Folders that wrap everything are passed through. Then `content` and `templates` are the course or, if there is no
/// `content`, everything is its content.
pub fn course_paths(names: &[String]) -> Result<Vec<(usize, String)>, Opening> {
    let mut files: Vec<(usize, String)> = Vec::new();
    for (index, name) in names.iter().enumerate() {
        let path = site::nfc(name).replace('\\', "/");
        if leads_outside(&path) {
            return Err(Opening::LeadsOutside { name: name.clone() });
        }
        let parts: Vec<&str> = path.split('/').filter(|part| !matches!(*part, "" | ".")).collect();
        let is_unwanted = parts.iter().any(|part| *part == ".git" || site::is_system_litter(part));
        if !path.ends_with('/') && !parts.is_empty() && !is_unwanted {
            files.push((index, parts.join("/")));
        }
    }
    while !has_content_folder(&files)
        && let Some(wrapper) = only_folder(&files)
    {
        files.retain(|(_, path)| path.starts_with(&wrapper));
        files.iter_mut().for_each(|(_, path)| path.replace_range(..wrapper.len(), ""));
    }
    if has_content_folder(&files) {
        files.retain(|(_, path)| path.starts_with(CONTENT) || path.starts_with(TEMPLATES));
    } else {
        files.iter_mut().for_each(|(_, path)| path.insert_str(0, CONTENT));
    }

    let mut seen: BTreeSet<&str> = BTreeSet::new();
    if let Some((_, twice)) = files.iter().find(|(_, path)| !seen.insert(path)) {
        return Err(Opening::Twice { name: twice.clone() });
    }
    let has = |name: &str| seen.contains(format!("{CONTENT}{name}").as_str());
    if seen.iter().any(|path| is_page(path)) || has("site.toml") {
        return Ok(files);
    }
    Err(if has("index.html") { Opening::BuiltSite } else { Opening::NoLessons })
}

fn leads_outside(path: &str) -> bool {
    let has_drive = matches!(path.as_bytes(), [letter, b':', ..] if letter.is_ascii_alphabetic());
    has_drive || path.starts_with('/') || path.split('/').any(|part| part == "..")
}

fn has_content_folder(files: &[(usize, String)]) -> bool {
    files.iter().any(|(_, path)| path.starts_with(CONTENT))
}

/// With its `/`. A folder beside `.obsidian` is no wrapper, but a part of the vault.
fn only_folder(files: &[(usize, String)]) -> Option<String> {
    let mut paths = files.iter().map(|(_, path)| path).filter(|path| path.contains('/') || !is_litter(path));
    let first = paths.next()?;
    let folder = &first[..=first.find('/')?];
    paths.all(|path| path.starts_with(folder)).then(|| folder.to_owned())
}
