//! The words of every language in one tree of letters. The alphabets differ, so a page's language need not be known.

use std::sync::LazyLock;

use super::class::{Classes, UNKNOWN};
use super::{en, ru};

/// The gap within a phrase. It is followed by 26 Latin letters and 32 Cyrillic ones.
const GAP: u8 = 0;
const SIGNS: usize = 59;

static TREE: LazyLock<Tree> = LazyLock::new(Tree::new);

/// The root is node 0, and the first of the classes is empty, so 0 also means that there is none.
struct Tree {
    nodes: Vec<Node>,
    /// The children, by sign, of the nodes that have several. Few do, which keeps the tree in the processor's cache.
    forks: Vec<[u16; SIGNS]>,
    classes: Vec<Classes>,
}

#[derive(Clone, Copy, Default)]
struct Node {
    children: Children,
    /// Where the tree has the classes of the word, and of the stem, that end here.
    word: u16,
    stem: u16,
}

#[derive(Clone, Copy, Default)]
enum Children {
    #[default]
    None,
    One {
        sign: u8,
        node: u16,
    },
    Fork(u16),
}

/// Gives the new item's index.
fn append<T>(list: &mut Vec<T>, item: T) -> u16 {
    list.push(item);
    u16::try_from(list.len() - 1).expect("the lexicon is small")
}

impl Tree {
    fn new() -> Tree {
        let mut tree = Tree { nodes: vec![Node::default()], forks: Vec::new(), classes: vec![0] };
        for &(classes, words) in ru::WORDS.iter().chain(en::WORDS) {
            words.split(' ').for_each(|word| tree.add(word, classes));
        }
        tree
    }

    fn add(&mut self, word: &str, classes: Classes) {
        let signs = word.trim_end_matches('*').chars().map(|sign| letter(sign).unwrap_or(GAP));
        let last =
            signs.fold(0, |node, sign| self.child(node, sign).unwrap_or_else(|| self.add_child(node, sign)));
        let Node { word: whole, stem, .. } = &mut self.nodes[last];
        let end = if word.ends_with('*') { stem } else { whole };
        if *end == 0 {
            *end = append(&mut self.classes, 0);
        }
        self.classes[usize::from(*end)] |= classes;
    }

    fn add_child(&mut self, parent: usize, sign: u8) -> usize {
        let node = append(&mut self.nodes, Node::default());
        let children = &mut self.nodes[parent].children;
        match *children {
            Children::None => *children = Children::One { sign, node },
            Children::One { sign: first_sign, node: first } => {
                let mut fork = [0; SIGNS];
                (fork[usize::from(first_sign)], fork[usize::from(sign)]) = (first, node);
                *children = Children::Fork(append(&mut self.forks, fork));
            }
            Children::Fork(fork) => self.forks[usize::from(fork)][usize::from(sign)] = node,
        }
        node.into()
    }

    fn child(&self, parent: usize, sign: u8) -> Option<usize> {
        let node = match self.nodes[parent].children {
            Children::One { sign: only, node } if only == sign => node,
            Children::Fork(fork) => self.forks[usize::from(fork)][usize::from(sign)],
            _ => 0,
        };
        (node != 0).then_some(node.into())
    }
}

fn letter(sign: char) -> Option<u8> {
    let after = |first: char| (sign as u32 - first as u32) as u8;
    Some(match sign {
        'а'..='я' => after('а') + 27,
        'a'..='z' => after('a') + 1,
        'А'..='Я' => after('А') + 27,
        'A'..='Z' => after('A') + 1,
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
        let (next, Node { word, stem, .. }) = (letter(sign), tree.nodes[node]);
        if next.is_none() && word != 0 && !is_in_word(sign) {
            found = (tree.classes[usize::from(word)], at);
        } else if stem != 0 {
            found = (tree.classes[usize::from(stem)], at);
        }
        let is_gap = || sign.is_whitespace() || matches!(sign, ',' | '-' | '\'' | '’');
        let Some(child) = next.or_else(|| is_gap().then_some(GAP)).and_then(|next| tree.child(node, next))
        else {
            return (found.0, word_end(found.1));
        };
        node = child;
        if sign == ',' && text[at + 1..].starts_with(char::is_whitespace) {
            signs.next();
        }
    }
}
