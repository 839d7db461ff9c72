//! Measures the check on model-written paragraphs. `--nocapture` prints the totals.

mod corpus;
mod jumble;
mod sections;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

fn file(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../krestiki/tests/sentences");
    fs::read_to_string(folder.join(name)).unwrap().replace('\r', "")
}

/// The slips caught and the false alarms. A slip is caught if it is refuted and its true paragraph is not.
fn measure(name: &str, phrases: Option<&str>) -> (usize, usize) {
    let (paragraphs, phrases) = (file(name), phrases.map(file));
    let mut totals: BTreeMap<String, (usize, usize)> = BTreeMap::new();
    let mut alarms = 0;
    for (seed, record) in (0..).zip(corpus::records(&paragraphs)) {
        let is_refuted = |version: &str| {
            let mut text = record.field(version).unwrap().to_owned();
            if let Some(phrases) = &phrases {
                text = corpus::with_phrases(&text, &phrases_for(&text, phrases), seed);
            }
            record.is_refuted(&text)
        };
        let is_alarm = is_refuted("true");
        let is_caught = is_refuted("slip") && !is_alarm;
        alarms += usize::from(is_alarm);
        for group in ["all", record.field("kind").unwrap(), record.field("lang").unwrap()] {
            let (caught, count) = totals.entry(group.to_owned()).or_default();
            (*caught, *count) = (*caught + usize::from(is_caught), *count + 1);
        }
    }
    let groups: Vec<String> =
        totals.iter().map(|(group, (caught, count))| format!("{group} {caught}/{count}")).collect();
    let with = if phrases.is_some() { " with harmless phrases" } else { "" };
    println!("{name}{with}: {alarms} false alarms; caught: {}", groups.join(", "));
    (totals["all"].0, alarms)
}

/// Those of the list that are in the language of `text`.
fn phrases_for<'a>(text: &str, list: &'a str) -> Vec<&'a str> {
    let is_russian = |text: &str| text.contains(|sign| matches!(sign, 'а'..='я'));
    let lines = list.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines.filter(|phrase| is_russian(phrase) == is_russian(text)).collect()
}

#[test]
fn the_tuning_paragraphs_keep_their_figures() {
    let figures = [measure("tuning.txt", None), measure("tuning.txt", Some("tuning-phrases.txt"))];
    assert_eq!(figures, [(1303, 1), (1225, 11)]);
}

#[test]
fn the_held_out_paragraphs_keep_their_figures() {
    let figures = [measure("held-out.txt", None), measure("held-out.txt", Some("held-out-phrases.txt"))];
    assert_eq!(figures, [(1639, 34), (1591, 40)]);
}

#[test]
fn prose_that_weighs_moves_keeps_its_figures() {
    assert_eq!(measure("held-out-weighing.txt", None), (249, 20));
}

/// Of paragraphs that are given with no slip, how many raise an alarm.
fn alarms(name: &str) -> usize {
    let paragraphs = file(name);
    let mut totals: BTreeMap<&str, (usize, usize)> = BTreeMap::new();
    for record in corpus::records(&paragraphs) {
        let is_alarm = record.is_refuted(record.field("true").unwrap());
        for group in ["all", record.field("kind").unwrap()] {
            let (alarms, count) = totals.entry(group).or_default();
            (*alarms, *count) = (*alarms + usize::from(is_alarm), *count + 1);
        }
    }
    println!("{name}: false alarms, and out of how many: {totals:?}");
    totals["all"].0
}

#[test]
fn options_guesses_tasks_and_other_boards_keep_their_figures() {
    assert_eq!(["tuning-unstated.txt", "held-out-unstated.txt"].map(alarms), [2, 14]);
}

#[test]
fn dense_analysis_keeps_its_figures() {
    assert_eq!(alarms("held-out-dense.txt"), 37);
}
