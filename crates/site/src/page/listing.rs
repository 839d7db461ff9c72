//! The page of a folder that has no index of its own.

use foldhash::HashSet;
use lesson::Document;
use lesson::html::escaped;

use super::{Rendered, Site, Uses};
use crate::plan::{Origin, Relations};
use crate::url;

impl Site {
    /// The theme lists the pages, as it does under any index. If it does not, the page's text does.
    pub(super) fn render_listing(&self, index: usize) -> Rendered {
        let page = &self.plan.pages[index];
        let homes = Relations {
            children: self.plan.navigation.homes.iter().flatten().copied().collect(),
            ..Relations::default()
        };
        let relations =
            if page.origin == Origin::Entrance { &homes } else { &self.plan.navigation.relations[index] };
        let children = relations.children.iter().map(|&child| &self.plan.pages[child]);
        let links: Vec<(String, &str)> = children
            .map(|child| (url::relative(&page.output, &child.output), child.title.as_str()))
            .collect();

        let mut rendered = self.through_template(page, relations, &Document::default(), Uses::default());
        if self.theme.templates.has_own && !has_all_links(&rendered, &links) {
            let item = |(url, title): &(String, &str)| {
                format!("<li><a href=\"{url}\">{}</a></li>\n", escaped(title))
            };
            let html = format!("<ul>\n{}</ul>\n", links.iter().map(item).collect::<String>());
            let document = Document { lead_length: html.len(), html, ..Document::default() };
            rendered = self.through_template(page, relations, &document, Uses::default());
        }
        rendered.record.anchors.ids = Some(Default::default());
        rendered
    }
}

/// Each link is a URL and a title.
fn has_all_links(rendered: &Rendered, links: &[(String, &str)]) -> bool {
    let parts_words = |byte: &u8| matches!(byte, b'"' | b'\'' | b'=' | b' ' | b'>');
    let words: HashSet<&[u8]> = rendered.files.iter().flat_map(|(_, html)| html.split(parts_words)).collect();
    links.iter().all(|(url, _)| words.contains(url.as_bytes()))
}
