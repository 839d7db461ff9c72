//! The words of every language in one tree of letters. The alphabets differ, so a page's language need not be known.

use std::sync::LazyLock;

use super::class::{Classes, UNKNOWN};
use super::{en, ru};

/// The gap within a phrase. It is followed by 26 Latin letters and 32 Cyrillic ones.
const GAP: usize = 0;
const SIGNS: usize = 59;

static TREE: LazyLock<Tree> = LazyLock::new(Tree::new);

struct Tree {
    /// A node's children by sign. The root is node 0, so 0 also means that there is none.
    children: Vec<[u16; SIGNS]>,
    /// The classes of the word, and of the stem, that end at a node.
    ends: Vec<(Classes, Classes)>,
}

impl Tree {
    fn new() -> Tree {
        let mut tree = Tree { children: Vec::with_capacity(8192), ends: Vec::with_capacity(8192) };
        tree.add_node();
        for &(classes, words) in ru::WORDS.iter().chain(en::WORDS) {
            words.split(' ').for_each(|word| tree.add(word, classes));
        }
        tree
    }

    fn add_node(&mut self) -> u16 {
        self.children.push([0; SIGNS]);
        self.ends.push((0, 0));
        (self.ends.len() - 1) as u16
    }

    fn add(&mut self, word: &str, classes: Classes) {
        let mut node: usize = 0;
        for sign in word.trim_end_matches('*').chars().map(|sign| letter(sign).unwrap_or(GAP)) {
            if self.children[node][sign] == 0 {
                self.children[node][sign] = self.add_node();
            }
            node = self.children[node][sign].into();
        }
        let (whole, stem) = &mut self.ends[node];
        *(if word.ends_with('*') { stem } else { whole }) |= classes;
    }
}

fn letter(sign: char) -> Option<usize> {
    Some(match sign {
        'а'..='я' => sign as usize - 'а' as usize + 27,
        'a'..='z' => sign as usize - 'a' as usize + 1,
        'А'..='Я' => sign as usize - 'А' as usize + 27,
        'A'..='Z' => sign as usize - 'A' as usize + 1,
        'ё' | 'Ё' => return letter('е'),
        _ => return None,
    })
}

pub(super) fn is_in_word(sign: char) -> bool {
    matches!(sign, 'А'..='я') || sign.is_alphanumeric()
}

/// The classes and the length in bytes of the word or phrase that starts `text`.
pub(super) fn look_up(text: &str) -> (Classes, usize) {
    let tree: &Tree = &TREE;
    let word_end =
        |from: usize| text[from..].find(|sign| !is_in_word(sign)).map_or(text.len(), |at| from + at);
    let (mut node, mut found): (usize, (Classes, usize)) = (0, (UNKNOWN, 0));
    let mut signs = text.char_indices();
    loop {
        let (at, sign) = signs.next().unwrap_or((text.len(), '.'));
        let (next, (whole, stem)) = (letter(sign), tree.ends[node]);
        if whole != 0 && next.is_none() && !is_in_word(sign) {
            found = (whole, at);
        } else if stem != 0 {
            found = (stem, at);
        }
        let next = next.or((sign.is_whitespace() || matches!(sign, ',' | '-' | '\'' | '’')).then_some(GAP));
        node = next.map_or(0, |next| tree.children[node][next].into());
        if node == 0 {
            return (found.0, word_end(found.1));
        }
        if sign == ',' && text[at + 1..].starts_with(char::is_whitespace) {
            signs.next();
        }
    }
}
