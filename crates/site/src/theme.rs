//! The stock templates with the author's laid over them, sorted by what each file is for.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use diagram::Fault;

use crate::Problem;
use crate::input::{discover, read_text};
use crate::language::Language;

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

pub(crate) struct ThemeFile {
    /// Where it is or, for a stock file, where an override would be.
    pub(crate) path: PathBuf,
    pub(crate) text: String,
    is_stock: bool,
}

pub(crate) struct Theme(BTreeMap<String, ThemeFile>);

impl Theme {
    pub(crate) fn load(stock: &Stock, folder: &Path, problems: &mut Vec<Problem>) -> Theme {
        let stock_file = |(name, text): &(String, String)| {
            (name.clone(), ThemeFile { path: folder.join(name), text: text.clone(), is_stock: true })
        };
        let mut files: BTreeMap<String, ThemeFile> = stock.templates.iter().map(stock_file).collect();
        let overrides = if folder.exists() { discover(folder, problems) } else { Vec::new() };
        for file in overrides {
            let is_stock = files.contains_key(&file.name);
            if !is_stock
                && !is_template(&file.name)
                && !is_style(&file.name)
                && language_code(&file.name).is_none()
            {
                let mend = "a theme has .html templates, .css styles and strings/xx.toml; put other files in the content folder";
                problems.push(Problem::new(&file.path, Fault::warning(0, "this file is not used", mend)));
                continue;
            }
            match read_text(&file.path) {
                Ok(text) => drop(files.insert(file.name, ThemeFile { path: file.path, text, is_stock })),
                Err(problem) => problems.push(problem),
            }
        }
        Theme(files)
    }

    pub(crate) fn text(&self, name: &str) -> &str {
        self.0.get(name).map_or("", |file| &file.text)
    }

    pub(crate) fn templates(&self) -> impl Iterator<Item = (&str, &ThemeFile)> {
        self.0.iter().filter(|(name, _)| is_template(name)).map(|(name, file)| (name.as_str(), file))
    }

    /// Every stylesheet as one. Those that the author added come last, and so win.
    pub(crate) fn styles(&self) -> String {
        let mut sheets: Vec<&ThemeFile> =
            self.0.iter().filter(|(name, _)| is_style(name)).map(|(_, file)| file).collect();
        sheets.sort_by_key(|file| !file.is_stock);
        sheets.iter().map(|file| file.text.as_str()).collect::<Vec<&str>>().join("\n")
    }

    pub(crate) fn languages(&self, problems: &mut Vec<Problem>) -> Vec<Language> {
        let parse = |(name, file): (&String, &ThemeFile)| {
            let (language, faults) = Language::parse(language_code(name)?, &file.text);
            problems.extend(Problem::all(&file.path, faults));
            Some(language)
        };
        self.0.iter().filter_map(parse).collect()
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
