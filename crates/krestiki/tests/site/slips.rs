//! How many slips the check of sentences catches: in model-written sentences, and in the stock lessons made false.

use std::collections::BTreeSet;
use std::fs;
use std::ops::Range;
use std::path::Path;

use crate::sentences::refuted;

#[test]
fn model_written_sentences_keep_their_verdicts() {
    let rows: Vec<&str> =
        include_str!("../sentences/probes.txt").lines().filter(|line| !line.starts_with('#')).collect();
    let page = |row: &&str| {
        let (_, words) = row.split_once(' ').unwrap();
        words.trim().replace('{', "\n\n```").replace('}', "\n```\n\n").replace(" / ", "\n")
    };
    let refuted = refuted(&rows.iter().map(page).collect::<Vec<String>>());
    let is_refuted = |row: &str| row.starts_with("false") || row.starts_with("alarm");
    let changed = rows.iter().enumerate().filter(|(index, row)| is_refuted(row) != refuted.contains(index));
    assert_eq!(changed.map(|(_, row)| *row).collect::<Vec<&str>>(), [""; 0]);
    assert!(!refuted.is_empty());
}

/// The stems of a kind of word, each with what it is changed to.
const CHANGES: [(&str, &[(&str, &str)]); 3] = [
    (
        "cell",
        &[
            ("A1", "B1"),
            ("B1", "C1"),
            ("C1", "A2"),
            ("A2", "B2"),
            ("B2", "C2"),
            ("C2", "A3"),
            ("A3", "B3"),
            ("B3", "C3"),
            ("C3", "A1"),
        ],
    ),
    (
        "side",
        &[
            ("X", "O"),
            ("O", "X"),
            ("крестик", "нолик"),
            ("нолик", "крестик"),
            ("Крестик", "Нолик"),
            ("Нолик", "Крестик"),
            ("crosses", "noughts"),
            ("noughts", "crosses"),
        ],
    ),
    (
        "verdict",
        &[
            ("выигрыва", "проигрыва"),
            ("проигрыва", "выигрыва"),
            ("wins", "loses"),
            ("loses", "wins"),
            ("draws", "wins"),
            ("ничью", "победу"),
            ("победу", "ничью"),
            ("вилка", "ошибка"),
            ("a fork", "a mistake"),
        ],
    ),
];

/// Where a section has its prose and captions, but for sentences that name no cell and so seldom speak of a board.
fn wording(section: &str) -> Vec<Range<usize>> {
    let (mut ranges, mut is_fenced) = (Vec::new(), false);
    for line in section.lines() {
        is_fenced ^= line.starts_with("```");
        let is_caption = line.starts_with("caption:") || line.starts_with("подпись:");
        let has_cell = |sentence: &&str| CHANGES[0].1.iter().any(|(cell, _)| sentence.contains(cell));
        let sentences =
            line.split_inclusive(". ").filter(|sentence| is_caption || !is_fenced && has_cell(sentence));
        ranges.extend(sentences.map(|sentence| {
            let start = sentence.as_ptr().addr() - section.as_ptr().addr();
            start..start + sentence.len()
        }));
    }
    ranges
}

/// The section with one word changed, in every way.
fn mutants(section: &str, changes: &[(&str, &str)]) -> Vec<String> {
    let (wording, mut mutants) = (wording(section), Vec::new());
    for &(old, new) in changes {
        for (at, _) in
            section.match_indices(old).filter(|(at, _)| wording.iter().any(|range| range.contains(at)))
        {
            let (before, after) = (&section[..at], &section[at + old.len()..]);
            if !before.ends_with(char::is_alphabetic)
                && !after.starts_with(|sign: char| sign.is_ascii_alphabetic())
            {
                mutants.push([before, new, after].concat());
            }
        }
    }
    mutants
}

/// Some changes leave a sentence true, so not all could be caught. `--nocapture` shows the figures.
#[test]
fn changed_words_in_the_stock_lessons_are_caught() {
    let files = walkdir::WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../content"));
    let pages =
        files.into_iter().flatten().filter(|file| file.path().extension().is_some_and(|end| end == "md"));
    let pages: Vec<String> = pages.map(|file| fs::read_to_string(file.path()).unwrap()).collect();
    let sections = pages.iter().flat_map(|page| page.split("\n## ").skip(1));
    let sections: Vec<String> = sections.map(|section| format!("## {section}")).collect();
    assert_eq!(refuted(&sections), BTreeSet::new());
    for (kind, changes) in CHANGES {
        let mutants: Vec<String> = sections.iter().flat_map(|section| mutants(section, changes)).collect();
        let caught = refuted(&mutants).len();
        println!("{kind}: {caught} of {} changes caught", mutants.len());
        assert!(caught > 0 && caught * 4 >= mutants.len(), "{kind}");
    }
}
