//! Tells a block whose name is misspelt or missing from real code. As code, its claims would go out unchecked.
//!
//! The less a fence's name suggests a block, the more its text must look like one.

use problem::kinds::{Block as Slip, Dialect};
use problem::{Fault, Guess, Lang, Place, closest};

use crate::grid::{self, RowError, is_blank};
use crate::names::folded;
use crate::notation::{comment_key, find_key, meaningful_lines};
use crate::{Block, Fence, Kind, option};

/// What an author who has forgotten the block's name calls a diagram.
const BOARD_NAMES: [&str; 7] = ["board", "diagram", "grid", "диаграмма", "доска", "поле", "схема"];
/// Other words for a block. No slip of the finger leads from them to its name.
const SYNONYMS: [(Kind, &[&str]); 7] = [
    (Kind::Position, &["расстановка", "положение"]),
    (Kind::Exercise, &["упражнение", "задание", "задачка", "головоломка", "puzzle", "problem", "task"]),
    (Kind::Question, &["тест", "викторина", "quiz"]),
    (Kind::Practice, &["тренажёр", "практика", "training"]),
    (Kind::Analysis, &["анализ"]),
    (Kind::Tree, &["дерево-игры"]),
    (Kind::Worksheet, &["лист", "рабочий-лист", "карточка", "раздатка", "handout"]),
];
/// What else a teacher calls homework.
const HOMEWORK_NAMES: [&str; 7] = ["hw", "дз", "домашнее", "домашняя", "задание", "сдать", "сдача"];
/// Under these a block is shown on purpose.
const SHOWING_NAMES: [&str; 7] = ["markdown", "md", "text", "txt", "plain", "plaintext", "текст"];
/// Far more than any block has. The rest of a long listing is not looked at.
const MOST_LINES: usize = 100;

/// What is wrong with showing as code this `text`, whose fence names no block. `info` is the rest of the fence's line.
///
/// It is an error if a block is plainly meant, and a warning if only the name or a bare grid suggests one.
pub fn misnamed_block(info: &str, text: &str) -> Option<Fault> {
    // Other programs write `{position}` or `{.position}`.
    let words = info.split(|sign: char| !sign.is_alphanumeric() && !"-_".contains(sign));
    let word = words
        .map(|word| word.trim_matches(['-', '_']))
        .find(|word| !word.is_empty())
        .unwrap_or_default()
        .to_lowercase();
    if SHOWING_NAMES.contains(&word.as_str()) {
        return None;
    }
    if HOMEWORK_NAMES.contains(&word.as_str()) && text.trim().is_empty() {
        let homework = Fence { kind: Kind::Homework, lang: Lang::of(&word) };
        return Some(Fault::error(Place::Whole, misspelt(info, homework)));
    }
    let body = Body::read(text);
    let near = nearest_name(&word);
    if let Some(fence) = near
        && body.resembles(fence.kind)
    {
        return Some(Fault::error(Place::Whole, misspelt(info, fence)));
    }

    let is_board = BOARD_NAMES.contains(&word.as_str());
    let vouching =
        if word.is_empty() || is_board || near.is_some() { Vouching::None } else { Vouching::Language };
    if let Some(meant) = body.meant_block(vouching) {
        return Some(Fault::error(Place::Whole, Slip::Unchecked { name: meant.name() }));
    }

    if word.is_empty() && body.has_grid {
        return Some(Fault::warning(Place::Whole, Dialect::UnnamedGrid));
    }
    let diagram = Fence { kind: Kind::Position, lang: Lang::of(&word) };
    let suggested = near.or((is_board && body.has_grid).then_some(diagram))?;
    let (word, name) = (info.trim().to_owned(), suggested.name());
    Some(Fault::warning(Place::Whole, Slip::ShownAsCode { word, guess: Guess(name.to_owned()), name }))
}

/// Whether the text has a grid, and a key that states something about it.
pub fn has_claim(text: &str) -> bool {
    let body = Body::read(text);
    body.has_grid && body.likeliest().claims > 0
}

fn misspelt(info: &str, meant: Fence) -> Slip {
    let name = meant.name();
    Slip::Misnamed { word: info.trim().to_owned(), guess: Guess(name.to_owned()), name }
}

/// Look-alike letters of the other alphabet do not count as slips.
fn nearest_name(word: &str) -> Option<Fence> {
    if word.is_empty() {
        return None;
    }
    let fences = Kind::ALL.into_iter().flat_map(|kind| Lang::ALL.map(|lang| Fence { kind, lang }));
    let mut names: Vec<(String, Fence)> =
        fences.map(|fence| (folded(fence.name()).collect(), fence)).collect();
    for (kind, synonyms) in SYNONYMS {
        // One letter parts a short English word from the name of a language.
        let near = synonyms.iter().filter(|&&synonym| !synonym.is_ascii() || synonym == word);
        names
            .extend(near.map(|synonym| (folded(synonym).collect(), Fence { kind, lang: Lang::of(synonym) })));
    }
    let nearest = closest(&folded(word).collect::<String>(), names.iter().map(|(name, _)| name.as_str()))?;
    names.iter().find(|(name, _)| name == nearest).map(|&(_, fence)| fence)
}

/// What a fence's name says for its text being code.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Vouching {
    /// It has no name, or one that suggests a block.
    None,
    /// Any other name.
    Language,
}

/// The text of a fence, as far as it could be one block.
struct Body<'a> {
    text: &'a str,
    rows: usize,
    /// Whether there are three rows together.
    has_grid: bool,
    /// The lines that are no part of a grid.
    others: Vec<&'a str>,
}

/// How much of a body a kind of block would understand.
struct Likeness {
    /// In the language of the keys.
    fence: Fence,
    keys: usize,
    /// The keys that state something of the game.
    claims: usize,
    /// Whether rows and keys are half of its lines, or more.
    is_most: bool,
    is_all: bool,
}

impl Body<'_> {
    fn read(text: &str) -> Body<'_> {
        let mut body = Body { text, rows: 0, has_grid: false, others: Vec::new() };
        let mut rows_together: usize = 0;
        for line in meaningful_lines(text).take(MOST_LINES).map(|line| line.value) {
            if matches!(grid::row(line, 0), Ok(_) | Err(RowError::Misnumbered)) {
                body.rows += 1;
                rows_together += 1;
                body.has_grid |= rows_together == 3;
            } else if grid::edge(line).is_none() {
                rows_together = 0;
                body.others.push(line);
                // What follows an inner fence is a block that is being shown.
                if line.contains("```") || line.contains("~~~") {
                    break;
                }
            }
        }
        body
    }

    /// Whether it is an attempt at this block, however faulty. Many blocks may be empty, but code hardly is.
    fn resembles(&self, kind: Kind) -> bool {
        let likeness = self.likeness(kind, true);
        self.others.is_empty() || likeness.is_most || kind.takes_grid() && self.has_grid && likeness.keys > 0
    }

    /// The block that it plainly is, whatever its fence is called.
    fn meant_block(&self, vouching: Vouching) -> Option<Fence> {
        // The name may have slipped to the line below the fence.
        if vouching == Vouching::None
            && let Some((name, rest)) = self.text.trim_start().split_once('\n')
            && let Some(fence) = Fence::named(name)
            && Body::read(rest).resembles(fence.kind)
        {
            return Some(fence);
        }
        let Likeness { fence, keys, claims, is_most, is_all } = self.likeliest();
        let is_meant = match (vouching, self.has_grid) {
            (Vouching::None, true) => claims > 0 || keys > 0 && is_most,
            (Vouching::Language, true) => claims > 0 && is_all,
            (Vouching::None, false) => claims > 0 && self.reads_as(fence),
            // One key may be a mere list of moves.
            (_, false) => claims > 1 && self.reads_as(fence),
        };
        is_meant.then_some(fence)
    }

    /// Of equals, the first in the table.
    fn likeliest(&self) -> Likeness {
        let [first, rest @ ..] = Kind::ALL.map(|kind| self.likeness(kind, self.has_grid));
        rest.into_iter().fold(first, |best, next| if next.keys > best.keys { next } else { best })
    }

    /// `allows_slips` also counts a key that is misspelt or lacks its colon.
    fn likeness(&self, kind: Kind, allows_slips: bool) -> Likeness {
        let mut fence = Fence::from(kind);
        let (mut keys, mut claims): (usize, usize) = (0, 0);
        for line in &self.others {
            if allows_slips && kind.takes_options() && option::read(line).is_some() {
                keys += 1;
                continue;
            }
            let word = match line.split_once(':') {
                Some((word, _)) => word.trim_matches(is_blank),
                None if allows_slips => {
                    line.split(|sign: char| sign == '=' || is_blank(sign)).next().unwrap_or(line)
                }
                None => continue,
            };
            let mut found = find_key(word, kind.keys());
            if found.is_none() && allows_slips {
                let spellings = kind.keys().iter().map(|key| key.spelled(Lang::of(word)));
                found = closest(word, spellings).and_then(|word| find_key(word, kind.keys()));
            }
            if let Some((key, lang)) = found {
                keys += 1;
                claims += usize::from(kind.row().claim_keys.contains(&key));
                fence.lang = lang;
            } else if comment_key(word, fence).is_some() {
                keys += 1;
            }
        }
        let known = if kind.takes_grid() { self.rows + keys } else { keys };
        let lines = self.rows + self.others.len();
        Likeness { fence, keys, claims, is_most: known * 2 >= lines, is_all: known == lines }
    }

    /// Whether each line and value is one that this block takes, be it true or false.
    fn reads_as(&self, fence: Fence) -> bool {
        let (_, faults) = Block::parse(fence, self.text);
        !faults.iter().any(|fault| matches!(*fault.kind, problem::Kind::Key(_) | problem::Kind::Block(_)))
    }
}
