//! The strips around the text and the preview.

use problem::Lang;

use super::{button, prose};
use crate::event::Action;
use crate::state::{Dialog, Editor, Notice};
use crate::texts::Text;

impl Editor {
    pub(super) fn top_bar(&self) -> String {
        let (other_language, code) = match self.lang {
            Lang::English => ("Русский", r#"lang="ru" class="quiet""#),
            Lang::Russian => ("English", r#"lang="en" class="quiet""#),
        };
        // While a dialog offers one of these, only its button does that.
        let unless_offered = |action: Action, class: &str, label: Text, is_offered: bool| match is_offered {
            true => format!(r#"<button type="button" {class}>{}</button>"#, self.text(label)),
            false => button(action, "", class, self.text(label)),
        };
        let (is_leaving, is_publishing) =
            (matches!(self.dialog, Some(Dialog::Leave)), matches!(self.dialog, Some(Dialog::Publish(_))));
        [
            format!("<h1>{}</h1>", self.text(Text::Product)),
            self.button(Action::ListCourses, Text::Courses),
            self.hinted_button(Action::ChooseFiles, Text::OpenFiles, Text::OpenFilesHint),
            self.button(Action::ChooseFolder, Text::OpenFolder),
            r#"<span class="gap"></span>"#.to_owned(),
            button(Action::SwitchLanguage, "", code, other_language),
            unless_offered(Action::SaveCourse, "", Text::SaveCourse, is_leaving),
            unless_offered(Action::DownloadSite, r#"class="main""#, Text::DownloadSite, is_publishing),
        ]
        .concat()
    }

    pub(super) fn notice_bar(&self) -> String {
        let Some(Notice { words, is_grave }) = &self.notice else { return String::new() };
        let close = button(Action::CloseNotice, "", r#"class="quiet""#, self.text(Text::Close));
        let class = if *is_grave { "grave" } else { "" };
        format!(r#"<div class="{class}"><p>{}</p>{close}</div>"#, prose(words.get(self.lang)))
    }

    pub(super) fn preview_bar(&self) -> String {
        let width = |value: &str, label: Text, is_chosen: bool| {
            button(Action::SetWidth, value, &format!(r#"aria-pressed="{is_chosen}""#), self.text(label))
        };
        let mut html = format!(
            r#"<div role="group" aria-label="{}" class="switch">{}{}</div><span class="gap"></span>"#,
            self.text(Text::Width),
            width("full", Text::FullWidth, !self.preview.is_narrow),
            width("phone", Text::PhoneWidth, self.preview.is_narrow),
        );
        if !self.preview.path.is_empty() {
            html += &self.hinted_button(Action::DownloadLesson, Text::OneFile, Text::OneFileHint);
            html += &self.hinted_button(Action::DownloadPackage, Text::ForMoodle, Text::ForMoodleHint);
            html += &self.button(Action::Print, Text::Print);
        }
        html
    }

    pub(super) fn preview_note(&self) -> String {
        if !self.preview.is_behind || self.preview.path.is_empty() {
            return String::new();
        }
        self.text(if self.preview.shown.is_some() { Text::PreviewBehind } else { Text::PreviewMissing })
            .to_owned()
    }

    pub(super) fn keeping_status(&self) -> String {
        let (keeper, may_be_cleared) = (&self.keeper, self.text(Text::MayBeCleared));
        let (kept, words, more) = match (keeper.is_refused, keeper.header.is_saved) {
            _ if keeper.is_untouched() => ("sample", Text::Untouched, may_be_cleared),
            (false, true) => ("both", Text::KeptAndSaved, ""),
            (false, false) => ("browser", Text::KeptOnly, may_be_cleared),
            (true, true) => ("file", Text::SavedOnly, ""),
            (true, false) => ("nowhere", Text::NotKept, ""),
        };
        format!(r#"<p data-kept="{kept}"><b>{}</b> {more}</p>"#, self.text(words))
    }
}
