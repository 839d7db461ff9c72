//! The line under a board that tells the turn, the result and the meaning of the signs.

use engine::{Mark, Outcome, Position};
use view::{Phrase, Speech};

use super::Html;

pub(crate) const OUTCOMES: [Outcome; 3] = [Outcome::Win, Outcome::Draw, Outcome::Loss];

/// How the game has ended, or will under best play.
pub(crate) fn say_result<'a, 'b>(speech: &'a mut Speech<'b>, position: Position) -> &'a mut Speech<'b> {
    match position.ending() {
        Some(ending) => speech.ending(position.board(), ending),
        None => speech.forecast(position.turn(), position.outcome()),
    }
}

impl Html<'_> {
    pub(crate) fn open_key(&mut self, turn: Option<Mark>) {
        self.raw("<p class=\"key\" aria-hidden=\"true\">");
        if let Some(turn) = turn {
            let text = self.wording.phrases.speech().say(Phrase::Turn, turn).finish();
            self.raw("<b>").text(&text).raw("</b> ");
        }
    }

    pub(crate) fn signs(&mut self, results: bool, others: &[Phrase]) {
        for outcome in OUTCOMES.into_iter().filter(|_| results) {
            let sign = match outcome {
                Outcome::Win => "<span><i class=\"win\">+</i> ",
                Outcome::Draw => "<span><i class=\"draw\">=</i> ",
                Outcome::Loss => "<span><i class=\"loss\">−</i> ",
            };
            let name = self.wording.phrases.outcome(outcome);
            self.raw(sign).text(name).raw("</span> ");
        }
        for &meaning in others {
            self.raw("<span>").phrase(meaning).raw("</span> ");
        }
    }
}
