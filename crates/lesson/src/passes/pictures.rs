//! Gives each picture its size and lazy loading, and a caption to one that has a title and stands alone.
//!
//! A recording or a video that is embedded like a picture becomes a player, and a document a link.

use percent_encoding::percent_decode_str;
use pulldown_cmark::{Event, Tag, TagEnd};

use crate::html::escaped;
use crate::length::Width;
use crate::media::Media;
use crate::model::{Item, Node, Page};
use crate::{Picture, Site, Typography};

pub(crate) fn run(page: &mut Page, site: &mut dyn Site, typography: &Typography) {
    for start in 0..page.nodes.len() {
        let nodes = &mut page.nodes;
        let Some(Event::Start(Tag::Image { dest_url, title, .. })) = nodes[start].event() else { continue };
        let (alt, length) = description(&nodes[start..]);
        let end = start + length;
        let is_alone =
            matches!(nodes[..start].last().and_then(Node::event), Some(Event::Start(Tag::Paragraph)))
                && matches!(nodes.get(end).and_then(Node::event), Some(Event::End(TagEnd::Paragraph)));

        let wanted = page.widths.get(&nodes[start].span.start).copied();
        let is_captioned = is_alone && !title.is_empty();
        let tip = if is_captioned || title.is_empty() {
            String::new()
        } else {
            format!(" title=\"{}\"", escaped(title))
        };
        let element = match Media::of(dest_url) {
            Some(Media::Audio) => player("audio", "preload=\"none\"", dest_url, &alt, &tip),
            Some(Media::Video) => player(
                "video",
                "preload=\"metadata\" playsinline",
                dest_url,
                &alt,
                &(size_attributes(None, wanted) + &tip),
            ),
            Some(Media::Document) => link(dest_url, &alt, &tip),
            Some(Media::Picture) | None => {
                let picture = site.picture(dest_url, page.file.place(nodes[start].span.clone()));
                let size = size_attributes(picture.as_ref(), wanted);
                let url = escaped(picture.as_ref().map_or(dest_url, |picture| &picture.url));
                format!("<img src=\"{url}\" alt=\"{}\"{size} loading=\"lazy\"{tip} />", escaped(&alt))
            }
        };
        let (markup, replaced) = if is_captioned {
            let caption = escaped(&typography.apply(title));
            (
                format!("<figure class=\"picture\">{element}<figcaption>{caption}</figcaption></figure>\n"),
                start - 1..end + 1,
            )
        } else {
            (element, start..end)
        };
        for node in &mut nodes[replaced] {
            (node.item, node.subject) = (Item::Markdown(Event::Text("".into())), None);
        }
        nodes[start].item = Item::Markdown(Event::InlineHtml(markup.into()));
    }
}

/// The link within it serves a browser that has no player.
fn player(tag: &str, loading: &str, url: &str, words: &str, attributes: &str) -> String {
    let (source, name, link) = (escaped(url), name_of(url, words), link(url, words, ""));
    format!("<{tag} controls {loading} src=\"{source}\" aria-label=\"{name}\"{attributes}>{link}</{tag}>")
}

fn link(url: &str, words: &str, attributes: &str) -> String {
    format!("<a href=\"{}\"{attributes}>{}</a>", escaped(url), name_of(url, words))
}

/// The author's words, or else the file's name. It is escaped.
fn name_of(url: &str, words: &str) -> String {
    if !words.is_empty() {
        return escaped(words);
    }
    let path = url.split(['?', '#']).next().unwrap_or(url);
    escaped(&percent_decode_str(path.rsplit('/').next().unwrap_or(path)).decode_utf8_lossy())
}

/// Each with a space before it.
pub(super) fn size_attributes(picture: Option<&Picture>, wanted: Option<Width>) -> String {
    match (picture, wanted) {
        (_, Some(Width::PerCent(share))) => format!(" width=\"{share}%\""),
        (Some(Picture { width, height, .. }), Some(Width::Pixels(wanted))) => {
            let height = (height.saturating_mul(wanted as usize) / width.max(&1)).max(1);
            format!(" width=\"{wanted}\" height=\"{height}\"")
        }
        (Some(Picture { width, height, .. }), None) => format!(" width=\"{width}\" height=\"{height}\""),
        (None, Some(Width::Pixels(wanted))) => format!(" width=\"{wanted}\""),
        (None, None) => String::new(),
    }
}

/// The words of the image that `nodes` start with, and how many nodes it takes.
fn description(nodes: &[Node]) -> (String, usize) {
    let (mut words, mut depth) = (String::new(), 0_usize);
    for (index, node) in nodes.iter().enumerate() {
        match node.event() {
            Some(Event::Start(Tag::Image { .. })) => depth += 1,
            Some(Event::End(TagEnd::Image)) if depth == 1 => return (words, index + 1),
            Some(Event::End(TagEnd::Image)) => depth -= 1,
            Some(
                Event::Text(text) | Event::Code(text) | Event::InlineMath(text) | Event::InlineHtml(text),
            ) => words += text,
            Some(Event::HardBreak) => words.push(' '),
            _ => {}
        }
    }
    (words, nodes.len())
}
