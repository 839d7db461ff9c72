//! Has the site check every link, and points those in Markdown at the files that will be published.

use pulldown_cmark::{Event, LinkType, Tag};

use crate::model::{Item, Page};
use crate::{Lines, Site, html};

pub(crate) fn run(page: &mut Page, site: &mut dyn Site) {
    for node in &mut page.nodes {
        let Item::Markdown(event) = &mut node.item else { continue };
        let line = || page.lines.at(node.offset);
        match event {
            Event::Html(raw) | Event::InlineHtml(raw) => check_raw(raw, line(), site),
            Event::Start(Tag::Image { dest_url, .. }) => {
                if let Some(url) = site.link(dest_url, line()) {
                    *dest_url = url.into();
                }
            }
            Event::Start(Tag::Link { link_type, dest_url, title, .. }) if *link_type != LinkType::Email => {
                let url = match link_type {
                    LinkType::WikiLink { .. } => site.wiki_link(dest_url, line()),
                    _ => site.link(dest_url, line()),
                };
                if let Some(url) = url {
                    node.item = Item::Link { url, title: title.clone() };
                }
            }
            _ => {}
        }
    }
}

fn check_raw(raw: &str, first_line: usize, site: &mut dyn Site) {
    let lines = Lines::new(raw, first_line);
    html::attributes(raw, |attribute| {
        if attribute.is_url() {
            site.check_raw_link(&attribute, lines.at(attribute.span.start));
        }
    });
}
