//! Pages that stand in for another. Most hosts send one 404 page for every path, so it has all the languages.

use lesson::Document;
use lesson::html::escaped;

use super::{Rendered, Site};
use crate::navigation::Place;
use crate::paths::NOT_FOUND;
use crate::plan::Page;
use crate::url;

impl Site<'_> {
    /// The stock page for an address that does not exist.
    pub(crate) fn render_not_found(&self, path: &str, language: usize) -> Rendered {
        let (page, place, mut document) = self.notice(language, "page.not_found");
        let page = page.in_language_folder(url::folder(path));
        self.offer_languages(&page, &mut document);
        self.dress(&page, &place, &document)
    }

    /// A page that stands in for another, and leads to the front page. `key` names its title among the strings.
    pub(super) fn notice(&self, language: usize, key: &str) -> (Page, Place, Document) {
        let strings = &self.languages[language];
        let text = strings.typography.apply(strings.string(&format!("{key}_text")));
        let html = format!("<p>{}</p>\n", escaped(&text));
        let page = Page::generated(self.content, NOT_FOUND, language, strings.string(key));
        let place =
            Place { children: self.navigation.homes[language].into_iter().collect(), ..Place::default() };
        (page, place, Document { lead_length: html.len(), html, ..Document::default() })
    }

    /// Adds to the root's 404 page a line in each other language, and the script that shows that language's page.
    pub(super) fn offer_languages(&self, page: &Page, document: &mut Document) {
        if page.output != NOT_FOUND || !self.plan.has_translated_not_found() {
            return;
        }
        for (index, home) in self.navigation.homes.iter().enumerate() {
            let Some(home) = home.filter(|_| index != page.language) else { continue };
            let (language, home) = (&self.languages[index], &self.plan.pages[home]);
            document.html += &format!(
                "<p lang=\"{0}\" data-not-found=\"{0}\">{1}. <a href=\"{2}\">{3}</a></p>\n",
                language.code,
                escaped(language.string("page.not_found")),
                url::encode(&home.output),
                escaped(&home.title),
            );
        }
        document.html += &format!("<script defer src=\"{}\"></script>\n", self.assets.not_found_script.path);
    }
}
