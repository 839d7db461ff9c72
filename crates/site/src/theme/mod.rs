//! The second stage: the stock theme with the author's files laid over it, made ready for pages.

mod assets;
mod files;
mod language;
mod on_demand;
mod projector;
mod styles;
mod templates;

use std::sync::Arc;

use problem::Problem;

use crate::options::{Audience, Options};
use crate::source::Settings;

pub(crate) use assets::{Asset, Assets, Delivery, SINGLE_FILE_MARK};
pub use files::Stock;
pub(crate) use files::ThemeFiles;
pub(crate) use language::Language;
pub(crate) use styles::Sheet;
pub(crate) use templates::{Templates, map};

pub(crate) struct Theme {
    pub(crate) files: Arc<ThemeFiles>,
    /// In the order of [`ThemeFiles::codes`].
    pub(crate) languages: Vec<Language>,
    pub(crate) templates: Templates,
    pub(crate) assets: Assets,
    pub(crate) problems: Vec<Problem>,
}

impl Theme {
    pub(crate) fn new(files: ThemeFiles, stock: &Stock, settings: &Settings, options: &Options) -> Theme {
        let files = Arc::new(files);
        let mut problems = files.problems.clone();
        let languages = files.languages(&mut problems);
        let templates = Templates::new(&files, &languages, &mut problems);
        let assets = Assets::new(&files, &languages, stock, settings, options.audience == Audience::Readers);
        Theme { files, languages, templates, assets, problems }
    }
}
