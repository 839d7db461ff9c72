//! pulldown-cmark's events.

use std::ops::Range;

use problem::kinds::Dialect;
use problem::{Fault, Faults, Severity};
use pulldown_cmark::{BrokenLink, CowStr, Event, HeadingLevel, LinkType, Parser, Tag, TagEnd};

use super::dialects::{self, Widths};
use super::limits::Tally;
use super::nodes::{Builder, heading_text};
use super::runs::Joiner;
use super::source::Source;
use super::unused::{UncitedNotes, WordsAsAddresses};
use super::{OPTIONS, comments, directives, fences, foreign, mistyped};
use crate::html;
use crate::model::Located;

/// Fails only past a limit.
pub(super) fn parse<'a>(markdown: &'a str, builder: &mut Builder<'a>) -> Result<(), Fault> {
    let (file, habits) = (builder.page.file, builder.page.habits);
    let mut undefined_links = Faults::default();
    let on_undefined = |link: BrokenLink<'a>| {
        let wiki_link = as_wiki_link(&link, markdown);
        undefined_links
            .extend(wiki_link.is_none().then(|| mistyped::in_link(&link, markdown, file)).flatten());
        wiki_link
    };
    let (mut tally, has_dialect) = (Tally::new(markdown), dialects::may_be_in(markdown));
    // A dialect is rewritten in a whole page's events. Without one each event goes straight on.
    let (mut held, mut joiner): (Vec<Located>, Joiner) = (Vec::new(), Joiner::default());
    let (mut starts_line, mut is_code) = (true, false);
    let parser = Parser::new_with_broken_link_callback(markdown, OPTIONS, Some(on_undefined));
    let mut separators = comments::Separators::of(markdown, file);
    // The sign of a footnote counts as a dialect's.
    let mut uncited = if has_dialect { UncitedNotes::of(markdown) } else { None };
    let mut lost_words = WordsAsAddresses::among(parser.reference_definitions());
    for (mut event, span) in parser.into_offset_iter() {
        lost_words.note(&event);
        if uncited.as_mut().is_some_and(|notes| notes.hold(&event, &span)) {
            continue;
        }
        if separators.as_mut().is_some_and(|separators| !separators.remove_from(&mut event, &span)) {
            continue;
        }
        if let Some(excess) = tally.count(&event, builder.count + held.len()) {
            return Err(Fault::error(file.first_line(span), excess));
        }
        let faults = &mut builder.page.faults;
        faults.extend(mistyped::in_event(&event, markdown, &span, file));
        if has_dialect && !is_code {
            let found = directives::in_event(&event, markdown, &span).into_iter();
            faults.extend(found.map(|(kind, marks)| Fault::warning(file.place(marks), kind)));
        }
        if !is_code
            && let Some((kind, marks)) = foreign::in_event(&event, markdown, &span, starts_line)
            && !foreign::is_meant(&kind, habits)
        {
            let severity = match kind {
                Dialect::QuotesForFence | Dialect::EscapedFence => {
                    fences::severity_of_unseen(&markdown[span.start..])
                }
                _ => Severity::Warning,
            };
            faults.push(Fault::new(file.place(marks), severity, kind));
        }
        starts_line =
            matches!(event, Event::Start(Tag::Paragraph | Tag::Item) | Event::SoftBreak | Event::HardBreak);
        is_code =
            matches!(event, Event::Start(Tag::CodeBlock(_))) || is_code && matches!(event, Event::Text(_));
        if !has_dialect {
            builder.push(event, span)
        } else if !is_code && matches!(event, Event::Text(_)) {
            hold(&mut held, markdown, event, span)
        } else {
            let (next, runs) = ((&event, &span), &mut builder.page.runs);
            if !held.last_mut().is_some_and(|(last, last_span)| joiner.joins(last, last_span, next, runs)) {
                held.push((event, span))
            }
        }
    }
    builder.page.faults.extend(undefined_links);
    builder.page.faults.extend(lost_words.warnings(file));
    builder.page.faults.extend(uncited.iter().flat_map(|notes| notes.warnings(file)));
    if has_dialect {
        let starts = (0..held.len()).filter(|&at| matches!(held[at].0, Event::Start(Tag::Heading { .. })));
        builder.typed_headings =
            starts.map(|at| heading_text(held[at..].iter().map(|(event, _)| event))).collect();
        let (events, crowded_at) = dialects::rewrite(markdown, held, &mut builder.page.widths);
        if let Some(offset) = crowded_at {
            builder.page.faults.push(Fault::warning(file.place(offset..offset + 1), Dialect::Crowded));
        }
        events.into_iter().for_each(|(event, span)| builder.push(event, span));
    }
    Ok(())
}

fn as_wiki_link<'a>(link: &BrokenLink, markdown: &str) -> Option<(CowStr<'a>, CowStr<'a>)> {
    (link.link_type == LinkType::Shortcut && dialects::is_wiki_link(markdown, &link.span))
        .then(|| ("".into(), "".into()))
}

/// Joins text only while it reads as the source does, so that an offset within it is true.
fn hold<'a>(held: &mut Vec<Located<'a>>, markdown: &'a str, event: Event<'a>, span: Range<usize>) {
    match (held.last_mut(), &event) {
        (Some((Event::Text(CowStr::Borrowed(run)), run_span)), Event::Text(CowStr::Borrowed(more)))
            if run_span.start + run.len() == span.start && markdown[span.start..].starts_with(more) =>
        {
            run_span.end = span.start + more.len();
            *run = &markdown[run_span.clone()];
        }
        _ => held.push((event, span)),
    }
}

/// The words of the first heading of the first level, or else of a heading that opens the page.
pub fn first_heading(markdown: &str) -> Option<String> {
    // Most pages open with a plain heading, and then the rest need not be parsed.
    let opening = markdown.trim_start_matches('\n').lines().next()?;
    let is_plain = opening.contains(char::is_alphanumeric) && !opening.contains(['[', '%', '<']);
    let text = if opening.starts_with("# ") && is_plain { opening } else { markdown };
    let source = Source::new(text, 0, &mut Faults::default()).ok()?;
    let text: &str = &source.text;
    let parser = Parser::new_with_broken_link_callback(text, OPTIONS, Some(|link| as_wiki_link(&link, text)));
    let mut events = parser.into_offset_iter();
    let (mut separators, mut uncited) =
        (comments::Separators::of(text, &source.file), UncitedNotes::of(text));
    let (mut opening, mut is_first): (Option<String>, bool) = (None, true);
    while let Some((mut event, span)) = events.next() {
        if uncited.as_mut().is_some_and(|notes| notes.hold(&event, &span))
            || separators.as_mut().is_some_and(|separators| !separators.remove_from(&mut event, &span))
        {
            continue;
        }
        match event {
            // It shows nothing, so a heading after it still opens the page.
            Event::Start(Tag::HtmlBlock)
                if html::opens(text[span.clone()].trim_start(), &["script", "style"]).is_some() =>
            {
                events.find(|(event, _)| matches!(event, Event::End(TagEnd::HtmlBlock)));
                continue;
            }
            Event::Start(Tag::Heading { level: HeadingLevel::H1, .. }) => {
                if let Some(title) = words_of_heading(text, (event, span), &mut events) {
                    return Some(title);
                }
            }
            Event::Start(Tag::Heading { .. }) if is_first => {
                opening = words_of_heading(text, (event, span), &mut events)
            }
            _ => {}
        }
        is_first = false;
    }
    opening
}

/// Takes the events up to the heading's end. `None` if it has no words.
fn words_of_heading<'a>(
    text: &'a str,
    start: Located<'a>,
    events: &mut impl Iterator<Item = Located<'a>>,
) -> Option<String> {
    let mut held: Vec<Located> = vec![start];
    for (event, span) in events {
        let is_last = matches!(event, Event::End(TagEnd::Heading(_)));
        hold(&mut held, text, event, span);
        if is_last {
            break;
        }
    }
    let (events, _) = dialects::rewrite(text, held, &mut Widths::new());
    Some(heading_text(events.iter().map(|(event, _)| event))).filter(|text| !text.is_empty())
}
