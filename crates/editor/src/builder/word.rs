//! A Word file as a new page of the course.

use std::path::Path;

use problem::Problem;

use crate::files::{self, CONTENT, Changes, Tree};
use crate::finding::{Finding, Said};
use crate::protocol::Reply;

/// The page takes the file's name or, so that nothing is overwritten, that name with a number.
pub(super) fn import(course: &Tree, file_name: &str, bytes: &[u8]) -> Reply {
    let wanted = site::nfc(files::split_ending(file_name).0).into_owned();
    let is_taken = |name: &str| {
        [".md", "-files"].iter().any(|end| files::is_taken(course, &format!("{CONTENT}{name}{end}")))
    };
    let (mut name, mut number) = (wanted.clone(), 1);
    while is_taken(&name) {
        number += 1;
        name = format!("{wanted}-{number}");
    }
    let page = match docx::import(bytes, &name) {
        Ok(page) => page,
        Err(why) => return Reply::NotImported(Said::refusal(file_name, why)),
    };
    let path = format!("{CONTENT}{name}.md");
    let mut losses: Vec<Finding> =
        Problem::all(Path::new(&path), page.faults).map(|loss| Finding::of(&loss)).collect();
    losses.sort();
    let mut changes = Changes::from([(path.clone(), Some(page.markdown.into()))]);
    for picture in page.pictures {
        changes.insert(format!("{CONTENT}{}", picture.path), Some(picture.bytes.into()));
    }
    Reply::Imported { path, changes, losses }
}
