//! Which of the theme's stylesheets every page loads, as one, and which only the pages that need them.

use diagram::Kind;
use lesson::Document;

use super::files::{ThemeFile, ThemeFiles, is_style, is_template};
use crate::look;
use crate::source::Settings;

const RICH_TEXT: [&str; 3] = ["styles/base/rich-text.css", "styles/picture.css", "styles/writing.css"];

/// One file that is in the sheets of several kinds.
const STUDY: &str = "styles/blocks/study.css";
const STUDY_KINDS: [Kind; 3] = [Kind::Practice, Kind::Analysis, Kind::Replay];

/// A stylesheet that not every page needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sheet {
    RichText,
    Formulas,
    /// The stock file that is named after this kind, in any folder of `styles`.
    Block(Kind),
}

impl Sheet {
    pub(crate) fn all() -> impl Iterator<Item = Sheet> {
        [Sheet::RichText, Sheet::Formulas].into_iter().chain(Kind::ALL.map(Sheet::Block))
    }

    pub(crate) fn needed_by(document: &Document) -> Vec<Sheet> {
        let blocks = document.kinds.iter().copied().map(Sheet::Block);
        let mut sheets: Vec<Sheet> = blocks.collect();
        if document.has_rich_text {
            sheets.push(Sheet::RichText);
        }
        if document.has_formulas {
            sheets.push(Sheet::Formulas);
        }
        sheets
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Sheet::RichText => "text",
            Sheet::Formulas => "formulas",
            Sheet::Block(kind) => kind.name().english,
        }
    }
}

impl ThemeFiles {
    /// `None` if no file goes into it.
    pub(crate) fn sheet(&self, sheet: Sheet) -> Option<String> {
        let is_study = STUDY_KINDS.map(Sheet::Block).contains(&sheet);
        let belongs = |name: &str| if name == STUDY { is_study } else { self.sheet_of(name) == Some(sheet) };
        let files = self.stock_named_styles().filter(|(name, _)| belongs(name));
        files.map(|(_, file)| file.published()).reduce(|text, more| text + &more)
    }

    /// What is in no [`Sheet`], and that the site needs.
    pub(crate) fn shared_styles(&self, settings: &Settings) -> String {
        let is_needed = |name: &str| match name {
            "styles/progress.css" => settings.keeps_progress,
            STUDY => false,
            "styles/imprint.css" => settings.has_imprint(),
            _ => {
                !name.starts_with("search/") && !name.starts_with("present/") && self.sheet_of(name).is_none()
            }
        };
        let needed = self.stock_named_styles().filter(|(name, _)| is_needed(name));
        let theme: String = needed.map(|(_, file)| file.published()).collect();
        let added = self.by_name.iter().filter(|(name, file)| is_style(name) && file.stock.is_none());
        let added: String = added.map(|(_, file)| file.published()).collect();
        look::stylesheet(&theme, &added, settings.accent)
    }

    /// `styles/a/b.css` is a part of `styles/a.css`, so an author's `a.css` replaces it too unless it names `a/b.css`.
    fn stock_named_styles(&self) -> impl Iterator<Item = (&str, &ThemeFile)> {
        let is_replaced = |name: &str| {
            let whole =
                name.rsplit_once('/').and_then(|(folder, _)| self.by_name.get(&format!("{folder}.css")));
            whole.is_some_and(|whole| {
                whole.stock.is_some() && !whole.text.contains(name.trim_start_matches("styles/"))
            })
        };
        let files = self.by_name.iter().map(|(name, file)| (name.as_str(), file));
        files.filter(move |(name, file)| is_style(name) && file.stock.is_some() && !is_replaced(name))
    }

    fn sheet_of(&self, name: &str) -> Option<Sheet> {
        if name == "styles/formulas.css" {
            return Some(Sheet::Formulas);
        }
        if RICH_TEXT.contains(&name) {
            // An author's own template or script may put a table on any page.
            let may_need_it =
                |name: &str| is_template(name) || name.ends_with(".js") || RICH_TEXT.contains(&name);
            let is_foreseen = self.by_name.iter().all(|(name, file)| !may_need_it(name) || file.is_stock());
            return is_foreseen.then_some(Sheet::RichText);
        }
        let (_, file) = name.strip_prefix("styles/")?.split_once('/')?;
        Kind::named(file.strip_suffix(".css")?).map(Sheet::Block)
    }
}
