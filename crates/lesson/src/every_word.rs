//! The property that no word of a page is lost unnoticed.

use problem::Kind;
use problem::kinds::Markdown;
use proptest::prelude::*;

use crate::properties::{Rendered, render_after, seeded};

/// Each `@` becomes a word of its own. Addresses, labels and the names of fences are markup, and get none.
#[rustfmt::skip]
const PIECES: &[&str] = &[
    "@", "@ ", " @ ", "@\n", "\n", "\n\n", "\n\n", "\t", "    ", "|", " | ", "> ", "- ", "1. ", "# ",
    "\n===\n", "\n---\n", "*", "**", "_", "~~", "==", "`", "\\", "$", "^ ", "\n```\n", "*@*",
    "`@|@`", "$@|@$", "\n$$\n@\n$$\n", "<@>", "<@ @>", "\n<@>\n", "<b>@</b>", "\n<div>\n<@> @\n</div>\n",
    "[@] ", "[@](a.md)", "[@][b]", "[[a|@]]", "[[@]]", "![[a|@]]", "![@](a.png)", "\n> [!note] @\n", "\n- [x] @",
    " ^f00d12\n", "[^1]", "\n\n[^1]: @", "\n\n[c]: @\n\n", " %% я %% ", "<!-- я -->",
    "\n\n@|@\n-|-\n", "\n\n| `@|@` | @ |\n|-|-|\n", "| @ | @ | @ |\n", "\n> @|@\n> -|-\n> @|@|@\n",
    "@\t@\n", "\n@\t@\n@\t@\t@\n", "{{< @ >}}", "\n!!! @\n",
];

fn word(number: usize) -> String {
    format!("w{number}q")
}

/// The words between the tags, and the descriptions of pictures.
fn shown(html: &str) -> String {
    let mut text = String::new();
    for Ok(token) in html5gum::Tokenizer::new(html) {
        if let html5gum::Token::String(words) = token {
            text += &String::from_utf8_lossy(&words);
        }
    }
    crate::html::attributes(html, |attribute| {
        if attribute.name == "alt" {
            text += &attribute.value;
        }
    });
    text
}

#[test]
fn every_word_outside_comments_and_markup_reaches_the_page_or_a_message_says_that_it_does_not() {
    proptest!(seeded(), |(pieces in prop::collection::vec(prop::sample::select(PIECES), 1..16))| {
        let pattern = pieces.concat();
        let text: String = pattern.split('@').enumerate().map(|(number, rest)| if number == 0 { rest.to_owned() } else { word(number) + rest }).collect();
        let Rendered { document, faults, .. } = render_after(&text, 0);
        let Some(document) = document else {
            prop_assert!(faults.iter().any(|fault| fault.is_error()));
            return Ok(());
        };
        let omissions = faults.iter().filter(|fault| {
            matches!(*fault.kind, Kind::Markdown(Markdown::UncitedFootnote { .. } | Markdown::WordsAsAddress))
        });
        let first_omission = omissions.filter_map(|fault| fault.place.span()).map(|span| span.start).min();
        let shown = shown(&document.html);
        for word in (1..=pattern.matches('@').count()).map(word) {
            let is_reported = first_omission.is_some_and(|start| Some(start) < text.find(&word));
            prop_assert!(shown.contains(&word) || is_reported, "{word} of {text:?} is not in {:?}", document.html);
        }
    });
}
