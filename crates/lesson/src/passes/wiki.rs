//! Has the site find what each wiki link names. One that leads nowhere is text again.

use problem::Fault;
use problem::kinds::Dialect;
use pulldown_cmark::{CowStr, Event, LinkType, Tag, TagEnd};

use super::ids::slug;
use crate::media::Media;
use crate::model::{Item, Page};
use crate::read::shown_name;
use crate::{Site, fragment};

pub(crate) fn run(page: &mut Page, site: &mut dyn Site) {
    for index in 0..page.nodes.len() {
        let Some(Event::Start(
            tag @ (Tag::Link { link_type: LinkType::WikiLink { .. }, dest_url: target, id: typed, .. }
            | Tag::Image { link_type: LinkType::WikiLink { .. }, dest_url: target, id: typed, .. }),
        )) = page.nodes[index].event()
        else {
            continue;
        };
        let (place, is_embed) =
            (page.file.place(page.nodes[index].span.clone()), matches!(tag, Tag::Image { .. }));
        let (name, heading) = target
            .split_once('#')
            .map_or((&**target, None), |(name, rest)| (name.trim(), rest.rsplit('#').next()));
        let path = if name.is_empty() { Some(String::new()) } else { site.find(name, place) };
        let link = |path: String| {
            let link_type = LinkType::WikiLink { has_pothole: false };
            let dest_url =
                (path + &heading.map(|heading| fragment(&id_of(heading.trim()))).unwrap_or_default()).into();
            Event::Start(Tag::Link { link_type, dest_url, title: "".into(), id: "".into() })
        };
        let text = |text: String| Some(Event::Text(CowStr::from(text)));
        let events: [Option<Event>; 3] = match path {
            None => [
                text(if is_embed { "![[" } else { "[[" }.to_owned()),
                text(typed.to_string()),
                text("]]".to_owned()),
            ],
            Some(path) if !is_embed => [Some(link(path)), None, None],
            Some(path) if Media::of(name).is_some() => {
                let image = Tag::Image {
                    link_type: LinkType::Inline,
                    // As in `#page=3` or `#t=10`.
                    dest_url: (path + &heading.map(fragment).unwrap_or_default()).into(),
                    title: "".into(),
                    id: "".into(),
                };
                [Some(Event::Start(image)), None, None]
            }
            Some(path) => {
                page.faults.push(Fault::warning(place, Dialect::Embedded { name: target.to_string() }));
                let has_words =
                    matches!(page.nodes[index + 1].event(), Some(Event::Text(words)) if !words.is_empty());
                let words = if has_words { None } else { text(shown_name(target)) };
                [Some(link(path)), words, Some(Event::End(TagEnd::Link))]
            }
        };
        for (node, event) in page.nodes[index..].iter_mut().zip(events) {
            if let Some(event) = event {
                node.item = Item::Markdown(event);
            }
        }
    }
}

/// Of a heading, or of a block that is named as `^name`.
fn id_of(place: &str) -> String {
    if place.starts_with('^') { place.to_owned() } else { slug(place) }
}
