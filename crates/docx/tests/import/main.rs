//! Word files are made here, imported, and rendered as a site would render them.

mod equations;
mod left_out;
mod pasted;
mod pictures;
mod refusals;
mod structure;
mod tables;
mod typed;
mod word;

use docx::Page;
use lesson::html::Attribute;
use lesson::{Job, Language, Site, Typography};
use problem::kinds::Loss;
use problem::{Kind, Place};
use view::Phrases;
use word::Word;

struct Anywhere;

impl Site for Anywhere {
    fn reserves(&self, _: &str) -> bool {
        false
    }

    fn link(&mut self, _: &str, _: Place) -> Option<String> {
        None
    }

    fn find(&mut self, _: &str, _: Place) -> Option<String> {
        None
    }

    fn wiki_link(&mut self, _: &str, _: Place) -> Option<String> {
        None
    }

    fn check_raw_link(&mut self, _: &Attribute, _: Place) {}
}

/// The page must render with no message.
#[track_caller]
fn html(markdown: &str) -> String {
    let (phrases, typography) =
        (Phrases::new(|phrase| phrase.key().to_owned()), Typography::new("").unwrap());
    let language = Language { phrases: &phrases, typography: &typography };
    let (mut html, mut found) = (String::new(), Vec::new());
    lesson::render(
        vec![Job { markdown, start: 0, language, habits: Default::default(), site: Anywhere }],
        |_, document, faults| {
            found.extend(faults);
            html.extend(document.map(|document| document.html));
        },
    );
    assert_eq!(found, [], "{markdown}");
    html
}

#[track_caller]
fn check(word: Word, markdown: &str, losses: &[Loss]) -> Page {
    let page = docx::import(&word.bytes(), "урок").unwrap();
    assert_eq!(page.markdown.trim_end(), markdown);
    let found = page.faults.iter().map(|fault| match &*fault.kind {
        Kind::Lost(lost) => lost.loss.clone(),
        other => panic!("{other:?}"),
    });
    assert_eq!(found.collect::<Vec<_>>(), losses);
    html(&page.markdown);
    page
}
