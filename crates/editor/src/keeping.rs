//! Keeps the course in the browser's store.
//!
//! Each write names the revision that it builds on. If another tab has written since, nothing is overwritten: this
//! tab's course goes on as a copy.

use serde::{Deserialize, Serialize};

use crate::files::{self, Changes, Tree};

/// Of the stored form: a [`Header`] in JSON, and each file's bytes under `id/path`.
pub const FORMAT: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    pub format: u32,
    pub id: String,
    pub revision: u64,
    pub title: String,
    /// The path of the file that was edited last.
    pub page: String,
    /// Whether a file on the author's disk holds the same.
    pub is_saved: bool,
    /// Milliseconds since 1970. The store sets it.
    pub written_at: u64,
}

impl Header {
    /// `None` for what a later editor has stored, which this one must leave alone.
    pub fn from_json(text: &str) -> Option<Header> {
        serde_json::from_str(text).ok().filter(|header: &Header| header.format == FORMAT)
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a header is of plain data")
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stored {
    pub header: Header,
    pub files: Tree,
}

/// It is done whole or not at all, and only over the revision before its own. 0 stands for no course.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Write {
    pub header: Header,
    pub changes: Changes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Written {
    Done,
    /// Another tab has changed the course.
    Overtaken,
    /// The course is no longer in the store.
    Gone,
    /// The store is full, or the browser gives none.
    Refused,
}

impl Write {
    /// Why it may not go over the header that the store holds now.
    pub fn obstacle(&self, stored: Option<&str>) -> Option<Written> {
        let revision = stored.map(|text| Header::from_json(text).map(|header| header.revision));
        match revision {
            None if self.header.revision == 1 => None,
            None => Some(Written::Gone),
            Some(revision) if revision == Some(self.header.revision - 1) => None,
            Some(_) => Some(Written::Overtaken),
        }
    }
}

#[derive(Default)]
pub(crate) struct Keeper {
    /// Its revision is the one in the store.
    pub(crate) header: Header,
    /// `None` if the store lacks nothing, not even a change to the header.
    unwritten: Option<Changes>,
    writing: Option<Changes>,
    /// The last write failed. The next change tries again.
    pub(crate) is_refused: bool,
    waits_for_change: bool,
}

impl Keeper {
    pub(crate) fn new(header: Header) -> Keeper {
        Keeper { header, ..Keeper::default() }
    }

    /// With no changes, only the header is written.
    pub(crate) fn note(&mut self, changes: &Changes) {
        self.unwritten.get_or_insert_default().extend(changes.clone());
        self.waits_for_change = false;
    }

    /// Whether it is the starter, with nothing typed. That is not stored.
    pub(crate) fn is_untouched(&self) -> bool {
        self.header.revision == 0 && self.lacks_nothing()
    }

    pub(crate) fn lacks_nothing(&self) -> bool {
        self.unwritten.is_none() && self.writing.is_none()
    }

    pub(crate) fn is_writing(&self) -> bool {
        self.writing.is_some()
    }

    pub(crate) fn next(&mut self, files: &Tree) -> Option<Write> {
        if self.writing.is_some() || self.waits_for_change {
            return None;
        }
        let unwritten = self.unwritten.take()?;
        let changes = if self.header.revision == 0 { files::whole(files) } else { unwritten.clone() };
        self.writing = Some(unwritten);
        Some(Write { header: Header { revision: self.header.revision + 1, ..self.header.clone() }, changes })
    }

    /// `spare_id` is for the copy, if one is needed.
    pub(crate) fn finish(&mut self, written: Written, spare_id: String) {
        let Some(mut changes) = self.writing.take() else { return };
        self.is_refused = written == Written::Refused;
        match written {
            Written::Done => {
                self.header.revision += 1;
                return;
            }
            Written::Overtaken | Written::Gone => (self.header.id, self.header.revision) = (spare_id, 0),
            Written::Refused => self.waits_for_change = self.unwritten.is_none(),
        }
        changes.extend(self.unwritten.take().unwrap_or_default());
        self.unwritten = Some(changes);
    }

    /// Takes another tab's write as its own, if it is the very next one and nothing here would be lost to it.
    pub(crate) fn follows(&mut self, other: &Header) -> bool {
        let is_next = other.id == self.header.id && other.revision == self.header.revision + 1;
        if is_next && self.lacks_nothing() {
            self.header = other.clone();
            return true;
        }
        false
    }
}
