//! Obsidian's `^name` at the end of a block, or alone below one, becomes an anchor at that block's start.

use foldhash::HashSet;
use pulldown_cmark::{Event, Tag, TagEnd};

use super::is_escaped;
use crate::model::Located;

/// The length of the names that Obsidian makes up.
const USUAL_LENGTH: usize = 6;

pub(super) fn rewrite<'a>(markdown: &str, events: Vec<Located<'a>>) -> Vec<Located<'a>> {
    if !events.iter().any(|(event, _)| matches!(event, Event::Text(text) if text.contains('^'))) {
        return events;
    }
    let mut done: Vec<Located> = Vec::with_capacity(events.len());
    // Each with the index in `done` of the event that it goes before.
    let mut anchors: Vec<(usize, Located)> = Vec::new();
    let mut taken: HashSet<&str> = HashSet::default();
    // Indexes in `done`: the starts of the open elements, and that of the latest one to have ended.
    let (mut open, mut ended): (Vec<usize>, Option<usize>) = (Vec::new(), None);
    let mut events = events.into_iter().peekable();
    while let Some((mut event, mut span)) = events.next() {
        match &mut event {
            Event::Start(_) => open.push(done.len()),
            Event::End(_) => ended = open.pop(),
            Event::Text(text)
                if let Some(&block) = open.last().filter(|&&block| holds_words(&done[block].0))
                    && markdown.get(span.clone()) == Some(&**text)
                    && let Some(length) = name_length(markdown, text, span.end) =>
            {
                let mark = span.end - length..span.end;
                let id = &markdown[mark.clone()];
                let words = text[..text.len() - length].trim_end().to_owned();
                let is_alone = words.is_empty()
                    && matches!(done.last(), Some((Event::Start(Tag::Paragraph), _)))
                    && events.next_if(|(next, _)| *next == Event::End(TagEnd::Paragraph)).is_some();
                let mut place = first_words(&done, block);
                if is_alone {
                    open.pop();
                    done.pop();
                    let follows_block = matches!(done.last(), Some((Event::End(_), _)));
                    place =
                        ended.filter(|_| follows_block).map_or(done.len(), |above| first_words(&done, above));
                }
                if taken.insert(id) {
                    anchors.push((
                        place,
                        (Event::InlineHtml(format!("<span id=\"{id}\"></span>").into()), mark),
                    ));
                }
                if words.is_empty() {
                    done.pop_if(|(last, _)| *last == Event::SoftBreak);
                    continue;
                }
                span.end = span.start + words.len();
                *text = words.into();
            }
            _ => {}
        }
        done.push((event, span));
    }
    with_anchors(done, anchors)
}

fn holds_words(start: &Event) -> bool {
    matches!(start, Event::Start(Tag::Paragraph | Tag::Item | Tag::TableCell | Tag::Heading { .. }))
}

/// With its `^`, if `text` ends both in a name and its line. After a letter or a number a short one is a power.
fn name_length(markdown: &str, text: &str, end: usize) -> Option<usize> {
    let before = text.trim_end_matches(|sign: char| sign.is_ascii_alphanumeric() || sign == '-');
    let name = &text[before.len()..];
    let ends_line =
        || matches!(markdown[end..].trim_start_matches([' ', '\t']).bytes().next(), None | Some(b'\n'));
    if name.is_empty() || !before.ends_with('^') || !ends_line() {
        return None;
    }
    let sign = end - name.len() - 1;
    let earlier = &markdown[..sign];
    let is_apart = earlier.is_empty() || earlier.ends_with(char::is_whitespace);
    let is_sure = if is_apart {
        let words = earlier.trim_end_matches(' ');
        let follows_words = words.is_empty()
            || words.ends_with(['.', '!', '?', ':', '»', '\n'])
            || words.chars().rev().take(4).filter(|sign| sign.is_alphabetic()).count() == 4;
        let is_number = name.trim_start_matches('-').bytes().all(|byte| byte.is_ascii_digit());
        follows_words && !is_number || name.len() >= if is_number { USUAL_LENGTH } else { 4 }
    } else {
        before == "^" && name.len() >= USUAL_LENGTH
    };
    (is_sure && !is_escaped(markdown, sign)).then_some(name.len() + 1)
}

/// Where the words of the block that starts at `start` begin. A block with none, such as code, gives its end.
fn first_words(events: &[Located], start: usize) -> usize {
    let event = |at: usize| events.get(at).map(|(event, _)| event);
    let mut at = start;
    while let Some(Event::Start(
        Tag::Paragraph
        | Tag::Heading { .. }
        | Tag::BlockQuote(_)
        | Tag::List(_)
        | Tag::Item
        | Tag::Table(_)
        | Tag::TableHead
        | Tag::TableCell,
    )) = event(at)
    {
        at += 1;
    }
    let is_callout = at >= 2 && matches!(event(at - 2), Some(Event::Start(Tag::BlockQuote(Some(_)))));
    match event(at) {
        _ if at == start => events.len(),
        // A callout's first line is its title, and an empty one gets the stock words.
        Some(Event::Code(_)) if is_callout => at - 2,
        Some(Event::TaskListMarker(_)) => at + 1,
        _ => at,
    }
}

fn with_anchors<'a>(events: Vec<Located<'a>>, mut anchors: Vec<(usize, Located<'a>)>) -> Vec<Located<'a>> {
    anchors.sort_by_key(|(place, _)| *place);
    let mut all: Vec<Located> = Vec::with_capacity(events.len() + anchors.len());
    let mut anchors = anchors.into_iter().peekable();
    for (index, event) in events.into_iter().enumerate() {
        while let Some((_, anchor)) = anchors.next_if(|(place, _)| *place == index) {
            all.push(anchor);
        }
        all.push(event);
    }
    all.extend(anchors.map(|(_, anchor)| anchor));
    all
}
