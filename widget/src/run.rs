//! A run of practice: its drill, what has been dealt and the score. As text it outlasts a visit to another page.

use alloc::string::String;

use engine::{Dice, Position};
use view::{Drill, Record, cut, push_number};

use crate::deck::Deck;

/// What the next verdict does to the score.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Credit {
    #[default]
    Full,
    Hinted,
    Counted,
}

#[derive(Default)]
pub(crate) struct Run {
    pub(crate) drill: Drill,
    pub(crate) credit: Credit,
    pub(crate) solved: usize,
    pub(crate) tried: usize,
    decks: [Deck; Drill::ALL.len()],
}

impl Run {
    /// The task in hand.
    pub(crate) fn position(&self) -> Option<Position> {
        self.decks.get(self.deck_index())?.dealt.last().copied()
    }

    pub(crate) fn deal(&mut self, drill: Drill, current: Position, dice: Dice) {
        (self.drill, self.credit) = (drill, Credit::Full);
        let index = self.deck_index();
        if let Some(deck) = self.decks.get_mut(index) {
            deck.deal(drill, current, dice);
        }
    }

    /// Only a task's first verdict counts.
    pub(crate) fn count(&mut self, is_solved: bool) {
        self.tried += usize::from(self.credit != Credit::Counted);
        self.solved += usize::from(self.credit == Credit::Full && is_solved);
        self.credit = Credit::Counted;
    }

    /// Four numbers, each before a space, then each deck's positions, each before a comma, and a semicolon.
    pub(crate) fn text(&self) -> String {
        let mut text = String::new();
        for number in [self.deck_index(), self.credit as usize, self.solved, self.tried] {
            push_number(&mut text, number);
            text += " ";
        }
        for deck in &self.decks {
            for position in &deck.dealt {
                text = text + &Record::new(position.board(), position.turn()).text() + ",";
            }
            text += ";";
        }
        text
    }

    /// `None` if the text is not what [`Run::text`] writes.
    pub(crate) fn parse(mut text: &str) -> Option<Run> {
        let mut number = || take(&mut text, b' ')?.parse::<usize>().ok();
        let mut run = Run {
            drill: *Drill::ALL.get(number()?)?,
            credit: *[Credit::Full, Credit::Hinted, Credit::Counted].get(number()?)?,
            solved: number()?,
            tried: number()?,
            ..Run::default()
        };
        for deck in &mut run.decks {
            let mut positions = take(&mut text, b';')?;
            while let Some(position) = take(&mut positions, b',') {
                deck.dealt.push(Record::parse_position(position)?);
            }
        }
        run.drill.deals(run.position()?).then_some(run)
    }

    fn deck_index(&self) -> usize {
        Drill::ALL.iter().position(|&drill| drill == self.drill).unwrap_or_default()
    }
}

/// Takes what comes before `end` off the text.
fn take<'a>(text: &mut &'a str, end: u8) -> Option<&'a str> {
    let field;
    (field, *text) = cut(text, end)?;
    Some(field)
}
