//! The picture that a messenger shows beside a link to a page.

use super::Site;
use crate::plan::Page;
use crate::url::{destination, media_type};

impl Site {
    /// The absolute URL of the first picture in `html`, or else of the logo.
    pub(super) fn link_picture(&self, page: &Page, html: &str) -> Option<String> {
        let base = self.settings.base_url.as_ref().filter(|_| !page.is_hidden_export())?;
        let mut paths: Vec<String> = Vec::new();
        if memchr::memmem::find(html.as_bytes(), b"<img").is_some() {
            lesson::html::attributes(html, |attribute| {
                if attribute.tag == "img" && attribute.name == "src" {
                    paths.extend(destination(&page.output, &attribute.value).map(|(path, _)| path));
                }
            });
        }
        let paths = paths.iter().map(String::as_str).chain(self.plan.logo.map(|logo| self.shown(logo).0));
        // Few messengers show an SVG.
        paths.min_by_key(|path| media_type(path).contains("svg")).map(|path| base.join(path))
    }
}
