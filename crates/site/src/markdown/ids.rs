//! Heading ids by GitHub's rule, unique within the page.

use std::collections::{HashMap, HashSet};

use unicode_normalization::char::is_combining_mark;

use crate::input::nfc;

pub(super) struct Ids<'a> {
    template: &'a HashSet<String>,
    pub(super) taken: HashSet<String>,
    /// The last number given to each repeated id.
    repeats: HashMap<String, usize>,
}

impl Ids<'_> {
    pub(super) fn new(template: &HashSet<String>) -> Ids<'_> {
        Ids { template, taken: HashSet::with_capacity(16), repeats: HashMap::new() }
    }

    pub(super) fn for_heading(&mut self, text: &str) -> String {
        let slug = slug(text);
        self.claim(if slug.is_empty() { "section".to_owned() } else { slug })
    }

    /// `wanted`, or else the first of `wanted-1`, `wanted-2`… that is free.
    pub(super) fn claim(&mut self, wanted: String) -> String {
        let mut id = wanted.clone();
        while self.template.contains(&id) || !self.taken.insert(id.clone()) {
            let repeat = self.repeats.entry(wanted.clone()).or_default();
            *repeat += 1;
            id = format!("{wanted}-{repeat}");
        }
        id
    }
}

fn slug(text: &str) -> String {
    let mut slug = String::with_capacity(text.len());
    for sign in nfc(text).chars() {
        match sign {
            ' ' => slug.push('-'),
            'a'..='z' | 'а'..='я' | '0'..='9' | '-' | '_' => slug.push(sign),
            _ if sign.is_alphabetic() || is_combining_mark(sign) => slug.extend(sign.to_lowercase()),
            _ => {}
        }
    }
    slug
}
