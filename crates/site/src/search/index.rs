//! One language's index: a catalogue, and the parts that it lists, which hold either text or stems.

use foldhash::HashMap;
use serde_json::{Value, json};

use super::entry::{Entry, STAND_INS};
use super::numbers::{GROUP_SIGNS, MOST_GROUPS};
use super::words::{CASE_ENDINGS, ENDINGS, LONGEST_WORD, SHORT_WORDS, SHORTEST_STEM};
use crate::weight::gzipped;

/// A script from another release reads no catalogue but its own kind. A theme may hold a copy of such a script, so
/// fields and stems may be added, but none may go or change its meaning.
const FORMAT: u8 = 1;
/// In characters. Smaller parts would show more results for a query's bytes, and make more files.
const TEXT_PART: usize = 35_000;
const STEMS_PART: usize = 26_000;

/// Publishes a part's JSON, and gives what names its file.
type Send<'a> = &'a mut dyn FnMut(&str) -> String;

/// The entries that have a stem. Each is the count of those skipped, in base 36, and its weight as a capital letter.
#[derive(Default)]
struct Postings {
    next_entry: usize,
    text: String,
}

#[derive(Default)]
pub(crate) struct Index {
    entries: usize,
    postings: HashMap<Box<[u16]>, Postings>,
    /// The entries whose text has not gone out yet.
    waiting: Vec<Entry>,
    /// For each part of text: its first entry's number, its file and its weight.
    text_parts: Vec<Value>,
    text_scales: Scales,
}

/// Tells what parts of one kind weigh gzipped. To compress them all would take longer than the rest of the build.
#[derive(Default)]
struct Scales {
    weighed: usize,
    /// The worst among the samples.
    ratio: f64,
}

impl Scales {
    fn weigh(&mut self, part: &str) -> usize {
        self.weighed += 1;
        if self.weighed.is_power_of_two() && self.weighed.ilog2().is_multiple_of(2) {
            self.ratio = self.ratio.max(gzipped(part.as_bytes()) as f64 / part.len() as f64);
        }
        (part.len() as f64 * self.ratio) as usize
    }
}

impl Postings {
    fn push(&mut self, entry: usize, weight: u8) {
        self.push_digits(entry - self.next_entry);
        self.text.push(char::from(b'A' + weight));
        self.next_entry = entry + 1;
    }

    fn push_digits(&mut self, number: usize) {
        if number > 0 {
            self.push_digits(number / 36);
            self.text.extend(char::from_digit((number % 36) as u32, 36));
        }
    }
}

impl Index {
    pub(crate) fn add(&mut self, entry: Entry, send: Send) {
        if self.waiting.iter().chain([&entry]).map(|entry| entry.length).sum::<usize>() > TEXT_PART {
            self.send_text(send);
        }
        for (stem, weight) in entry.stems() {
            match self.postings.get_mut(stem) {
                Some(postings) => postings.push(self.entries, weight),
                None => self.postings.entry(stem.into()).or_default().push(self.entries, weight),
            }
        }
        self.entries += 1;
        self.waiting.push(entry);
    }

    fn send_text(&mut self, send: Send) {
        if !self.waiting.is_empty() {
            let all: Vec<&str> = self.waiting.iter().map(|entry| entry.json.as_str()).collect();
            let part = format!("[{}]", all.join(","));
            self.text_parts.push(json!([
                self.entries - all.len(),
                send(&part),
                self.text_scales.weigh(&part)
            ]));
            self.waiting.clear();
        }
    }

    /// Sends the remaining parts, and gives the catalogue's JSON. `strings` are what the search says to a reader.
    pub(crate) fn finish(mut self, strings: Value, send: Send) -> String {
        self.send_text(send);
        let mut sorted: Vec<(Box<[u16]>, Postings)> = self.postings.into_iter().collect();
        sorted.sort_unstable_by(|(one, _), (other, _)| one.cmp(other));
        let (mut stem_parts, mut scales) = (Vec::<Value>::new(), Scales::default());
        let mut rest = sorted.into_iter().peekable();
        while let Some((first, _)) = rest.peek() {
            let (first, mut part, mut length) = (String::from_utf16_lossy(first), String::new(), 0);
            while let Some((stem, postings)) = rest.next_if(|_| length < STEMS_PART) {
                length += stem.len() + postings.text.len() + 2;
                part.extend(char::decode_utf16(stem).flatten());
                part.extend([":", &postings.text, " "]);
            }
            stem_parts.push(json!([first, send(&format!("\"{}\"", part.trim_end())), scales.weigh(&part)]));
        }
        let catalogue = json!({
            "format": FORMAT,
            "endings": ENDINGS,
            "shortestStem": SHORTEST_STEM,
            "longestWord": LONGEST_WORD,
            "shortWords": SHORT_WORDS,
            "caseEndings": CASE_ENDINGS,
            "groupSigns": GROUP_SIGNS,
            "mostGroups": MOST_GROUPS,
            "standIns": STAND_INS,
            "entries": self.entries,
            "stems": stem_parts,
            "texts": self.text_parts,
            "strings": strings,
        });
        catalogue.to_string()
    }
}
