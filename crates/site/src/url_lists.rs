//! Finds the URLs within a stylesheet or a `srcset`, and the stylesheets and scripts within a page.

use std::borrow::Cow;
use std::ops::Range;

use lesson::html::ends_tag_name;

/// The places of what `url()` and `@import` name, without their quotes.
pub(crate) fn in_css(css: &str) -> Vec<Range<usize>> {
    let lower = css.to_ascii_lowercase();
    let end_of = |from: usize, closing: &str| lower[from..].find(closing).map_or(css.len(), |at| from + at);
    let (mut urls, mut at, mut is_import) = (Vec::new(), 0, false);
    while let Some(sign) = lower[at..].chars().next() {
        let rest = &lower[at..];
        let end = if rest.starts_with("/*") {
            end_of(at + 2, "*/") + 1
        } else if let Some(inside) = rest.strip_prefix("url(").map(str::trim_start) {
            let quote = inside.get(..1).filter(|first| matches!(*first, "\"" | "'"));
            let start = css.len() - inside.len() + quote.map_or(0, str::len);
            let end = end_of(start, quote.unwrap_or(")"));
            urls.push(start..start + css[start..end].trim_end().len());
            end
        } else if matches!(sign, '"' | '\'') {
            let end = end_of(at + 1, &rest[..1]);
            urls.extend(is_import.then_some(at + 1..end));
            end
        } else {
            is_import = rest.starts_with("@import") || is_import && sign != ';';
            at + sign.len_utf8() - 1
                + if sign == '\\' { rest[1..].chars().next().map_or(0, char::len_utf8) } else { 0 }
        };
        at = css.len().min(end + 1);
    }
    urls
}

/// A URL may hold commas; one at its end, or in the width that follows it, ends the candidate.
pub(crate) fn in_srcset(srcset: &str) -> Vec<Range<usize>> {
    let (mut urls, mut at) = (Vec::new(), 0);
    let next = |from: usize, is_wanted: fn(char) -> bool| srcset[from..].find(is_wanted).map(|at| from + at);
    while let Some(start) = next(at, |sign| sign != ',' && !sign.is_ascii_whitespace()) {
        let word = &srcset[start..next(start, |sign| sign.is_ascii_whitespace()).unwrap_or(srcset.len())];
        let end = start + word.trim_end_matches(',').len();
        urls.push(start..end);
        at = next(end, |sign| sign == ',').unwrap_or(srcset.len());
    }
    urls
}

/// The places of the text within the elements called `name`. One that is never closed has the rest, as in a browser.
pub(crate) fn raw_texts(html: &str, name: &str) -> Vec<Range<usize>> {
    let (opening, closing) = (format!("<{name}"), format!("</{name}"));
    let next = |from: usize, tag: &str| {
        let is_tag = |at: &usize| {
            html[*at..].split_at_checked(tag.len()).is_some_and(|(start, rest)| {
                start.eq_ignore_ascii_case(tag) && rest.starts_with(ends_tag_name)
            })
        };
        memchr::memchr_iter(b'<', &html.as_bytes()[from..]).map(|at| from + at).find(is_tag)
    };
    let element = |from: usize| {
        let tag = next(from, &opening)?;
        let start = tag + html[tag..].find('>')? + 1;
        Some(start..next(start, &closing).unwrap_or(html.len()))
    };
    std::iter::successors(element(0), |last| element(last.end)).collect()
}

/// `places` are in order and apart.
pub(crate) fn replaced(
    text: &str,
    places: Vec<Range<usize>>,
    mut replace: impl FnMut(&str) -> String,
) -> String {
    let (mut pieces, mut copied): (Vec<Cow<str>>, usize) = (Vec::new(), 0);
    for place in places {
        pieces.push(text[copied..place.start].into());
        copied = place.end;
        pieces.push(replace(&text[place]).into());
    }
    pieces.push(text[copied..].into());
    // Made at its full length, as a page may be too large to move.
    pieces.concat()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn finds_urls_but_not_in_comments_or_strings() {
        let css =
            "@import 'a';/* url(no) */p{content:'url(no)';background:URL( b ),url(\"c)\")}/**/*{a:url(d)}";
        assert_eq!(Vec::from_iter(in_css(css).into_iter().map(|place| &css[place])), ["a", "b", "c)", "d"]);
        let set = "a,b 1x,c, d 2x";
        assert_eq!(Vec::from_iter(in_srcset(set).into_iter().map(|place| &set[place])), ["a,b", "c", "d"]);
    }

    #[test]
    fn a_tag_is_known_by_its_whole_name() {
        let html = "<style-box>no</style-box><STYLE\nmedia=print>a</styles>b</style ><styled>no<style>c";
        let texts = raw_texts(html, "style").into_iter().map(|place| &html[place]);
        assert_eq!(Vec::from_iter(texts), ["a</styles>b", "c"]);
    }

    proptest! {
        #![proptest_config(crate::properties::seeded())]

        #[test]
        fn any_text_comes_through_whole(text in "(url\\(|@import|/\\*|\\*/|</?style>|[ ,;)'\"\\\\я]|\\PC){0,24}") {
            for find in [in_css, in_srcset, |html: &str| raw_texts(html, "style")] {
                prop_assert_eq!(&replaced(&text, find(&text), str::to_owned), &text);
            }
        }
    }
}
