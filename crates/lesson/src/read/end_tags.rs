//! `</STYLE>` and `</pre >`. A browser takes them as end tags, but the parser looks for the plain spelling alone, and
//! would leave the rest of the page as raw HTML.

use pulldown_cmark::{Event, Parser};

use super::OPTIONS;
use super::source::Edit;

/// Those that end a block of raw HTML which goes on past empty lines.
const END_TAGS: [&str; 4] = ["</pre>", "</script>", "</style>", "</textarea>"];

/// Each is spelt plainly, unless it is shown as code.
pub(super) fn edits(text: &str) -> Vec<Edit> {
    let mut edits: Vec<Edit> =
        memchr::memmem::find_iter(text.as_bytes(), "</").filter_map(|at| misspelt(text, at)).collect();
    if edits.is_empty() {
        return edits;
    }
    // Only with all of them mended does the parser see where code starts and ends. Padding keeps the offsets.
    let mut mended = text.to_owned();
    for (span, tag) in &edits {
        mended.replace_range(span.clone(), &(String::from(*tag) + &" ".repeat(span.len() - tag.len())));
    }
    let events = Parser::new_ext(&mended, OPTIONS).into_offset_iter();
    let mut lines =
        events.filter_map(|(event, span)| matches!(event, Event::Html(_)).then_some(span)).peekable();
    edits.retain(|(span, _)| {
        while lines.next_if(|line| line.end <= span.start).is_some() {}
        lines.peek().is_some_and(|line| line.start <= span.start)
    });
    edits
}

fn misspelt(text: &str, at: usize) -> Option<Edit> {
    END_TAGS.into_iter().find_map(|tag| {
        let (name, rest) = text[at..].split_at_checked(tag.len() - 1)?;
        let rest = rest.trim_start_matches([' ', '\t']).strip_prefix('>')?;
        let span = at..text.len() - rest.len();
        (name.eq_ignore_ascii_case(&tag[..name.len()]) && text[span.clone()] != *tag).then_some((span, tag))
    })
}
