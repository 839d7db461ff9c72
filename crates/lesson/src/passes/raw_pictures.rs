//! The one change to raw HTML: an `<img>` from pandoc, or of a large photo, is treated as a Markdown picture is.

use std::ops::Range;

use problem::Place;
use pulldown_cmark::Event;

use super::pictures::size_attributes;
use crate::Site;
use crate::html::{self, Attribute, Token, escaped};
use crate::length::Width;
use crate::model::{Item, Page};

type Edit = (Range<usize>, String);

pub(crate) fn run(page: &mut Page, site: &mut dyn Site) {
    for node in &mut page.nodes {
        let Item::Markdown(Event::Html(raw) | Event::InlineHtml(raw)) = &mut node.item else { continue };
        if !raw.as_bytes().windows(4).any(|start| start.eq_ignore_ascii_case(b"<img")) {
            continue;
        }
        let place = page.file.first_line(node.span.clone());
        let (mut edits, mut tag): (Vec<Edit>, Vec<Attribute>) = (Vec::new(), Vec::new());
        html::scan(raw, &mut |token| match token {
            Token::Attribute(attribute) if attribute.tag == "img" => tag.push(attribute),
            _ => edits.extend(edits_of(&std::mem::take(&mut tag), site, place).into_iter().flatten()),
        });
        edits.extend(edits_of(&tag, site, place).into_iter().flatten());
        edits.sort_by_key(|(span, _)| span.start);
        let (mut edited, mut from) = (String::with_capacity(raw.len()), 0);
        for (span, text) in &edits {
            edited.extend([&raw[from..span.start], text]);
            from = span.end;
        }
        *raw = (edited + &raw[from..]).into();
    }
}

fn edits_of(tag: &[Attribute], site: &mut dyn Site, place: Place) -> Option<Vec<Edit>> {
    let get = |name: &str| tag.iter().find(|attribute| attribute.name == name);
    let has_any = |names: &[&str]| names.iter().any(|name| get(name).is_some());
    // These count on the picture's own pixels.
    let source = get("src").filter(|_| !has_any(&["srcset", "usemap"]))?;
    let picture = site.picture(&source.value, place);
    let url = picture.as_ref().map_or(&source.value, |picture| &picture.url);
    let from_pandoc = get("style").and_then(|style| Some((style, pandoc_width(&style.value)?)));
    let size = match from_pandoc {
        None if *url == source.value => return None,
        Some((_, width)) => size_attributes(picture.as_ref(), Some(width)),
        None if has_any(&["width", "height", "style", "class", "id"]) => String::new(),
        None => size_attributes(picture.as_ref(), None),
    };
    let loading = if has_any(&["loading"]) { "" } else { " loading=\"lazy\"" };
    let mut edits = vec![(source.span.clone(), format!("src=\"{}\"{size}{loading}", escaped(url)))];
    // A strict content policy would refuse it, and its height would squeeze the picture on a phone.
    edits.extend(from_pandoc.map(|(style, _)| (style.span.clone(), String::new())));
    Some(edits)
}

/// From `width:3in;height:2in`.
fn pandoc_width(style: &str) -> Option<Width> {
    let (width, height) = style.strip_prefix("width:")?.split_once(";height:")?;
    Width::parse(height).and(Width::parse(width)).filter(|_| width.ends_with("in"))
}
