//! pulldown-cmark's events.

use std::borrow::Borrow;

use problem::kinds::Habit;
use problem::{Fault, Faults};
use pulldown_cmark::{BrokenLink, CowStr, Event, LinkType, Parser, Tag, TagEnd};

use super::habits::{self, Widths};
use super::limits::Tally;
use super::source::Source;
use super::{Comments, OPTIONS, foreign, slips};
use crate::Lines;
use crate::model::Located;

pub(super) struct Parsed<'a> {
    /// Each run of text, and each block of raw HTML, comes as one event.
    pub(super) events: Vec<Located<'a>>,
    /// Each heading's words before habits were rewritten; none if the page has no habits.
    pub(super) typed_headings: Vec<String>,
    pub(super) widths: Widths,
}

/// Fails only past a limit.
pub(super) fn parse<'a>(markdown: &'a str, lines: &Lines, faults: &mut Faults) -> Result<Parsed<'a>, Fault> {
    let mut undefined_links = Faults::default();
    let on_undefined = |link: BrokenLink<'a>| {
        let wiki_link = as_wiki_link(&link, markdown);
        undefined_links.extend(wiki_link.is_none().then(|| slips::in_link(&link, markdown, lines)).flatten());
        wiki_link
    };
    let (mut tally, has_habits) = (Tally::new(markdown), habits::may_be_in(markdown));
    let mut runs = Runs::with_capacity(markdown.len() / 32);
    let (mut starts_line, mut is_code) = (true, false);
    for (event, span) in
        Parser::new_with_broken_link_callback(markdown, OPTIONS, Some(on_undefined)).into_offset_iter()
    {
        if let Some(excess) = tally.count(&event, runs.events.len()) {
            return Err(Fault::error(lines.at(span.start), excess));
        }
        faults.extend(slips::in_event(&event, markdown, &span, lines));
        if !is_code && let Some(habit) = foreign::in_event(&event, markdown, &span, starts_line) {
            faults.push(Fault::warning(lines.at(span.start), habit));
        }
        starts_line =
            matches!(event, Event::Start(Tag::Paragraph | Tag::Item) | Event::SoftBreak | Event::HardBreak);
        is_code =
            matches!(event, Event::Start(Tag::CodeBlock(_))) || is_code && matches!(event, Event::Text(_));
        if has_habits && !is_code {
            runs.push_verbatim(markdown, event, span.start)
        } else {
            runs.push(event, span.start)
        }
    }
    faults.extend(undefined_links);
    let mut parsed = Parsed { events: runs.events, typed_headings: Vec::new(), widths: Widths::new() };
    if has_habits {
        let events = parsed.events;
        let starts =
            (0..events.len()).filter(|&at| matches!(events[at].0, Event::Start(Tag::Heading { .. })));
        parsed.typed_headings =
            starts.map(|at| heading_text(events[at..].iter().map(|(event, _)| event))).collect();
        let mut runs = Runs::with_capacity(events.len());
        let (events, crowded_at) = habits::rewrite(markdown, events, &mut parsed.widths);
        faults.extend(crowded_at.map(|offset| Fault::warning(lines.at(offset), Habit::Crowded)));
        for (event, offset) in events {
            runs.push(event, offset);
        }
        parsed.events = runs.events;
    }
    faults
        .extend(parsed.events.iter().filter_map(|(event, offset)| slips::in_raw_html(event, *offset, lines)));
    // A page ends with the end of a block, so no run is left pending.
    Ok(parsed)
}

fn as_wiki_link<'a>(link: &BrokenLink, markdown: &str) -> Option<(CowStr<'a>, CowStr<'a>)> {
    (link.link_type == LinkType::Shortcut && habits::is_wiki_link(markdown, &link.span))
        .then(|| ("".into(), "".into()))
}

/// Joins neighbouring events of text, or of raw HTML.
struct Runs<'a> {
    events: Vec<Located<'a>>,
    /// What is still to be added to the last event.
    pending: String,
}

impl<'a> Runs<'a> {
    fn with_capacity(events: usize) -> Runs<'a> {
        Runs { events: Vec::with_capacity(events), pending: String::new() }
    }

    /// Joins text only while it reads as the source does, so that an offset within it is true.
    fn push_verbatim(&mut self, markdown: &'a str, event: Event<'a>, offset: usize) {
        match (self.events.last_mut(), &event) {
            (Some((Event::Text(CowStr::Borrowed(run)), start)), Event::Text(CowStr::Borrowed(more)))
                if *start + run.len() == offset && markdown[offset..].starts_with(more) =>
            {
                *run = &markdown[*start..offset + more.len()];
            }
            (_, Event::Text(_) | Event::SoftBreak) => self.events.push((event, offset)),
            _ => self.push(event, offset),
        }
    }

    fn push(&mut self, event: Event<'a>, offset: usize) {
        let event = if matches!(event, Event::SoftBreak) { Event::Text("\n".into()) } else { event };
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
            Event::InlineMath(tex) | Event::DisplayMath(tex) => text += tex.trim_matches('`'),
            Event::SoftBreak | Event::HardBreak => text += " ",
            _ => {}
        }
    }
    text.trim().replace('\n', " ")
}

pub fn first_heading(markdown: &str) -> Option<String> {
    // Most pages open with a plain heading, and then the rest need not be parsed.
    let opening = markdown.trim_start_matches('\n').lines().next()?;
    let text = if opening.starts_with("# ") && !opening.contains(['[', '%']) { opening } else { markdown };
    let source = Source::new(text, 1, Comments::Cut, &mut Faults::default()).ok()?;
    let text: &str = &source.text;
    let parser = Parser::new_with_broken_link_callback(text, OPTIONS, Some(|link| as_wiki_link(&link, text)));
    let heading = parser
        .into_offset_iter()
        .skip_while(|(event, _)| !matches!(event, Event::Start(Tag::Heading { .. })));
    let mut runs = Runs::with_capacity(4);
    for (event, span) in heading {
        let is_last = matches!(event, Event::End(TagEnd::Heading(_)));
        runs.push_verbatim(text, event, span.start);
        if is_last {
            break;
        }
    }
    let (events, _) = habits::rewrite(text, runs.events, &mut Widths::new());
    Some(heading_text(events.iter().map(|(event, _)| event))).filter(|text| !text.is_empty())
}
