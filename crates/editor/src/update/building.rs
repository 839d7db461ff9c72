//! What the builder's replies do to the preview, the list of problems and the downloads.

use xxhash_rust::xxh3::xxh3_64;

use crate::event::Effect;
use crate::files::{self, Changes};
use crate::finding::Finding;
use crate::protocol::{Framed, Job, Page, Reply};
use crate::state::{Dialog, Editor};
use crate::texts::Text;

impl Editor {
    pub(super) fn take_reply(&mut self, reply: Reply) {
        if !self.queue.finish() {
            return;
        }
        match reply {
            Reply::Preview { path, page, findings } if path == self.preview.path => {
                self.take_preview(page, findings)
            }
            Reply::Preview { .. } => {}
            Reply::Outline(pages) => self.take_outline(pages),
            Reply::Checked(None) => self.queue.go_on_checking(),
            Reply::Checked(Some(findings)) if self.queue.is_current() => {
                self.is_checked = true;
                self.notice
                    .take_if(|notice| notice.words == Text::BuilderCrashed.said() && !self.preview.is_behind);
                self.findings.clone_from(&self.preview.findings);
                self.add_findings(self.placed(findings));
            }
            Reply::Checked(Some(_)) => {}
            Reply::Survey(survey) => (self.dialog, self.notice) = (Some(Dialog::Publish(survey)), None),
            Reply::Site(bytes) => {
                let name = self.download_name(Text::SiteFile);
                self.tell(Text::SiteSaved.said_with(&[&name]));
                self.effects.push(Effect::Download { name, bytes });
            }
            Reply::Print(page) => {
                self.notice = None;
                self.effects.push(Effect::Print(page));
            }
            Reply::Exported { path, is_package, bytes, warnings } => {
                let title = files::name_from(self.title_of(&path));
                let title = if title.is_empty() { "lesson" } else { &title };
                let (name, words) = match is_package {
                    true => (format!("{title}-scorm.zip"), Text::PackageSaved),
                    false => (format!("{title}.html"), Text::LessonSaved),
                };
                self.tell(words.said_with(&[&name]));
                self.effects.push(Effect::Download { name, bytes });
                self.remark(Text::ExportRemarks, warnings);
            }
            Reply::Imported { path, changes, losses } => self.take_imported(&path, changes, losses),
            Reply::NotImported(why) => self.warn(why),
            Reply::Stopped(findings) => {
                self.add_findings(self.placed(findings));
                (self.dialog, self.notice) = (Some(Dialog::Stopped), None);
            }
        }
    }

    fn take_preview(&mut self, page: Option<Framed>, findings: Vec<Finding>) {
        let path = self.preview.path.clone();
        // Places in a text that has been edited since would underline the wrong words.
        if self.queue.is_current() {
            let findings = self.placed(findings);
            self.findings.retain(|finding| finding.path != path);
            self.preview.findings.clone_from(&findings);
            self.add_findings(findings);
        }
        self.preview.is_behind = page.is_none();
        let shown = page.as_ref().map(|page| (path.clone(), xxh3_64(page.html.as_bytes())));
        let holds_this_page = self.preview.shown.as_ref().is_some_and(|(held, _)| *held == path);
        if shown == self.preview.shown || page.is_none() && holds_this_page {
            return;
        }
        (self.preview.shown, self.preview.is_loading) = (shown, page.is_some());
        let cursor =
            (self.source.path == path && self.source.is_cursor_placed).then(|| self.source.cursor_in_file());
        self.effects.push(Effect::ShowPreview { page, cursor });
    }

    fn take_imported(&mut self, path: &str, changes: Changes, losses: Vec<Finding>) {
        // The name was free when the builder chose it.
        if changes.keys().any(|path| self.files.contains_key(path)) {
            self.warn(Text::NameTaken.said());
        } else if self.change_files(changes) {
            self.open_new_page(path);
            self.tell(Text::Added.said_with(&[files::shown(path)]));
            self.remark(Text::ImportRemarks, losses);
        }
    }

    fn remark(&mut self, title: Text, findings: Vec<Finding>) {
        if !findings.is_empty() {
            self.dialog = Some(Dialog::Remarks(title, findings));
        }
    }

    fn take_outline(&mut self, pages: Vec<Page>) {
        self.outline = pages;
        let title = self.outline.first().map_or("", |front| &front.title);
        if title != self.keeper.header.title {
            title.clone_into(&mut self.keeper.header.title);
            if !self.keeper.is_untouched() {
                self.keeper.note(&Changes::new());
            }
        }
    }

    fn placed(&self, mut findings: Vec<Finding>) -> Vec<Finding> {
        findings.iter_mut().for_each(|finding| finding.place_in(&self.source));
        findings
    }

    pub(crate) fn add_findings(&mut self, findings: Vec<Finding>) {
        self.findings.extend(findings);
        self.findings.sort();
        self.findings.dedup();
    }

    pub(super) fn replace_builder(&mut self) {
        self.effects.push(Effect::RestartBuilder);
        match self.queue.lose_builder() {
            Some(Job::Preview(_)) => self.preview.is_behind = true,
            Some(_) => {}
            None => self.queue.preview_again(),
        }
        self.warn(Text::BuilderCrashed.said());
    }

    pub(super) fn download_site(&mut self) {
        let has_seen_survey = matches!(self.dialog.take(), Some(Dialog::Publish(_)));
        self.ask_builder(if has_seen_survey { Job::Site } else { Job::Survey });
    }

    pub(crate) fn ask_builder(&mut self, job: Job) {
        self.tell(Text::Working.said());
        self.queue.ask(job);
    }

    /// `index` is its place in the list.
    pub(super) fn go_to_finding(&mut self, index: &str) {
        let Some(finding) = index.parse().ok().and_then(|index: usize| self.findings.get(index)).cloned()
        else {
            return;
        };
        self.dialog = None;
        self.open_file(&finding.path);
        if self.source.path == finding.path {
            self.effects.push(Effect::Select(finding.span_in(&self.source.text).unwrap_or(0..0)));
        }
    }

    pub(super) fn follow_link(&mut self, output: Option<String>) {
        let is_target = |page: &&Page| {
            output.as_ref().is_some_and(|to| *to == page.output || format!("{to}index.html") == page.output)
        };
        match self.outline.iter().find(is_target) {
            Some(page) => self.open_file(&page.path.clone()),
            None => self.tell(Text::LinkWorksOnSite.said()),
        }
    }
}
