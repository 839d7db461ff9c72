//! pulldown-cmark's events.

use std::borrow::Borrow;

use problem::{Fault, Faults};
use pulldown_cmark::{BrokenLink, Event, Options, Parser, Tag, TagEnd};

use super::limits::{self, Tally};
use super::slips;
use crate::Lines;

/// Front matter is cut off beforehand: pulldown-cmark's own option would swallow text between two rules.
const OPTIONS: Options =
    Options::ENABLE_TABLES.union(Options::ENABLE_FOOTNOTES).union(Options::ENABLE_STRIKETHROUGH);

/// An event, and the offset at which it starts.
pub(super) type Located<'a> = (Event<'a>, usize);

/// Each run of text, and each block of raw HTML, comes as one event. Fails only past a limit.
pub(super) fn parse<'a>(
    markdown: &'a str,
    lines: &Lines,
    faults: &mut Faults,
) -> Result<Vec<Located<'a>>, Fault> {
    let mut undefined_links = Faults::default();
    let on_undefined = |link: BrokenLink<'a>| {
        undefined_links.push(slips::in_link(&link, markdown, lines));
        None
    };
    let mut tally = Tally::new(markdown);
    let mut runs = Runs { events: Vec::with_capacity(markdown.len() / 32), pending: String::new() };
    for (event, span) in
        Parser::new_with_broken_link_callback(markdown, OPTIONS, Some(on_undefined)).into_offset_iter()
    {
        if let Some(excess) = tally.count(&event, runs.events.len()) {
            return Err(Fault::error(lines.at(span.start), excess));
        }
        faults.extend(slips::in_event(&event, markdown, &span, lines));
        runs.push(
            if matches!(event, Event::SoftBreak) { Event::Text("\n".into()) } else { event },
            span.start,
        );
    }
    faults.extend(undefined_links);
    faults.extend(runs.events.iter().filter_map(|(event, offset)| slips::in_raw_html(event, *offset, lines)));
    // A page ends with the end of a block, so no run is left pending.
    Ok(runs.events)
}

/// Joins neighbouring events of text, or of raw HTML.
struct Runs<'a> {
    events: Vec<Located<'a>>,
    /// What is still to be added to the last event.
    pending: String,
}

impl<'a> Runs<'a> {
    fn push(&mut self, event: Event<'a>, offset: usize) {
        match (self.events.last_mut(), &event) {
            (Some((Event::Text(_), _)), Event::Text(more))
            | (Some((Event::Html(_), _)), Event::Html(more)) => {
                return self.pending.push_str(more);
            }
            (Some((Event::Text(run) | Event::Html(run), _)), _) if !self.pending.is_empty() => {
                *run = [&**run, &self.pending].concat().into();
                self.pending.clear();
            }
            _ => {}
        }
        self.events.push((event, offset));
    }
}

/// The words of the heading whose start `events` follows, without their markup.
pub(super) fn heading_text<'a>(events: impl Iterator<Item = impl Borrow<Event<'a>>>) -> String {
    let mut text = String::new();
    for event in events {
        match event.borrow() {
            Event::End(TagEnd::Heading(_)) => break,
            Event::Text(words) | Event::Code(words) => text += words,
            Event::SoftBreak | Event::HardBreak => text += " ",
            _ => {}
        }
    }
    text.trim().replace('\n', " ")
}

pub fn first_heading(markdown: &str) -> Option<String> {
    // Most pages open with a plain heading, and then the rest need not be parsed.
    let opening = markdown.trim_start_matches('\n').lines().next()?;
    let text = if opening.starts_with("# ") && !opening.contains('[') { opening } else { markdown };
    limits::check_text(text, 1).ok()?;
    let mut events = Parser::new_ext(text, OPTIONS);
    events.find(|event| matches!(event, Event::Start(Tag::Heading { .. })))?;
    Some(heading_text(events)).filter(|text| !text.is_empty())
}
