//! A page's place in the course: its order, whether it is a draft, and the links that lead to it.

use site::{Named, Renaming};

use crate::files::{self, CONTENT, Changes};
use crate::protocol::Page;
use crate::state::Editor;
use crate::texts::Text;

impl Editor {
    /// The open page, unless it is the front page, which neither moves nor hides.
    pub(crate) fn inner_page(&self) -> Option<&Page> {
        let page = self.listed(&self.source.path)?;
        let is_front = page.output == "index.html" || page.output == format!("{}/index.html", page.language);
        (self.source.is_editable && !is_front).then_some(page)
    }

    /// The open page and those beside it, as they would stand after it moved. `None` if it cannot move that way.
    pub(crate) fn moved_order(&self, is_up: bool) -> Option<Vec<&Page>> {
        let open = self.inner_page()?;
        let is_beside = |page: &&Page| page.language == open.language && part_of(page) == part_of(open);
        let mut pages: Vec<&Page> = self.outline.iter().filter(is_beside).collect();
        let index = pages.iter().position(|page| page.path == open.path)?;
        let other =
            if is_up { index.checked_sub(1)? } else { Some(index + 1).filter(|&next| next < pages.len())? };
        pages.swap(index, other);
        Some(pages)
    }

    /// The pages trade their numbers if each has its own, and are otherwise numbered afresh.
    pub(super) fn move_page(&mut self, is_up: bool) {
        let Some(pages) = self.moved_order(is_up) else { return };
        let mut numbers: Vec<i64> = pages.iter().filter_map(|page| page.order).collect();
        numbers.sort_unstable();
        numbers.dedup();
        if numbers.len() < pages.len() {
            numbers = (1..).take(pages.len()).collect();
        }
        let mut changes = Changes::new();
        for (page, number) in pages.iter().zip(numbers).filter(|(page, number)| page.order != Some(*number)) {
            if let Some(text) = self.text_of(&page.path) {
                let text = site::with_order(&text, number, self.lang_of(&page.path));
                changes.insert(page.path.clone(), Some(text.into()));
            }
        }
        if self.change_files(changes) {
            self.tell(if is_up { Text::MovedUp } else { Text::MovedDown }.said());
        }
    }

    pub(super) fn switch_draft(&mut self) {
        let Some(is_draft) = self.inner_page().map(|page| !page.is_draft) else { return };
        let text = site::with_draft(&self.source.text, is_draft, self.page_lang());
        if text == self.source.text && !is_draft {
            self.warn(Text::HiddenOtherwise.said());
        } else if self.change_files(Changes::from([(self.source.path.clone(), Some(text.into()))])) {
            self.tell(if is_draft { Text::NowDraft } else { Text::NoLongerDraft }.said());
        }
    }

    pub(super) fn text_of(&self, path: &str) -> Option<String> {
        site::decode_text(self.files.get(path)?).ok()
    }

    /// The files that must be rewritten when `old` is named `new`, under the paths that they will have.
    pub(super) fn links_following(&self, old: &str, new: &str) -> Changes {
        let mut changes = Changes::new();
        if !old.starts_with(CONTENT) {
            return changes;
        }
        let old_output = self.output_of(old);
        let new_output = plain_output(new, self.listed(old).map_or("", |page| &page.language));
        let names = self.content_names();
        let renaming = Renaming {
            old: Named { name: files::shown(old), output: &old_output },
            new: Named { name: files::shown(new), output: &new_output },
            names: &names,
        };
        for path in self.files.keys().filter(|path| files::is_page(path)) {
            let page = Named { name: files::shown(path), output: &self.output_of(path) };
            if let Some(text) = self.text_of(path).and_then(|text| renaming.follow(page, &text)) {
                changes.insert(if path == old { new } else { path }.to_owned(), Some(text.into()));
            }
        }
        let settings = self.settings_path();
        if let Some(toml) = self.text_of(&settings)
            && site::setting(&toml, "logo")
                .is_some_and(|logo| logo.trim_start_matches("./") == files::shown(old))
        {
            changes.insert(settings, Some(site::with_setting(&toml, "logo", files::shown(new)).into()));
        }
        changes
    }

    /// The other pages that link to this one, with those links turned into their words.
    pub(super) fn links_removed(&self, deleted: &str) -> Changes {
        let mut changes = Changes::new();
        if !files::is_page(deleted) {
            return changes;
        }
        let (output, names) = (self.output_of(deleted), self.content_names());
        let target = Named { name: files::shown(deleted), output: &output };
        for path in self.files.keys().filter(|path| files::is_page(path) && *path != deleted) {
            let page = Named { name: files::shown(path), output: &self.output_of(path) };
            if let Some(text) =
                self.text_of(path).and_then(|text| site::without_links_to(target, &names, page, &text))
            {
                changes.insert(path.clone(), Some(text.into()));
            }
        }
        changes
    }

    fn listed(&self, path: &str) -> Option<&Page> {
        self.outline.iter().find(|page| page.path == path)
    }

    fn output_of(&self, path: &str) -> String {
        self.listed(path).map_or_else(|| plain_output(path, ""), |page| page.output.clone())
    }

    fn content_names(&self) -> Vec<&str> {
        self.files.keys().filter_map(|path| path.strip_prefix(CONTENT)).collect()
    }
}

/// The folder that it is listed in. An index stands for its own folder, and `None` is above the top.
fn part_of(page: &Page) -> Option<&str> {
    match files::split(&page.output) {
        ("", "index.html") => None,
        (folder, "index.html") => Some(files::split(folder.trim_end_matches('/')).0),
        (folder, _) => Some(folder),
    }
}

/// The path in the site, but for the folder of a language.
fn plain_output(path: &str, language: &str) -> String {
    let name = files::shown(path);
    let Some(stem) = site::paths::page_stem(name) else { return name.to_owned() };
    format!("{}.html", stem.strip_suffix(&format!(".{language}")).unwrap_or(stem))
}
