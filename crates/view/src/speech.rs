//! Sentences about a board, built from a language's phrases.

use alloc::string::String;

use engine::{Board, Cell, Cells, Ending, Impossible, Line, Mark, Outcome, Position};

use crate::phrase::SIDE_FORMS;
use crate::{Phrase, Phrases, cut, push_number};

/// Plain text that grows a sentence at a time.
pub struct Speech<'a> {
    phrases: &'a Phrases,
    text: String,
}

impl Phrases {
    pub fn speech(&self) -> Speech<'_> {
        Speech { phrases: self, text: String::new() }
    }

    pub fn side(&self, mark: Mark) -> &str {
        self.of_side(mark, Phrase::XSide, Phrase::OSide)
    }

    pub fn outcome(&self, outcome: Outcome) -> &str {
        self.get(match outcome {
            Outcome::Win => Phrase::ResultWin,
            Outcome::Draw => Phrase::ResultDraw,
            Outcome::Loss => Phrase::ResultLoss,
        })
    }

    /// A cell's accessible name, such as "A1, cross".
    pub fn cell_name(&self, board: Board, cell: Cell) -> String {
        let content = board
            .at(cell)
            .map_or(self.get(Phrase::Empty), |mark| self.of_side(mark, Phrase::XMark, Phrase::OMark));
        String::from(cell.name()) + ", " + content
    }

    /// "A1, B2 and C3", where `conjunction` is [`Phrase::And`] or [`Phrase::Or`].
    pub fn list(&self, cells: Cells, conjunction: Phrase) -> String {
        self.join(&mut cells.iter().map(Cell::name), conjunction)
    }

    /// "Play A1 or C3."
    pub fn right_moves(&self, position: Position) -> String {
        self.moves_to_play(position.right_moves(), position.turn())
    }

    pub fn moves_to_play(&self, moves: Cells, side: Mark) -> String {
        self.speech().say_with(Phrase::Answers, side, &[("cells", &self.list(moves, Phrase::Or))]).finish()
    }

    /// The answer to a turn of a game that is played out: the right moves, their reasons, and how it may go on.
    pub fn answer_to_turn(&self, position: Position) -> [String; 3] {
        let mut reasons = self.speech();
        for cell in position.right_moves().iter() {
            reasons.reason(position, cell);
        }
        [self.right_moves(position), reasons.finish(), self.speech().sample_game(position).finish()]
    }

    pub fn line(&self, line: Line) -> &str {
        self.get(match line {
            Line::TopRow => Phrase::TopRow,
            Line::MiddleRow => Phrase::MiddleRow,
            Line::BottomRow => Phrase::BottomRow,
            Line::LeftColumn => Phrase::LeftColumn,
            Line::MiddleColumn => Phrase::MiddleColumn,
            Line::RightColumn => Phrase::RightColumn,
            Line::FallingDiagonal => Phrase::FallingDiagonal,
            Line::RisingDiagonal => Phrase::RisingDiagonal,
        })
    }

    fn join(&self, items: &mut dyn Iterator<Item = &str>, conjunction: Phrase) -> String {
        let mut text = String::from(items.next().unwrap_or_default());
        let mut next = items.next();
        while let Some(item) = next {
            next = items.next();
            text = if next.is_some() { text + ", " } else { text + " " + self.get(conjunction) + "\u{a0}" };
            text += item;
        }
        text
    }

    fn of_side(&self, mark: Mark, for_x: Phrase, for_o: Phrase) -> &str {
        self.get(if mark == Mark::X { for_x } else { for_o })
    }
}

impl<'a> Speech<'a> {
    pub fn reserve(&mut self, bytes: usize) -> &mut Self {
        self.text.reserve(bytes);
        self
    }

    pub fn finish(&mut self) -> String {
        core::mem::take(&mut self.text)
    }

    /// Adds a phrase about `side`, with `values` in its placeholders.
    pub fn say_with(&mut self, phrase: Phrase, side: Mark, values: &[(&str, &str)]) -> &mut Self {
        if !self.text.is_empty() {
            self.text.push(' ');
        }
        let mut rest = self.phrases.get(phrase);
        while let Some((before, opened)) = cut(rest, b'{')
            && let Some((name, after)) = cut(opened, b'}')
        {
            self.text += before;
            if let Some((_, value)) = values.iter().find(|(key, _)| *key == name) {
                self.text += value;
            } else if let Some(&(_, for_x, for_o)) = SIDE_FORMS.iter().find(|(key, ..)| *key == name) {
                self.text += self.phrases.of_side(side, for_x, for_o);
            }
            rest = after;
        }
        self.text += rest;
        self
    }

    pub fn say(&mut self, phrase: Phrase, side: Mark) -> &mut Self {
        self.say_with(phrase, side, &[])
    }

    pub fn say_at(&mut self, phrase: Phrase, side: Mark, cell: Cell) -> &mut Self {
        self.say_with(phrase, side, &[("cell", cell.name())])
    }

    fn say_of(&mut self, phrase: Phrase, side: Mark, cells: Cells) -> &mut Self {
        self.say_with(phrase, side, &[("cells", &self.phrases.list(cells, Phrase::And))])
    }

    /// Adds a phrase whose placeholders are two numbers.
    pub fn say_numbers(&mut self, phrase: Phrase, side: Mark, numbers: [(&str, usize); 2]) -> &mut Self {
        let [first, second] = numbers.map(|(name, number)| {
            let mut digits = String::new();
            push_number(&mut digits, number);
            (name, digits)
        });
        self.say_with(phrase, side, &[(first.0, &first.1), (second.0, &second.1)])
    }

    /// Lists each side's marks.
    pub fn marks(&mut self, board: Board) -> &mut Self {
        if board == Board::EMPTY {
            return self.say(Phrase::Blank, Mark::X);
        }
        for mark in Mark::BOTH.into_iter().filter(|&mark| !board.marks(mark).is_empty()) {
            self.say_of(Phrase::Marks, mark, board.marks(mark));
        }
        self
    }

    pub fn threats(&mut self, board: Board) -> &mut Self {
        for mark in Mark::BOTH.into_iter().filter(|&mark| !board.threats(mark).is_empty()) {
            self.say_of(Phrase::Threats, mark, board.threats(mark));
        }
        self
    }

    pub fn ending(&mut self, board: Board, ending: Ending) -> &mut Self {
        let Ending::Won(winner) = ending else { return self.say(Phrase::Drawn, Mark::X) };
        let phrases = self.phrases;
        let lines = phrases.join(&mut board.lines(winner).map(|line| phrases.line(line)), Phrase::And);
        self.say_with(Phrase::Won, winner, &[("line", &lines)])
    }

    /// The result of a finished game, or else whose turn it is. `reader` plays against the computer.
    pub fn standing(&mut self, position: Position, reader: Option<Mark>) -> &mut Self {
        match (position.ending(), reader) {
            (Some(ending), _) => self.ending(position.board(), ending),
            (None, None) => self.say(Phrase::Turn, position.turn()),
            (None, Some(reader)) if reader != position.turn() => self.say(Phrase::Thinking, position.turn()),
            (None, Some(reader)) if position.board().marks(reader).is_empty() => {
                self.say(Phrase::YourFirstTurn, reader)
            }
            (None, Some(reader)) => self.say(Phrase::YourTurn, reader),
        }
    }

    /// What `side` gets under best play.
    pub fn forecast(&mut self, side: Mark, outcome: Outcome) -> &mut Self {
        match outcome {
            Outcome::Win => self.say(Phrase::WinsWithBestPlay, side),
            Outcome::Draw => self.say(Phrase::DrawWithBestPlay, side),
            Outcome::Loss => self.say(Phrase::WinsWithBestPlay, side.other()),
        }
    }

    pub fn impossible(&mut self, board: Board, why: Impossible) -> &mut Self {
        match why {
            Impossible::TooMany(mark) => {
                let count = |mark: Mark| board.marks(mark).len();
                self.say_numbers(
                    Phrase::TooMany,
                    mark,
                    [("count", count(mark)), ("other_count", count(mark.other()))],
                )
            }
            Impossible::BothWon => self.say(Phrase::BothWon, Mark::X),
            Impossible::PlayedAfterWin(mark) => self.say(Phrase::PlayedAfterWin, mark),
        }
    }

    pub(crate) fn phrases(&self) -> &'a Phrases {
        self.phrases
    }
}
