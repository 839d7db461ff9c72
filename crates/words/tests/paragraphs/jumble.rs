//! The corpus's words in any order are read without a panic, and every finding points into the text.

use words::{Setting, check};

use crate::{corpus, file};

#[test]
fn jumbled_words_give_findings_within_the_text() {
    let paragraphs = file("tuning.txt");
    let all: Vec<&str> =
        corpus::records(&paragraphs).flat_map(|record| record.field("slip").unwrap().split(' ')).collect();
    let (mut pick, mut findings) = (corpus::picker(1), 0);
    let settings = [Setting::Prose, Setting::Sequel, Setting::Commentary, Setting::Block];
    for record in corpus::records(&paragraphs) {
        for setting in settings {
            let runs = (0..12).flat_map(|_| &all[pick(all.len() - 4)..][..1 + pick(4)]);
            let text = runs.copied().collect::<Vec<&str>>().join(" ");
            for checked in check(&text, record.boards(), setting) {
                assert!(text.get(checked.sentence).is_some(), "{text}");
                assert!(
                    checked.findings.iter().all(|found| text.get(found.words.clone()).is_some()),
                    "{text}"
                );
                findings += checked.findings.len();
            }
        }
    }
    assert!(findings > 100, "{findings}");
}
