//! A page as far as the rest of the site must know it: its addresses, its title and its settings.

use std::path::Path;

use problem::kinds::KeptBack;

use crate::files::File;
use crate::paths::{INDEX, NOT_FOUND, page_stem};
use crate::source::{PageSummary, SourceId};
use crate::url::{self, file_name};

pub(crate) struct Page {
    pub(crate) source: File,
    pub(crate) origin: Origin,
    pub(crate) output: String,
    /// The address of a `README.md` that has become an index. The same page is written there too, so that links to
    /// it keep their anchors and need no script.
    pub(crate) own_output: Option<String>,
    /// An index into the theme's languages.
    pub(crate) language: usize,
    /// Where `output` goes on after the language's folder.
    pub(super) language_folder_length: usize,
    pub(crate) title: String,
    pub(crate) title_language: usize,
    pub(crate) summary: PageSummary,
    /// It is hidden, and built only because drafts were asked for.
    pub(crate) is_draft: bool,
    pub(crate) purpose: Purpose,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Site,
    Export,
    /// It has no address on the site, and no place in the course.
    HiddenExport(KeptBack),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Written(SourceId),
    Generated,
    /// The root of a site whose default language has no pages. It leads to the other languages.
    Entrance,
}

impl Page {
    /// A suffix such as `.en` names any language among the `codes`; the default one needs none.
    pub(super) fn written(
        id: SourceId,
        source: File,
        summary: PageSummary,
        codes: &[&str],
        default: usize,
    ) -> Page {
        let stem = page_stem(&source.name).unwrap_or(&source.name);
        let suffixed = stem.rsplit_once('.').and_then(|(stem, suffix)| {
            Some((stem, codes.iter().position(|code| code.eq_ignore_ascii_case(suffix))?))
        });
        let (stem, language) = suffixed.unwrap_or((stem, default));
        let folder = if language == default { String::new() } else { format!("{}/", codes[language]) };
        // Windows would open `Index.html` as the front page, but a host would not.
        let name = if file_name(stem).eq_ignore_ascii_case("index") { "index" } else { file_name(stem) };
        let folder_name = url::ancestors(stem).next_back().filter(|_| name == "index");
        Page {
            origin: Origin::Written(id),
            output: format!("{folder}{}{name}.html", url::folder(stem)),
            own_output: None,
            language,
            language_folder_length: folder.len(),
            title: summary.title.clone().unwrap_or_else(|| file_name(folder_name.unwrap_or(stem)).to_owned()),
            title_language: language,
            summary,
            is_draft: false,
            purpose: Purpose::Site,
            source,
        }
    }

    /// A page that has no source; the content folder, `root`, answers for it.
    pub(crate) fn generated(root: &Path, output: &str, language: usize, title: &str) -> Page {
        Page {
            source: File { name: output.to_owned(), path: root.to_owned(), linked_name: None },
            origin: Origin::Generated,
            output: output.to_owned(),
            own_output: None,
            language,
            language_folder_length: 0,
            title: title.to_owned(),
            title_language: language,
            summary: PageSummary::default(),
            is_draft: false,
            purpose: Purpose::Site,
        }
    }

    /// The generated index of a folder above this page.
    pub(super) fn listing(&self, root: &Path, folder: &str, title: &str) -> Page {
        let page = Page::generated(root, &format!("{folder}{INDEX}"), self.language, title);
        Page { language_folder_length: self.language_folder_length, ..page }
    }

    pub(super) fn become_index(&mut self) {
        let is_titled_by_name = file_name(&self.output).strip_suffix(".html") == Some(&self.title);
        let folder = url::ancestors(self.shared_path()).next_back();
        if is_titled_by_name && let Some(folder) = folder {
            self.title = file_name(folder).to_owned();
        }
        let index = format!("{}{INDEX}", url::folder(&self.output));
        self.own_output = Some(std::mem::replace(&mut self.output, index));
    }

    pub(crate) fn is_written(&self) -> bool {
        matches!(self.origin, Origin::Written(_))
    }

    pub(crate) fn in_language_folder(self, folder: &str) -> Page {
        Page {
            output: format!("{folder}{}", self.shared_path()),
            language_folder_length: folder.len(),
            ..self
        }
    }

    pub(super) fn language_folder(&self) -> &str {
        &self.output[..self.language_folder_length]
    }

    /// The path that the page shares with its translations.
    pub(crate) fn shared_path(&self) -> &str {
        &self.output[self.language_folder_length..]
    }

    /// That, and the one under its own name.
    pub(super) fn shared_paths(&self) -> impl Iterator<Item = &str> {
        [&self.output].into_iter().chain(&self.own_output).map(|path| &path[self.language_folder_length..])
    }

    pub(crate) fn single_file_output(&self) -> Option<String> {
        let stem = self.own_output.as_ref().unwrap_or(&self.output).strip_suffix(".html")?;
        self.summary.wants_single_file.then(|| format!("{stem}.offline.html"))
    }

    /// Each file that it becomes, the page itself first, and whether that is the single file.
    pub(crate) fn outputs(&self) -> impl Iterator<Item = (String, bool)> {
        let single_file = self.single_file_output().map(|path| (path, true));
        let own = self.own_output.clone().map(|path| (path, false));
        [(self.output.clone(), false)].into_iter().chain(single_file).chain(own)
    }

    /// Whether the generator chose this address, which the owner of the output folder may be using already.
    pub(crate) fn has_added_address(&self, path: &str) -> bool {
        self.output == path && (!self.is_written() || self.own_output.is_some())
    }

    /// Whether navigation and the sitemap show it.
    pub(crate) fn is_listed(&self) -> bool {
        !self.is_not_found() && self.origin != Origin::Entrance && !self.is_hidden_export()
    }

    pub(crate) fn is_hidden_export(&self) -> bool {
        matches!(self.purpose, Purpose::HiddenExport(_))
    }

    pub(crate) fn is_not_found(&self) -> bool {
        self.shared_path() == NOT_FOUND
    }
}
