//! How the editor answers each event.

mod arranging;
mod blocks;
mod building;
mod courses;
mod editing;
mod pages;
mod pasting;
mod settings;
mod writing;

use problem::Lang;

use crate::event::{Action, Effect, Event, Fields, Picker};
use crate::finding::Said;
use crate::protocol::Job;
use crate::state::{Dialog, Editor, Notice};

pub(crate) use pasting::is_picture;
pub(crate) use settings::Settings;

impl Editor {
    /// The effects are to be run in their order, after the page has been painted.
    pub fn handle(&mut self, event: Event) -> Vec<Effect> {
        match event {
            Event::Started(stored) => self.start(stored),
            Event::Typed(text, selection) => self.take_text(text, selection),
            Event::Selected(selection) => self.take_selection(selection),
            Event::Pressed { action, value, fields } => self.press(action, &value, &fields),
            Event::FilesChosen(files) => self.open_files(files),
            Event::FolderChosen(files) => self.open_course(files),
            Event::PhotosChosen(files) => self.add_photos(files),
            Event::Pasted { html, text, files } => self.paste(&html, &text, files),
            Event::NotOpened(name, why) => self.refuse(&name, why),
            Event::Replied(reply) => self.take_reply(reply),
            Event::BuilderCrashed => self.replace_builder(),
            Event::PreviewLoaded => self.preview.is_loading = false,
            Event::LinkFollowed(output) => self.follow_link(output),
            Event::Written(written) => self.finish_write(written),
            Event::WrittenElsewhere(write) => self.follow_other_tab(write),
            Event::Listed(courses) => self.show_courses(courses),
            Event::Loaded(stored) => self.take_loaded(stored),
        }
        self.switch_course_if_safe();
        if let Some(write) = self.keeper.next(&self.files) {
            self.effects.push(Effect::Store(write));
        }
        if let Some(request) = self.queue.next(&self.files, &self.preview.path) {
            self.effects.push(Effect::Ask(request));
        }
        std::mem::take(&mut self.effects)
    }

    fn press(&mut self, action: Action, value: &str, fields: &Fields) {
        let field = |name: &str| fields.get(name).map_or("", |text| text.trim());
        match action {
            Action::ChooseFiles => self.effects.push(Effect::Pick(Picker::Files)),
            Action::ChooseFolder => self.effects.push(Effect::Pick(Picker::Folder)),
            Action::ListCourses => self.ask_store(Effect::ListCourses),
            Action::NewCourse => self.open_starter(),
            Action::OpenCourse => self.open_stored(value),
            Action::AskToForgetCourse => self.ask_to_forget(value),
            Action::ForgetCourse => self.ask_store(Effect::ForgetCourse(value.to_owned())),
            Action::Abandon => self.switch_course(),
            Action::SaveCourse => self.save_course(),
            Action::DownloadSite => self.download_site(),
            Action::Print => self.ask_builder(Job::Print(self.preview.path.clone())),
            Action::DownloadLesson | Action::DownloadPackage => {
                let is_package = action == Action::DownloadPackage;
                self.ask_builder(Job::Export { path: self.preview.path.clone(), is_package });
            }
            Action::OpenFile => {
                self.notice = None;
                self.open_file(value);
            }
            Action::AskToAddPage => self.dialog = Some(Dialog::AddPage),
            Action::AddPage => self.add_page(field("title")),
            Action::AskToRename => self.ask_to_rename(),
            Action::Rename => self.rename(field("name")),
            Action::Delete => self.delete(),
            Action::Undo => self.undo(),
            Action::MovePage => self.move_page(value == "up"),
            Action::SwitchDraft => self.switch_draft(),
            Action::OpenSettings => self.open_settings(),
            Action::ResetAccent => self.reset_accent(fields),
            Action::SaveSettings => self.save_settings(fields),
            Action::Format => self.format(value),
            Action::InsertTable => self.insert_table(),
            Action::AskForLink => self.ask_for_link(),
            Action::InsertLink => self.insert_link(field("words"), value, field("address")),
            Action::ChoosePhotos => {
                self.typed_settings(fields);
                self.effects.push(Effect::Pick(Picker::Photos));
            }
            Action::OpenBlock => self.open_block(value),
            Action::EditBlock => self.edit_block(),
            Action::PickTool
            | Action::PressCell
            | Action::Choose
            | Action::TakeBack
            | Action::SignMove
            | Action::TickOption
            | Action::AddOption
            | Action::WriteBlock => self.press_in_form(action, value, fields),
            Action::ToggleOtherFiles => self.shows_other_files = !self.shows_other_files,
            Action::GoToFinding => self.go_to_finding(value),
            Action::SetWidth => self.preview.is_narrow = value == "phone",
            Action::SwitchLanguage => self.switch_language(),
            Action::CloseDialog => (self.dialog, self.incoming) = (None, None),
            Action::CloseNotice => self.notice = None,
        }
    }

    fn switch_language(&mut self) {
        self.lang = if self.lang == Lang::Russian { Lang::English } else { Lang::Russian };
        self.effects.push(Effect::RememberLanguage(self.lang));
        if self.keeper.is_untouched() {
            self.open_starter();
        }
    }

    pub(crate) fn tell(&mut self, words: Said) {
        self.notice = Some(Notice { words, is_grave: false });
    }

    pub(crate) fn warn(&mut self, words: Said) {
        self.notice = Some(Notice { words, is_grave: true });
    }
}
