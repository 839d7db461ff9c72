//! Finds the comments of a text from left to right, for as long as its outline can be trusted.

use std::ops::Range;

use memchr::memmem;
use problem::kinds;

use super::outline::{Context, Doubt, Opening, Outline};
use super::scripts::{Script, Scripts};
use super::signs::{self, PER_CENTS, Sign, is_per_cent, next_per_cents};
use crate::read::dialects::is_escaped;

/// The span of a sign, and what is wrong with it.
pub(super) type Trouble = (Range<usize>, kinds::Comment);

pub(super) struct Comment {
    pub(super) span: Range<usize>,
    pub(super) context: Context,
    /// What it is the first thing in.
    pub(super) opening: Option<Opening>,
    /// Whether it ends its line, and its paragraph goes on in the next.
    pub(super) precedes_break: bool,
}

#[derive(Default)]
pub(super) struct Found {
    pub(super) comments: Vec<Comment>,
    /// Set if the last comment runs to the end of the text.
    pub(super) unclosed: Option<Trouble>,
    /// A `%%` after a number, which stays text.
    pub(super) per_cent: Option<Range<usize>>,
}

pub(super) struct Search<'a> {
    text: &'a str,
    outline: Outline,
    found: Found,
    /// Up to here the outline may be wrong, because of what a comment held.
    doubted_until: usize,
    /// Whether a `%%` that was meant to open a comment may have been missed, in this round or an earlier one: it was
    /// escaped, within code, or taken for the end of a comment from another line.
    may_be_out_of_step: &'a mut bool,
}

impl<'a> Search<'a> {
    pub(super) fn run(text: &'a str, may_be_out_of_step: &'a mut bool) -> Result<Found, Trouble> {
        let mut search = Search {
            text,
            outline: Outline::of(text),
            found: Found::default(),
            doubted_until: 0,
            may_be_out_of_step,
        };
        let (mut scripts, mut next_script): (Scripts, Option<Script>) = (Scripts::default(), None);
        let mut from: usize = 0;
        while let Some((sign, span)) = signs::next(text, from) {
            if let Some(script) = next_script.take_if(|script| script.code.start <= span.start) {
                // Unless a comment in its start tag has swallowed that tag's end.
                if from <= script.code.start {
                    for span in script.comments(text)? {
                        let context = Context::Html;
                        search.found.comments.push(Comment {
                            span,
                            context,
                            opening: None,
                            precedes_break: false,
                        });
                    }
                    from = script.code.end;
                }
                continue;
            }
            let Some(context) = search.context(sign, from..span.start) else { break };
            from = span.end;
            let end = match sign {
                _ if context == Context::Code => {
                    *search.may_be_out_of_step |= sign == Sign::PerCents;
                    None
                }
                Sign::PerCents => search.per_cents_end(span.clone(), context)?,
                Sign::Html => search.html_end(span.clone(), context)?,
                Sign::Element(name) => {
                    if context == Context::Html && next_script.is_none() {
                        next_script = scripts.at(text, span.end, name, &search.outline);
                    }
                    None
                }
            };
            if let Some(end) = end {
                search.add(span.start..end, context);
                from = end;
            }
        }
        Ok(search.found)
    }

    /// That of the sign that ends `gap`, which starts after the sign before. `None` if it takes a new outline to tell.
    fn context(&self, sign: Sign, gap: Range<usize>) -> Option<Context> {
        if gap.end >= self.doubted_until {
            return Some(self.outline.context(gap.end));
        }
        // Prose goes on until something opens code or HTML.
        let was_prose = self.found.comments.last()?.context == Context::Prose;
        let may_have_ended = matches!(sign, Sign::Element(_)) || self.text[gap].contains(['`', '~', '<']);
        (was_prose && !may_have_ended).then_some(Context::Prose)
    }

    /// `None` if the sign opens no comment.
    fn per_cents_end(&mut self, sign: Range<usize>, context: Context) -> Result<Option<usize>, Trouble> {
        let text = self.text;
        if context == Context::Prose && is_escaped(text, sign.start) {
            *self.may_be_out_of_step = true;
            return Ok(None);
        }
        let closing = next_per_cents(text, sign.end);
        let is_on_line = |other: usize| !text[sign.end..other].contains('\n');
        // Two signs after numbers may as well be the ends of one comment, which would turn all others inside out.
        if let Some(earlier) = self.found.per_cent.clone()
            && (is_per_cent(text, sign.start) || closing.is_none_or(|closing| is_per_cent(text, closing)))
        {
            return Err((earlier, kinds::Comment::PerCentOrComment));
        }
        let is_sure_end = |closing: usize| {
            let next = next_per_cents(text, closing + PER_CENTS.len());
            is_on_line(closing) && !is_per_cent(text, closing) && !next.is_some_and(is_on_line)
        };
        if is_per_cent(text, sign.start) && !closing.is_some_and(is_sure_end) {
            self.found.per_cent = Some(sign);
            return Ok(None);
        }
        match closing {
            Some(closing) => {
                *self.may_be_out_of_step |= !is_on_line(closing);
                Ok(Some(closing + PER_CENTS.len()))
            }
            // It may close a comment whose words would be published.
            None if *self.may_be_out_of_step => Err((sign, kinds::Comment::OddSign)),
            None => self.unclosed(sign, PER_CENTS, context),
        }
    }

    /// `None` if the sign opens no comment.
    fn html_end(&mut self, sign: Range<usize>, context: Context) -> Result<Option<usize>, Trouble> {
        if context == Context::Prose && is_escaped(self.text, sign.start) {
            let ends_path =
                self.text[..sign.start - 1].ends_with(|last: char| last.is_alphanumeric() || last == ':');
            if ends_path || signs::is_escaped_by_pandoc(self.text, sign.end) {
                return Err((sign.start - 1..sign.end, kinds::Comment::Escaped));
            }
            return Ok(None);
        }
        let Some(end) = signs::html_end(self.text, sign.start) else {
            return self.unclosed(sign, "-->", context);
        };
        if end.is_nested
            && let Some(stray) = signs::stray_html_end(self.text, end.offset)
        {
            return Err((stray, kinds::Comment::Nested));
        }
        Ok(Some(end.offset))
    }

    fn unclosed(
        &mut self,
        sign: Range<usize>,
        closing: &'static str,
        context: Context,
    ) -> Result<Option<usize>, Trouble> {
        // Without its other lines a block could turn false.
        if context == Context::Block {
            return Err((sign, kinds::Comment::UnclosedInBlock { closing }));
        }
        self.found.unclosed = Some((sign, kinds::Comment::Unclosed { closing }));
        Ok(Some(self.text.len()))
    }

    fn add(&mut self, span: Range<usize>, context: Context) {
        let text = self.text;
        let opening = if span.start < self.doubted_until {
            text[..span.start].ends_with("\n\n").then_some(Opening::Block)
        } else {
            self.outline.opening(span.start)
        };
        let next_sign = text.len() - text[span.end..].trim_start_matches([' ', '\t']).len();
        let precedes_break = self.outline.is_break(next_sign);
        if let Some(doubt) = self.outline.doubt_after(text, &span) {
            // What is doubted already is not searched again.
            let from = span.end.max(self.doubted_until);
            let find = |end: &[u8]| memmem::find(&text.as_bytes()[from..], end).map(|at| from + at);
            let end = match doubt {
                Doubt::Line => find(b"\n"),
                Doubt::Paragraph => find(b"\n\n"),
                Doubt::Page => None,
            };
            self.doubted_until = end.unwrap_or(text.len());
        }
        self.found.comments.push(Comment { span, context, opening, precedes_break });
    }
}
