//! What the property tests share, and the one that takes a whole page through the generator.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::language::Language;
use crate::links::Linker;
use crate::markdown::{self, Surroundings};
use crate::plan::{Page, Plan};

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
const PIECES: [&str; 52] = [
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

#[test]
fn any_markdown_renders_with_its_faults_on_its_own_lines() {
    let (language, _) = Language::parse("ru", include_str!("../../../templates/strings/ru.toml"));
    let mut plan = Plan::default();
    plan.pages.push(Page::generated("content".as_ref(), "a.html", 0, "A"));
    let template_ids = Default::default();
    proptest!(seeded(), |(text in markdown_text())| {
        let linker = Linker::new(&plan, 0, diagram::Severity::Error);
        let mut around = Surroundings { language: &language, template_ids: &template_ids, linker };
        let mut faults = Vec::new();
        markdown::first_heading(&text);
        let document = markdown::render(&text, 1, &mut around, &mut faults).unwrap();
        prop_assert!(document.html.is_char_boundary(document.lead_length));
        faults.append(&mut around.linker.faults);
        prop_assert!(faults.iter().all(|fault| (1..=text.lines().count()).contains(&fault.line)), "{faults:?}");
    });
}
