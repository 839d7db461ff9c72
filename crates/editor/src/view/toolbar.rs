//! The buttons above the text, and the dialogs for a link and for the site's settings.

use lesson::html::escaped;

use super::button;
use super::forms::{group, line};
use crate::event::Action;
use crate::files;
use crate::forms::layouts::LAYOUTS;
use crate::state::Editor;
use crate::texts::Text;
use crate::update::{Settings, is_picture};

/// Each has its action and value, its face if that is not its name, its name and its keys.
const FORMATS: [(Action, &str, &str, Text, &str); 10] = [
    (Action::Format, "heading-2", "", Text::Heading, "Control+Alt+2"),
    (Action::Format, "heading-3", "", Text::Subheading, "Control+Alt+3"),
    (Action::Format, "bold", "<b>{}</b>", Text::Bold, "Control+B"),
    (Action::Format, "italic", "<i>{}</i>", Text::Italic, "Control+I"),
    (Action::Format, "bullets", "•", Text::Bullets, "Control+Shift+8"),
    (Action::Format, "numbers", r#"<span data-icon="1."></span>"#, Text::Numbers, "Control+Shift+7"),
    (Action::AskForLink, "", "", Text::Link, "Control+K"),
    (Action::InsertTable, "", "", Text::Table, ""),
    (Action::Format, "formula", r#"<i data-icon="x²"></i>"#, Text::Formula, "Alt+="),
    (Action::ChoosePhotos, "", "", Text::Photo, ""),
];

impl Editor {
    pub(super) fn toolbar(&self) -> String {
        if !self.is_writing_page() {
            return String::new();
        }
        // Tab stops at the first button of a row, and the arrows lead on.
        let stop = |row: &str| if row.is_empty() { "" } else { r#"tabindex="-1""# };
        let mut formats = String::new();
        for (action, value, face, name, keys) in FORMATS {
            let name = self.text(name);
            let initial: String = name.chars().take(1).collect();
            let face = if face.is_empty() { name.to_owned() } else { face.replace("{}", &initial) };
            let mut attributes = format!(r#"aria-label="{name}" {}"#, stop(&formats));
            if !keys.is_empty() {
                let shown = keys.replace("Control", "Ctrl");
                attributes += &format!(r#" title="{name} ({shown})" aria-keyshortcuts="{keys}""#);
            }
            formats += &button(action, value, &attributes, &face);
        }
        let mut blocks = String::new();
        for layout in LAYOUTS {
            let attributes = format!(r#"title="{}" {}"#, layout.hint.spelled(self.lang), stop(&blocks));
            blocks += &button(Action::OpenBlock, layout.kind, &attributes, layout.title.spelled(self.lang));
        }
        let attributes = format!(
            r#"tabindex="-1" title="{} (Ctrl+Enter)" aria-keyshortcuts="Control+Enter" {}"#,
            self.text(Text::EditBlockHint),
            if self.form_at_cursor().is_some() { r#"class="main""# } else { "disabled" },
        );
        blocks += &button(Action::EditBlock, "", &attributes, self.text(Text::EditBlock));
        let row = |name: Text, buttons: &str| {
            format!(r#"<div role="toolbar" aria-label="{}" data-arrows="1">{buttons}</div>"#, self.text(name))
        };
        row(Text::Formatting, &formats) + &row(Text::Blocks, &blocks)
    }

    pub(super) fn link_form(&self, words: &str) -> String {
        let mut pages = String::new();
        for page in self.pages().iter().filter(|page| page.path != self.source.path && !page.is_draft) {
            pages += &button(Action::InsertLink, &page.path, "", &escaped(&page.title));
        }
        let mut body = line("words", self.text(Text::LinkWords), words);
        body += &line("address", self.text(Text::LinkAddress), "");
        if !pages.is_empty() {
            body += &group(self.text(Text::LinkPage), &pages);
        }
        self.form(self.text(Text::Link), &body, &self.submit(Action::InsertLink, Text::Insert))
    }

    pub(super) fn settings_form(&self, settings: &Settings) -> String {
        let mut names: Vec<&str> =
            self.files.keys().filter(|path| is_picture(path)).map(|path| files::shown(path)).collect();
        if !settings.logo.is_empty() && !names.contains(&settings.logo.as_str()) {
            names.push(&settings.logo);
        }
        let mut logos = format!(r#"<option value="">{}</option>"#, self.text(Text::NoLogo));
        for name in names {
            let state = if name == settings.logo { "selected" } else { "" };
            logos += &format!(r#"<option value="{0}" {state}>{0}</option>"#, escaped(name));
        }
        let body = [
            line("title", self.text(Text::SiteTitle), &settings.title),
            format!(
                r#"<div class="row"><label>{} <select name="logo">{logos}</select></label>{}</div>"#,
                self.text(Text::Logo),
                self.button(Action::ChoosePhotos, Text::AddLogo),
            ),
            format!(
                r#"<div class="row"><label>{} <input type="color" name="accent" value="{}" data-resets="{}"></label>{}</div>"#,
                self.text(Text::Accent),
                escaped(&settings.shown_accent()),
                settings.resets,
                self.button(Action::ResetAccent, Text::UsualAccent),
            ),
            line("footer", self.text(Text::Footer), &settings.footer),
            line("address", self.text(Text::SiteAddress), &settings.address),
        ];
        self.form(self.text(Text::Settings), &body.concat(), &self.submit(Action::SaveSettings, Text::Apply))
    }
}
