//! The state as HTML, one piece for each region of `page/editor.html`.
//!
//! A [`Text`] is ours and goes in as it is. Anything of the author's goes through `escaped` or [`prose`].

mod bars;
mod dialogs;
mod findings;
mod forms;
mod pages;
mod toolbar;

use lesson::html::escaped;

use crate::event::Action;
use crate::files;
use crate::state::Editor;
use crate::texts::Text;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct View {
    pub title: String,
    /// Each region's `data-region`, and its HTML. The dialog is open while its region is not empty.
    pub regions: Vec<(&'static str, String)>,
    pub preview_title: &'static str,
    pub is_narrow: bool,
    pub is_editable: bool,
}

impl Editor {
    pub fn view(&self) -> View {
        let regions = vec![
            ("top", self.top_bar()),
            ("notice", self.notice_bar()),
            ("pages", self.page_list()),
            ("page-tools", self.page_tools()),
            ("source-label", self.source_label()),
            ("toolbar", self.toolbar()),
            ("underlines", self.underlines()),
            ("problem-count", self.finding_count()),
            ("problems", self.finding_list(|_| true)),
            ("preview-bar", self.preview_bar()),
            ("preview-note", self.preview_note()),
            ("keeping", self.keeping_status()),
            ("dialog", self.dialog_content()),
        ];
        let product = self.text(Text::Product);
        View {
            title: match self.keeper.header.title.as_str() {
                "" => product.to_owned(),
                course => format!("{course} — {product}"),
            },
            regions,
            preview_title: self.text(Text::Preview),
            is_narrow: self.preview.is_narrow,
            is_editable: self.source.is_editable,
        }
    }

    fn source_label(&self) -> String {
        match &self.source {
            source if source.path.is_empty() => self.text(Text::NoPages).to_owned(),
            source if !source.is_editable => self.text(Text::NotEditable).to_owned(),
            source => escaped(&Text::SourceOf.with(self.lang, &[files::shown(&source.path)])),
        }
    }

    pub(crate) fn text(&self, text: Text) -> &'static str {
        text.get(self.lang)
    }

    pub(crate) fn button(&self, action: Action, label: Text) -> String {
        button(action, "", "", self.text(label))
    }

    pub(crate) fn hinted_button(&self, action: Action, label: Text, hint: Text) -> String {
        button(action, "", &format!(r#"title="{}""#, self.text(hint)), self.text(label))
    }
}

/// `attributes` and `inside` are HTML.
pub(crate) fn button(action: Action, value: &str, attributes: &str, inside: &str) -> String {
    let (name, value) = (action.name(), escaped(value));
    format!(
        r#"<button type="button" data-action="{name}" data-value="{value}" {attributes}>{inside}</button>"#
    )
}

/// A message as HTML, with code for what stands between backticks.
pub(crate) fn prose(message: &str) -> String {
    let mut html = String::new();
    for (index, piece) in message.split('`').enumerate() {
        if index % 2 == 0 {
            html += &escaped(piece);
        } else {
            html += &format!("<code>{}</code>", escaped(piece));
        }
    }
    html
}
