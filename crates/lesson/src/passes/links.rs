//! Has the site check every link, and points those in Markdown at the files that will be published.

use pulldown_cmark::{Event, LinkType, Tag};

use crate::model::{Item, Page};
use crate::{Site, html};

pub(crate) fn run(page: &mut Page, site: &mut dyn Site) {
    for node in &mut page.nodes {
        let Item::Markdown(event) = &mut node.item else { continue };
        let place = || page.file.place(node.span.clone());
        match event {
            Event::Html(raw) | Event::InlineHtml(raw) => html::attributes(raw, |attribute| {
                if attribute.is_url() {
                    let span = page.runs.find(&node.span, attribute.span.clone());
                    site.check_raw_link(&attribute, page.file.place(span));
                }
            }),
            Event::Start(Tag::Image { dest_url, .. }) => {
                if let Some(url) = site.link(dest_url, place()) {
                    *dest_url = url.into();
                }
            }
            Event::Start(Tag::Link { link_type, dest_url, title, .. }) if *link_type != LinkType::Email => {
                let url = match link_type {
                    LinkType::WikiLink { .. } => site.wiki_link(dest_url, place()),
                    _ => site.link(dest_url, place()),
                };
                if let Some(url) = url {
                    node.item = Item::Link { url, title: title.clone() };
                }
            }
            _ => {}
        }
    }
}
