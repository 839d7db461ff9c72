//! Gives each picture its size and lazy loading, and a caption to one that has a title and stands alone.

use pulldown_cmark::{Event, Tag, TagEnd};

use crate::html::escaped;
use crate::length::Width;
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

        let picture = site.picture(dest_url);
        let size = size_attributes(picture.as_ref(), page.widths.get(&nodes[start].span.start).copied());
        let url = picture.map_or_else(|| dest_url.to_string(), |picture| picture.url);
        let tag = format!("<img src=\"{}\" alt=\"{}\"{size} loading=\"lazy\"", escaped(&url), escaped(&alt));
        let (markup, replaced) = if title.is_empty() {
            (format!("{tag} />"), start..end)
        } else if is_alone {
            let caption = escaped(&typography.apply(title));
            let figure =
                format!("<figure class=\"picture\">{tag} /><figcaption>{caption}</figcaption></figure>\n");
            (figure, start - 1..end + 1)
        } else {
            (format!("{tag} title=\"{}\" />", escaped(title)), start..end)
        };
        for node in &mut nodes[replaced] {
            (node.item, node.subject) = (Item::Markdown(Event::Text("".into())), None);
        }
        nodes[start].item = Item::Markdown(Event::InlineHtml(markup.into()));
    }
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
