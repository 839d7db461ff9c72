//! The worker's side: answers each request from its own copy of the course.

mod memory;
mod word;

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use problem::kinds::KeptBack;
use problem::{Problem, Worded};
use site::{Course, Exported, Fate, Format, Options, Preview, Stock};

use crate::archive;
use crate::files::{self, CONTENT};
use crate::finding::{Finding, Said};
use crate::protocol::{Framed, Job, Page, Reply, Request, Survey};
use memory::{Gathered, Memory};

/// A key that is pressed during a check waits for at most this many pages.
const PAGES_IN_STEP: usize = 4;

pub struct Builder {
    stock: Arc<Stock>,
    memory: Arc<Memory>,
    /// What readers will get. It has the last word on every problem.
    published: Edition,
    /// For the list of pages, and the preview of those that are hidden.
    with_drafts: Edition,
}

/// A course that learns of changes only when it is next used.
#[derive(Default)]
struct Edition {
    course: Option<Course>,
    changed: BTreeSet<PathBuf>,
}

impl Builder {
    pub fn new(stock: Stock) -> Builder {
        Builder {
            stock: Arc::new(stock),
            memory: Arc::default(),
            published: Edition::default(),
            with_drafts: Edition::default(),
        }
    }

    pub fn answer(&mut self, Request { is_fresh, changes, job }: Request) -> Reply {
        if is_fresh {
            (self.memory, self.published, self.with_drafts) = Default::default();
        }
        files::apply(&mut self.memory.tree(), &changes);
        for edition in [&mut self.published, &mut self.with_drafts] {
            edition.changed.extend(changes.keys().map(PathBuf::from));
        }
        match job {
            Job::Preview(path) => {
                let (page, findings) = self.preview(&path);
                Reply::Preview { path, page, findings }
            }
            Job::Outline => Reply::Outline(self.outline()),
            Job::Check => {
                let course = self.course(false);
                let is_done = course.check_some(PAGES_IN_STEP);
                Reply::Checked(is_done.then(|| Finding::all(&course.check().problems)))
            }
            Job::Survey => survey(self.course(false)),
            Job::Site => self.site(),
            Job::Print(path) => match self.preview(&path) {
                (Some(page), _) => Reply::Print(page),
                (None, findings) => Reply::Stopped(findings),
            },
            Job::Export { path, is_package } => self.export(path, is_package),
            Job::Import(name, bytes) => word::import(&self.memory.tree(), &name, &bytes),
        }
    }

    fn course(&mut self, with_drafts: bool) -> &Course {
        let edition = if with_drafts { &mut self.with_drafts } else { &mut self.published };
        let changed: Vec<PathBuf> = std::mem::take(&mut edition.changed).into_iter().collect();
        if let Some(course) = &mut edition.course
            && !changed.is_empty()
        {
            course.update(&changed);
        }
        edition.course.get_or_insert_with(|| {
            let options = Options { with_drafts, ..Options::default() };
            Course::load(self.memory.clone(), self.stock.clone(), options)
        })
    }

    fn preview(&mut self, path: &str) -> (Option<Framed>, Vec<Finding>) {
        let name = files::shown(path);
        match self.course(false).preview(name).or_else(|| self.course(true).preview(name)) {
            Some(Preview { output, html, problems }) => {
                (html.map(|html| Framed { output, html }), Finding::all(&problems))
            }
            None => (None, Vec::new()),
        }
    }

    fn outline(&mut self) -> Vec<Page> {
        let entries = self.course(true).outline().into_iter();
        entries
            .map(|entry| Page {
                path: format!("{CONTENT}{}", entry.name),
                output: entry.output,
                title: entry.title,
                language: entry.language,
                order: entry.order,
                is_draft: entry.is_draft,
            })
            .collect()
    }

    fn export(&mut self, path: String, is_package: bool) -> Reply {
        let format = if is_package { Format::Scorm } else { Format::Html };
        let Exported { bytes, problems } = self.course(false).export(files::shown(&path), format);
        match bytes {
            Some(bytes) => {
                Reply::Exported { path, is_package, bytes: bytes.into(), warnings: Finding::all(&problems) }
            }
            None => stopped(&problems),
        }
    }

    fn site(&mut self) -> Reply {
        let sources = self.memory.clone();
        let sink = Gathered { sources: &sources, site: Memory::default() };
        let report = self.course(false).outputs(&sink);
        match report.summary {
            Some(_) => Reply::Site(archive::of_site(&sink.site.tree())),
            None => stopped(&report.problems),
        }
    }
}

fn survey(course: &Course) -> Reply {
    let report = course.check();
    if report.has_errors() {
        return stopped(&report.problems);
    }
    let mut survey = Survey { warnings: Finding::all(&report.problems).len(), ..Survey::default() };
    for (path, fate) in course.fates() {
        let path = path.to_string_lossy().into_owned();
        match fate {
            Fate::Published(why) => survey.published.push((path, Said::new(|lang| why.worded(lang)))),
            Fate::KeptBack(KeptBack::Settings) => {}
            Fate::KeptBack(why) => survey.kept_back.push((path, Said::new(|lang| why.worded(lang)))),
        }
    }
    Reply::Survey(survey)
}

fn stopped(problems: &[Problem]) -> Reply {
    Reply::Stopped(Finding::all(problems))
}
