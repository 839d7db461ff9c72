//! All that the editor knows.

use problem::Lang;

use crate::event::Effect;
use crate::files::{self, Changes, Tree};
use crate::finding::{Finding, Said};
use crate::forms::Form;
use crate::keeping::{Header, Keeper, Stored};
use crate::protocol::{Page, Survey};
use crate::queue::Queue;
use crate::source::Source;
use crate::supplies::Supplies;
use crate::texts::Text;
use crate::update::Settings;

pub struct Editor {
    pub(crate) lang: Lang,
    pub(crate) supplies: Supplies,
    pub(crate) files: Tree,
    /// Its path is empty if the course has no file.
    pub(crate) source: Source,
    /// As the builder last listed them. [`Editor::pages`] is up to date.
    pub(crate) outline: Vec<Page>,
    pub(crate) findings: Vec<Finding>,
    /// The whole course has been checked at least once.
    pub(crate) is_checked: bool,
    pub(crate) preview: Preview,
    /// Changes to whole files that can be taken back, the latest last.
    pub(crate) history: Vec<Step>,
    pub(crate) dialog: Option<Dialog>,
    pub(crate) notice: Option<Notice>,
    pub(crate) shows_other_files: bool,
    pub(crate) queue: Queue,
    pub(crate) keeper: Keeper,
    /// The next course, which waits until this one is safe.
    pub(crate) incoming: Option<Stored>,
    /// An answer is due from the store.
    pub(crate) awaits_store: bool,
    /// Of the event that is being handled.
    pub(crate) effects: Vec<Effect>,
    /// Unlike that of any other tab, and with a count it names new courses.
    tab_id: String,
    ids_given: usize,
}

#[derive(Default)]
pub(crate) struct Preview {
    /// The page that it follows. That stays while a file of another kind is open.
    pub(crate) path: String,
    /// The page that the frame holds, and a hash of its HTML.
    pub(crate) shown: Option<(String, u64)>,
    /// The page has an error, so the frame holds an earlier state of it, or nothing.
    pub(crate) is_behind: bool,
    pub(crate) is_loading: bool,
    pub(crate) is_narrow: bool,
    /// The check of the course does not see those of a draft.
    pub(crate) findings: Vec<Finding>,
}

pub(crate) struct Step {
    pub(crate) undoing: Changes,
    /// The file that was open before it.
    pub(crate) path: String,
    /// The page whose deletion called for it. The two are undone together.
    pub(crate) follows_deleting: Option<String>,
}

pub(crate) enum Dialog {
    AddPage,
    Block(Box<Form>),
    /// With the words that were selected.
    Link(String),
    Settings(Settings),
    Rename {
        name: String,
        refusal: Option<Said>,
    },
    Courses(Vec<(Header, String)>),
    ForgetCourse(Header),
    /// The course is neither stored nor saved, and another is about to replace it.
    Leave,
    Publish(Survey),
    /// Errors keep something from being downloaded or printed.
    Stopped,
    /// What an import or an export has to say, under this title.
    Remarks(Text, Vec<Finding>),
}

pub(crate) struct Notice {
    pub(crate) words: Said,
    pub(crate) is_grave: bool,
}

impl Editor {
    /// It has no course until [`crate::Event::Started`].
    pub fn new(supplies: Supplies, lang: Lang, tab_id: String) -> Editor {
        Editor {
            lang,
            supplies,
            files: Tree::new(),
            source: Source::default(),
            outline: Vec::new(),
            findings: Vec::new(),
            is_checked: false,
            preview: Preview::default(),
            history: Vec::new(),
            dialog: None,
            notice: None,
            shows_other_files: false,
            queue: Queue::default(),
            keeper: Keeper::default(),
            incoming: None,
            awaits_store: false,
            effects: Vec::new(),
            tab_id,
            ids_given: 0,
        }
    }

    pub fn lang(&self) -> Lang {
        self.lang
    }

    pub fn files(&self) -> &Tree {
        &self.files
    }

    /// Whether closing the tab now would lose work.
    pub fn is_at_risk(&self) -> bool {
        !self.keeper.lacks_nothing() && !self.keeper.header.is_saved
    }

    pub fn is_idle(&self) -> bool {
        self.queue.is_idle() && !self.keeper.is_writing() && !self.preview.is_loading && !self.awaits_store
    }

    /// In reading order. Those that the builder has not listed come last, under their files' names.
    pub(crate) fn pages(&self) -> Vec<Page> {
        let mut pages: Vec<Page> =
            self.outline.iter().filter(|page| self.files.contains_key(&page.path)).cloned().collect();
        let listed: std::collections::BTreeSet<&str> =
            self.outline.iter().map(|page| page.path.as_str()).collect();
        for path in self.files.keys().filter(|path| !listed.contains(path.as_str()) && files::is_page(path)) {
            pages.push(Page { path: path.clone(), title: files::shown(path).to_owned(), ..Page::default() });
        }
        pages
    }

    /// A page's title, or another file's name.
    pub(crate) fn title_of<'a>(&'a self, path: &'a str) -> &'a str {
        let page = self.outline.iter().find(|page| page.path == path);
        page.map_or(files::shown(path), |page| &page.title)
    }

    pub(crate) fn new_id(&mut self) -> String {
        self.ids_given += 1;
        format!("{}-{}", self.tab_id, self.ids_given)
    }
}
