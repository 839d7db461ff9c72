//! The stock templates with the author's laid over them, sorted by what each file is for.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use problem::{Fault, Problem, kinds};

use super::language::{Beneath, Language, stock_strings};
use crate::copies::refusal;
use crate::files::{Files, Root};
use crate::references::{Reference, in_css, in_script};
use crate::text::read_text;

const ENGLISH: &str = "strings/en.toml";

/// What the program brings to every site.
#[derive(Clone, Debug)]
pub struct Stock {
    /// Each file's name within the templates folder, and its text.
    pub templates: Vec<(String, String)>,
    /// The widget's script for games and exercises.
    pub play: String,
    /// The widget's script for those, practice and analysis.
    pub study: String,
}

pub(crate) struct ThemeFile {
    /// Where it is or, for a stock file, where an override would be.
    pub(crate) path: PathBuf,
    pub(crate) text: String,
    /// The stock file of this name, if there is one.
    pub(super) stock: Option<String>,
}

impl ThemeFile {
    pub(super) fn is_stock(&self) -> bool {
        self.stock.as_ref() == Some(&self.text)
    }

    /// What a stylesheet or a script names. A template's addresses are found in the pages that it makes.
    pub(crate) fn references(&self) -> Vec<Reference> {
        match self.path.extension().and_then(OsStr::to_str) {
            Some("css") => in_css(&self.text),
            Some("js") => in_script(&self.text),
            _ => Vec::new(),
        }
    }

    /// An author's own script or stylesheet is published as it is: only a parser could shorten it safely.
    pub(super) fn published(&self) -> String {
        match self.path.extension().filter(|_| self.is_stock()).and_then(OsStr::to_str) {
            Some("css") => compact::styles(&self.text),
            Some("js") => compact::script(&self.text),
            _ => self.text.trim_end().to_owned() + "\n",
        }
    }
}

pub(crate) struct ThemeFiles {
    pub(super) by_name: BTreeMap<String, ThemeFile>,
    pub(super) problems: Vec<Problem>,
}

impl ThemeFiles {
    pub(crate) fn read(files: &dyn Files, stock: &Stock) -> ThemeFiles {
        let folder = files.path(Root::Templates);
        let mut by_name: BTreeMap<String, ThemeFile> = BTreeMap::new();
        for (name, text) in &stock.templates {
            let file = ThemeFile { path: folder.join(name), text: text.clone(), stock: Some(text.clone()) };
            by_name.insert(name.clone(), file);
        }
        let own = files.list(Root::Templates, folder).unwrap_or_default();
        let mut problems = own.problems;
        for file in own.files {
            let (name, stock) = (&file.name, by_name.get(&file.name).and_then(|file| file.stock.clone()));
            if stock.is_none() && !is_template(name) && !is_style(name) && language_code(name).is_none() {
                problems.push(Problem::warning(&file.path, kinds::Theme::Unused));
                continue;
            }
            let in_file = |fault: Fault| Problem::new(&file.path, fault);
            match read_text(files, &file).and_then(|text| with_pictures_cleaned(name, &text).map_err(in_file))
            {
                Ok(text) => {
                    by_name.insert(file.name, ThemeFile { path: file.path, text, stock });
                }
                Err(problem) => problems.push(problem),
            }
        }
        ThemeFiles { by_name, problems }
    }

    /// The author's files that differ from the stock ones.
    pub(crate) fn own(&self) -> impl Iterator<Item = (&str, &ThemeFile)> {
        self.by_name.iter().filter(|(_, file)| !file.is_stock()).map(|(name, file)| (name.as_str(), file))
    }

    pub(crate) fn text_at(&self, path: &Path) -> Option<&str> {
        self.by_name.values().find(|file| file.path == path).map(|file| file.text.as_str())
    }

    /// A script or picture as readers get it.
    pub(crate) fn published(&self, name: &str) -> String {
        self.by_name.get(name).map(ThemeFile::published).unwrap_or_default()
    }

    pub(crate) fn templates(&self) -> impl Iterator<Item = (&str, &ThemeFile)> {
        self.by_name.iter().filter(|(name, _)| is_template(name)).map(|(name, file)| (name.as_str(), file))
    }

    /// The languages' codes, which are known before any strings are read.
    pub(crate) fn codes(&self) -> Vec<&str> {
        self.by_name.keys().filter_map(|name| language_code(name)).collect()
    }

    /// In the order of [`ThemeFiles::codes`].
    pub(crate) fn languages(&self, problems: &mut Vec<Problem>) -> Vec<Language> {
        let required = stock_strings(
            self.by_name.get(ENGLISH).and_then(|file| file.stock.as_deref()).unwrap_or_default(),
        );
        let mut layered = |(name, file): (&String, &ThemeFile), english: Option<&Language>| {
            let stock = file.stock.as_deref().filter(|_| !file.is_stock());
            let beneath = Beneath { stock, required: &required, english };
            let (language, faults) = Language::layered(language_code(name)?, &file.text, beneath);
            problems.extend(Problem::all(&file.path, faults));
            Some(language)
        };
        let english = self.by_name.get_key_value(ENGLISH).and_then(|file| layered(file, None));
        let others = self.by_name.iter().filter(|(name, _)| *name != ENGLISH);
        let mut languages: Vec<Language> =
            others.filter_map(|file| layered(file, english.as_ref())).collect();
        languages.extend(english);
        let codes = self.codes();
        languages.sort_by_key(|language| codes.iter().position(|code| *code == language.code));
        languages
    }
}

fn with_pictures_cleaned(name: &str, text: &str) -> Result<String, Fault> {
    if name.ends_with(".svg") {
        let cleaned = picture::clean_svg(text.as_bytes()).map_err(|why| Fault::error(0, refusal(why)))?;
        return Ok(String::from_utf8_lossy(&cleaned).into_owned());
    }
    let cleaned = picture::clean_data_urls(text).map_err(|(span, why)| Fault::error(span, refusal(why)))?;
    Ok(cleaned.into_owned())
}

/// Tera escapes only templates with these endings.
pub(super) fn is_template(name: &str) -> bool {
    [".html", ".htm", ".xml"].iter().any(|ending| name.ends_with(ending))
}

pub(super) fn is_style(name: &str) -> bool {
    name.ends_with(".css")
}

fn language_code(name: &str) -> Option<&str> {
    let code = name.strip_prefix("strings/")?.strip_suffix(".toml")?;
    (!code.is_empty() && code.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-'))
        .then_some(code)
}
