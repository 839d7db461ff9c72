//! An annotated game: a live board, and for print and pages without scripts one numbered diagram.

use engine::{Cell, Mark, Position};
use view::{Action, Canvas, Hook, Narration, Phrase, Phrases};

use super::Replay;
use crate::markup::{Html, say_result};

/// A move with all that is said of it.
struct Entry {
    before: Position,
    cell: Cell,
    /// Its `?` or `!`, and the same in words.
    sign: Option<(&'static str, Phrase)>,
    comment: Option<String>,
}

impl Html<'_> {
    pub(super) fn replay(&mut self, replay: &Replay) {
        let phrases = self.wording.phrases;
        let entries: Vec<Entry> =
            replay.record.moves().map(|(before, cell)| self.entry(replay, before, cell)).collect();
        let result = (replay.states_result || replay.end.ending().is_some())
            .then(|| say_result(&mut phrases.speech(), replay.end).finish());
        let narration = narrate(replay, &entries, result.as_deref(), phrases);

        // A press anywhere on it gives it the arrow keys.
        self.raw("<div class=\"replay\" role=\"group\" tabindex=\"-1\" ").raw(Hook::Replay.attribute());
        self.raw("=\"").text(&narration.text()).raw("\" aria-label=\"").phrase(Phrase::ReplayName).raw("\">");
        if let Some(caption) = &replay.caption {
            let caption = (self.wording.typeset)(caption);
            self.raw("<p class=\"caption\">").text(&caption).raw("</p>");
        }
        self.numbered_diagram(replay, &narration, &entries);
        self.labelled_board(narration.record.board(), &replay.labels);
        self.actions(&[Action::Back, Action::Forward, Action::Whole]);
        self.raw("<ol aria-label=\"").phrase(Phrase::MoveList).raw("\" role=\"list\">");
        (1..).zip(&entries).for_each(|(number, entry)| self.listed_move(number, entry));
        self.raw("</ol>");
        if let Some(result) = &result {
            self.raw("<p class=\"result\">").text(result).raw("</p>");
        }
        self.status(&narration.remarks[0]);
        self.replay_key(replay, &entries);
        self.raw("</div>");
    }

    fn entry(&self, replay: &Replay, before: Position, cell: Cell) -> Entry {
        let own = replay.comment_on(cell).map(self.wording.typeset);
        if before.right_moves().contains(cell) {
            let sign = replay.strong.contains(cell).then_some(("!", Phrase::StrongMove));
            return Entry { before, cell, sign, comment: own };
        }
        let comment = own.unwrap_or_else(|| self.wording.phrases.speech().reason(before, cell).finish());
        Entry { before, cell, sign: Some(("?", Phrase::Mistake)), comment: Some(comment) }
    }

    fn numbered_diagram(&mut self, replay: &Replay, narration: &Narration, entries: &[Entry]) {
        let phrases = self.wording.phrases;
        let step =
            |entry: &Entry| phrases.speech().say_at(Phrase::Step, entry.before.turn(), entry.cell).finish();
        let moves = entries.iter().map(step).collect::<Vec<String>>().join(", ");
        let mut description = phrases.speech();
        description
            .marks(narration.record.board())
            .say_with(Phrase::NumberedMoves, Mark::X, &[("moves", &moves)])
            .standing(replay.end, None);
        replay.labels.describe(&mut description);
        self.raw("<figure class=\"position\">");
        self.open_picture(&description.finish(), Canvas::ATTRIBUTES);
        self.labelled(&replay.labels, |canvas| {
            canvas.board(replay.end.board());
            canvas.annotations(&replay.record, replay.strong);
        });
        self.raw("</svg></figure>");
    }

    fn listed_move(&mut self, number: usize, entry: &Entry) {
        let (side, number) = (entry.before.turn(), number.to_string());
        self.raw("<li class=\"").raw(if side == Mark::X { "x" } else { "o" });
        self.raw(if entry.comment.is_some() { " commented\">" } else { "\">" });
        let button = format!("<button type=\"button\" data-step=\"{number}\">");
        for (start, end) in [(button.as_str(), "</button>"), ("<b>", "</b>")] {
            self.raw(start).raw("<small>").raw(&number).raw(".</small> <i>").raw(side.name()).raw("</i> ");
            self.raw(entry.cell.name());
            if let Some((sign, meaning)) = entry.sign {
                let meaning = self.wording.phrases.speech().say(meaning, side).finish();
                self.raw(sign).raw("<span class=\"spoken\"> ").text(&meaning).raw("</span>");
            }
            self.raw(end);
        }
        if let Some(comment) = &entry.comment {
            self.raw(" <span>").text(comment).raw("</span>");
        }
        self.raw("</li>");
    }

    fn replay_key(&mut self, replay: &Replay, entries: &[Entry]) {
        let has =
            |wanted: &str| entries.iter().any(|entry| entry.sign.is_some_and(|(sign, _)| sign == wanted));
        // Labels may be numbers too.
        let numbers = if replay.labels.is_empty() { Phrase::NumberKey } else { Phrase::SmallNumberKey };
        let signs = [(true, numbers), (has("?"), Phrase::MistakeKey), (has("!"), Phrase::StrongKey)];
        let signs: Vec<Phrase> =
            signs.into_iter().filter_map(|(is_drawn, key)| is_drawn.then_some(key)).collect();
        self.open_key(None);
        self.signs(false, &signs);
        let mut positions = entries.iter().filter_map(|entry| entry.before.play(entry.cell));
        if positions.any(|after| !(after.wins() | after.blocks()).is_empty()) {
            for key in [Phrase::ThreatKey, Phrase::DottedKey] {
                self.raw("<span class=\"live\">").phrase(key).raw("</span> ");
            }
        }
        self.raw("</p>");
    }
}

fn narrate(replay: &Replay, entries: &[Entry], result: Option<&str>, phrases: &Phrases) -> Narration {
    let mut record = replay.record.clone();
    record.show(0);
    let turn = record.turn();
    let mut remarks = vec![phrases.speech().say(Phrase::Turn, turn).say(Phrase::ReplayStart, turn).finish()];
    for (number, entry) in (1..).zip(entries) {
        let (side, mut speech) = (entry.before.turn(), phrases.speech());
        speech.say_at(Phrase::Moved, side, entry.cell);
        if let Some((_, meaning)) = entry.sign {
            speech.say(meaning, side);
        }
        let mut remark = speech.finish();
        for sentence in
            [entry.comment.as_deref(), result.filter(|_| number == entries.len())].into_iter().flatten()
        {
            remark += if remark.ends_with(char::is_alphanumeric) { ". " } else { " " };
            remark += sentence;
        }
        remarks.push(remark);
    }
    Narration { record, strong: replay.strong, remarks }
}
