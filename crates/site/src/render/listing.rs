//! The page of a folder that has no index of its own.

use foldhash::HashSet;
use lesson::Document;
use lesson::html::escaped;

use super::{Rendered, Site};
use crate::navigation::Place;
use crate::plan::Origin;
use crate::url;

impl Site<'_> {
    /// The theme lists the pages, as it does under any index. If it does not, the page's text does.
    pub(super) fn render_listing(&self, index: usize) -> Rendered {
        let page = &self.plan.pages[index];
        let homes =
            Place { children: self.navigation.homes.iter().flatten().copied().collect(), ..Place::default() };
        let place = if page.origin == Origin::Entrance { &homes } else { &self.navigation.places[index] };
        let children = place.children.iter().map(|&child| &self.plan.pages[child]);
        let links: Vec<(String, &str)> = children
            .map(|child| (url::relative(&page.output, &child.output), child.title.as_str()))
            .collect();

        let mut rendered = self.dress(page, place, &Document::default());
        let files = rendered.files.iter();
        let words: HashSet<&[u8]> = files
            .flat_map(|(_, html)| html.split(|byte| matches!(byte, b'"' | b'\'' | b'=' | b' ' | b'>')))
            .collect();
        if !links.iter().all(|(url, _)| words.contains(url.as_bytes())) {
            let item = |(url, title): &(String, &str)| {
                format!("<li><a href=\"{url}\">{}</a></li>\n", escaped(title))
            };
            let html = format!("<ul>\n{}</ul>\n", links.iter().map(item).collect::<String>());
            rendered =
                self.dress(page, place, &Document { lead_length: html.len(), html, ..Document::default() });
        }
        rendered.anchors.ids = Some(Default::default());
        rendered
    }
}
