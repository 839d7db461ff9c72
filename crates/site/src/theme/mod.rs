//! The stock templates with the author's laid over them, sorted by what each file is for.

mod styles;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use problem::{Problem, kinds};

use crate::input::{discover, read_text};
use crate::language::{Beneath, Language, stock_strings};

pub(crate) use styles::Sheet;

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

impl Stock {
    /// Reads a folder of templates, for [`Stock::templates`].
    pub fn read_templates(folder: &Path) -> Result<Vec<(String, String)>, Problem> {
        let mut problems = Vec::new();
        let files = discover(folder, &mut problems);
        match problems.into_iter().find(Problem::is_error) {
            Some(problem) => Err(problem),
            None => files.into_iter().map(|file| Ok((file.name, read_text(&file.path)?))).collect(),
        }
    }
}

pub(crate) struct ThemeFile<'a> {
    /// Where it is or, for a stock file, where an override would be.
    pub(crate) path: PathBuf,
    pub(crate) text: Cow<'a, str>,
    /// The stock file of this name, if there is one.
    stock: Option<&'a str>,
}

impl ThemeFile<'_> {
    pub(crate) fn is_stock(&self) -> bool {
        self.stock == Some(&self.text)
    }

    /// An author's own script or stylesheet is published as it is: only a parser could shorten it safely.
    fn published(&self) -> String {
        match self.path.extension().filter(|_| self.is_stock()).and_then(OsStr::to_str) {
            Some("css") => compact::styles(&self.text),
            Some("js") => compact::script(&self.text),
            _ => self.text.trim_end().to_owned() + "\n",
        }
    }
}

pub(crate) struct Theme<'a>(BTreeMap<String, ThemeFile<'a>>);

impl<'a> Theme<'a> {
    pub(crate) fn load(stock: &'a Stock, folder: &Path, problems: &mut Vec<Problem>) -> Theme<'a> {
        let stock_file = |(name, text): &'a (String, String)| {
            (name.clone(), ThemeFile { path: folder.join(name), text: text.into(), stock: Some(text) })
        };
        let mut files: BTreeMap<String, ThemeFile> = stock.templates.iter().map(stock_file).collect();
        let overrides = if folder.exists() { discover(folder, problems) } else { Vec::new() };
        for file in overrides {
            let stock = files.get(&file.name).and_then(|file| file.stock);
            if stock.is_none()
                && !is_template(&file.name)
                && !is_style(&file.name)
                && language_code(&file.name).is_none()
            {
                problems.push(Problem::warning(&file.path, kinds::Theme::Unused));
                continue;
            }
            match read_text(&file.path) {
                Ok(text) => {
                    drop(files.insert(file.name, ThemeFile { path: file.path, text: text.into(), stock }))
                }
                Err(problem) => problems.push(problem),
            }
        }
        Theme(files)
    }

    /// A script or picture as readers get it.
    pub(crate) fn published(&self, name: &str) -> String {
        self.0.get(name).map(ThemeFile::published).unwrap_or_default()
    }

    pub(crate) fn texts(&self) -> impl Iterator<Item = &str> {
        self.0.values().map(|file| &*file.text)
    }

    pub(crate) fn templates(&self) -> impl Iterator<Item = (&str, &ThemeFile<'a>)> {
        self.0.iter().filter(|(name, _)| is_template(name)).map(|(name, file)| (name.as_str(), file))
    }

    /// The languages' codes, which are known before any strings are read.
    pub(crate) fn codes(&self) -> Vec<&str> {
        self.0.keys().filter_map(|name| language_code(name)).collect()
    }

    /// In the order of [`Theme::codes`].
    pub(crate) fn languages(&self, problems: &mut Vec<Problem>) -> Vec<Language> {
        let required = stock_strings(self.0.get(ENGLISH).and_then(|file| file.stock).unwrap_or_default());
        let mut layered = |(name, file): (&String, &ThemeFile), english: Option<&Language>| {
            let beneath = Beneath { stock: file.stock, required: &required, english };
            let (language, faults) = Language::layered(language_code(name)?, &file.text, beneath);
            problems.extend(Problem::all(&file.path, faults));
            Some(language)
        };
        let english = self.0.get_key_value(ENGLISH).and_then(|file| layered(file, None));
        let others = self.0.iter().filter(|(name, _)| *name != ENGLISH);
        let mut languages: Vec<Language> =
            others.filter_map(|file| layered(file, english.as_ref())).collect();
        languages.extend(english);
        let codes = self.codes();
        languages.sort_by_key(|language| codes.iter().position(|code| *code == language.code));
        languages
    }
}

/// Tera escapes only templates with these endings.
fn is_template(name: &str) -> bool {
    [".html", ".htm", ".xml"].iter().any(|ending| name.ends_with(ending))
}

fn is_style(name: &str) -> bool {
    name.ends_with(".css")
}

fn language_code(name: &str) -> Option<&str> {
    let code = name.strip_prefix("strings/")?.strip_suffix(".toml")?;
    (!code.is_empty() && code.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-'))
        .then_some(code)
}
