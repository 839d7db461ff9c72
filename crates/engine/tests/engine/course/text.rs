//! Reads a lesson in both its languages.

use std::path::Path;

use engine::{Board, Cell, Mark, Position};

const WORDED_KEYS: [&str; 5] = ["caption", "hint", "labels", "text", "why"];

pub(super) struct Lesson([String; 2]);

impl Lesson {
    pub(super) fn named(name: &str) -> Lesson {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../content/course");
        let read = |suffix| std::fs::read_to_string(folder.join(format!("{name}.{suffix}"))).unwrap();
        Lesson(["md", "en.md"].map(read))
    }

    /// These numbers come one after another, with no other among them.
    #[track_caller]
    pub(super) fn states(&self, figures: &[usize]) {
        for text in &self.0 {
            let found = numbers(text);
            assert!(
                found.windows(figures.len()).any(|run| run == figures),
                "{figures:?} is not in {found:?}"
            );
        }
    }

    /// The answer to each question that asks for a number.
    pub(super) fn answers(&self) -> Vec<usize> {
        self.0[0].lines().filter_map(|line| line.strip_prefix("answer: ")?.parse().ok()).collect()
    }

    /// The moves of each replay.
    pub(super) fn games(&self) -> Vec<String> {
        let moves = self.0[0].lines().filter_map(|line| line.strip_prefix("moves: "));
        moves.map(|list| list.replace(['?', '!'], "")).collect()
    }

    /// The starting position of each block of this kind that has a grid.
    pub(super) fn positions(&self, kind: &str) -> Vec<Position> {
        let position = |block: &str| {
            let grid = block.split_whitespace().take_while(|sign| sign.len() == 1).map(Mark::named);
            let board = Cell::ALL
                .into_iter()
                .zip(grid)
                .fold(Board::EMPTY, |board, (cell, mark)| board.with(cell, mark));
            let turn = if board.free().len() % 2 == 1 { Mark::X } else { Mark::O };
            Position::new(board, turn).unwrap()
        };
        blocks(&self.0[0]).filter_map(|block| block.strip_prefix(kind)).map(position).collect()
    }

    pub(super) fn exercises<const N: usize>(&self) -> [Position; N] {
        self.positions("exercise").try_into().unwrap()
    }
}

fn blocks(text: &str) -> impl Iterator<Item = &str> {
    text.split("```").skip(1).step_by(2)
}

/// Every number, however its thousands are set apart. The digit of a coordinate is none.
fn numbers(text: &str) -> Vec<usize> {
    let joined =
        ["\\,", "{,}", ",", "\u{a0}"].iter().fold(text.to_owned(), |text, gap| text.replace(gap, ""));
    joined.split(|sign: char| !sign.is_alphanumeric()).filter_map(|word| word.parse().ok()).collect()
}

#[test]
fn each_translation_has_the_same_blocks_and_numbers() {
    // Of a line that holds words, only the key must match.
    let outline = |text: &String| -> Vec<String> {
        let lines = blocks(text).flat_map(str::lines).map(|line| match line.split_once(':') {
            _ if line.starts_with("- [") => &line[.."- [x]".len()],
            Some((key, _)) if WORDED_KEYS.contains(&key) || Cell::named(key).is_some() => key,
            _ => line,
        });
        lines.map(String::from).collect()
    };
    for name in ["index", "openings", "games", "tree", "counting", "fifteen", "test"] {
        let Lesson([russian, english]) = Lesson::named(name);
        assert_eq!(outline(&russian), outline(&english), "{name}");
        assert_eq!(numbers(&russian), numbers(&english), "{name}");
    }
}
