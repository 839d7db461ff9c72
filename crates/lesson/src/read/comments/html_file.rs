//! Cuts the comments of a whole file of HTML.

use std::borrow::Cow;
use std::ops::Range;

use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Span, State, Tokenizer, naive_next_state};

use super::signs::html_opening;

/// Without what a browser takes for `<!-- comments -->`. The same signs in a script, a style, a text area or an
/// attribute are no comment, and stay.
pub fn html_without_comments(html: &str) -> Cow<'_, str> {
    let mut comments = comments_in(html, 0..html.len(), true);
    if comments.is_empty() {
        return html.into();
    }
    comments.sort_by_key(|comment| comment.start);
    let (mut rest, mut from) = (String::with_capacity(html.len()), 0);
    for comment in comments {
        rest += &html[from..comment.start];
        from = comment.end;
    }
    (rest + &html[from..]).into()
}

/// What `<noscript>` and the like hold is markup to some readers, so it is searched too if `opens_fallbacks`.
fn comments_in(html: &str, part: Range<usize>, opens_fallbacks: bool) -> Vec<Range<usize>> {
    let mut comments: Vec<Range<usize>> = Vec::new();
    let mut fallbacks: Vec<Range<usize>> = Vec::new();
    let mut is_in_fallback = false;
    let mut emitter = CallbackEmitter::new(|event: CallbackEvent, span: Span<usize>| -> Option<()> {
        let span = part.start + span.start..part.end.min(part.start + span.end);
        match event {
            CallbackEvent::OpenStartTag { name } => {
                is_in_fallback = naive_next_state(name) == Some(State::RawText) && name != b"style";
            }
            CallbackEvent::CloseStartTag { .. } if is_in_fallback => fallbacks.push(span.end..part.end),
            CallbackEvent::EndTag { .. } if std::mem::take(&mut is_in_fallback) => {
                fallbacks.last_mut()?.end = span.start;
            }
            // The tokenizer also takes `<?xml … ?>` and `<![CDATA[ … ]]>` for comments.
            CallbackEvent::Comment { .. } if html.get(span.clone()).and_then(html_opening).is_some() => {
                comments.push(span);
            }
            _ => {}
        }
        None
    });
    emitter.naively_switch_states(true);
    Tokenizer::new_with_emitter(&html[part.clone()], emitter).for_each(drop);
    if opens_fallbacks {
        comments.extend(fallbacks.into_iter().flat_map(|fallback| comments_in(html, fallback, false)));
    }
    comments
}
