//! A board to set up or play through, with the solver's view of every step.

use alloc::{string::String, vec::Vec};

use engine::{Board, Cell, Cells, Dice, Mark, Position, Stage};
use view::{Action, Group, Phrase, Phrases, Press, Record, Setting, position_block, push_number};

use crate::{Change, Effect, Event, Scene, Tool};

/// What may follow a link in a sentence, and be taken for its end. An address holds some of them encoded.
const PUNCTUATION: [&str; 12] =
    [".", ",", ";", ":", "!", "?", ")", "'", "%22", "%C2%BB", "%E2%80%9D", "%E2%80%A6"];

pub struct Analysis {
    /// What the page shows when its address names no position.
    initial: Record,
    record: Record,
    /// The games that edits have erased, the latest last.
    erased: Vec<Record>,
    is_setting_up: bool,
    /// The turn at equal counts, kept while a set-up passes through unequal ones.
    chosen_turn: Mark,
    /// Said once, until the next event.
    notice: Option<Phrase>,
}

impl Analysis {
    pub fn new(initial: Record) -> Analysis {
        Analysis {
            record: initial.clone(),
            chosen_turn: initial.turn(),
            initial,
            erased: Vec::new(),
            is_setting_up: false,
            notice: None,
        }
    }

    /// [`Analysis::edit`], with a way back to whatever it erases.
    fn edit_safely(&mut self, event: Event) -> bool {
        let before = self.record.clone();
        let is_edit = self.edit(event);
        let loses_moves = !self.record.moves().take(before.moves().count()).eq(before.moves());
        match event {
            // At the far end, so that pressing again goes further back.
            Event::Action(Action::Restore) if loses_moves => self.erased.insert(0, before),
            Event::Action(Action::Clear) if before.board() != Board::EMPTY => self.erased.push(before),
            _ if loses_moves => self.erased.push(before),
            _ => {}
        }
        is_edit
    }

    /// Returns whether the event was about the record.
    fn edit(&mut self, event: Event) -> bool {
        let board = self.record.board();
        match event {
            Event::Press(cell) if self.is_setting_up => {
                let next = match board.at(cell) {
                    None => Some(Mark::X),
                    Some(Mark::X) => Some(Mark::O),
                    Some(Mark::O) => None,
                };
                self.record = Record::new(board.with(cell, next), self.chosen_turn);
            }
            Event::Press(cell) => return self.record.play(cell),
            Event::Setting(Setting::Turn(turn)) if turn != self.record.turn() => {
                self.record = Record::new(board, turn);
            }
            Event::Step(count) => self.record.show(count),
            Event::Action(Action::Restore) => {
                let Some(record) = self.erased.pop() else { return false };
                self.record = record;
            }
            Event::Action(Action::Back) if self.can_go_back() => self.record.back(),
            Event::Action(Action::Forward) if self.can_go_forward() => self.record.forward(),
            Event::Action(Action::Clear) => self.record = Record::new(Board::EMPTY, Mark::X),
            _ => return false,
        }
        true
    }

    fn can_go_back(&self) -> bool {
        self.record.shown() > 0
    }

    fn can_go_forward(&self) -> bool {
        self.record.shown() < self.record.moves().count()
    }

    fn block(&self) -> String {
        position_block(self.record.board(), self.record.turn())
    }

    fn status(&self, phrases: &Phrases) -> String {
        let (board, mut speech) = (self.record.board(), phrases.speech());
        if let Some(notice) = self.notice {
            return speech.say(notice, self.record.turn()).finish();
        }
        if let Some((before, cell)) = self.record.last_shown() {
            speech.say_at(Phrase::Moved, before.turn(), cell);
            // The reason already tells what follows.
            if throws_away(before, cell) {
                let speech = speech.say(Phrase::Mistake, before.turn()).reason(before, cell);
                return speech.say(Phrase::Turn, self.record.turn()).finish();
            }
        }
        if let Err(why) = board.stage() {
            speech.impossible(board, why);
        } else if let Some(position) = self.record.position() {
            speech.standing(position, None);
            if position.ending().is_none() {
                speech.threats(board).forecast(position.turn(), position.outcome());
            }
        }
        speech.finish()
    }

    fn move_list(&self) -> String {
        let mut list = String::new();
        for (index, (before, cell)) in self.record.moves().enumerate() {
            list += if throws_away(before, cell) { "<li data-mistake" } else { "<li" };
            list += if index + 1 == self.record.shown() { " aria-current=\"step\">" } else { ">" };
            list += "<button type=\"button\" data-step=\"";
            push_number(&mut list, index + 1);
            list = list + "\">" + before.turn().name() + "\u{a0}" + cell.name();
            list += if throws_away(before, cell) { "<b>?</b></button></li>" } else { "</button></li>" };
        }
        list
    }

    fn draw(&self, scene: &mut Scene) {
        let last = self.record.last_shown();
        let mut canvas = scene.draw(last.map(|(_, cell)| cell));
        for (before, cell) in self.record.moves().take(self.record.shown()) {
            if throws_away(before, cell) {
                canvas.query(cell);
            }
        }
        if let Some(position) = self.record.position().filter(|position| position.ending().is_none()) {
            canvas.results(position);
            Mark::BOTH.into_iter().for_each(|mark| canvas.threats(position.board(), mark));
        }
    }
}

fn without_punctuation(mut link: &str) -> &str {
    while let Some(shorter) = PUNCTUATION.iter().find_map(|sign| link.strip_suffix(sign)) {
        link = shorter;
    }
    link
}

/// Whether the move makes its side's result worse.
fn throws_away(before: Position, cell: Cell) -> bool {
    before.outcome_of(cell) != Some(before.outcome())
}

impl Tool for Analysis {
    fn handle(&mut self, event: Event, _: Dice) -> Effect {
        let (notice, effect) = match event {
            Event::Open => (None, Effect::Show),
            Event::Fragment(text) => {
                let text = without_punctuation(text);
                let record = if text.is_empty() { Some(self.initial.clone()) } else { Record::parse(text) };
                let notice = record.is_none().then_some(Phrase::Damaged);
                self.record = record.unwrap_or_else(|| Record::new(Board::EMPTY, Mark::X));
                (notice, Effect::Show)
            }
            Event::Setting(Setting::Press(press)) => {
                self.is_setting_up = press == Press::SetUp;
                (None, Effect::Show)
            }
            // The address must still share the position.
            Event::Anchor if self.record != self.initial => (None, Effect::SetFragment(self.record.text())),
            Event::Revisit => (None, Effect::SetFragment(self.record.text())),
            Event::Action(Action::Copy) => return Effect::Copy(self.block()),
            Event::Copied(true) => (Some(Phrase::Copied), Effect::Show),
            Event::Copied(false) => (Some(Phrase::CopyByHand), Effect::SelectText),
            _ if self.edit_safely(event) => (None, Effect::SetFragment(self.record.text())),
            _ => return Effect::Ignore,
        };
        if self.record.board().stage() == Ok(Stage::EitherTurn) {
            self.chosen_turn = self.record.turn();
        }
        self.notice = notice;
        effect
    }

    fn scene(&self, phrases: &Phrases) -> Scene {
        let (board, turn, position) = (self.record.board(), self.record.turn(), self.record.position());
        let mut scene = position.map_or_else(|| Scene::new(board, turn, None), Scene::of);
        self.draw(&mut scene);
        scene.status = self.status(phrases);
        if self.is_setting_up {
            scene.open = Cells::ALL;
        }
        for cell in Cell::ALL {
            let outcome = position.and_then(|position| position.outcome_of(cell));
            scene.notes.push(outcome.map_or("", |outcome| phrases.outcome(outcome)).into());
        }
        let is_turn_open = board.stage() == Ok(Stage::EitherTurn) && self.record.moves().next().is_none();
        scene.flag(Group::Turn.selector(), "disabled", !is_turn_open);
        scene.flag(Action::Back.selector(), "aria-disabled", !self.can_go_back());
        scene.flag(Action::Forward.selector(), "aria-disabled", !self.can_go_forward());
        scene.flag(Action::Restore.selector(), "aria-disabled", self.erased.is_empty());
        scene.flag("textarea", "hidden", self.notice != Some(Phrase::CopyByHand));
        scene.changes.extend([
            (Group::Turn.selector(), Change::Check(turn.name())),
            (".moves", Change::Markup(self.move_list())),
            ("textarea", Change::Text(self.block())),
        ]);
        scene
    }
}
