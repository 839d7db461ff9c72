//! A course that outlives one build: it takes changes to its files, and makes its outputs when they are asked for.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use problem::{Problem, Proof};

use crate::copies::SmallCopies;
use crate::export::{self, Exported, Format, Request};
use crate::files::{Files, Root};
use crate::finish::{self, Checked, Fate, Output, PageEntry, Preview, Records, SearchFiles, Sink};
use crate::options::Options;
use crate::page::{MapRows, Site, SurroundingsByFolder};
use crate::parallel;
use crate::plan::{Plan, Sorted, Target};
use crate::report::Report;
use crate::source::{Content, Settings};
use crate::theme::{Stock, Theme, ThemeFiles};

/// A clone is cheap and shares all that is known, so one can be updated while the other still answers.
#[derive(Clone)]
pub struct Course {
    stock: Arc<Stock>,
    site: Site,
    records: Records,
    checked: Arc<OnceLock<Checked>>,
    search: Arc<SearchFiles>,
}

impl Course {
    /// Reads the settings, the theme and the pages' summaries, and plans the site. No page is rendered yet.
    pub fn load(files: Arc<dyn Files>, stock: Arc<Stock>, options: Options) -> Course {
        let content = Content::list(&*files);
        Course::plan(files, stock, options, content, Arc::default(), None)
    }

    fn plan(
        files: Arc<dyn Files>,
        stock: Arc<Stock>,
        options: Options,
        content: Content,
        small_copies: Arc<SmallCopies>,
        export: Option<Request>,
    ) -> Course {
        let theme_files = ThemeFiles::read(&*files, &stock);
        let codes: Vec<String> = theme_files.codes().into_iter().map(str::to_owned).collect();
        let codes: Vec<&str> = codes.iter().map(String::as_str).collect();
        let mut settings = Settings::read(&*files, &content, &codes, &options);
        if export.is_some_and(|export| export.format == Format::Scorm) {
            // The learning system keeps it for each pupil, where a shared browser would mix them.
            settings.keeps_progress = false;
        }
        let settings = Arc::new(settings);
        let (theme, mut sorted) = parallel::join(
            || Arc::new(Theme::new(theme_files, &stock, &settings, &options)),
            || Sorted::new(&*files, &content, &settings, &codes, &options),
        );
        if let Some(export) = export {
            sorted.single_out(export.source, &*files, &content, &settings, &codes);
        }
        let plan = Arc::new(Plan::new(sorted, &*files, &content, &settings, &theme, &options));
        let map_rows = Arc::new(MapRows::new(&plan, &theme.languages));
        let surroundings = Arc::new(SurroundingsByFolder::new(&plan));
        Course {
            stock,
            records: Records::new(plan.pages.len()),
            site: Site {
                files,
                options,
                content,
                settings,
                theme,
                plan,
                map_rows,
                surroundings,
                small_copies,
            },
            checked: Arc::default(),
            search: Arc::default(),
        }
    }

    /// Each path is a file or a folder that was written, added or removed. It starts with its root's path.
    ///
    /// An edit that leaves a page's summary as it was costs only that page. Any other change plans the site again,
    /// from what was read of the other files.
    pub fn update(&mut self, changed: &[PathBuf]) {
        let Site { files, options, content: earlier, plan, small_copies, .. } = &self.site;
        let is_within = |path: &Path, root: Root| path.starts_with(files.path(root));
        let in_content: Vec<&PathBuf> =
            changed.iter().filter(|path| is_within(path, Root::Content)).collect();
        let content = earlier.relisted(&**files, &in_content);
        let is_theme_changed = changed.iter().any(|path| is_within(path, Root::Templates));
        let Some(edited) = content.edits_within_pages(earlier, &**files).filter(|_| !is_theme_changed) else {
            let (files, stock) = (Arc::clone(files), Arc::clone(&self.stock));
            *self = Course::plan(files, stock, options.clone(), content, Arc::clone(small_copies), None);
            return;
        };
        for source in edited {
            if let Some(Target::Page(page)) = plan.targets.source(&content[source].file.name) {
                self.records.forget(page);
            }
        }
        self.site.content = content;
        (self.checked, self.search) = (Arc::default(), Arc::default());
    }

    /// The file at this path of the site, such as `a/b.html`. An error elsewhere does not keep a page from being made.
    pub fn output(&self, path: &str) -> Option<Output> {
        finish::output_at(&self.site, &self.records, &self.search, || self.checked(), path)
    }

    /// One page with all inside it, even a hidden one. `page` is its name as an author types it.
    ///
    /// Only the errors of that page, the settings and the theme stop it.
    pub fn export(&self, page: &str, format: Format) -> Exported {
        let Site { files, options, content, small_copies, .. } = &self.site;
        let request = match export::find_page(&self.site, page) {
            Ok(source) => Request { source, format },
            Err(problem) => return Exported { bytes: None, problems: vec![problem] },
        };
        // The file is for readers, so it sees the site that they do, even if this course is a preview.
        let options = Options { base_url: options.base_url.clone(), ..Options::default() };
        let (files, stock) = (Arc::clone(files), Arc::clone(&self.stock));
        let course =
            Course::plan(files, stock, options, content.clone(), Arc::clone(small_copies), Some(request));
        export::make(&course.site, &course.records, request)
    }

    /// The path of the default language's front page, unless there are no pages.
    pub fn front_page(&self) -> Option<&str> {
        let Site { plan, settings, .. } = &self.site;
        plan.pages.get(plan.front_page(settings)).map(|page| page.output.as_str())
    }

    /// The page of the source with this name, for an editor to show. `None` if the site has no such page.
    pub fn preview(&self, name: &str) -> Option<Preview> {
        finish::preview(&self.site, &self.records, name)
    }

    /// The written pages, in reading order.
    pub fn outline(&self) -> Vec<PageEntry> {
        finish::outline(&self.site)
    }

    /// Does a part of the work of [`Course::check`], for a caller with one thread. Tells whether no page is left.
    pub fn check_some(&self, pages: usize) -> bool {
        self.records.add_some(&self.site, pages)
    }

    /// Every problem but those of writing the site and of making small copies.
    pub fn check(&self) -> &Report {
        &self.checked().report
    }

    /// Sends the whole site to `sink`. If the report has no summary, what was sent must be thrown away.
    pub fn outputs(&self, sink: &dyn Sink) -> Report {
        let (site, records) = (&self.site, &self.records);
        // Clashing paths would trip over each other or the disk, and add errors that are only echoes.
        if site.plan.path_problems.iter().any(Problem::is_error) {
            return self.check().clone();
        }
        let sent = finish::send_pages(site, records, sink);
        let problems = finish::send_rest(site, records, self.checked(), sent, sink);
        let mut report = self.check().clone().with(finish::located(site, problems));
        report.problems.sort();
        report
    }

    /// What becomes of each file in the content folder.
    pub fn fates(&self) -> Vec<(PathBuf, Fate)> {
        finish::fates(&self.site, self.checked())
    }

    /// The sentences that were checked in each page's file.
    pub fn proofs(&self) -> Vec<(&Path, Vec<Proof>)> {
        let pages = self.site.plan.pages.iter().enumerate();
        parallel::map(pages, |(index, page)| (page.source.path.as_path(), self.site.proofs(index)))
    }

    fn checked(&self) -> &Checked {
        self.checked.get_or_init(|| Checked::new(&self.site, &self.records))
    }
}
