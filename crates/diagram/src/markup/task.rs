//! The parts that exercises and questions share.

use engine::{Board, Mark};
use view::{Canvas, Phrase};

use super::Html;
use crate::labels::Labels;

impl Html<'_> {
    /// By this attribute scripts find every task, and keep its result. See [`Block::task`](crate::Block::task).
    pub(crate) fn task_name(&mut self, name: &str) -> &mut Self {
        self.raw(" data-task-name=\"").raw(name).raw("\"")
    }

    /// Opens the figure, with these typeset lines for its caption.
    pub(crate) fn open_task(&mut self, lines: &[String], turn: Option<Mark>) {
        // A caption is not read out to one who comes by Tab, but a name is.
        self.raw("<figure class=\"position\" aria-label=\"").text(&lines.join(" "));
        if let Some(turn) = turn {
            let turn = self.wording.phrases.speech().say(Phrase::Turn, turn).finish();
            self.raw(" ").text(&turn);
        }
        self.raw("\"><figcaption>");
        for (index, line) in lines.iter().enumerate() {
            self.raw(if index == 0 { "" } else { " <br>" }).text(line);
        }
        self.raw("</figcaption>");
    }

    /// Opens the board, with its picture. That is described with no word of the answer.
    pub(crate) fn open_task_board(&mut self, board: Board, turn: Option<Mark>, labels: &Labels) {
        self.raw("<div class=\"board\">");
        let mut description = self.wording.phrases.speech();
        description.marks(board);
        if let Some(turn) = turn {
            description.say(Phrase::Turn, turn);
        }
        labels.describe(&mut description);
        self.open_picture(&description.finish(), Canvas::ATTRIBUTES);
        self.labelled(labels, |canvas| canvas.board(board));
        self.raw("</svg>");
    }

    /// Stands in for the hint's button where scripts do not run.
    pub(crate) fn folded_hint(&mut self, hint: Option<&str>) {
        if let Some(hint) = hint {
            self.raw("<details class=\"still\"><summary>").phrase(Phrase::Hint);
            self.raw("</summary><p class=\"own-hint\">").text(hint).raw("</p></details>");
        }
    }
}
