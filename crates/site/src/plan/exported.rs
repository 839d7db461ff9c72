//! The page that is being exported has a single file whether or not it asks for one, and even if it is hidden.

use super::{Copy, Origin, Page, Purpose, Sorted, Withheld, hiding};
use crate::files::{File, Files};
use crate::source::{Content, Settings};

impl Sorted {
    /// `name` is the page's source. All else stays hidden, but for the files that are hidden only by being with it.
    pub(crate) fn single_out(
        &mut self,
        name: &str,
        files: &dyn Files,
        content: &Content,
        settings: &Settings,
        codes: &[&str],
    ) {
        let hidden = self.withheld.extract_if(.., |entry| entry.file.name == name).next();
        if let Some(Withheld { file, why, page: Some(mut page) }) = hidden
            && let Origin::Written(id) = page.origin
        {
            self.release_files_of(&file, content, settings);
            if hiding::by_name(&file, true, settings).is_some() {
                // Its head has not been read yet.
                let summary = content[id].as_page(files).summary.clone();
                page = Page::written(id, file, summary, codes, settings.language);
            }
            self.pages.push(Page { is_draft: true, purpose: Purpose::HiddenExport(why), ..page });
        }
        let Some(page) = self.pages.iter_mut().find(|page| page.is_written() && page.source.name == name)
        else {
            return;
        };
        page.summary.wants_single_file = true;
        if page.purpose == Purpose::Site {
            page.purpose = Purpose::Export;
        }
    }

    fn release_files_of(&mut self, page: &File, content: &Content, settings: &Settings) {
        let is_own = |entry: &mut Withheld| {
            entry.is_private_file() && hiding::is_hidden_with(&entry.file, page, settings)
        };
        for Withheld { file, .. } in self.withheld.extract_if(.., is_own) {
            if let Some(source) = content.find(&file) {
                self.copies.push(Copy { source, file, always: None });
            }
        }
    }
}
