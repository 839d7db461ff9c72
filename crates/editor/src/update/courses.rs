//! Whole courses: opening, storing and saving them. A course gives way to another only once it is safe.

use problem::kinds::Opening;

use crate::archive;
use crate::event::Effect;
use crate::files::{self, Bytes, CONTENT, Changes, Tree};
use crate::finding::Said;
use crate::keeping::{FORMAT, Header, Keeper, Stored, Write, Written};
use crate::protocol::Job;
use crate::state::{Dialog, Editor, Preview};
use crate::texts::Text;

impl Editor {
    pub(super) fn start(&mut self, stored: Option<Stored>) {
        match stored {
            Some(stored) => self.incoming = Some(stored),
            None => self.open_starter(),
        }
    }

    pub(super) fn open_starter(&mut self) {
        self.open_course(self.supplies.starter(self.lang));
    }

    pub(super) fn open_course(&mut self, files: Tree) {
        let header = Header { format: FORMAT, id: self.new_id(), is_saved: true, ..Header::default() };
        self.incoming = Some(Stored { header, files });
    }

    pub(super) fn open_stored(&mut self, id: &str) {
        self.dialog = None;
        if id != self.keeper.header.id {
            self.ask_store(Effect::LoadCourse(id.to_owned()));
        }
    }

    pub(super) fn take_loaded(&mut self, stored: Option<Stored>) {
        self.awaits_store = false;
        if stored.is_none() {
            self.warn(Text::NotLoaded.said());
        }
        self.incoming = stored;
    }

    pub(super) fn switch_course_if_safe(&mut self) {
        let will_write = !self.keeper.lacks_nothing() && !self.keeper.is_refused;
        if self.incoming.is_none() || self.keeper.is_writing() || will_write {
            return;
        }
        if self.is_at_risk() {
            self.dialog = Some(Dialog::Leave);
        } else {
            self.switch_course();
        }
    }

    pub(super) fn switch_course(&mut self) {
        let Some(Stored { header, files }) = self.incoming.take() else { return };
        let is_first = self.keeper.header.id.is_empty();
        let was_stored = self.keeper.header.revision > 0 && self.keeper.lacks_nothing();
        self.notice = None;
        if was_stored {
            self.tell(Text::EarlierCourseKept.said());
        }
        let last_edited = Some(header.page.clone()).filter(|path| files.contains_key(path));
        let is_starter = header.revision == 0 && files == self.supplies.starter(self.lang);
        (self.files, self.keeper) = (files, Keeper::new(header));
        // Written at once, it is the one that the next visit opens.
        if !is_first && !is_starter {
            self.keeper.note(&Changes::new());
        }
        (self.source, self.outline, self.history, self.dialog) = Default::default();
        (self.findings, self.is_checked) = Default::default();
        self.preview =
            Preview { path: self.first_page(), is_narrow: self.preview.is_narrow, ..Preview::default() };
        self.effects.push(Effect::ShowPreview { page: None, cursor: None });
        self.queue.start_course();
        self.show_file(&last_edited.unwrap_or_else(|| self.first_page()));
    }

    /// An archive is a course of its own. Any other file joins the course that is open.
    pub(super) fn open_files(&mut self, chosen: Vec<(String, Bytes)>) {
        for (name, bytes) in chosen {
            match files::split_ending(&name).1.to_lowercase().as_str() {
                ".zip" => match archive::open_course(&bytes) {
                    Ok(files) => self.open_course(files),
                    Err(why) => self.refuse(&name, why),
                },
                ".docx" | ".docm" | ".dotx" => self.ask_builder(Job::Import(name, bytes)),
                ".doc" | ".rtf" | ".odt" | ".pages" => self.refuse(&name, Opening::OldDocument),
                ".rar" | ".7z" => self.refuse(&name, Opening::Damaged),
                _ => self.add_file(&name, bytes),
            }
        }
    }

    fn add_file(&mut self, name: &str, bytes: Bytes) {
        let path = files::free_path(&self.files, &format!("{CONTENT}{}", site::nfc(name)));
        if self.change_files(Changes::from([(path.clone(), Some(bytes))])) {
            self.tell(Text::Added.said_with(&[files::shown(&path)]));
            if files::is_page(&path) {
                self.open_new_page(&path);
            } else {
                self.shows_other_files = true;
            }
        }
    }

    pub(crate) fn refuse(&mut self, name: &str, why: Opening) {
        self.warn(Said::refusal(name, why));
    }

    pub(super) fn save_course(&mut self) {
        let name = self.download_name(Text::CourseFile);
        self.tell(Text::CourseSaved.said_with(&[&name]));
        self.effects.push(Effect::Download { name, bytes: archive::of_course(&self.files) });
        if !self.keeper.header.is_saved {
            self.keeper.header.is_saved = true;
            self.keeper.note(&Changes::new());
        }
    }

    /// `pattern` has a place for the course's title.
    pub(super) fn download_name(&self, pattern: Text) -> String {
        let title = Some(files::name_from(&self.keeper.header.title)).filter(|title| !title.is_empty());
        pattern.with(self.lang, &[title.as_deref().unwrap_or("krestiki")])
    }

    pub(super) fn finish_write(&mut self, written: Written) {
        let spare_id = self.new_id();
        self.keeper.finish(written, spare_id);
        if written == Written::Overtaken {
            self.warn(Text::Overtaken.said());
        }
    }

    pub(super) fn follow_other_tab(&mut self, Write { header, changes }: Write) {
        if self.keeper.follows(&header) && !changes.is_empty() {
            files::apply(&mut self.files, &changes);
            self.queue.note(&changes);
            self.forget_steps_over(&changes);
            self.show_changes(&changes);
        }
    }

    pub(super) fn ask_store(&mut self, question: Effect) {
        self.awaits_store = true;
        self.effects.push(question);
    }

    pub(super) fn show_courses(&mut self, courses: Vec<(Header, String)>) {
        self.awaits_store = false;
        self.dialog = Some(Dialog::Courses(courses));
    }

    pub(super) fn ask_to_forget(&mut self, id: &str) {
        if let Some(Dialog::Courses(courses)) = &self.dialog
            && let Some((header, _)) = courses.iter().find(|(header, _)| header.id == id)
        {
            self.dialog = Some(Dialog::ForgetCourse(header.clone()));
        }
    }
}
