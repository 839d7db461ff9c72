//! Comments within `<script>` and `<style>`, where the same signs may be the code's own.
//!
//! A comment is cut where it can be no part of the code. Signs that plainly are part of it stay. The rest is an error.

use std::ops::Range;

use foldhash::HashMap;
use memchr::memmem;
use problem::kinds;

use super::outline::{Context, Outline};
use super::search::Trouble;
use super::signs::{self, PER_CENTS, Sign};

pub(super) struct Script {
    /// Between its tags.
    pub(super) code: Range<usize>,
    is_style: bool,
}

/// By an element's name, how far its end tag has been looked for in vain.
#[derive(Default)]
pub(super) struct Scripts(HashMap<&'static str, usize>);

impl Scripts {
    /// The element whose start tag goes on at `offset`. `None` if it is not closed, and so is like any other HTML.
    pub(super) fn at(
        &mut self,
        text: &str,
        offset: usize,
        name: &'static str,
        outline: &Outline,
    ) -> Option<Script> {
        let searched = self.0.entry(name).or_default();
        if offset < *searched {
            return None;
        }
        *searched = text.len();
        let start = offset + text[offset..].find('>')? + 1;
        let mut end_tags = memmem::find_iter(&text.as_bytes()[start..], "</").map(|at| start + at);
        let end = end_tags.find(|at| signs::is_named(&text[at + 2..], name))?;
        *searched = end;
        (outline.context(end) == Context::Html)
            .then_some(Script { code: start..end, is_style: name == "style" })
    }
}

enum Reading {
    /// The code's own sign.
    Code,
    Cut(Range<usize>),
    Doubtful,
}

impl Script {
    pub(super) fn comments(&self, text: &str) -> Result<Vec<Range<usize>>, Trouble> {
        let code = &text[self.code.clone()];
        let in_text = |span: Range<usize>| self.code.start + span.start..self.code.start + span.end;
        let last_html_end = code.rfind("-->");
        let (mut comments, mut from): (Vec<Range<usize>>, usize) = (Vec::new(), 0);
        let mut quote: Option<char> = None;
        while let Some((sign, span)) = signs::next(code, from) {
            quote = open_quote(quote, &code[from..span.start]);
            let follows_comment = comments.last().is_some_and(|last| last.end == self.code.start + from)
                && code[from..span.start].trim().is_empty();
            let is_apart = follows_comment || quote.is_none() && stands_apart(&code[..span.start]);
            from = span.end;
            let reading = match sign {
                Sign::Element(_) => Reading::Code,
                Sign::PerCents if is_apart => match signs::next_per_cents(code, from) {
                    Some(closing) => Reading::Cut(span.start..closing + PER_CENTS.len()),
                    None => Reading::Doubtful,
                },
                Sign::PerCents => per_cents(code, &span, quote.is_some()),
                Sign::Html if &code[span.clone()] != "<!--" => match signs::html_end(code, span.start) {
                    Some(end) if is_apart => Reading::Cut(span.start..end.offset),
                    _ => Reading::Doubtful,
                },
                Sign::Html if last_html_end.is_some_and(|end| end >= span.end) => {
                    if is_apart {
                        self.html(code, &span)
                    } else {
                        Reading::Doubtful
                    }
                }
                Sign::Html if quote.is_some() => Reading::Code,
                Sign::Html => Reading::Doubtful,
            };
            match reading {
                Reading::Code => {}
                Reading::Cut(comment) => {
                    from = comment.end;
                    comments.push(in_text(comment));
                }
                Reading::Doubtful => return Err((in_text(span), kinds::Comment::InScript)),
            }
        }
        Ok(comments)
    }

    /// `sign` stands apart, and some `-->` follows it.
    fn html(&self, code: &str, sign: &Range<usize>) -> Reading {
        let (inside, after) = code[sign.end..].split_once("-->").unwrap_or_default();
        if inside.contains("<!--") {
            return Reading::Doubtful;
        }
        // Old pages hid all their code in a comment from browsers that could not run it.
        let wraps_all = code[..sign.start].trim_start().trim_start_matches(['/', ' ']).is_empty()
            && after.trim_start().is_empty();
        if self.is_style && wraps_all && inside.trim_end().ends_with('}') {
            return Reading::Code;
        }
        let Some((first_line, rest)) = inside.split_once('\n').filter(|_| !self.is_style) else {
            return Reading::Cut(sign.start..code.len() - after.len());
        };
        let last_line = rest.rsplit('\n').next().unwrap_or_default();
        if !wraps_all || !last_line.contains("//") {
            Reading::Doubtful
        } else if first_line.trim().is_empty() {
            Reading::Code
        } else {
            // A script skips the rest of this line.
            Reading::Cut(sign.end..sign.end + first_line.len())
        }
    }
}

/// `sign` stands amid the code.
fn per_cents(code: &str, sign: &Range<usize>, is_quoted: bool) -> Reading {
    let (before, after) = (&code[..sign.start], &code[sign.end..]);
    let closing = signs::next_per_cents(code, sign.end);
    let is_own = if is_quoted {
        // Such are `"100%% sure"` and `"%%NAME%%"`, but not `"a %% note %%"`.
        let opens_words = after.starts_with(char::is_whitespace) && !before.ends_with(char::is_alphanumeric);
        closing.is_none() || !opens_words
    } else {
        let is_pattern = before.ends_with('/') && after.starts_with('/');
        is_pattern || closing.is_none() && signs::is_per_cent(code, sign.start)
    };
    if is_own { Reading::Code } else { Reading::Doubtful }
}

/// The quotation mark of the string that is open after `code`, given the one that was open before it.
fn open_quote(mut open: Option<char>, code: &str) -> Option<char> {
    let mut signs = code.chars();
    while let Some(sign) = signs.next() {
        match (sign, open) {
            ('\\', _) => _ = signs.next(),
            ('"' | '\'' | '`', None) => open = Some(sign),
            ('\n', _) => open = None,
            _ if open == Some(sign) => open = None,
            _ => {}
        }
    }
    open
}

/// Whether what follows `before` starts its line, or one of the code's own comments.
fn stands_apart(before: &str) -> bool {
    let before = before.trim_end_matches([' ', '\t']);
    let starts_remark = before.ends_with("/*") || before.ends_with("//") && !before.ends_with("://");
    before.is_empty() || before.ends_with('\n') || starts_remark
}
