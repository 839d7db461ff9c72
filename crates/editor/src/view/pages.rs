//! The list of pages and other files, and the buttons under it.

use std::collections::BTreeSet;

use lesson::html::escaped;

use super::button;
use crate::event::Action;
use crate::files;
use crate::state::Editor;
use crate::texts::Text;

/// Deeper folders are indented no further.
const DEEPEST: usize = 3;

impl Editor {
    pub(super) fn page_list(&self) -> String {
        let errors = self.findings.iter().filter(|finding| finding.is_error);
        let broken: BTreeSet<&str> = errors.map(|finding| finding.path.as_str()).collect();
        let pages = self.pages();
        let mut html = format!(r#"<h2 id="pages-title">{}</h2><ul>"#, self.text(Text::Pages));
        for page in &pages {
            let (folder, name) = files::split(files::shown(&page.path));
            // A folder's index stands for the folder.
            let depth = folder.matches('/').count().saturating_sub(name.starts_with("index.").into());
            let mut label = escaped(&page.title);
            if !page.language.is_empty() && page.language != pages[0].language {
                label += &format!(" <small>{}</small>", escaped(&page.language));
            }
            if page.is_draft {
                label += &format!(" <small>{}</small>", self.text(Text::Draft));
            }
            html += &self.list_item(&page.path, label, depth.min(DEEPEST), &broken);
        }
        html += "</ul>";

        let others: Vec<&String> =
            self.files.keys().filter(|path| !files::is_page(path) && !files::is_litter(path)).collect();
        if !others.is_empty() {
            let attributes = format!(r#"class="quiet fold" aria-expanded="{}""#, self.shows_other_files);
            let label = Text::OtherFiles.with(self.lang, &[&others.len().to_string()]);
            html += &button(Action::ToggleOtherFiles, "", &attributes, &label);
        }
        if !others.is_empty() && self.shows_other_files {
            html += "<ul>";
            html.extend(
                others.iter().map(|path| self.list_item(path, escaped(files::shown(path)), 0, &broken)),
            );
            html += "</ul>";
        }
        html
    }

    fn list_item(&self, path: &str, mut label: String, depth: usize, broken: &BTreeSet<&str>) -> String {
        if broken.contains(path) {
            label += &format!(r#" <small class="error">{}</small>"#, self.text(Text::HasErrors));
        }
        let hook = if files::is_page(path) { "data-page" } else { "data-file" };
        let current = if path == self.source.path { r#" aria-current="true""# } else { "" };
        let attributes = format!(r#"{hook}="{}"{current}"#, escaped(files::shown(path)));
        format!(r#"<li style="--depth:{depth}">{}</li>"#, button(Action::OpenFile, path, &attributes, &label))
    }

    pub(super) fn page_tools(&self) -> String {
        let mut html = button(Action::AskToAddPage, "", r#"class="wide""#, self.text(Text::AddPage));
        if !self.source.path.is_empty() {
            html += &self.button(Action::AskToRename, Text::Rename);
            html += &self.button(Action::Delete, Text::Delete);
        }
        if let Some(page) = self.inner_page() {
            for (way, label) in [("up", Text::MoveUp), ("down", Text::MoveDown)] {
                let state = if self.moved_order(way == "up").is_some() { "" } else { "disabled" };
                html += &button(Action::MovePage, way, state, self.text(label));
            }
            let attributes = format!(r#"class="wide" role="switch" aria-checked="{}""#, page.is_draft);
            html += &button(Action::SwitchDraft, "", &attributes, self.text(Text::DraftSwitch));
        }
        html += &button(Action::OpenSettings, "", r#"class="wide""#, self.text(Text::Settings));
        let state = if self.history.is_empty() { "disabled" } else { "" };
        let attributes = format!(r#"class="wide" title="{}" {state}"#, self.text(Text::UndoHint));
        html + &button(Action::Undo, "", &attributes, self.text(Text::Undo))
    }
}
