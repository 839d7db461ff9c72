//! One lesson to send: its single file, alone or in a package for a learning system.

mod name;
mod scorm;

use std::path::Path;

use memchr::memmem;
use problem::kinds::{Delivery, Export};
use problem::{Kind, Problem};

use crate::finish::{Records, located, of_page_alone};
use crate::page::Site;
use crate::plan::{Purpose, Target};
use crate::text::BOM;
use crate::theme::SINGLE_FILE_MARK;

pub(crate) use name::find_page;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// What a build writes for `single_file: true`.
    Html,
    /// A zip in SCORM 1.2.
    Scorm,
}

impl Format {
    /// By the ending of the file's name.
    pub fn of(file: &Path) -> Option<Format> {
        match file.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "html" | "htm" => Some(Format::Html),
            "zip" => Some(Format::Scorm),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exported {
    /// `None` if any problem is an error.
    pub bytes: Option<Vec<u8>>,
    /// In the order of files and lines. A note says if the page is hidden.
    pub problems: Vec<Problem>,
}

#[derive(Clone, Copy)]
pub(crate) struct Request<'a> {
    /// The name of the page's file.
    pub(crate) source: &'a str,
    pub(crate) format: Format,
}

/// Whether these bytes are a file that this program made, and can make again.
pub fn is_export(bytes: &[u8]) -> bool {
    let is_single_file =
        bytes.starts_with(BOM.as_bytes()) && memmem::find(bytes, SINGLE_FILE_MARK.as_bytes()).is_some();
    is_single_file || scorm::is_package(bytes)
}

/// `site` was planned for this request.
pub(crate) fn make(site: &Site, records: &Records, request: Request) -> Exported {
    let Some(Target::Page(index)) = site.plan.targets.source(request.source) else {
        unreachable!("the plan has the page that it was made for");
    };
    let page = &site.plan.pages[index];
    let mut files = records.render(site, index).files.into_iter();
    let single_file = files.find(|(output, _)| Some(output) == page.single_file_output().as_ref());

    let mut problems = of_page_alone(site, records, index);
    let Some((_, html)) = single_file.filter(|_| !problems.iter().any(Problem::is_error)) else {
        // That a picture with an error cannot go inside is only an echo of the error.
        problems
            .retain(|problem| !matches!(problem.kind(), Kind::Delivery(Delivery::NotInSingleFile { .. })));
        return Exported { bytes: None, problems: located(site, problems) };
    };
    if let Purpose::HiddenExport(why) = &page.purpose {
        problems.push(Problem::note(&page.source.path, Export::Hidden { why: why.clone() }));
    }
    let bytes = match request.format {
        Format::Html => html,
        Format::Scorm => scorm::package(&site.theme, page, &String::from_utf8_lossy(&html)),
    };
    Exported { bytes: Some(bytes), problems: located(site, problems) }
}
