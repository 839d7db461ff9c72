//! What the site will hold: each source's place in the output, and what must be known before any page is rendered.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;
use std::sync::OnceLock;

use diagram::Fault;
use rayon::prelude::*;

use crate::input::{File, FrontMatter, Settings, read_text};
use crate::url::{self, file_name};
use crate::{Problem, markdown};

pub(crate) const NOT_FOUND: &str = "404.html";

pub(crate) struct Page {
    pub(crate) source: File,
    pub(crate) output: String,
    /// An index into the theme's languages.
    pub(crate) language: usize,
    /// Where `output` goes on after the language's folder.
    language_folder_length: usize,
    pub(crate) title: String,
    pub(crate) front_matter: FrontMatter,
}

impl Page {
    /// A page that has no source; `content` answers for it.
    pub(crate) fn generated(content: &Path, output: &str, language: usize, title: &str) -> Page {
        Page {
            source: File { name: output.to_owned(), path: content.to_owned() },
            output: output.to_owned(),
            language,
            language_folder_length: 0,
            title: title.to_owned(),
            front_matter: FrontMatter::default(),
        }
    }

    /// The path that the page shares with its translations.
    pub(crate) fn shared_path(&self) -> &str {
        &self.output[self.language_folder_length..]
    }

    pub(crate) fn single_file_output(&self) -> Option<String> {
        let stem = self.output.strip_suffix(".html")?;
        self.front_matter.wants_single_file.then(|| format!("{stem}.offline.html"))
    }

    /// Whether navigation and the sitemap show it.
    pub(crate) fn is_listed(&self) -> bool {
        self.shared_path() != NOT_FOUND
    }
}

/// What a link can lead to. The numbers are indexes into the plan's lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Page(usize),
    SingleFile(usize),
    Copy(usize),
    Draft,
}

#[derive(Default)]
pub(crate) struct Plan {
    pub(crate) pages: Vec<Page>,
    pub(crate) copies: Vec<File>,
    /// By the source's name.
    pub(crate) sources: BTreeMap<String, Target>,
    /// By the path in the output.
    pub(crate) outputs: HashMap<String, Target>,
    /// Needed only once a link is broken.
    by_lower_case: OnceLock<HashMap<String, String>>,
}

/// The languages that a suffix may name, and which of them needs none.
#[derive(Clone, Copy)]
pub(crate) struct Codes<'a> {
    pub(crate) all: &'a [&'a str],
    pub(crate) default: usize,
}

impl Plan {
    pub(crate) fn new(
        files: Vec<File>,
        codes: Codes,
        with_drafts: bool,
        problems: &mut Vec<Problem>,
    ) -> Plan {
        let (pages, mut copies): (Vec<File>, Vec<File>) =
            files.into_iter().partition(|file| page_stem(&file.name).is_some());
        copies.retain(|file| !Settings::is_named(&file.name));
        problems.extend(copies.iter().filter_map(misnamed_by_notepad));

        let mut plan = Plan { copies, ..Plan::default() };
        let surveyed: Vec<(Page, Vec<Fault>)> =
            pages.into_par_iter().map(|file| survey(file, codes)).collect();
        for (page, faults) in surveyed {
            problems.extend(Problem::all(&page.source.path, faults));
            if page.front_matter.is_draft && !with_drafts {
                plan.sources.insert(page.source.name, Target::Draft);
                continue;
            }
            let index = plan.pages.len();
            plan.sources.insert(page.source.name.clone(), Target::Page(index));
            plan.outputs.insert(page.output.clone(), Target::Page(index));
            plan.outputs.extend(page.single_file_output().map(|output| (output, Target::SingleFile(index))));
            plan.pages.push(page);
        }
        for (index, file) in plan.copies.iter().enumerate() {
            plan.sources.insert(file.name.clone(), Target::Copy(index));
            plan.outputs.insert(file.name.clone(), Target::Copy(index));
        }
        plan
    }

    /// The source or output whose name differs from this one only in letter case.
    pub(crate) fn in_other_case(&self, name: &str) -> Option<&str> {
        let names = || self.pages.iter().map(|page| &page.output).chain(self.sources.keys());
        let by_lower_case = self
            .by_lower_case
            .get_or_init(|| names().map(|name| (name.to_lowercase(), name.clone())).collect());
        by_lower_case.get(&name.to_lowercase()).map(String::as_str).filter(|&other| other != name)
    }
}

/// The name without its Markdown ending; `None` for any other file.
fn page_stem(name: &str) -> Option<&str> {
    let (stem, ending) = name.rsplit_once('.')?;
    (ending.eq_ignore_ascii_case("md") || ending.eq_ignore_ascii_case("markdown")).then_some(stem)
}

/// Maps a source to its place, and reads no more of it than navigation needs.
fn survey(source: File, codes: Codes) -> (Page, Vec<Fault>) {
    let stem = page_stem(&source.name).unwrap_or(&source.name);
    let suffixed = stem.rsplit_once('.').and_then(|(stem, suffix)| {
        Some((stem, codes.all.iter().position(|code| code.eq_ignore_ascii_case(suffix))?))
    });
    let (stem, language) = suffixed.unwrap_or((stem, codes.default));
    let folder = if language == codes.default { String::new() } else { format!("{}/", codes.all[language]) };
    // Windows would open `Index.html` as the front page, but a host would not.
    let name = if file_name(stem).eq_ignore_ascii_case("index") { "index" } else { file_name(stem) };
    let output = format!("{folder}{}{name}.html", url::folder(stem));

    // A page that cannot be read is reported when its turn comes to be rendered.
    let text = read_text(&source.path).unwrap_or_default();
    let (front_matter, faults) = FrontMatter::parse(&text);
    let title = front_matter.title.clone().or_else(|| markdown::first_heading(&text[front_matter.end..]));
    let title = title.unwrap_or_else(|| file_name(stem).to_owned());
    (Page { source, output, language, language_folder_length: folder.len(), title, front_matter }, faults)
}

fn misnamed_by_notepad(file: &File) -> Option<Problem> {
    let meant = file
        .name
        .strip_suffix(".txt")
        .filter(|&meant| page_stem(meant).is_some() || Settings::is_named(meant))?;
    let mend = format!(
        "rename it to `{}`; Notepad adds `.txt` unless the file type is \"All files\"",
        file_name(meant)
    );
    Some(Problem::new(&file.path, Fault::warning(0, "this file ends in `.txt`, so it is only copied", mend)))
}
