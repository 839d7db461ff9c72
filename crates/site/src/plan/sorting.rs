//! Sorts the content folder into pages, files that go out if they are used, and what never goes out.

use problem::kinds::{KeptBack, Privacy, Published};

use super::page::Page;
use super::{hiding, host_files, indexes};
use crate::files::{File, Files};
use crate::options::Options;
use crate::parallel;
use crate::paths::page_stem;
use crate::source::{Content, PageSummary, Settings, SourceId};

/// A file other than a page.
pub(crate) struct Copy {
    pub(crate) source: SourceId,
    pub(crate) file: File,
    /// Why it goes out even if nothing names it.
    pub(crate) always: Option<Published>,
}

pub(crate) struct Withheld {
    pub(crate) file: File,
    pub(crate) why: KeptBack,
    /// If it is a page, what it would have been.
    pub(crate) page: Option<Page>,
}

impl Withheld {
    /// What to say to a link that leads here.
    pub(crate) fn refusal(&self, link: &str) -> Privacy {
        let (link, why, mend) = (link.to_owned(), self.why.clone(), self.why.remedy(&self.file.name));
        match self.page {
            Some(_) => Privacy::HiddenPage { link, why, mend },
            None => Privacy::WithheldFile { link, why, mend },
        }
    }

    /// Whether it may be hidden only by a slip, which has an error of its own.
    pub(crate) fn has_doubtful_head(&self) -> bool {
        self.why == KeptBack::Draft && self.page.as_ref().is_some_and(|page| page.summary.is_doubtful)
    }

    /// Whether naming it is an error whatever `broken_links` says.
    pub(crate) fn is_private_file(&self) -> bool {
        self.page.is_none() && matches!(self.why, KeptBack::PrivateFolder { .. })
    }
}

pub(crate) struct Sorted {
    pub(super) pages: Vec<Page>,
    pub(super) copies: Vec<Copy>,
    pub(super) withheld: Vec<Withheld>,
}

impl Sorted {
    /// `codes` are those of the theme's languages.
    pub(crate) fn new(
        files: &dyn Files,
        content: &Content,
        settings: &Settings,
        codes: &[&str],
        options: &Options,
    ) -> Sorted {
        let (mut copies, mut withheld): (Vec<Copy>, Vec<Withheld>) = (Vec::new(), Vec::new());
        // With what hides each by its name.
        let mut to_read: Vec<(SourceId, Option<KeptBack>)> = Vec::new();
        let place = |id: SourceId, summary: PageSummary| {
            Page::written(id, content[id].file.clone(), summary, codes, settings.language)
        };
        for (id, source) in content.iter().filter(|(_, source)| !Settings::is_named(&source.file.name)) {
            let (file, is_page) = (source.file.clone(), page_stem(&source.file.name).is_some());
            match hiding::by_name(&file, is_page, settings) {
                Some(why) if why == KeptBack::Excluded || !options.with_drafts => {
                    withheld.push(Withheld {
                        file,
                        why,
                        page: is_page.then(|| place(id, PageSummary::default())),
                    });
                }
                why if is_page => to_read.push((id, why)),
                _ => copies.push(Copy { source: id, always: always_published(&file, settings), file }),
            }
        }

        let read = parallel::map(&to_read, |&(id, _)| place(id, content[id].as_page(files).summary.clone()));
        let read = indexes::with_stand_ins_promoted(read, &copies);
        let drafts = hiding::Drafts::among(&read, settings.language);
        let reasons: Vec<Option<KeptBack>> = read
            .iter()
            .zip(to_read)
            .map(|(page, (_, by_name))| by_name.or_else(|| drafts.hide(page)))
            .collect();
        for Copy { file, always, .. } in copies.iter_mut().filter(|_| !options.with_drafts) {
            // As in a private folder, a file goes out unasked only if a pattern spells the folder out.
            if let Some(folder) = drafts.folder_over(&file.name)
                && !settings
                    .publish
                    .fitting(&file.name)
                    .any(|pattern| pattern.contains(&folder.to_lowercase()))
            {
                *always = None;
            }
        }

        let mut pages: Vec<Page> = Vec::with_capacity(read.len());
        for (page, why) in read.into_iter().zip(reasons) {
            match why {
                Some(why) if !options.with_drafts => {
                    withheld.push(Withheld { file: page.source.clone(), why, page: Some(page) })
                }
                _ => pages.push(Page { is_draft: why.is_some(), ..page }),
            }
        }
        Sorted { pages, copies, withheld }
    }
}

fn always_published(file: &File, settings: &Settings) -> Option<Published> {
    if settings.publish.fits(&file.name) {
        Some(Published::BySetting)
    } else if host_files::is_known_by_name(&file.name) {
        Some(Published::KnownToHosts)
    } else {
        None
    }
}
