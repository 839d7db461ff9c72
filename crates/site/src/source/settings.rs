//! `site.toml`.

use lesson::Habits;
use problem::kinds::{BaseUrlForm, Key, Setting, Subject};
use problem::{Fault, Place, Problem, Severity};

use super::globs::Globs;
use super::vault::is_vault;
use super::{Content, Fields};
use crate::files::{File, Files};
use crate::look::Colour;
use crate::options::Options;
use crate::text::read_text;
use crate::url::{self, BaseUrl};

const DEFAULT_LANGUAGE: &str = "ru";
const KEYS: [&str; 12] = [
    "title",
    "base_url",
    "language",
    "broken_links",
    "logo",
    "footer",
    "accent",
    "search",
    "progress",
    "line_breaks",
    "publish",
    "exclude",
];

pub(crate) struct Settings {
    pub(crate) title: Option<String>,
    pub(crate) base_url: Option<BaseUrl>,
    /// The language of pages with no suffix, as an index into the theme's languages.
    pub(crate) language: usize,
    pub(crate) broken_links: Severity,
    pub(crate) logo: Option<Logo>,
    pub(crate) footer: Option<String>,
    pub(crate) accent: Option<Colour>,
    pub(crate) keeps_progress: bool,
    pub(crate) has_search: bool,
    pub(crate) habits: Habits,
    /// Files to publish although nothing uses them, and folders to publish despite their names.
    pub(crate) publish: Globs,
    /// Files that are not read at all.
    pub(crate) exclude: Globs,
    /// Where all this comes from.
    pub(crate) file: Option<File>,
    pub(crate) problems: Vec<Problem>,
}

pub(crate) struct Logo {
    pub(crate) written: String,
    pub(crate) place: Place,
}

impl Logo {
    /// From the content folder.
    pub(crate) fn name(&self) -> Option<String> {
        url::resolve("", &self.written.replace('\\', "/"))
    }
}

impl Settings {
    /// Whether the school has put its logo, name or line on the site.
    pub(crate) fn has_imprint(&self) -> bool {
        self.logo.is_some() || self.title.is_some() || self.footer.is_some()
    }

    /// In any letter case, as Windows would find it.
    pub(crate) fn is_named(name: &str) -> bool {
        name.eq_ignore_ascii_case("site.toml")
    }

    /// Whatever is missing or wrong takes its default, so that the rest of the site can still be checked.
    pub(crate) fn read(
        files: &dyn Files,
        content: &Content,
        languages: &[&str],
        options: &Options,
    ) -> Settings {
        let mut named =
            content.iter().map(|(_, source)| &source.file).filter(|file| Settings::is_named(&file.name));
        let (file, mut text, mut problems) = (named.next(), String::new(), Vec::new());
        if let Some(file) = file {
            let ignored = || Fault::warning(1, Setting::SecondFile { read: file.name.clone() });
            problems.extend(named.map(|other| Problem::new(&other.path, ignored())));
            match read_text(files, file) {
                Ok(read) => text = read,
                Err(problem) => problems.push(problem),
            }
        }
        let mut fields = Fields::from_toml(&text);
        fields.check_keys(&KEYS);
        let default_language = languages.iter().position(|&code| code == DEFAULT_LANGUAGE).unwrap_or(0);
        let mut settings = Settings {
            title: fields.text("title"),
            has_search: fields.flag("search"),
            habits: habits(&mut fields, is_vault(files)),
            base_url: options.base_url.clone().or(base_url(&mut fields)),
            language: choice(&mut fields, "language", languages).unwrap_or(default_language),
            logo: fields.text("logo").map(|written| Logo { written, place: fields.place("logo") }),
            footer: fields.text("footer"),
            accent: accent(&mut fields),
            keeps_progress: fields.flag("progress"),
            broken_links: match choice(&mut fields, "broken_links", &["error", "warn"]) {
                Some(1) => Severity::Warning,
                _ => Severity::Error,
            },
            publish: Globs::read(&mut fields, "publish"),
            exclude: Globs::read(&mut fields, "exclude"),
            file: file.cloned(),
            problems,
        };
        if let Some(file) = file {
            for globs in [&settings.publish, &settings.exclude] {
                fields
                    .faults
                    .extend(globs.slips(content.iter().map(|(_, source)| source.file.name.as_str())));
            }
            settings.problems.extend(Problem::all(&file.path, fields.faults));
        }
        settings
    }
}

fn habits(fields: &mut Fields, is_vault: bool) -> Habits {
    let is_stated = fields.all.iter().any(|field| field.key == "line_breaks");
    Habits { keeps_line_breaks: if is_stated { fields.flag("line_breaks") } else { is_vault }, is_vault }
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
