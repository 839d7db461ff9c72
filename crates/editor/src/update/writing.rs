//! The toolbar's edits to the open page. Each is typed into the textarea, so the browser can undo it.

use std::ops::Range;

use lesson::TypedFence;
use problem::Lang;

use super::pages::as_plain_text;
use crate::event::Effect;
use crate::files;
use crate::formatting::{self, Edit, LineStyle};
use crate::state::{Dialog, Editor};
use crate::texts::Text;

impl Editor {
    pub(crate) fn is_writing_page(&self) -> bool {
        self.source.is_editable && files::is_page(&self.source.path)
    }

    /// The language of the names that are written into the open page.
    pub(super) fn page_lang(&self) -> Lang {
        self.lang_of(&self.source.path)
    }

    pub(super) fn lang_of(&self, path: &str) -> Lang {
        let page = self.outline.iter().find(|page| page.path == path).or(self.outline.first());
        page.map_or(self.lang, |page| if page.language == "ru" { Lang::Russian } else { Lang::English })
    }

    pub(super) fn selection(&self) -> Range<usize> {
        let (text, selection) = (&self.source.text, &self.source.selection);
        text.floor_char_boundary(selection.start)..text.floor_char_boundary(selection.end)
    }

    pub(super) fn fence_at_cursor(&self) -> Option<TypedFence> {
        self.fence_at(self.selection().start)
    }

    fn fence_at(&self, offset: usize) -> Option<TypedFence> {
        if !self.is_writing_page() {
            return None;
        }
        let start = site::body_start(&self.source.text);
        let mut fence = lesson::fence_at(&self.source.text[start..], offset.checked_sub(start)?)?;
        fence.span = start + fence.span.start..start + fence.span.end;
        Some(fence)
    }

    /// Whether the selection starts and ends where Markdown's signs mean something.
    pub(super) fn is_in_prose(&self) -> bool {
        let Range { start, end } = self.selection();
        let is_after_head = start >= site::body_start(&self.source.text);
        self.is_writing_page()
            && is_after_head
            && self.fence_at(start).or_else(|| self.fence_at(end)).is_none()
    }

    fn require_prose(&mut self) -> bool {
        let is_in_prose = self.is_in_prose();
        if !is_in_prose {
            self.tell(Text::NotInProse.said());
        }
        is_in_prose
    }

    pub(super) fn edit(&mut self, Edit { range, text, selection }: Edit) {
        self.effects.push(Effect::Replace { range, text, selection });
    }

    /// After the paragraph or the block that has the cursor, and never within the front matter.
    pub(super) fn new_block(&self, markdown: &str) -> Edit {
        let (text, cursor) = (&self.source.text, self.selection().end);
        let start = site::body_start(text);
        let place = match self.fence_at(cursor) {
            Some(fence) => fence.span.end,
            None if cursor < start => text.len(),
            None => formatting::paragraph_end(text, cursor),
        };
        formatting::set_apart(text, place..place, markdown)
    }

    pub(super) fn format(&mut self, name: &str) {
        if !self.require_prose() {
            return;
        }
        let (text, selection) = (&self.source.text, self.selection());
        let example = Text::ExampleWords.get(self.page_lang());
        let edit = match name {
            "bold" => formatting::wrap(text, selection, "**", example),
            "italic" => formatting::wrap(text, selection, "*", example),
            "formula" => formatting::wrap(text, selection, "$", "3^2 = 9"),
            "bullets" => formatting::style_lines(text, selection, LineStyle::Bullets),
            "numbers" => formatting::style_lines(text, selection, LineStyle::Numbers),
            _ => {
                let Some(level) = name.strip_prefix("heading-").and_then(|level| level.parse().ok()) else {
                    return;
                };
                formatting::style_lines(text, selection, LineStyle::Heading(level))
            }
        };
        self.edit(edit);
    }

    pub(super) fn insert_table(&mut self) {
        let [first, second] = ["1", "2"].map(|number| Text::Column.with(self.page_lang(), &[number]));
        let table = format!("| {first} | {second} |\n| --- | --- |\n|  |  |\n|  |  |");
        self.edit(self.new_block(&table).selecting(&first));
    }

    /// The selection's first line, without the space that a double click takes in.
    fn link_words(&self) -> Range<usize> {
        let selection = self.selection();
        let line = self.source.text[selection.clone()].lines().next().unwrap_or_default();
        let start = selection.start + line.len() - line.trim_start().len();
        start..start + line.trim().len()
    }

    pub(super) fn ask_for_link(&mut self) {
        if self.require_prose() {
            self.dialog = Some(Dialog::Link(self.source.text[self.link_words()].to_owned()));
        }
    }

    /// It leads to `page` or, if that is empty, to `address`.
    pub(super) fn insert_link(&mut self, words: &str, page: &str, address: &str) {
        let (target, name) = match page {
            "" if address.is_empty() => return,
            "" => (self.typed_address(address), address),
            _ => (path_from(&self.source.path, page), self.title_of(page)),
        };
        let range = self.link_words();
        // Words from the text are Markdown already.
        let words = match words {
            "" => as_plain_text(name),
            _ if words == &self.source.text[range.clone()] => words.to_owned(),
            _ => as_plain_text(words),
        };
        self.dialog = None;
        self.edit(Edit::typing(range, format!("[{words}]({target})")));
    }

    /// People leave out `https://`.
    fn typed_address(&self, address: &str) -> String {
        let path = address.split(['#', '?']).next().unwrap_or_default();
        let is_own = self.files.contains_key(&format!("{}{path}", files::split(&self.source.path).0));
        let host = path.split('/').next().unwrap_or_default();
        let lacks_scheme = !is_own
            && !host.contains(':')
            && host.trim_matches('.').contains('.')
            && site::paths::page_stem(host).is_none();
        let mut typed = match (lacks_scheme, host.contains('@')) {
            (false, _) => String::new(),
            (true, true) => "mailto:".to_owned(),
            (true, false) => "https://".to_owned(),
        };
        for sign in address.chars() {
            if " ()<>\\\"".contains(sign) {
                typed += &site::in_link(&sign.to_string());
            } else {
                typed.push(sign);
            }
        }
        typed
    }
}

/// The link from one file of the course to another.
pub(super) fn path_from(from: &str, to: &str) -> String {
    let (mut folder, mut climb) = (files::split(from).0, String::new());
    while !to.starts_with(folder) {
        folder = files::split(folder.trim_end_matches('/')).0;
        climb += "../";
    }
    climb + &site::in_link(&to[folder.len()..])
}
