//! The third stage: every address of the site, and all that a page must know of the others.
//!
//! It sees only pages' summaries, so an edit that keeps a summary keeps the plan.

mod aliases;
mod clashes;
mod exported;
mod forbidden_names;
mod generated;
mod hiding;
mod host_files;
mod indexes;
mod navigation;
mod page;
mod sorting;
mod targets;
mod tasks;

use std::collections::BTreeMap;
use std::path::Path;

use problem::kinds::{self, KeptBack, Privacy, Setting};
use problem::{Fault, Problem};

use crate::files::{File, Files, Root};
use crate::options::Options;
use crate::paths::INDEX;
use crate::source::{Content, Settings};
use crate::theme::Theme;
use crate::url::{self, BaseUrl, media_type};

pub(crate) use generated::Generated;
pub(crate) use hiding::is_never_read;
pub(crate) use navigation::{Navigation, Relations};
pub(crate) use page::{Origin, Page, Purpose};
pub(crate) use sorting::{Copy, Sorted, Withheld};
pub(crate) use targets::{Target, Targets};
pub(crate) use tasks::{Part, homework_name, page_name};

pub(crate) struct Plan {
    pub(crate) pages: Vec<Page>,
    /// The other files that go out if they are used.
    pub(crate) copies: Vec<Copy>,
    /// The pages and files that never go out.
    pub(crate) withheld: Vec<Withheld>,
    /// With their paths.
    pub(crate) generated: Vec<(String, Generated)>,
    pub(crate) targets: Targets,
    pub(crate) navigation: Navigation,
    /// For each page with exercises, a name for the set of them. `None` if the site keeps no progress.
    task_sets: Option<Vec<Option<String>>>,
    /// Those with exercises in their lessons, by their index pages. Empty if the site keeps no progress.
    pub(crate) parts: BTreeMap<usize, Part>,
    /// An index into `copies`.
    pub(crate) logo: Option<usize>,
    /// Those of the site as a whole.
    pub(crate) problems: Vec<Problem>,
    /// The pages' paths that cannot be written, here or on some host.
    pub(crate) path_problems: Vec<Problem>,
}

impl Plan {
    pub(crate) fn new(
        sorted: Sorted,
        files: &dyn Files,
        content: &Content,
        settings: &Settings,
        theme: &Theme,
        options: &Options,
    ) -> Plan {
        let root = files.path(Root::Content);
        let Sorted { mut pages, copies, withheld } = sorted;
        pages.extend(indexes::listings(&pages, &copies, root, settings, &theme.languages));
        let mut generated = generated::list(&pages, &copies, settings, theme, options);
        let mut problems = aliases::add(&mut generated, &pages, &copies, &theme.languages);
        let targets = Targets::new(&pages, &copies, &withheld, &generated);

        // Building nothing would remove a whole published site.
        if pages.is_empty() && content.exists {
            problems.push(no_pages(root, &withheld));
        }
        let logo = find_logo(settings, &targets, &copies, &withheld).unwrap_or_else(|problem| {
            problems.push(problem);
            None
        });
        let navigation = Navigation::new(&pages, theme.languages.len(), settings.language);
        let task_sets = settings.keeps_progress.then(|| tasks::task_sets(&pages, files, content));
        Plan {
            parts: task_sets.as_ref().map(|sets| tasks::parts(sets, &navigation)).unwrap_or_default(),
            navigation,
            task_sets,
            path_problems: clashes::check_paths(&pages, &[], &generated),
            pages,
            copies,
            withheld,
            generated,
            targets,
            logo,
            problems,
        }
    }

    /// As [`Plan::path_problems`], once these copies go out too.
    pub(crate) fn path_problems_with(&self, copies: &[&File]) -> Vec<Problem> {
        if copies.is_empty() {
            return self.path_problems.clone();
        }
        clashes::check_paths(&self.pages, copies, &self.generated)
    }

    pub(crate) fn task_set(&self, page: usize) -> Option<&str> {
        self.task_sets.as_ref()?[page].as_deref()
    }

    /// What a reader's browser holds once a link to this page is to be ticked.
    pub(crate) fn done_name(&self, page: usize) -> Option<&str> {
        self.parts.get(&page).map(|part| part.name.as_str()).or_else(|| self.task_set(page))
    }

    /// The index of the default language's front page.
    pub(crate) fn front_page(&self, settings: &Settings) -> usize {
        self.navigation.homes[settings.language].unwrap_or(0)
    }

    /// The page that an alias leads to, and any other target as it is.
    pub(crate) fn past_alias(&self, target: Target) -> Target {
        match target {
            Target::Generated(index) if let Generated::Alias(page) = self.generated[index].1 => {
                Target::Page(page)
            }
            _ => target,
        }
    }

    /// `None` for what is withheld.
    pub(crate) fn output_of(&self, target: Target) -> Option<String> {
        match target {
            Target::Page(index) => Some(self.pages[index].output.clone()),
            Target::SingleFile(index) => self.pages[index].single_file_output(),
            Target::Copy(index) => Some(self.copies[index].file.name.clone()),
            Target::Generated(index) => Some(self.generated[index].0.clone()),
            Target::Withheld(_) => None,
        }
    }

    /// The source that an address in the file at `from` names, be it relative or under the site's own address.
    pub(crate) fn source_named(
        &self,
        from: &str,
        address: &str,
        base_url: Option<&BaseUrl>,
    ) -> Option<Target> {
        // A hidden page is also known by the address that it would have.
        let source = |name: String| {
            self.targets.source(&name).or(self.targets.output(&name).filter(|target| target.is_withheld()))
        };
        let under_base = base_url.and_then(|base| base.strip_from(address)).and_then(source);
        under_base.or_else(|| source(url::destination(from, address)?.0))
    }
}

fn no_pages(root: &Path, withheld: &[Withheld]) -> Problem {
    let is_draft_front = |entry: &&Withheld| {
        entry.why == KeptBack::Draft && entry.page.as_ref().is_some_and(|page| page.output == INDEX)
    };
    match withheld.iter().find(is_draft_front) {
        Some(front) => Problem::new(&front.file.path, Fault::error(1, Privacy::DraftFrontPage)),
        None => Problem::error(root, kinds::File::NoPages),
    }
}

fn find_logo(
    settings: &Settings,
    targets: &Targets,
    copies: &[Copy],
    withheld: &[Withheld],
) -> Result<Option<usize>, Problem> {
    let (Some(logo), Some(file)) = (&settings.logo, &settings.file) else { return Ok(None) };
    let why: problem::Kind = match logo.name().and_then(|name| targets.source(&name)) {
        Some(Target::Copy(index)) if media_type(&copies[index].file.name).starts_with("image/") => {
            return Ok(Some(index));
        }
        Some(Target::Withheld(index)) => withheld[index].refusal(&logo.written).into(),
        _ => Setting::NoLogo { name: logo.written.clone() }.into(),
    };
    Err(Problem::new(&file.path, Fault::error(logo.place, why)))
}
