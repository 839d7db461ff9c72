//! What the solver may be asked of a board, and the proof of an author's own answer.

use engine::{Board, Cells, Ending, Mark, Position};
use problem::kinds::{self, Need, Truth};
use problem::{Counts, Fault, Name, Unreachable};

use crate::names::{ANSWER, MOVES, RESULT};
use crate::notation::{At, Notation};
use crate::situation::{Situation, require_position};
use crate::{Kind, answer, result};

pub(super) const ASK: Name = Name::new("ask", "спросить");
pub(super) const YES: Name = Name::new("yes", "да");
pub(super) const NO: Name = Name::new("no", "нет");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Subject {
    Moves,
    Threats,
    Forks,
    Result,
    Possible,
}

pub(super) const SUBJECTS: [(Name, Subject); 5] = [
    (MOVES, Subject::Moves),
    (Name::new("threats", "угрозы"), Subject::Threats),
    (Name::new("forks", "вилки"), Subject::Forks),
    (RESULT, Subject::Result),
    (Name::new("possible", "бывает"), Subject::Possible),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ask {
    Moves(Position),
    Threats(Board),
    Forks(Position),
    Result(Position),
    Possible(Board),
}

impl Ask {
    pub(super) fn check(notation: &mut Notation, board: At<Board>, situation: Situation) -> Option<Ask> {
        let subject = notation.choice(ASK, &SUBJECTS)?.value;
        let mut playing = || require_position(notation, board.value, situation, board.place, Need::Question);
        let [crosses, noughts] = Mark::BOTH.map(|turn| Position::new(board.value, turn));
        let ask = match (subject, situation) {
            (Subject::Moves, _) => Ask::Moves(playing()?),
            (Subject::Forks, _) => Ask::Forks(playing()?),
            (Subject::Threats, Situation::TurnOpen) => Ask::Threats(board.value),
            (Subject::Threats, _) => Ask::Threats(playing()?.board()),
            (Subject::Result, Situation::Over(_)) => Ask::Result(crosses.or(noughts)?),
            (Subject::Result, Situation::TurnOpen)
                if crosses.map(Position::result) == noughts.map(Position::result) =>
            {
                Ask::Result(crosses?)
            }
            (Subject::Result, _) => Ask::Result(playing()?),
            (Subject::Possible, _) => Ask::Possible(board.value),
        };
        if let Ask::Moves(position) = ask
            && position.right_moves() == position.moves()
            && !notation.has(ANSWER)
        {
            let position = notation.spelled(Kind::Position.name());
            notation.faults.push(Fault::warning(board.place, kinds::Block::NothingToFind { position }));
        }
        ask.prove_answer(notation);
        Some(ask)
    }

    /// The value of `data-question`. It is a part of the task's name, so readers' browsers hold it.
    pub(super) fn name(self) -> &'static str {
        match self {
            Ask::Moves(_) => "moves",
            Ask::Threats(_) => "threats",
            Ask::Forks(_) => "forks",
            Ask::Result(_) => "result",
            Ask::Possible(_) => "possible",
        }
    }

    /// The cells to mark, if that is how it is answered.
    pub(super) fn cells(self) -> Option<Cells> {
        match self {
            Ask::Moves(position) => Some(position.right_moves()),
            Ask::Threats(board) => Some(board.threats(Mark::X) | board.threats(Mark::O)),
            Ask::Forks(position) => Some(position.forks()),
            Ask::Result(_) | Ask::Possible(_) => None,
        }
    }

    fn prove_answer(self, notation: &mut Notation) -> Option<()> {
        match self {
            Ask::Result(position) => {
                let results = [Ending::Won(Mark::X), Ending::Won(Mark::O), Ending::Draw];
                let stated =
                    notation.choice(ANSWER, &results.map(|ending| (result::name(ending), ending)))?;
                if stated.value != position.result() {
                    let line = ANSWER.set_to(result::name(position.result()), notation.lang);
                    notation
                        .error(stated.place, kinds::Answer::OtherResult { truth: Truth::of(position), line });
                }
            }
            Ask::Possible(board) => {
                let stated = notation.choice(ANSWER, &[(YES, true), (NO, false)])?;
                let line = ANSWER.set_to(if stated.value { NO } else { YES }, notation.lang);
                let untrue = match (board.stage(), stated.value) {
                    (Ok(_), false) => kinds::Answer::Possible { counts: Counts(board), line },
                    (Err(why), true) => kinds::Answer::Impossible { why: Unreachable(board, why), line },
                    _ => return None,
                };
                notation.error(stated.place, untrue);
            }
            Ask::Moves(_) | Ask::Threats(_) | Ask::Forks(_) => {
                let stated = answer::read_cells(notation)?;
                let untrue = answer::refute(stated.value, self.cells()?, notation.lang)?;
                notation.error(stated.place, untrue);
            }
        }
        Some(())
    }
}
