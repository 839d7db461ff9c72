//! A page's text, between the survey that finds its title and the rendering.

use std::borrow::Cow;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use problem::{Problem, kinds};
use xxhash_rust::xxh3::xxh3_64;

use crate::input::read_text;

/// Past this much text, pages are read twice, so that memory does not grow with the site.
const MOST_KEPT_BYTES: usize = 32 << 20;

pub(super) enum Text {
    Kept(String),
    Dropped { hash: u64, length: usize },
    Unreadable(Problem),
}

/// How many bytes of text the pages have had so far.
#[derive(Default)]
pub(super) struct Room(AtomicUsize);

impl Text {
    pub(super) fn new(text: String, room: &Room) -> Text {
        if room.0.fetch_add(text.len(), Relaxed) + text.len() <= MOST_KEPT_BYTES {
            Text::Kept(text)
        } else {
            Text::Dropped { hash: xxh3_64(text.as_bytes()), length: text.len() }
        }
    }

    pub(super) fn length(&self) -> usize {
        match self {
            Text::Kept(text) => text.len(),
            Text::Dropped { length, .. } => *length,
            Text::Unreadable(_) => 0,
        }
    }

    /// The text that was surveyed. A file saved since then is refused: it may have become a draft.
    pub(super) fn get(&self, source: &Path) -> Result<Cow<'_, str>, Problem> {
        match self {
            Text::Kept(text) => Ok(text.into()),
            Text::Dropped { hash, .. } => match read_text(source)? {
                text if xxh3_64(text.as_bytes()) == *hash => Ok(text.into()),
                _ => Err(Problem::error(source, kinds::File::ChangedMeanwhile)),
            },
            Text::Unreadable(problem) => Err(problem.clone()),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    /// From outside, no save can be timed to come between the two reads.
    #[test]
    fn a_page_that_becomes_a_draft_during_the_build_is_not_published() {
        let folder = tempfile::tempdir().unwrap();
        let source = folder.path().join("a.md");
        fs::write(&source, "Public").unwrap();
        let [kept, dropped] =
            [0, MOST_KEPT_BYTES].map(|taken| Text::new(read_text(&source).unwrap(), &Room(taken.into())));
        assert_eq!(dropped.get(&source).unwrap(), "Public");

        fs::write(&source, "---\ndraft: true\n---\nPrivate").unwrap();
        assert_eq!(kept.get(&source).unwrap(), "Public");
        assert!(dropped.get(&source).unwrap_err().to_string().contains("changed while"));
    }
}
