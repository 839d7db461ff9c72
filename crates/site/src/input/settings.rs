//! `site.toml`.

use std::path::{Path, PathBuf};

use problem::kinds::{BaseUrlForm, Key, Setting, Subject};
use problem::{Fault, Place, Problem, Severity};

use super::{Fields, File, read_text};
use crate::look::Colour;
use crate::url::{self, BaseUrl};

const DEFAULT_LANGUAGE: &str = "ru";

pub(crate) struct Settings {
    pub(crate) title: Option<String>,
    pub(crate) base_url: Option<BaseUrl>,
    /// The language of pages with no suffix, as an index into the theme's languages.
    pub(crate) language: usize,
    pub(crate) broken_links: Severity,
    /// As written, with its place.
    pub(crate) logo: Option<(String, Place)>,
    pub(crate) footer: Option<String>,
    pub(crate) accent: Option<Colour>,
    pub(crate) keeps_progress: bool,
    /// The whole file, in which other files may be named.
    pub(crate) text: String,
    pub(crate) has_search: bool,
}

impl Settings {
    /// In any letter case, as Windows would find it.
    pub(crate) fn is_named(name: &str) -> bool {
        name.eq_ignore_ascii_case("site.toml")
    }

    /// From the content folder.
    pub(crate) fn logo_path(&self) -> Option<String> {
        url::resolve("", &lesson::nfc(&self.logo.as_ref()?.0).replace('\\', "/"))
    }

    /// The file to read. Any other of that name gets a warning.
    pub(crate) fn choose(files: &[File], problems: &mut Vec<Problem>) -> Option<PathBuf> {
        let mut named = files.iter().filter(|file| Settings::is_named(&file.name));
        let chosen = named.next()?;
        let ignored = || Fault::warning(1, Setting::SecondFile { read: chosen.name.clone() });
        problems.extend(named.map(|file| Problem::new(&file.path, ignored())));
        Some(chosen.path.clone())
    }

    /// Whatever is missing or wrong takes its default, so that the rest of the site can still be checked.
    pub(crate) fn read(path: Option<&Path>, languages: &[&str], problems: &mut Vec<Problem>) -> Settings {
        let text = path.and_then(|path| read_text(path).map_err(|problem| problems.push(problem)).ok());
        let text = text.unwrap_or_default();
        let mut fields = Fields::from_toml(&text);
        fields.check_keys(&[
            "title",
            "base_url",
            "language",
            "broken_links",
            "logo",
            "footer",
            "accent",
            "search",
            "progress",
        ]);
        let default_language = languages.iter().position(|&code| code == DEFAULT_LANGUAGE).unwrap_or(0);
        let settings = Settings {
            title: fields.text("title"),
            has_search: fields.flag("search"),
            base_url: base_url(&mut fields),
            language: choice(&mut fields, "language", languages).unwrap_or(default_language),
            logo: fields.text("logo").map(|name| (name, fields.place("logo"))),
            footer: fields.text("footer"),
            accent: accent(&mut fields),
            keeps_progress: fields.flag("progress"),
            broken_links: match choice(&mut fields, "broken_links", &["error", "warn"]) {
                Some(1) => Severity::Warning,
                _ => Severity::Error,
            },
            text,
        };
        problems.extend(path.map(|path| Problem::all(path, fields.faults)).into_iter().flatten());
        settings
    }
}

fn base_url(fields: &mut Fields) -> Option<BaseUrl> {
    let text = fields.text("base_url")?;
    let url = text.parse().ok();
    if url.is_none() {
        let refusal = Setting::NotABaseUrl { text, form: BaseUrlForm::Whole };
        fields.faults.push(Fault::error(fields.place("base_url"), refusal));
    }
    url
}

fn accent(fields: &mut Fields) -> Option<Colour> {
    let text = fields.text("accent")?;
    let colour = Colour::parse(&text);
    if colour.is_none() {
        fields.faults.push(Fault::error(fields.place("accent"), Setting::NotAColour { text }));
    }
    colour
}

fn choice(fields: &mut Fields, key: &'static str, options: &[&str]) -> Option<usize> {
    let word = fields.text(key)?;
    let index = options.iter().position(|option| option.eq_ignore_ascii_case(&word));
    if index.is_none() {
        fields
            .faults
            .push(Fault::error(fields.place(key), Key::unknown(Subject::ValueOf { key }, &word, options)));
    }
    index
}
