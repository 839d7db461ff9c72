//! What the editor asks of its builder, and the replies. Both ends are the same program, so this has no version.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::files::{Bytes, Changes};
use crate::finding::{Finding, Said};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    /// The builder is to forget its files before it takes the changes.
    pub is_fresh: bool,
    pub changes: Changes,
    pub job: Job,
}

/// A job names a page by its path in the course.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Job {
    Preview(String),
    Outline,
    /// A few more pages, so that a preview never waits for the whole course.
    Check,
    /// What a download of the site would hold.
    Survey,
    Site,
    Print(String),
    Export {
        path: String,
        is_package: bool,
    },
    /// A Word file, and its name.
    Import(String, Bytes),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    Preview {
        path: String,
        page: Option<Framed>,
        findings: Vec<Finding>,
    },
    Outline(Vec<Page>),
    /// `None` while pages are left.
    Checked(Option<Vec<Finding>>),
    Survey(Survey),
    Site(Bytes),
    Print(Framed),
    Exported {
        path: String,
        is_package: bool,
        bytes: Bytes,
        warnings: Vec<Finding>,
    },
    /// The new page's path, its file and pictures, and what did not arrive as it was.
    Imported {
        path: String,
        changes: Changes,
        losses: Vec<Finding>,
    },
    NotImported(Said),
    /// These errors stop the job.
    Stopped(Vec<Finding>),
}

/// A page that needs no other file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Framed {
    /// Its path in the site.
    pub output: String,
    pub html: String,
}

/// See [`site::PageEntry`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Page {
    pub path: String,
    pub output: String,
    pub title: String,
    pub language: String,
    pub order: Option<i64>,
    pub is_draft: bool,
}

/// Paths in the course, each with the reason.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Survey {
    pub published: Vec<(String, Said)>,
    pub kept_back: Vec<(String, Said)>,
    pub warnings: usize,
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("every message is of plain data")
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}
