//! All that a question says: its task, its answer, and what is wrong with each reply.

use engine::{Board, Cell, Cells, Ending, Mark, Position};
use view::{Phrase, Slip};

use super::ask::{Ask, NO, YES};
use super::{Choice, Form, Number};
use crate::markup::{Wording, say_result};
use crate::result;

#[derive(Default)]
pub(super) struct Replies {
    /// The stock words of the task.
    pub(super) task: String,
    /// The right reply: a fraction, or the values of the items to choose.
    pub(super) right: String,
    /// The folded answer, and the solver's reasons for it.
    pub(super) answer: String,
    pub(super) reasons: Vec<String>,
    /// For a reply that is blank or unreadable. Empty if to choose nothing is a reply too.
    pub(super) unreadable: String,
    /// The nine cells, the options, or the one field.
    pub(super) items: Vec<Item>,
}

#[derive(Default)]
pub(super) struct Item {
    pub(super) value: String,
    /// Empty unless it is an option.
    pub(super) label: String,
    /// For a reply that errs in this item: at first, with the answer kept back, and later.
    pub(super) remarks: [String; 2],
}

impl Replies {
    pub(super) fn of(form: &Form, wording: Wording) -> Replies {
        let writer = Writer(wording);
        match *form {
            Form::Solved(Ask::Moves(position)) => writer.moves(position),
            Form::Solved(ask @ Ask::Threats(board)) => writer.threats(board, ask.cells().unwrap_or_default()),
            Form::Solved(Ask::Forks(position)) => writer.forks(position),
            Form::Solved(Ask::Result(position)) => writer.result(position),
            Form::Solved(Ask::Possible(board)) => writer.possible(board),
            Form::Number(ref number) => writer.number(number),
            Form::Options(ref choices) => writer.options(choices),
        }
    }
}

struct Writer<'a>(Wording<'a>);

impl Writer<'_> {
    /// For phrases that name no side.
    fn say(&self, phrases: &[Phrase]) -> String {
        let mut speech = self.0.phrases.speech();
        for &phrase in phrases {
            speech.say(phrase, Mark::X);
        }
        speech.finish()
    }

    fn say_at(&self, phrase: Phrase, side: Mark, cell: Cell) -> String {
        self.0.phrases.speech().say_at(phrase, side, cell).finish()
    }

    fn wrong(&self, reason: &str) -> String {
        format!("{} {reason}", self.say(&[Phrase::Wrong]))
    }

    fn moves(&self, position: Position) -> Replies {
        let phrases = self.0.phrases;
        let reason = |cell: Cell| phrases.speech().reason(position, cell).finish();
        let refute = |cell: Cell| {
            let verdict = phrases.speech().verdict(position, cell).finish();
            let slip = Slip::of(position, cell).map(|slip| phrases.speech().slip(slip).finish());
            [slip.unwrap_or_else(|| verdict.clone()), verdict]
        };
        Replies {
            task: phrases.speech().say(Phrase::AskMoves, position.turn()).finish(),
            unreadable: self.say(&[Phrase::MarkCells]),
            ..self.cells(position.board(), position.right_moves(), reason, refute)
        }
    }

    fn threats(&self, board: Board, right: Cells) -> Replies {
        let reason = |cell: Cell| {
            let mut speech = self.0.phrases.speech();
            for mark in Mark::BOTH {
                if let Some(line) = board.line_completed_at(cell, mark) {
                    let values = [("cell", cell.name()), ("line", self.0.phrases.line(line))];
                    speech.say_with(Phrase::IsThreat, mark, &values);
                }
            }
            speech.finish()
        };
        let refute = |cell: Cell| twice(self.wrong(&self.say_at(Phrase::IsNoThreat, Mark::X, cell)));
        Replies { task: self.say(&[Phrase::AskThreats]), ..self.cells(board, right, reason, refute) }
    }

    fn forks(&self, position: Position) -> Replies {
        let (phrases, turn) = (self.0.phrases, position.turn());
        let reason = |cell: Cell| {
            let threats = position.board().with(cell, Some(turn)).threats(turn);
            let values = [("cell", cell.name()), ("cells", &phrases.list(threats, Phrase::And))];
            phrases.speech().say_with(Phrase::Forks, turn, &values).finish()
        };
        let refute = |cell: Cell| {
            let phrase = match position.play(cell) {
                Some(after) if after.ending().is_some() => Phrase::ForkEndsGame,
                Some(after) if !after.wins().is_empty() => Phrase::SlipAllowsWin,
                Some(after) if !after.blocks().is_empty() => Phrase::ForkHasOneThreat,
                _ => Phrase::ForkHasNoThreat,
            };
            twice(self.wrong(&self.say_at(phrase, turn, cell)))
        };
        let task = phrases.speech().say(Phrase::AskForks, turn).finish();
        Replies { task, ..self.cells(position.board(), position.forks(), reason, refute) }
    }

    /// `reason` tells why a cell is among the `right` ones, and `refute` why a free one is not.
    fn cells(
        &self,
        board: Board,
        right: Cells,
        reason: impl Fn(Cell) -> String,
        refute: impl Fn(Cell) -> [String; 2],
    ) -> Replies {
        let item = |cell: Cell| {
            let remarks = if right.contains(cell) {
                let not_all = self.say(&[Phrase::NotAllCells]);
                [not_all.clone(), format!("{not_all} {}", reason(cell))]
            } else if board.free().contains(cell) {
                refute(cell)
            } else {
                Default::default()
            };
            Item { value: cell.name().to_owned(), remarks, ..Item::default() }
        };
        let answer = if right.is_empty() {
            self.say(&[Phrase::NoCells])
        } else {
            self.0.phrases.list(right, Phrase::And)
        };
        Replies {
            right: right.iter().map(Cell::name).collect::<Vec<&str>>().join(" "),
            answer,
            reasons: right.iter().map(&reason).collect(),
            items: Cell::ALL.map(item).into(),
            ..Replies::default()
        }
    }

    fn result(&self, position: Position) -> Replies {
        let (phrases, is_over) = (self.0.phrases, position.ending().is_some());
        let answer = say_result(&mut phrases.speech(), position).finish();
        let sample = if is_over { None } else { Some(phrases.speech().sample_game(position).finish()) };
        let item = |ending: Ending| {
            let (label, slip, side) = match ending {
                Ending::Won(Mark::X) => (Phrase::XSide, Phrase::DoesNotWin, Mark::X),
                Ending::Won(Mark::O) => (Phrase::OSide, Phrase::DoesNotWin, Mark::O),
                Ending::Draw => (Phrase::ResultDraw, Phrase::IsNoDraw, Mark::X),
            };
            let slip = phrases.speech().say(if is_over { Phrase::LookForLine } else { slip }, side).finish();
            Item {
                value: result::name(ending).english.to_owned(),
                label: phrases.get(label).to_owned(),
                remarks: [self.wrong(&slip), self.wrong(&answer)],
            }
        };
        Replies {
            task: self.say(&[if is_over { Phrase::AskWinner } else { Phrase::AskResult }]),
            right: result::name(position.result()).english.to_owned(),
            items: [Ending::Won(Mark::X), Ending::Won(Mark::O), Ending::Draw].map(item).into(),
            answer,
            reasons: sample.into_iter().collect(),
            unreadable: self.say(&[Phrase::Choose]),
        }
    }

    fn possible(&self, board: Board) -> Replies {
        let (right, answer) = match board.stage() {
            Ok(_) => (YES, self.say(&[Phrase::IsPossible])),
            Err(why) => (NO, self.0.phrases.speech().impossible(board, why).finish()),
        };
        let item = |(value, label): (&str, Phrase)| Item {
            value: value.to_owned(),
            label: self.0.phrases.get(label).to_owned(),
            remarks: [self.say(&[Phrase::Wrong, Phrase::CountMarks]), self.wrong(&answer)],
        };
        Replies {
            task: self.say(&[Phrase::AskPossible]),
            right: right.english.to_owned(),
            items: [(YES.english, Phrase::Yes), (NO.english, Phrase::No)].map(item).into(),
            answer,
            reasons: Vec::new(),
            unreadable: self.say(&[Phrase::Choose]),
        }
    }

    fn number(&self, number: &Number) -> Replies {
        Replies {
            right: number.fraction(),
            answer: number.text.replace(' ', "\u{a0}"),
            unreadable: self.say(&[Phrase::TypeNumber]),
            items: vec![Item { remarks: self.without_reason(&[Phrase::Wrong]), ..Item::default() }],
            ..Replies::default()
        }
    }

    fn options(&self, choices: &[Choice]) -> Replies {
        let has_several = choices.iter().filter(|choice| choice.is_right).count() > 1;
        let (mut items, mut right, mut answer) = (Vec::new(), Vec::new(), Vec::new());
        for (number, choice) in (1_usize..).zip(choices) {
            let (value, label) = (number.to_string(), (self.0.typeset)(&choice.text));
            let slip: &[Phrase] = match (has_several, choice.is_right) {
                (true, true) => &[Phrase::NotAllOptions],
                (true, false) => &[Phrase::Wrong, Phrase::ExtraOption],
                (false, _) => &[Phrase::Wrong],
            };
            if choice.is_right {
                right.push(value.clone());
                answer.push(label.clone());
            }
            items.push(Item { value, label, remarks: self.without_reason(slip) });
        }
        Replies {
            task: if has_several { self.say(&[Phrase::AskSeveral]) } else { String::new() },
            right: right.join(" "),
            answer: answer.join("; "),
            reasons: Vec::new(),
            unreadable: self.say(&[Phrase::Choose]),
            items,
        }
    }

    /// Only the author knows why, and says it with the answer.
    fn without_reason(&self, slip: &[Phrase]) -> [String; 2] {
        [Phrase::Retrying, Phrase::OpenAnswer].map(|advice| self.say(&[slip, &[advice]].concat()))
    }
}

fn twice(remark: String) -> [String; 2] {
    [remark.clone(), remark]
}
