//! Follows a paragraph from board to board, and puts each statement to all that it could be about.

mod counts;
mod following;
mod moves;
mod outlook;
mod play;
mod reach;
mod setup;
mod verdict;

use std::ops::Range;

use engine::Board;
use problem::kinds::Refutation;

use crate::Setting;
use crate::boards::Boards;
use crate::statement::{Said, Sentence, Statement, Things};
use play::Play;
use reach::Reach;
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

struct Prover<'a> {
    diagram: &'a Boards,
    /// Whether `play` starts from the diagram.
    is_drawn: bool,
    /// Whether marks of both sides that fit no drawn board are another position, and no falsehood.
    may_digress: bool,
    setup: Setup,
    play: Play,
    reach: Reach,
}

pub(crate) fn prove(mut sentences: Vec<Sentence>, diagram: &Boards, setting: Setting) -> Vec<Checked> {
    if sentences.is_empty() {
        return Vec::new();
    }
    let (is_drawn, may_digress) = (!diagram.is_empty(), setting == Setting::Commentary);
    if is_drawn {
        outlook::settle_marks(&mut sentences, diagram);
    }
    outlook::settle_forks(&mut sentences);
    let mut play = Play::on(diagram.clone());
    if outlook::is_move_to_come(&sentences, diagram, setting == Setting::Block) {
        play.wait_for_drawn_move();
    }
    let mut prover = Prover {
        reach: Reach::from(diagram),
        is_drawn,
        diagram,
        may_digress,
        setup: Setup::new(setting),
        play,
    };
    sentences.iter().filter_map(|sentence| prover.sentence(sentence)).collect()
}

impl Prover<'_> {
    fn sentence(&mut self, sentence: &Sentence) -> Option<Checked> {
        if setup::starts_anew(sentence, &self.play.boards, self.may_digress || !self.is_drawn) {
            self.leave();
        }
        let mut findings: Vec<Finding> = Vec::new();
        for said in &sentence.said {
            let last = self.play.cell.into_iter().collect();
            self.reach.note(said);
            let refutation = match self.statement(said) {
                _ if !said.is_earnest => continue,
                Verdict::False(why) if !said.is_sure || self.reach.excuses(said, &why, last) => {
                    self.play.lose_track_after(said);
                    continue;
                }
                Verdict::True => None,
                Verdict::False(why) => Some(why),
                Verdict::Doubt | Verdict::Unrelated => continue,
            };
            if refutation.is_some() {
                self.play.lose_track_after(said);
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
            // It is the same on every board.
            Statement::Count { things: Things::LinesThrough(_), .. } => {
                return verdict::on_any(said.statement, &Boards::of_marks(Board::EMPTY));
            }
            Statement::EmptyBoard
                if self.is_drawn && self.diagram.all().all(|scene| scene.board != Board::EMPTY) =>
            {
                self.leave()
            }
            _ if !self.is_drawn
                && let Some(play) = self.setup.add(said) =>
            {
                (self.reach, self.play) = (Reach::from(&play.boards), play);
            }
            _ => return self.play.judge(said),
        }
        Verdict::Doubt
    }
}
