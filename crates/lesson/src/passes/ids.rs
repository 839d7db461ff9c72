//! Heading ids by GitHub's rule, unique within the page.

use foldhash::{HashMap, HashSet};
use problem::Fault;
use problem::kinds::Dialect;
use unicode_normalization::char::is_combining_mark;

use crate::model::{Node, Page};
use crate::{html, nfc};

/// Whether the theme uses this id.
pub(crate) type Reserves<'a> = &'a dyn Fn(&str) -> bool;

/// Raw HTML is left as it is, so its ids come first and headings give way.
pub(crate) fn run(page: &mut Page, reserves: Reserves) {
    page.ids.extend(page.nodes.iter().filter_map(Node::raw_html).flat_map(html::ids));
    let mut ids = Ids::new(&mut page.ids, reserves);
    for heading in &mut page.headings {
        let slug = slug(heading.typed.as_ref().unwrap_or(&heading.text));
        heading.id = ids.claim(if slug.is_empty() { "section".to_owned() } else { slug });
    }
    // An author's own ids come last, so that they move no other heading's.
    for heading in &mut page.headings {
        let Some((own, span)) = heading.own_id.take().filter(|(own, _)| *own != heading.id) else {
            continue;
        };
        if reserves(&own) || !page.ids.insert(own.clone()) {
            page.faults.push(Fault::warning(page.file.place(span), Dialect::TakenId { id: own }));
        } else {
            heading.other_ids.push(std::mem::replace(&mut heading.id, own));
        }
    }
    // A wiki link, or a link older than the `{#id}`, names a heading by the words that readers see.
    for heading in page.headings.iter_mut().filter(|heading| heading.typed.is_some()) {
        let id = slug(&heading.text);
        if !id.is_empty() && !reserves(&id) && page.ids.insert(id.clone()) {
            heading.other_ids.push(id);
        }
    }
}

pub(super) struct Ids<'a> {
    reserves: Reserves<'a>,
    taken: &'a mut HashSet<String>,
    /// The last number given to each repeated id.
    repeats: HashMap<String, usize>,
}

impl<'a> Ids<'a> {
    pub(super) fn new(taken: &'a mut HashSet<String>, reserves: Reserves<'a>) -> Ids<'a> {
        Ids { reserves, taken, repeats: HashMap::default() }
    }

    /// `wanted`, or else the first of `wanted-1`, `wanted-2`… that is free.
    pub(super) fn claim(&mut self, wanted: String) -> String {
        let mut is_free = |id: &str| !(self.reserves)(id) && self.taken.insert(id.to_owned());
        if is_free(&wanted) {
            return wanted;
        }
        let repeat = self.repeats.entry(wanted.clone()).or_default();
        loop {
            *repeat += 1;
            let id = format!("{wanted}-{repeat}");
            if is_free(&id) {
                return id;
            }
        }
    }
}

/// The id of a heading with these words.
pub fn slug(text: &str) -> String {
    let mut slug = String::with_capacity(text.len());
    for sign in nfc(text).chars() {
        match sign {
            ' ' => slug.push('-'),
            'a'..='z' | 'а'..='я' | '0'..='9' | '-' | '_' => slug.push(sign),
            'А'..='Я' => slug.extend(char::from_u32(sign as u32 + ('а' as u32 - 'А' as u32))),
            _ if sign.is_alphabetic() || is_combining_mark(sign) => slug.extend(sign.to_lowercase()),
            _ => {}
        }
    }
    slug
}
