//! Finds the addresses in HTML, stylesheets and scripts. What stands in a comment names nothing.

mod css;
mod html;
mod script;

use std::ops::Range;

pub(crate) use css::in_css;
pub(crate) use html::{in_html, in_srcset};
pub(crate) use script::in_script;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reference {
    /// With the escapes of its language decoded.
    pub(crate) url: String,
    /// Where it is written. Within HTML's attributes, the whole attribute.
    pub(crate) span: Range<usize>,
}

/// `edits` are in order and apart.
pub(crate) fn edited(text: &str, edits: Vec<(Range<usize>, String)>) -> String {
    let (mut pieces, mut copied): (Vec<&str>, usize) = (Vec::new(), 0);
    for (span, replacement) in &edits {
        pieces.extend([&text[copied..span.start], replacement]);
        copied = span.end;
    }
    pieces.push(&text[copied..]);
    // Made at its full length, as a page may be too large to move.
    pieces.concat()
}

/// The text with each reference that `replace` changes written anew.
pub(crate) fn replaced(
    text: &str,
    references: Vec<Reference>,
    mut replace: impl FnMut(&str) -> String,
) -> String {
    let mut edits: Vec<(Range<usize>, String)> = Vec::new();
    for Reference { url, span } in references {
        let replacement = replace(&url);
        if replacement != url {
            edits.push((span, replacement));
        }
    }
    edited(text, edits)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn urls(references: Vec<Reference>) -> Vec<String> {
        references.into_iter().map(|reference| reference.url).collect()
    }

    #[test]
    fn a_stylesheet_names_nothing_in_its_comments_or_strings() {
        let css = "@import 'a';/* url(no) */p{content:'no';background:URL( b ),url(\"c)\")}/**/*{a:url(\\64 )}\
                   @media print{i{a:image-set('e' 1x, url(f) 2x)}}";
        assert_eq!(urls(in_css(css)), ["a", "b", "c)", "d", "e", "f"]);
        let marked = replaced(css, in_css(css), |_| "@".to_owned());
        assert!(marked.contains("'@';") && marked.contains("URL( @ ),url(\"@\")"), "{marked}");
    }

    #[test]
    fn a_comma_may_be_within_an_address_of_a_srcset() {
        assert_eq!(urls(in_srcset("a,b 1x,c, d 2x")), ["a,b", "c", "d"]);
    }

    #[test]
    fn html_names_files_in_addresses_styles_and_scripts_alone() {
        let html = "<a href=a download=no title=no>no</a><!-- <img src=no> --><img srcset='b 2x' data-full=c alt=no>\
                    <p style='a:url(d)' onclick='f(\"e\")'><style-box>url(no)</style-box><STYLE>a{b:url(f)}</style>\
                    <meta http-equiv=refresh content='0; URL=g'><script>'h' // 'no'";
        let mut found = urls(in_html(html));
        found.sort();
        assert_eq!(found, ["a", "b", "c", "d", "e", "f", "g", "h"]);
    }

    #[test]
    fn a_script_names_what_its_strings_hold() {
        for (script, expected) in [
            ("f('a') // 'no'\n/* \"no\" */ g(\"b\")", &["a", "b"][..]),
            ("x = /'/.test(y) / 2 + 'a' /* 'no' */", &["a"]),
            ("`${root}a` + 'b\\/c' + '\\u044f'", &["${root}a", "a", "b/c", "я"]),
            ("'<img src=\"a\">'", &["<img src=\"a\">", "<img src=", "a", ">"]),
        ] {
            assert_eq!(urls(in_script(script)), expected, "{script}");
        }
    }

    proptest! {
        #![proptest_config(crate::properties::seeded())]

        #[test]
        fn every_span_is_within_its_text(text in "(url\\(|@import|/\\*|\\*/|</?style>|<script>|\\\\u|[ ,;(){/'`\"\\\\я\n]|\\PC){0,24}") {
            for find in [in_css, in_srcset, in_script, in_html] {
                prop_assert!(find(&text).into_iter().all(|reference| text.get(reference.span).is_some()));
            }
        }
    }
}
