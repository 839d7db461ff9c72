//! Follows a paragraph from board to board, and puts each statement to all that it could be about.

mod counts;
mod following;
mod moves;
mod play;
mod setup;
mod verdict;

use std::ops::Range;

use engine::{Board, Position};
use problem::kinds::Refutation;

use crate::boards::Boards;
use crate::statement::{Link, Said, Sentence, Statement};
use play::Play;
use setup::Setup;
use verdict::Verdict;

/// A sentence in which something was proved or refuted. Ranges are in bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Checked {
    pub sentence: Range<usize>,
    pub findings: Vec<Finding>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub words: Range<usize>,
    /// `None` if the words are true.
    pub refutation: Option<Refutation>,
    /// Whether the board is a diagram's, and not set up by the words.
    pub is_of_diagram: bool,
}

struct Prover {
    diagram: Boards,
    /// Whether `play` starts from the diagram.
    is_drawn: bool,
    /// Whether marks of both sides that fit no drawn board are another position, and no falsehood.
    may_digress: bool,
    setup: Setup,
    play: Play,
}

pub(crate) fn prove(sentences: &[Sentence], diagram: Boards, may_digress: bool) -> Vec<Checked> {
    let play = Play::on(diagram.clone());
    let mut prover =
        Prover { is_drawn: !diagram.is_empty(), diagram, may_digress, setup: Setup::default(), play };
    let mut checked: Vec<Checked> = Vec::new();
    let drawn = drawn_move_to_come(sentences, &prover.diagram);
    prover.play.to_come = drawn.map(|(after, _)| after);
    for (index, sentence) in sentences.iter().enumerate() {
        checked.extend(prover.sentence(sentence));
        if drawn.is_some_and(|(_, last)| last == index) {
            prover.play.to_come = None;
        }
    }
    checked
}

/// The board after the diagram's move, and the last sentence that shows the words to be about the one before it.
fn drawn_move_to_come(sentences: &[Sentence], diagram: &Boards) -> Option<(Position, usize)> {
    let (cell, before) = (diagram.played()?, diagram.positions().next()?);
    let after = before.play(cell)?;
    let holds = |statement: Statement, position: Position| {
        matches!(verdict::on_any(statement, &[position].into_iter().collect()), Verdict::True)
    };
    let is_before = |said: &Said| match said.statement {
        Statement::Plays { cell: named, is_past, .. } => named == cell && !is_past,
        Statement::Worth(rating) => rating.cells.contains(cell),
        Statement::PointsAtDrawnMove => true,
        Statement::Mentions(cells) => cells == cell.into(),
        statement => said.is_earnest && holds(statement, before) && !holds(statement, after),
    };
    Some((after, sentences.iter().rposition(|sentence| sentence.said.iter().any(is_before))?))
}

impl Prover {
    fn sentence(&mut self, sentence: &Sentence) -> Option<Checked> {
        if setup::starts_anew(sentence, &self.play.boards, self.may_digress || !self.is_drawn) {
            self.leave();
        }
        let mut findings: Vec<Finding> = Vec::new();
        for said in &sentence.said {
            let refutation = match self.statement(said) {
                _ if !said.is_earnest => continue,
                Verdict::True => None,
                Verdict::False(why) => Some(why),
                Verdict::Doubt | Verdict::Unrelated => continue,
            };
            // What follows a falsehood is about no board.
            if refutation.is_some() && said.link == Link::Follows {
                self.play.lose_track();
            }
            let finding = Finding { words: said.span.clone(), refutation, is_of_diagram: self.is_drawn };
            match findings.last_mut() {
                Some(last) if last.words == finding.words => {
                    last.refutation = last.refutation.take().or(finding.refutation)
                }
                _ => findings.push(finding),
            }
        }
        (!findings.is_empty()).then(|| Checked { sentence: sentence.span.clone(), findings })
    }

    fn leave(&mut self) {
        (self.is_drawn, self.setup, self.play) = (false, Setup::default(), Play::default());
    }

    fn statement(&mut self, said: &Said) -> Verdict {
        match said.statement {
            Statement::Leaves => self.leave(),
            Statement::EmptyBoard
                if self.is_drawn && self.diagram.all().all(|scene| scene.board != Board::EMPTY) =>
            {
                self.leave()
            }
            Statement::Returns
                if !self.is_drawn && !self.diagram.is_empty() && self.play.boards.is_empty() =>
            {
                (self.is_drawn, self.play) = (true, Play::on(self.diagram.clone()));
            }
            _ if !self.is_drawn
                && let Some(play) = self.setup.add(said) =>
            {
                self.play = play
            }
            _ => return self.play.judge(said),
        }
        Verdict::Doubt
    }
}
