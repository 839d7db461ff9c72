//! The ways in which files change: by typing, and by steps that rewrite whole files and can be undone.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::event::Effect;
use crate::files::{self, Bytes, CONTENT, Changes};
use crate::source::{Source, difference};
use crate::state::{Editor, Step};
use crate::texts::Text;

const MOST_STEPS: usize = 100;

impl Editor {
    pub(super) fn take_text(&mut self, text: String, selection: Range<usize>) {
        if !self.source.is_editable || text == self.source.text {
            return;
        }
        let (replaced, length) = difference(&self.source.text, &text);
        let all = self.findings.iter_mut().chain(&mut self.preview.findings);
        all.filter(|finding| finding.path == self.source.path)
            .for_each(|finding| finding.follow_edit(&replaced, length));
        let changes = Changes::from([(self.source.path.clone(), Some(Bytes::from(text.clone())))]);
        (self.source.text, self.source.selection) = (text, selection);
        self.source.is_cursor_placed = true;
        self.forget_steps_over(&changes);
        self.write(&changes);
    }

    pub(super) fn take_selection(&mut self, selection: Range<usize>) {
        let has_moved = selection.start != self.source.selection.start;
        self.source.selection = selection;
        self.source.is_cursor_placed |= has_moved;
        if has_moved && self.source.path == self.preview.path {
            self.effects.push(Effect::ScrollPreview(self.source.cursor_in_file()));
        }
    }

    /// Adds, rewrites and removes files as one step for “Undo”. False, with a notice, if the course would be too large.
    pub(crate) fn change_files(&mut self, changes: Changes) -> bool {
        let kept = self.files.iter().filter(|(path, _)| !changes.contains_key(*path)).map(|(_, bytes)| bytes);
        let lengths = kept.chain(changes.values().flatten()).map(|bytes| bytes.len() as u64);
        if let Err(why) = files::check_limits(lengths) {
            let name = changes.keys().next().map_or("", |path| files::shown(path));
            self.refuse(name, why);
            return false;
        }
        let step =
            Step { path: self.source.path.clone(), undoing: self.write(&changes), follows_deleting: None };
        self.history.push(step);
        if self.history.len() > MOST_STEPS {
            self.history.remove(0);
        }
        self.show_changes(&changes);
        true
    }

    pub(super) fn undo(&mut self) {
        let Some(Step { undoing, path, follows_deleting }) = self.history.pop() else { return };
        self.write(&undoing);
        self.show_changes(&undoing);
        self.open_file(&path);
        self.tell(Text::Undone.said());
        if let (Some(deleted), Some(earlier)) = (follows_deleting, self.history.last())
            && earlier.undoing.contains_key(&deleted)
        {
            self.undo();
        }
    }

    /// Returns the changes that undo these.
    fn write(&mut self, changes: &Changes) -> Changes {
        self.queue.note(changes);
        self.keeper.note(changes);
        self.keeper.header.is_saved = false;
        self.keeper.header.page.clone_from(&self.source.path);
        files::apply(&mut self.files, changes)
    }

    /// Undoing a step would wipe out what has since been typed into its files. Earlier steps may rest on it in turn.
    pub(super) fn forget_steps_over(&mut self, changes: &Changes) {
        let mut touched: BTreeSet<String> = changes.keys().cloned().collect();
        for index in (0..self.history.len()).rev() {
            if self.history[index].undoing.keys().any(|path| touched.contains(path)) {
                touched.extend(self.history.remove(index).undoing.into_keys());
            }
        }
    }

    /// Brings the textarea up to date with changes that were not typed into it.
    pub(super) fn show_changes(&mut self, changes: &Changes) {
        self.findings.retain(|finding| !changes.contains_key(&finding.path));
        if !self.files.contains_key(&self.preview.path) {
            self.preview.path = self.first_page();
        }
        if !self.files.contains_key(&self.source.path) {
            self.show_file(&self.first_page());
        } else if changes.contains_key(&self.source.path) {
            self.show_file(&self.source.path.clone());
        }
    }

    pub(crate) fn open_file(&mut self, path: &str) {
        if path != self.source.path && self.files.contains_key(path) {
            self.show_file(path);
        }
    }

    /// It counts as the one edited last.
    pub(crate) fn open_new_page(&mut self, path: &str) {
        self.open_file(path);
        path.clone_into(&mut self.keeper.header.page);
    }

    pub(super) fn show_file(&mut self, path: &str) {
        let opened = self.files.get(path).map(|bytes| Source::open(path, bytes)).unwrap_or_default();
        let before = std::mem::replace(&mut self.source, opened);
        let is_same_file = before.path == path;
        if is_same_file && before.is_cursor_placed {
            let cursor = self.source.text.floor_char_boundary(before.selection.start);
            (self.source.selection, self.source.is_cursor_placed) = (cursor..cursor, true);
        }
        let Source { text, selection, .. } = self.source.clone();
        self.effects.push(Effect::ShowText { text, selection });
        if !is_same_file {
            self.effects.push(Effect::ScrollTextToTop);
        }
        if files::is_page(path) {
            path.clone_into(&mut self.preview.path);
            self.queue.preview_again();
        } else {
            self.shows_other_files |= !path.is_empty();
        }
    }

    /// Empty if there are no pages.
    pub(super) fn first_page(&self) -> String {
        let index = format!("{CONTENT}index.md");
        if self.files.contains_key(&index) {
            return index;
        }
        self.pages().into_iter().next().map(|page| page.path).unwrap_or_default()
    }
}
