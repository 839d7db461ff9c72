//! A worksheet's variants, each a sheet of its own, and their key.

use engine::{Cell, Mark, Position};
use view::{Canvas, Phrase};

use super::{Answers, Task, Worksheet};
use crate::markup::Html;

impl Html<'_> {
    pub(super) fn worksheet(&mut self, worksheet: &Worksheet) {
        let variants = worksheet.order.deal();
        self.raw("<div class=\"worksheet\">");
        if worksheet.answers != Answers::Alone {
            let text = worksheet.text.as_deref().map(self.wording.typeset);
            (1..).zip(&variants).for_each(|(number, tasks)| self.variant(number, text.as_deref(), tasks));
        }
        if worksheet.answers != Answers::Withheld {
            self.raw("<div class=\"answers\" role=\"group\" aria-label=\"").phrase(Phrase::AnswerKey);
            self.raw("\"><p class=\"title\"><b>").phrase(Phrase::AnswerKey).raw("</b> <span>");
            self.phrase(Phrase::AnswerKeyNote).raw("</span></p>");
            (1..).zip(&variants).for_each(|(number, tasks)| self.variant_key(number, tasks));
            self.raw("</div>");
        }
        self.raw("</div>");
    }

    fn variant_name(&self, number: usize) -> String {
        self.wording
            .phrases
            .speech()
            .say_with(Phrase::Variant, Mark::X, &[("number", &number.to_string())])
            .finish()
    }

    fn instructions(&mut self, text: Option<&str>) {
        let lead_in = self.lead_in;
        self.raw("<div class=\"instructions\">");
        match text {
            Some(text) => self.raw("<p>").text(text).raw("</p>"),
            None => self.raw(lead_in),
        };
        self.raw("</div>");
    }

    fn variant(&mut self, number: usize, text: Option<&str>, tasks: &[Task]) {
        let name = self.variant_name(number);
        self.raw(&format!("<div data-variant=\"{number}\" role=\"group\" aria-label=\"")).text(&name);
        self.raw("\"><p class=\"title\"><b>").text(&name).raw("</b> <span class=\"name\">");
        self.phrase(Phrase::PupilName).raw("</span></p>");
        self.instructions(text);
        let columns = match tasks.len() {
            1 | 2 | 4 => 2,
            ..=9 => 3,
            10..=16 => 4,
            _ => 5,
        };
        self.raw(&format!("<ol role=\"list\" class=\"columns-{columns}\">"));
        (1..).zip(tasks).for_each(|(number, task)| self.task(number, task));
        self.raw("</ol></div>");
    }

    fn task(&mut self, number: usize, &Task { position, topic }: &Task) {
        let (board, turn, phrases) = (position.board(), position.turn(), self.wording.phrases);
        self.raw("<li data-task").board_attribute(board).raw(" data-turn=\"").raw(turn.name());
        self.raw(&format!("\"><p><b>{number}.</b> "));
        self.text(&phrases.speech().say(Phrase::Turn, turn).finish()).raw(" <span>");
        self.text(&phrases.speech().say(Phrase::task(topic), turn).finish());
        self.raw("</span></p><figure class=\"position\">");
        self.open_picture(
            &phrases.speech().marks(board).say(Phrase::Turn, turn).finish(),
            Canvas::ATTRIBUTES,
        );
        Canvas::new(self.out).board(board);
        self.raw("</svg></figure></li>");
    }

    fn variant_key(&mut self, number: usize, tasks: &[Task]) {
        let name = self.variant_name(number);
        self.raw("<div><p>").text(&name).raw("</p><ol role=\"list\">");
        (1..).zip(tasks).for_each(|(number, task)| self.task_key(number, task.position));
        self.raw("</ol></div>");
    }

    fn task_key(&mut self, number: usize, position: Position) {
        let right = position.right_moves();
        let cells: Vec<&str> = right.iter().map(Cell::name).collect();
        self.raw("<li data-answer=\"").raw(&cells.join(" ")).raw("\"><svg aria-hidden=\"true\" ");
        self.raw(Canvas::SMALL_ATTRIBUTES).raw(">");
        let mut canvas = Canvas::small(self.out);
        canvas.frames(right);
        canvas.board(position.board());
        let answer = self.wording.phrases.list(right, Phrase::Or);
        self.raw(&format!("</svg><b>{number}.</b> ")).text(&answer).raw("</li>");
    }
}
