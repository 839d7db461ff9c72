//! What each dialog holds.

use lesson::html::escaped;

use super::{button, prose};
use crate::event::Action;
use crate::files;
use crate::finding::Said;
use crate::keeping::Header;
use crate::protocol::Survey;
use crate::state::{Dialog, Editor};
use crate::texts::Text;

impl Editor {
    pub(super) fn dialog_content(&self) -> String {
        let Some(dialog) = &self.dialog else { return String::new() };
        let paragraph = |text: Text| format!("<p>{}</p>", prose(self.text(text)));
        match dialog {
            Dialog::AddPage => {
                let field = self.field("title", Text::PageTitle, "", "");
                self.form(self.text(Text::NewPage), &field, &self.submit(Action::AddPage, Text::Add))
            }
            Dialog::Block(form) => self.block_form(form),
            Dialog::Link(words) => self.link_form(words),
            Dialog::Settings(settings) => self.settings_form(settings),
            Dialog::Rename { name, refusal } => {
                let hint = match refusal {
                    Some(refusal) => {
                        format!(r#"<b class="error" role="alert">{}</b>"#, escaped(refusal.get(self.lang)))
                    }
                    None => prose(self.text(Text::FileNameHint)),
                };
                let field = self.field("name", Text::FileName, name, &hint);
                self.form(self.text(Text::Rename), &field, &self.submit(Action::Rename, Text::Rename))
            }
            Dialog::Courses(courses) => {
                let body = self.course_list(courses) + &paragraph(Text::MayBeCleared);
                self.form(self.text(Text::Courses), &body, &self.button(Action::NewCourse, Text::NewCourse))
            }
            Dialog::ForgetCourse(header) => {
                let title = escaped(&Text::ForgetNamed.with(self.lang, &[self.course_title(header)])) + "?";
                let body = paragraph(if header.is_saved { Text::ForgetSaved } else { Text::ForgetUnsaved });
                self.form(
                    &title,
                    &body,
                    &button(Action::ForgetCourse, &header.id, "", self.text(Text::Delete)),
                )
            }
            Dialog::Leave => {
                let buttons = self.button(Action::Abandon, Text::Abandon)
                    + &self.submit(Action::SaveCourse, Text::SaveCourse);
                self.form(self.text(Text::LeaveTitle), &paragraph(Text::LeaveHint), &buttons)
            }
            Dialog::Publish(survey) => {
                let download = self.submit(Action::DownloadSite, Text::DownloadSite);
                self.form(self.text(Text::PublishTitle), &self.survey(survey), &download)
            }
            Dialog::Stopped => {
                let errors = self.finding_list(|finding| finding.is_error);
                let body = format!(r#"{}<ul class="findings">{errors}</ul>"#, paragraph(Text::StoppedHint));
                self.form(self.text(Text::StoppedTitle), &body, "")
            }
            Dialog::Remarks(title, findings) => {
                let items: String = findings
                    .iter()
                    .map(|finding| format!("<li>{}</li>", self.finding_words(finding)))
                    .collect();
                self.form(
                    self.text(*title),
                    &scrolling(&format!(r#"<ul class="findings fates">{items}</ul>"#)),
                    "",
                )
            }
        }
    }

    /// All three are HTML. A button that closes the dialog is added.
    pub(crate) fn form(&self, title: &str, body: &str, buttons: &str) -> String {
        let close =
            self.button(Action::CloseDialog, if buttons.is_empty() { Text::Close } else { Text::Cancel });
        format!(
            r#"<form><h2 id="dialog-title">{title}</h2><div class="body">{body}</div><div class="buttons">{close}{buttons}</div></form>"#
        )
    }

    /// The button that Enter presses.
    pub(crate) fn submit(&self, action: Action, label: Text) -> String {
        format!(r#"<button class="main" data-action="{}">{}</button>"#, action.name(), self.text(label))
    }

    /// A line of text. `hint` is HTML.
    pub(crate) fn field(&self, name: &str, label: Text, value: &str, hint: &str) -> String {
        format!(
            r#"<label>{}<input name="{name}" value="{}" autocomplete="off" aria-describedby="hint-{name}"></label><p class="hint" id="hint-{name}">{hint}</p>"#,
            self.text(label),
            escaped(value),
        )
    }

    fn course_list(&self, courses: &[(Header, String)]) -> String {
        if courses.is_empty() {
            return format!("<p>{}</p>", self.text(Text::NoCourses));
        }
        let mut html = String::from(r#"<ul class="courses">"#);
        for (header, date) in courses {
            let title = self.course_title(header);
            let saved = self.text(if header.is_saved { Text::SavedToFile } else { Text::NotSavedToFile });
            let inside = format!("<b>{}</b> <small>{} · {saved}</small>", escaped(title), escaped(date));
            let beside = if header.id == self.keeper.header.id {
                format!("<small>{}</small>", self.text(Text::OpenNow))
            } else {
                let label =
                    format!(r#"aria-label="{}""#, escaped(&Text::ForgetNamed.with(self.lang, &[title])));
                button(Action::AskToForgetCourse, &header.id, &label, self.text(Text::Delete))
            };
            html += &format!("<li>{}{beside}</li>", button(Action::OpenCourse, &header.id, "", &inside));
        }
        html + "</ul>"
    }

    fn course_title<'a>(&self, header: &'a Header) -> &'a str {
        if header.title.is_empty() { self.text(Text::Untitled) } else { &header.title }
    }

    fn survey(&self, Survey { published, kept_back, warnings }: &Survey) -> String {
        let section = |hook: &str, heading: Text, entries: &[(String, Said)]| {
            let mut html = format!("<h3>{}</h3>", heading.with(self.lang, &[&entries.len().to_string()]));
            html += &format!(r#"<ul class="fates" {hook}>"#);
            for (path, why) in entries {
                let (title, name) = (self.title_of(path), files::shown(path));
                let name = if title == name { String::new() } else { format!("{}: ", escaped(name)) };
                html += &format!(
                    "<li>{} <small>{name}{}</small></li>",
                    escaped(title),
                    prose(why.get(self.lang))
                );
            }
            html + "</ul>"
        };
        let mut html = String::new();
        if *warnings > 0 {
            html += &format!("<p>{}</p>", Text::WarningsLeft.with(self.lang, &[&warnings.to_string()]));
        }
        html += &section("data-published", Text::GoesOut, published);
        html += &section("data-kept-back", Text::KeptBack, kept_back);
        scrolling(&html)
    }
}

/// For a long list with no controls: the keyboard must be able to scroll it.
fn scrolling(html: &str) -> String {
    format!(r#"<div class="scrolls" tabindex="0" role="group" aria-labelledby="dialog-title">{html}</div>"#)
}
