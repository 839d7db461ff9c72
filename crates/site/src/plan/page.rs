//! A page as far as the rest of the site must know it: its place, its title and its settings.

use std::borrow::Cow;
use std::path::Path;

use problem::{Faults, Problem};

use super::text::{Room, Text};
use crate::input::{File, FrontMatter, read_text};
use crate::paths::{INDEX, NOT_FOUND};
use crate::url::{self, file_name};

pub(crate) struct Page {
    pub(crate) source: File,
    pub(crate) output: String,
    /// The address of a `README.md` that has become an index. The same page is written there too, so that old
    /// links keep their anchors and need no script.
    pub(crate) former_output: Option<String>,
    /// An index into the theme's languages.
    pub(crate) language: usize,
    /// Where `output` goes on after the language's folder.
    language_folder_length: usize,
    pub(crate) title: String,
    pub(crate) title_language: usize,
    pub(crate) front_matter: FrontMatter,
    pub(crate) origin: Origin,
    text: Text,
    pub(crate) may_have_comments: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Written,
    Generated,
    /// The root of a site whose default language has no pages. It leads to the other languages.
    Entrance,
}

/// The languages that a suffix may name, and which of them needs none.
#[derive(Clone, Copy)]
pub(crate) struct Codes<'a> {
    pub(crate) all: &'a [&'a str],
    pub(crate) default: usize,
}

impl Page {
    /// Maps a source to its place, and reads what navigation needs.
    pub(super) fn survey(source: File, codes: Codes, room: &Room) -> (Page, Faults) {
        let stem = page_stem(&source.name).unwrap_or(&source.name);
        let suffixed = stem.rsplit_once('.').and_then(|(stem, suffix)| {
            Some((stem, codes.all.iter().position(|code| code.eq_ignore_ascii_case(suffix))?))
        });
        let (stem, language) = suffixed.unwrap_or((stem, codes.default));
        let folder =
            if language == codes.default { String::new() } else { format!("{}/", codes.all[language]) };
        // Windows would open `Index.html` as the front page, but a host would not.
        let name = if file_name(stem).eq_ignore_ascii_case("index") { "index" } else { file_name(stem) };
        let output = format!("{folder}{}{name}.html", url::folder(stem));

        // A page that cannot be read is reported when its turn comes to be rendered.
        let read = read_text(&source.path);
        let text = read.as_deref().unwrap_or_default();
        let (front_matter, faults) = FrontMatter::parse(text);
        let title = front_matter.title.clone().or_else(|| lesson::first_heading(&text[front_matter.end..]));
        let folder_name = url::ancestors(stem).next_back().filter(|_| name == "index");
        let title = title.unwrap_or_else(|| file_name(folder_name.unwrap_or(stem)).to_owned());
        (
            Page {
                source,
                output,
                former_output: None,
                language,
                language_folder_length: folder.len(),
                title,
                title_language: language,
                front_matter,
                origin: Origin::Written,
                may_have_comments: lesson::may_have_comments(text),
                text: read.map_or_else(Text::Unreadable, |text| Text::new(text, room)),
            },
            faults,
        )
    }

    /// A page that has no source; `content` answers for it.
    pub(crate) fn generated(content: &Path, output: &str, language: usize, title: &str) -> Page {
        Page {
            source: File { name: output.to_owned(), path: content.to_owned() },
            output: output.to_owned(),
            former_output: None,
            language,
            language_folder_length: 0,
            title: title.to_owned(),
            title_language: language,
            front_matter: FrontMatter::default(),
            origin: Origin::Generated,
            text: Text::Kept(String::new()),
            may_have_comments: false,
        }
    }

    /// The generated index of a folder above this page.
    pub(super) fn listing(&self, content: &Path, folder: &str, title: &str) -> Page {
        let page = Page::generated(content, &format!("{folder}{INDEX}"), self.language, title);
        Page { language_folder_length: self.language_folder_length, ..page }
    }

    pub(super) fn become_index(&mut self) {
        let folder_name = url::ancestors(self.shared_path()).next_back().map(file_name);
        if let Some(name) =
            folder_name.filter(|_| file_name(&self.output).strip_suffix(".html") == Some(&self.title))
        {
            self.title = name.to_owned();
        }
        let index = format!("{}{INDEX}", url::folder(&self.output));
        self.former_output = Some(std::mem::replace(&mut self.output, index));
    }

    pub(crate) fn is_written(&self) -> bool {
        self.origin == Origin::Written
    }

    pub(crate) fn in_language_folder(self, folder: &str) -> Page {
        Page {
            output: format!("{folder}{}", self.shared_path()),
            language_folder_length: folder.len(),
            ..self
        }
    }

    pub(crate) fn text(&self) -> Result<Cow<'_, str>, Problem> {
        self.text.get(&self.source.path)
    }

    pub(crate) fn text_length(&self) -> usize {
        self.text.length()
    }

    pub(super) fn language_folder(&self) -> &str {
        &self.output[..self.language_folder_length]
    }

    /// The path that the page shares with its translations.
    pub(crate) fn shared_path(&self) -> &str {
        &self.output[self.language_folder_length..]
    }

    pub(crate) fn single_file_output(&self) -> Option<String> {
        let stem = self.former_output.as_ref().unwrap_or(&self.output).strip_suffix(".html")?;
        self.front_matter.wants_single_file.then(|| format!("{stem}.offline.html"))
    }

    /// Whether navigation and the sitemap show it.
    pub(crate) fn is_listed(&self) -> bool {
        !self.is_not_found() && self.origin != Origin::Entrance
    }

    pub(crate) fn is_not_found(&self) -> bool {
        self.shared_path() == NOT_FOUND
    }
}

/// The name without its Markdown ending; `None` for any other file.
pub(super) fn page_stem(name: &str) -> Option<&str> {
    let (stem, ending) = name.rsplit_once('.')?;
    (ending.eq_ignore_ascii_case("md") || ending.eq_ignore_ascii_case("markdown")).then_some(stem)
}
