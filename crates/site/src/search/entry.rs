//! What one result stands for: a page, or a piece of a long one.

use foldhash::{HashMap, HashMapExt};
use lesson::Passage;

use super::answers::AnswerNames;
use super::words::stems;

/// In characters, so that any entry fits a file.
const LONGEST_ENTRY: usize = 24_000;
const LONGEST_PASSAGE: usize = 8_000;
const LONGEST_HEADING: usize = 300;

/// These change places with а to я, since text gzips better at one byte to a letter. JSON needs none of them.
pub(super) const STAND_INS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ$%&*@^";

pub(crate) struct Entry {
    /// `[url, title, [[fragment, heading, text], …]]`, with the stand-ins swapped in.
    pub(super) json: String,
    /// That of `json`, in characters.
    pub(super) length: usize,
    /// Every stem, one after another.
    letters: Vec<u16>,
    /// Each stem's length and weight.
    stems: Vec<(usize, u8)>,
}

/// A fragment, a heading and a text.
type Section<'a> = (String, &'a str, &'a str);

#[derive(Clone, Copy)]
enum Place {
    Title,
    Heading,
    Text,
}

#[derive(Default)]
struct Uses {
    in_title: bool,
    in_heading: bool,
    in_text: u32,
}

impl Uses {
    /// From 1 to 25. A title outweighs any heading and text, and a heading any text.
    fn weight(&self, is_title_short: bool) -> u8 {
        let text = self.in_text.checked_ilog2().map_or(0, |doublings| doublings.min(4) as u8 + 1);
        text + 6 * u8::from(self.in_heading) + u8::from(self.in_title) * if is_title_short { 14 } else { 12 }
    }
}

/// Nothing is indexed in a section of answers.
pub(crate) fn entries(url: &str, title: &str, passages: &[Passage], answers: &AnswerNames) -> Vec<Entry> {
    let title = cut(title, LONGEST_HEADING).0;
    let (mut entries, mut sections, mut length) = (Vec::new(), Vec::<Section>::new(), 0);
    for passage in answers.leave_out(passages) {
        let heading = cut(passage.heading.trim(), LONGEST_HEADING).0;
        let is_top = passage.id.is_empty() || passage.level == 1 && is_same(heading, title);
        let (fragment, heading) =
            if is_top { (String::new(), "") } else { (lesson::fragment(&passage.id), heading) };
        let mut rest = Some(passage.text.trim()).filter(|text| !text.is_empty() || !heading.is_empty());
        while let Some((text, more)) = rest.map(|rest| cut(rest, LONGEST_PASSAGE)) {
            let added: usize = [&*fragment, heading, text].iter().map(|part| part.chars().count()).sum();
            if length + added > LONGEST_ENTRY {
                entries.push(Entry::new(url, title, &std::mem::take(&mut sections)));
                length = 0;
            }
            length += added;
            sections.push((fragment.clone(), heading, text));
            rest = Some(more).filter(|more| !more.is_empty());
        }
    }
    entries.push(Entry::new(url, title, &sections));
    entries
}

/// But for letter case and the kinds of space.
fn is_same(one: &str, other: &str) -> bool {
    fn letters(text: &str) -> impl Iterator<Item = char> {
        text.chars().filter(|sign| !sign.is_whitespace()).flat_map(char::to_lowercase)
    }
    letters(one).eq(letters(other))
}

/// At most `most` characters, if possible up to a space, and the rest.
fn cut(text: &str, most: usize) -> (&str, &str) {
    let limit = (text.len() > most).then(|| text.char_indices().nth(most)).flatten();
    let Some((limit, _)) = limit else { return (text, "") };
    text.split_at(text[..limit].rfind(char::is_whitespace).filter(|&space| space > 0).unwrap_or(limit))
}

fn swapped(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    out.extend(text.chars().map(|sign| match sign {
        'а'..='я' => char::from(STAND_INS.as_bytes()[sign as usize - 'а' as usize]),
        // Digits, commas and full stops are common, and none is a stand-in.
        '$'..='*' | '@'..='^' => {
            STAND_INS.find(sign).and_then(|index| ('а'..='я').nth(index)).unwrap_or(sign)
        }
        _ => sign,
    }));
    out
}

impl Entry {
    fn new(url: &str, title: &str, sections: &[Section]) -> Entry {
        let json = serde_json::to_string(&(url, title, sections)).expect("any text can be JSON");
        let mut all: Vec<u16> = Vec::with_capacity(json.len() / 2);
        let mut ends: Vec<(usize, Place)> = Vec::with_capacity(json.len() / 8);
        stems(title, &mut all, |end| ends.push((end, Place::Title)));
        let is_title_short = ends.len() <= 2;
        for (_, heading, text) in sections {
            stems(heading, &mut all, |end| ends.push((end, Place::Heading)));
            stems(text, &mut all, |end| ends.push((end, Place::Text)));
        }

        let mut uses: HashMap<&[u16], Uses> = HashMap::with_capacity(ends.len());
        let mut start = 0;
        for (end, place) in ends {
            let uses = uses.entry(&all[start..end]).or_default();
            match place {
                Place::Title => uses.in_title = true,
                Place::Heading => uses.in_heading = true,
                Place::Text => uses.in_text += 1,
            }
            start = end;
        }
        let mut letters: Vec<u16> = Vec::with_capacity(all.len());
        let weigh = |(stem, uses): (&[u16], Uses)| {
            letters.extend_from_slice(stem);
            (stem.len(), uses.weight(is_title_short))
        };
        let stems = uses.into_iter().map(weigh).collect();
        let json = swapped(&json);
        Entry { length: json.chars().count(), json, letters, stems }
    }

    /// Each once, with its weight, in no order.
    pub(super) fn stems(&self) -> impl Iterator<Item = (&[u16], u8)> {
        let mut rest = self.letters.as_slice();
        self.stems.iter().filter_map(move |&(length, weight)| Some((rest.split_off(..length)?, weight)))
    }
}
