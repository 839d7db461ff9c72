//! What keeps a page or a file from readers: its name, its own head, or a draft that it belongs to.

use foldhash::HashMap;
use problem::kinds::KeptBack;

use super::Page;
use crate::files::File;
use crate::paths::INDEX;
use crate::source::{Settings, Visibility};
use crate::url::{ancestors, file_name, folder};

const PRIVATE_FOLDERS: [&str; 11] = [
    "draft",
    "drafts",
    "private",
    "teachers only",
    "черновик",
    "черновики",
    "личное",
    "для учителя",
    "для учителей",
    "только для учителя",
    "только для учителей",
];
/// What a file manager adds to the name of a folder's copy.
const COPY_WORDS: [&str; 2] = ["copy", "копия"];

/// A symbolic link does not bring a file out of hiding.
pub(super) fn by_name(file: &File, is_page: bool, settings: &Settings) -> Option<KeptBack> {
    let mut names = [&file.name].into_iter().chain(&file.linked_name);
    names.find_map(|name| by_one_name(name, is_page, settings))
}

/// Whether what is at this name stays out of the site whatever it holds, so that nothing in it is a problem.
pub(crate) fn is_never_read(name: &str, settings: &Settings) -> bool {
    by_one_name(name, false, settings).is_some()
}

/// Whether all that hides this file is the private folder, or folders, that the page is in too.
pub(super) fn is_hidden_with(file: &File, page: &File, settings: &Settings) -> bool {
    let holds_page = |folder: &str| ancestors(&page.name).any(|above| above == folder);
    [&file.name].into_iter().chain(&file.linked_name).all(|name| {
        let mut private_folders = ancestors(name).filter(|above| is_private_folder(file_name(above)));
        !settings.exclude.fits(name) && private_folders.all(holds_page)
    })
}

fn by_one_name(name: &str, is_page: bool, settings: &Settings) -> Option<KeptBack> {
    if settings.exclude.fits(name) {
        return Some(KeptBack::Excluded);
    }
    // A pattern such as `*.pdf` was not written with the teacher's own folder in mind, so it must spell that out.
    let is_overridden = |part: &str| {
        let part = part.to_lowercase();
        let spells_it = |pattern: &str| {
            pattern.contains(&part)
                || part.starts_with('_') && pattern.split('/').any(|own| own.starts_with('_'))
        };
        settings.publish.fitting(name).any(spells_it)
    };
    for above in ancestors(name) {
        if is_private_folder(file_name(above)) && !is_overridden(file_name(above)) {
            return Some(KeptBack::PrivateFolder { folder: above.to_owned() });
        }
    }
    let own_name = Some(file_name(name)).filter(|name| !is_hugos_index(name));
    let mut parts = ancestors(name).map(file_name).chain(own_name);
    let underscored = parts.find(|part| is_page && part.starts_with('_') && !is_overridden(part))?;
    Some(KeptBack::Underscore { name: underscored.to_owned() })
}

/// In any letter case, however the words are parted, and with any numbers and signs: `01 Drafts (2)`.
fn is_private_folder(name: &str) -> bool {
    let name = name.to_lowercase();
    let words: Vec<&str> = name
        .split(|sign: char| !sign.is_alphabetic())
        .filter(|word| !word.is_empty() && !COPY_WORDS.contains(word))
        .collect();
    PRIVATE_FOLDERS.contains(&words.join(" ").as_str())
}

fn is_hugos_index(name: &str) -> bool {
    name.split('.').next().is_some_and(|stem| stem.eq_ignore_ascii_case("_index"))
}

/// The pages that say they are drafts, and so hide others too.
pub(super) struct Drafts<'a> {
    /// By language and [`Page::shared_path`].
    pages: HashMap<(usize, &'a str), &'a Page>,
    default_language: usize,
}

impl<'a> Drafts<'a> {
    /// Only the pages that say something either way are kept.
    pub(super) fn among(all: &'a [Page], default_language: usize) -> Drafts<'a> {
        let mut pages: HashMap<(usize, &str), &Page> = HashMap::default();
        for page in all.iter().filter(|page| page.summary.visibility != Visibility::Unstated) {
            for path in page.shared_paths() {
                pages.insert((page.language, path), page);
            }
        }
        Drafts { pages, default_language }
    }

    pub(super) fn hide(&self, page: &Page) -> Option<KeptBack> {
        if page.summary.visibility == Visibility::Hidden {
            return Some(KeptBack::Draft);
        }
        if let Some(index) = self.index_above(page.language, page.shared_path()) {
            return Some(KeptBack::UnderDraftIndex { index: index.source.name.clone() });
        }
        if page.summary.visibility == Visibility::Published {
            return None;
        }
        let original = page.shared_paths().find_map(|path| {
            self.draft(self.default_language, path).or_else(|| self.index_above(self.default_language, path))
        })?;
        Some(KeptBack::TranslationOfDraft { draft: original.source.name.clone() })
    }

    /// The name of the folder with a draft index that this file is in, if any.
    pub(super) fn folder_over(&self, name: &str) -> Option<&'a str> {
        let index = self.index_above(self.default_language, name)?;
        Some(file_name(folder(index.shared_path()).trim_end_matches('/')))
    }

    /// A translation that says nothing, or is missing, is what its original is.
    fn draft(&self, language: usize, shared_path: &str) -> Option<&'a Page> {
        let stated = |language: usize| self.pages.get(&(language, shared_path)).copied();
        let page = stated(language).or_else(|| stated(self.default_language))?;
        (page.summary.visibility == Visibility::Hidden).then_some(page)
    }

    fn index_above(&self, language: usize, shared_path: &str) -> Option<&'a Page> {
        if self.pages.is_empty() {
            return None;
        }
        let folders = ancestors(shared_path).map(|above| folder(&shared_path[..=above.len()])).chain([""]);
        let mut indexes =
            folders.map(|folder| format!("{folder}{INDEX}")).filter(|index| index != shared_path);
        indexes.find_map(|index| self.draft(language, &index))
    }
}
