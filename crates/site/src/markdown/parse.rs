//! pulldown-cmark's events, within the limits that keep a build quick.

use std::borrow::Borrow;
use std::mem::discriminant;

use diagram::Fault;
use pulldown_cmark::{BrokenLink, CodeBlockKind, CowStr, Event, Options, Parser, Tag, TagEnd};

use crate::input::Lines;

const DEEPEST_NESTING: usize = 100;
const MOST_FENCED_BLOCKS: usize = 20_000;

/// Front matter is cut off beforehand: pulldown-cmark's own option would swallow text between two rules.
const OPTIONS: Options =
    Options::ENABLE_TABLES.union(Options::ENABLE_FOOTNOTES).union(Options::ENABLE_STRIKETHROUGH);

/// An event, and the offset at which it starts.
pub(super) type Located<'a> = (Event<'a>, usize);

/// Each run of text, and each block of raw HTML, comes as one event.
pub(super) fn events<'a>(
    markdown: &'a str,
    lines: &Lines,
    faults: &mut Vec<Fault>,
) -> Option<Vec<Located<'a>>> {
    let mut undefined: Vec<Fault> = Vec::new();
    let on_undefined = |link: BrokenLink<'a>| {
        let (name, line) = (&link.reference, lines.at(link.span.start));
        let mend = format!("add a line `[{name}]: address`, or write `\\[` for a plain bracket");
        undefined.push(Fault::warning(
            line,
            format!("the reference `[{name}]` is not defined, so it stays text"),
            mend,
        ));
        None
    };
    let mut events: Vec<Located> = Vec::with_capacity(markdown.len() / 32);
    let (mut depth, mut blocks) = (0, 0);
    for (event, span) in
        Parser::new_with_broken_link_callback(markdown, OPTIONS, Some(on_undefined)).into_offset_iter()
    {
        match &event {
            Event::Start(tag) => {
                depth += 1;
                blocks += usize::from(matches!(tag, Tag::CodeBlock(CodeBlockKind::Fenced(_))));
            }
            Event::End(_) => depth -= 1,
            _ => {}
        }
        if let Some((cause, mend)) = excess(depth, blocks) {
            faults.push(Fault::error(lines.at(span.start), cause, mend));
            return None;
        }
        events.push((
            if matches!(event, Event::SoftBreak) { Event::Text("\n".into()) } else { event },
            span.start,
        ));
    }
    faults.append(&mut undefined);
    Some(merge_runs(events))
}

fn excess(depth: usize, blocks: usize) -> Option<(String, &'static str)> {
    if depth > DEEPEST_NESTING {
        return Some((
            format!("this is nested deeper than the limit of {DEEPEST_NESTING} levels"),
            "flatten the lists, quotes or emphasis",
        ));
    }
    (blocks > MOST_FENCED_BLOCKS).then(|| {
        (
            format!("the page has more than the limit of {MOST_FENCED_BLOCKS} fenced blocks"),
            "split it into several pages",
        )
    })
}

fn merge_runs(events: Vec<Located>) -> Vec<Located> {
    let mut merged: Vec<Located> = Vec::with_capacity(events.len());
    let mut events = events.into_iter().peekable();
    while let Some((mut event, start)) = events.next() {
        let kind = discriminant(&event);
        if let Event::Text(run) | Event::Html(run) = &mut event {
            let mut whole: Option<String> = None;
            while let Some((Event::Text(more) | Event::Html(more), _)) =
                events.next_if(|(next, _)| discriminant(next) == kind)
            {
                whole.get_or_insert_with(|| run.to_string()).push_str(&more);
            }
            if let Some(whole) = whole {
                *run = CowStr::from(whole);
            }
        }
        merged.push((event, start));
    }
    merged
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

pub(crate) fn first_heading(markdown: &str) -> Option<String> {
    // Most pages open with a plain heading, and then the rest need not be parsed.
    let opening = markdown.trim_start_matches('\n').lines().next()?;
    let mut events = Parser::new_ext(
        if opening.starts_with("# ") && !opening.contains('[') { opening } else { markdown },
        OPTIONS,
    );
    events.find(|event| matches!(event, Event::Start(Tag::Heading { .. })))?;
    Some(heading_text(events)).filter(|text| !text.is_empty())
}
