//! Pages that stand in for another. Most hosts send one 404 page for every path, so it has all the languages.

use lesson::Document;
use lesson::html::escaped;

use super::context::Subject;
use super::relink::rebased;
use super::{Rendered, Site, Uses};
use crate::files::Root;
use crate::paths::NOT_FOUND;
use crate::plan::{Generated, Page, Relations};
use crate::url;

impl Site {
    /// The stock page for an address that does not exist.
    pub(crate) fn render_not_found(&self, path: &str, language: usize) -> Rendered {
        let (page, relations, mut document) = self.notice(language, "page.not_found");
        let page = page.in_language_folder(url::folder(path));
        self.offer_languages(&page, &mut document);
        self.through_template(&page, &relations, &document, Uses::default())
    }

    /// What the worker shows for a page that it has not kept, with `base` before each path of the site.
    /// `None` if the author's template needs what only a real page has; the browser then shows its own page.
    pub(crate) fn render_not_kept(&self, language: usize, base: &str) -> Option<String> {
        let (page, relations, document) = &self.notice(language, "page.not_kept");
        let subject = Subject { page, relations, document, output: &page.output, is_single_file: false };
        let html = self.theme.templates.render(self.context(subject), 0).ok()?;
        Some(rebased(page, &String::from_utf8_lossy(&html), base))
    }

    /// A page that stands in for another, and leads to the front page. `key` names its title among the strings.
    fn notice(&self, language: usize, key: &str) -> (Page, Relations, Document) {
        let strings = &self.theme.languages[language];
        let text = strings.typography.apply(strings.string(&format!("{key}_text")));
        let html = format!("<p>{}</p>\n", escaped(&text));
        let page = Page::generated(self.files.path(Root::Content), NOT_FOUND, language, strings.string(key));
        let relations = Relations {
            children: self.plan.navigation.homes[language].into_iter().collect(),
            ..Relations::default()
        };
        (page, relations, Document { lead_length: html.len(), html, ..Document::default() })
    }

    /// Adds to the root's 404 page a line in each other language, and the script that shows that language's page.
    pub(super) fn offer_languages(&self, page: &Page, document: &mut Document) {
        let is_translated = || self.plan.generated.iter().any(|(_, file)| *file == Generated::NotFoundScript);
        if page.output != NOT_FOUND || !is_translated() {
            return;
        }
        for (index, home) in self.plan.navigation.homes.iter().enumerate() {
            let Some(home) = home.filter(|_| index != page.language) else { continue };
            let (language, home) = (&self.theme.languages[index], &self.plan.pages[home]);
            document.html += &format!(
                "<p lang=\"{0}\" data-not-found=\"{0}\">{1}. <a href=\"{2}\">{3}</a></p>\n",
                language.code,
                escaped(language.string("page.not_found")),
                url::encode(&home.output),
                escaped(&home.title),
            );
        }
        document.html +=
            &format!("<script defer src=\"{}\"></script>\n", self.theme.assets.not_found_script.path);
    }
}
