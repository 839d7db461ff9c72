//! One run of the generator: from the folders to a plan, and from the plan to a sink.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use problem::kinds::File;
use problem::{Problem, Proof};

use crate::input::{Settings, discover};
use crate::navigation::Navigation;
use crate::output::{Discard, Memory, Proofs, Served, Sink, Staging};
use crate::plan::{Codes, Plan};
use crate::private_files;
use crate::progress::TaskSets;
use crate::publish::publish;
use crate::render::{Assets, Folders, Logo, MapRows, Site, Templates};
use crate::report::{Report, Summary};
use crate::sources::Sources;
use crate::theme::{Stock, Theme};

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// A warning fails the run, as an error does.
    pub is_strict: bool,
    pub with_drafts: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Audience {
    Readers,
    Author,
}

impl Options {
    /// Writes the site into `out`. If the run fails, `out` stays as it was.
    pub fn build(self, sources: &Sources, stock: &Stock, out: &Path) -> Report {
        let staging = match Staging::open(out, sources) {
            Ok(staging) => staging,
            Err(problem) => return self.check(sources, stock).with([problem]),
        };
        let report = self.run(sources, stock, Audience::Readers, &staging);
        if report.summary.is_none() {
            return report;
        }
        report.with(staging.commit().err())
    }

    /// Does all that [`Options::build`] does but write.
    pub fn check(self, sources: &Sources, stock: &Stock) -> Report {
        self.run(sources, stock, Audience::Readers, &Discard)
    }

    /// [`Options::check`], and the sentences that it checked in each source file.
    pub fn proofs(self, sources: &Sources, stock: &Stock) -> (Report, BTreeMap<PathBuf, Vec<Proof>>) {
        let proofs = Proofs::default();
        (self.run(sources, stock, Audience::Readers, &proofs), proofs.by_source())
    }

    /// Builds into memory, with no service worker. The files are keyed by their paths within the site.
    pub fn preview(self, sources: &Sources, stock: &Stock) -> (Report, BTreeMap<String, Served>) {
        let memory = Memory::default();
        (self.run(sources, stock, Audience::Author, &memory), memory.into_files())
    }

    fn run(self, sources: &Sources, stock: &Stock, audience: Audience, sink: &dyn Sink) -> Report {
        let mut problems: Vec<Problem> = Vec::new();
        let summary = self.generate(sources, stock, audience, sink, &mut problems);
        let summary = summary.filter(|_| !self.is_strict || problems.iter().all(Problem::is_note));
        Report::new(problems, summary)
    }

    fn generate(
        self,
        sources: &Sources,
        stock: &Stock,
        audience: Audience,
        sink: &dyn Sink,
        problems: &mut Vec<Problem>,
    ) -> Option<Summary> {
        let content = sources.content.as_path();
        if !content.is_dir() {
            problems.push(Problem::error(content, File::NoContentFolder));
            return None;
        }
        let theme = Theme::load(stock, &sources.templates, problems);
        let codes = theme.codes();
        let mut in_theme: Vec<Problem> = Vec::new();
        let read_theme = || {
            let languages = theme.languages(&mut in_theme);
            (Templates::new(&theme, &languages, &mut in_theme), languages)
        };
        let read_content = || {
            let files = discover(content, problems);
            let settings_file = Settings::choose(&files, problems);
            let mut settings = Settings::read(settings_file.as_deref(), &codes, problems);
            settings.base_url = sources.base_url.clone().or(settings.base_url);
            let language_codes = Codes { all: &codes, default: settings.language };
            let (assets, plan) = rayon::join(
                || Assets::new(&theme, stock, &settings, audience == Audience::Readers),
                || Plan::new(files, language_codes, self.with_drafts, problems),
            );
            (settings_file, settings, language_codes, assets, plan)
        };
        let ((settings_file, settings, language_codes, assets, mut plan), (templates, languages)) =
            rayon::join(read_content, read_theme);
        problems.extend(in_theme);
        if plan.pages.is_empty() {
            // Building nothing would remove a whole published site.
            problems.push(Problem::error(content, File::NoPages));
            return None;
        }
        private_files::withhold(
            &mut plan,
            &settings,
            &languages,
            &templates.ids,
            theme.texts().chain([settings.text.as_str()]),
        );
        plan.add_listings(content, &settings, &languages);
        plan.add_pictures(problems);
        let is_preview = audience == Audience::Author;
        plan.add_search(&settings, &codes);
        if is_preview || settings.base_url.is_some() {
            plan.add_not_found(language_codes, &assets.not_found_script.path);
        }
        plan.add_generated(&settings, assets.all().map(|asset| asset.path.as_str()));
        let (obstacles, navigation) = rayon::join(
            || plan.check_paths(),
            || Navigation::new(&plan.pages, languages.len(), settings.language),
        );
        // Such paths would trip over each other or the disk, and add errors that are only echoes.
        let sink = if obstacles.iter().any(Problem::is_error) { &Discard } else { sink };
        problems.extend(obstacles);

        let logo = settings_file.and_then(|file| {
            Logo::find(&settings, &file, &plan)?.map_err(|problem| problems.push(problem)).ok()
        });
        let task_sets = settings.keeps_progress.then(|| TaskSets::survey(&plan.pages));
        let site = Site {
            content,
            settings: &settings,
            languages: &languages,
            templates: &templates,
            assets: &assets,
            plan: &plan,
            is_preview,
            earlier: &|path| sink.earlier(path),
            navigation: &navigation,
            map_rows: &MapRows::new(&plan.pages, &languages, &navigation, task_sets.as_ref()),
            folders: &Folders::new(&plan.pages),
            logo: logo.as_ref(),
            task_sets: task_sets.as_ref(),
        };
        publish(&site, sink, problems)
    }
}
