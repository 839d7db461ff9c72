//! Which of the author's files a page uses. Only these go out.

use std::collections::BTreeSet;
use std::path::Path;

use problem::{Fault, Place, Problem};

use super::Site;
use crate::plan::{Page, Target};
use crate::references::in_html;
use crate::url::{self, file_name};

/// Indexes into the plan's lists.
#[derive(Clone, Default)]
pub(crate) struct Uses {
    pub(crate) copies: BTreeSet<usize>,
    /// Those of the copies that it shows as pictures.
    pub(crate) shown: BTreeSet<usize>,
    /// The withheld files that it names, and has had an error for.
    pub(super) refused: BTreeSet<usize>,
}

impl Site {
    /// Adds what a page's HTML names beyond its links: in `srcset`, styles and scripts, or through a template.
    pub(super) fn add_named_files(&self, page: &Page, html: &str, uses: &mut Uses) -> Vec<Problem> {
        let mut problems: Vec<Problem> = Vec::new();
        if self.plan.copies.is_empty() && self.plan.withheld.is_empty() {
            return problems;
        }
        for reference in in_html(html) {
            match self.plan.source_named(&page.output, &reference.url, self.settings.base_url.as_ref()) {
                Some(Target::Copy(copy)) => {
                    uses.copies.insert(copy);
                }
                Some(Target::Withheld(index))
                    if self.plan.withheld[index].is_private_file() && uses.refused.insert(index) =>
                {
                    let withheld = &self.plan.withheld[index];
                    let (path, place) = self.first_mention(page, file_name(&withheld.file.name));
                    problems.push(Problem::new(
                        path,
                        Fault::error(place, withheld.refusal(&url::decode(&reference.url))),
                    ));
                }
                _ => {}
            }
        }
        problems
    }

    /// In the page or, failing that, in the author's own theme.
    fn first_mention<'a>(&'a self, page: &'a Page, name: &str) -> (&'a Path, Place) {
        let own_text = self.text_of(page).map(|(text, _)| text);
        let in_theme = self.theme.files.own().map(|(_, file)| (file.path.as_path(), file.text.as_str()));
        for (path, text) in
            own_text.map(|text| (page.source.path.as_path(), text)).into_iter().chain(in_theme)
        {
            if let Some(start) = text.find(name) {
                return (path, (start..start + name.len()).into());
            }
        }
        (&page.source.path, Place::Whole)
    }
}
