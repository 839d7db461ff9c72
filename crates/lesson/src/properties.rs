//! What the property tests share, and the one that takes a whole page through every pass.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use problem::{Fault, Place};
use view::Phrases;

use crate::html::Attribute;
use crate::{Document, Language, Site, Typography};

/// The same cases on every run, and no files left behind.
pub(crate) fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        cases: 2000,
        failure_persistence: None,
        ..Default::default()
    }
}

/// Whole constructs as well as their parts, since random signs alone would seldom make one.
const PIECES: [&str; 71] = [
    "%%",
    "$",
    "$$",
    "1",
    "[[",
    "]]",
    "![[a.png|3]]",
    "[[a]]",
    "> [!note]",
    "==",
    "{#a}",
    "{width=1\nheight=2}",
    "^",
    "~",
    " --- ",
    "http://a.bc",
    "[x] ",
    "\n",
    "\n\n",
    " ",
    "    ",
    "\t",
    "> ",
    "- ",
    "1. ",
    "# ",
    "## ",
    "\n===\n",
    "\n---\n",
    "*",
    "**",
    "_",
    "~~",
    "`",
    "\\",
    "[",
    "![",
    "]",
    "](",
    ")",
    "](a.md#я)",
    "](#)",
    "[a]",
    "\n[a]: <b> 'c'\n",
    "[^a]",
    "[^A]",
    "\n[^a]: ",
    "|",
    "\na|b\n-|:-:\n",
    "<",
    ">",
    "<div>",
    "</div>",
    "<a id=a href='",
    "<!--",
    "-->",
    "</script>",
    "<script>",
    "<a@b.c>",
    "&amp;",
    "&#0;",
    "```",
    "\n```\n",
    "```position\n",
    "~~~game\n",
    "X..\n.O.\n...\n",
    "caption: ",
    "в ",
    " — ",
    "и\u{306}",
    "%ff",
];

fn markdown_text() -> impl Strategy<Value = String> {
    let piece = prop_oneof![9 => prop::sample::select(&PIECES[..]).prop_map(str::to_owned), 1 => "\\PC"];
    prop::collection::vec(piece, 0..40).prop_map(|pieces| pieces.concat())
}

/// A site in which every link leads somewhere.
#[derive(Default)]
struct Anywhere {
    links: Vec<(String, Place)>,
}

impl Site for Anywhere {
    fn reserves(&self, _: &str) -> bool {
        false
    }

    fn is_searched(&self) -> bool {
        true
    }

    fn link(&mut self, written: &str, place: Place) -> Option<String> {
        self.links.push((written.to_owned(), place));
        Some(written.to_owned())
    }

    fn find(&mut self, name: &str, _: Place) -> Option<String> {
        name.starts_with('a').then(|| name.to_owned())
    }

    fn wiki_link(&mut self, found: &str, place: Place) -> Option<String> {
        self.link(found, place)
    }

    fn check_raw_link(&mut self, attribute: &Attribute, place: Place) {
        self.link(&attribute.value, place);
    }
}

pub(crate) struct Rendered {
    pub(crate) document: Option<Document>,
    pub(crate) faults: Vec<Fault>,
    pub(crate) links: Vec<(String, Place)>,
}

/// `start` is where the file's Markdown starts.
pub(crate) fn render_after(file: &str, start: usize) -> Rendered {
    let (phrases, typography) =
        (Phrases::new(|phrase| phrase.key().to_owned()), Typography::new("в").unwrap());
    let language = Language { phrases: &phrases, typography: &typography };
    let mut rendered = None;
    let job = crate::Job {
        markdown: &file[start..],
        start,
        language,
        habits: Default::default(),
        site: Anywhere::default(),
    };
    crate::render(vec![job], |site, document, faults| {
        rendered = Some(Rendered { document, faults: faults.into_iter().collect(), links: site.links });
    });
    rendered.unwrap()
}

#[test]
fn any_markdown_renders_with_each_fault_on_some_of_its_words() {
    proptest!(seeded(), |(text in markdown_text())| {
        crate::first_heading(&text);
        let Rendered { document, faults, .. } = render_after(&text, 0);
        match document {
            Some(document) => prop_assert!(document.html.is_char_boundary(document.lead_length)),
            None => prop_assert!(faults.iter().any(Fault::is_error)),
        }
        for fault in faults {
            let words = fault.place.span().and_then(|span| text.get(span));
            prop_assert!(words.is_some_and(|words| !words.is_empty()), "{fault:?}");
        }
    });
}
