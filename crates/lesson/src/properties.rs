//! What the property tests share, and the one that takes a whole page through every pass.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use problem::Fault;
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
const PIECES: [&str; 69] = [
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
struct Anywhere;

impl Site for Anywhere {
    fn reserves(&self, _: &str) -> bool {
        false
    }

    fn link(&mut self, written: &str, _: usize) -> Option<String> {
        Some(written.to_owned())
    }

    fn find(&mut self, name: &str, _: usize) -> Option<String> {
        name.starts_with('a').then(|| name.to_owned())
    }

    fn wiki_link(&mut self, found: &str, line: usize) -> Option<String> {
        self.link(found, line)
    }

    fn check_raw_link(&mut self, _: &Attribute, _: usize) {}
}

fn render(markdown: &str) -> (Document, Vec<Fault>) {
    let (phrases, typography) =
        (Phrases::new(|phrase| phrase.key().to_owned()), Typography::new("в").unwrap());
    let language = Language { phrases: &phrases, typography: &typography };
    let (document, faults) = crate::render(markdown, 1, language, &mut Anywhere);
    (document.unwrap(), faults.into_iter().collect())
}

#[test]
fn any_markdown_renders_with_its_faults_on_its_own_lines() {
    proptest!(seeded(), |(text in markdown_text())| {
        crate::first_heading(&text);
        let (document, faults) = render(&text);
        prop_assert!(document.html.is_char_boundary(document.lead_length));
        for fault in faults {
            prop_assert!((1..=text.lines().count()).contains(&fault.place.line().unwrap()), "{fault:?}");
        }
    });
}
