//! Adding, renaming and deleting pages.

use crate::event::Effect;
use crate::files::{self, CONTENT, Changes};
use crate::protocol::Page;
use crate::state::{Dialog, Editor};
use crate::texts::Text;

impl Editor {
    /// It goes beside the page that is open, after the others there.
    pub(super) fn add_page(&mut self, title: &str) {
        let title = if title.is_empty() { Text::NewPage.get(self.lang) } else { title };
        let folder = if self.preview.path.is_empty() { CONTENT } else { files::split(&self.preview.path).0 };
        let name = Some(files::name_from(title)).filter(|name| !name.is_empty());
        let path =
            files::free_path(&self.files, &format!("{folder}{}.md", name.as_deref().unwrap_or("page")));
        let mut text = String::new();
        if let Some(order) = self.order_after_all_in(folder) {
            text = format!("---\n{}: {order}\n---\n\n", Text::OrderKey.get(self.lang));
        }
        text += &format!("# {}\n\n", as_plain_text(title));
        let end = text.len();
        self.dialog = None;
        if self.change_files(Changes::from([(path.clone(), Some(text.into()))])) {
            self.open_new_page(&path);
            self.effects.push(Effect::Select(end..end));
        }
    }

    /// `None` if a page there has no order: a numbered page would come before it.
    fn order_after_all_in(&self, folder: &str) -> Option<i64> {
        let is_beside = |page: &&Page| {
            let (its_folder, name) = files::split(&page.path);
            its_folder == folder && !name.starts_with("index.")
        };
        let mut last: i64 = 0;
        for page in self.outline.iter().filter(is_beside) {
            last = last.max(page.order?);
        }
        last.checked_add(1)
    }

    pub(super) fn ask_to_rename(&mut self) {
        let (stem, _) = files::split_ending(files::split(&self.source.path).1);
        self.dialog = Some(Dialog::Rename { name: stem.to_owned(), refusal: None });
    }

    /// The file stays in its folder, and keeps its ending.
    pub(super) fn rename(&mut self, typed: &str) {
        let old = self.source.path.clone();
        let Some(bytes) = self.files.get(&old).cloned() else { return };
        let (folder, name) = files::split(&old);
        let ending = files::split_ending(name).1;
        let stem = site::nfc(typed.strip_suffix(ending).unwrap_or(typed));
        let new = format!("{folder}{stem}{ending}");
        if let Some(refusal) = self.refusal_of_name(&stem, &new) {
            self.dialog = Some(Dialog::Rename { name: typed.to_owned(), refusal: Some(refusal.said()) });
            return;
        }
        self.dialog = None;
        let mut changes = Changes::from([(old.clone(), None), (new.clone(), Some(bytes))]);
        changes.extend(self.links_following(&old, &new));
        if new != old && self.change_files(changes) {
            self.open_new_page(&new);
            self.tell(Text::Renamed.said_with(&[files::shown(&new)]));
        }
    }

    fn refusal_of_name(&self, stem: &str, path: &str) -> Option<Text> {
        let is_forbidden = |sign: char| sign.is_control() || "/\\:*?\"<>|".contains(sign);
        if stem.is_empty() || stem.contains(is_forbidden) || files::is_litter(path) {
            return Some(Text::BadName);
        }
        let is_own = path.to_lowercase() == self.source.path.to_lowercase() && !self.files.contains_key(path);
        (path != self.source.path && !is_own && files::is_taken(&self.files, path)).then_some(Text::NameTaken)
    }

    pub(super) fn delete(&mut self) {
        let path = self.source.path.clone();
        let (title, unlinked) = (self.title_of(&path).to_owned(), self.links_removed(&path));
        if !self.files.contains_key(&path) || !self.change_files(Changes::from([(path.clone(), None)])) {
            return;
        }
        // A step of its own, so that the page can still be brought back after she has typed where the links were.
        if !unlinked.is_empty()
            && self.change_files(unlinked)
            && let Some(step) = self.history.last_mut()
        {
            step.follows_deleting = Some(path);
            self.tell(Text::DeletedAndUnlinked.said_with(&[&title]));
        } else {
            self.tell(Text::Deleted.said_with(&[&title]));
        }
    }
}

/// Markdown that reads as these very words.
pub(super) fn as_plain_text(words: &str) -> String {
    let mut text = String::new();
    for sign in words.chars() {
        if "\\`*_[]<>&#$%~={}".contains(sign) {
            text.push('\\');
        }
        text.push(sign);
    }
    text
}
