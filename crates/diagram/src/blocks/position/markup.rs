//! A diagram: the picture, its key and its caption.

use engine::{Board, Mark};
use view::{Canvas, Phrase};

use super::description::describe;
use super::{Figure, Layer};
use crate::markup::{Html, say_result};
use crate::situation::Situation;

impl Figure {
    pub(super) fn shows(&self, layer: Layer) -> bool {
        self.layers.contains(&layer)
    }

    /// The board with the move under discussion on it.
    pub(super) fn board_drawn(&self) -> Board {
        match self.situation {
            Situation::Playing(position, Some(cell)) => self.board.with(cell, Some(position.turn())),
            _ => self.board,
        }
    }

    /// The board drawn, if threats are to be shown and it has any. After a win it has none.
    pub(super) fn threatened_board(&self) -> Option<Board> {
        let board = self.shows(Layer::Threats).then(|| self.board_drawn())?;
        let has_threats = !(board.threats(Mark::X) | board.threats(Mark::O)).is_empty();
        (has_threats && board.winning_cells().is_empty()).then_some(board)
    }

    fn draw(&self, canvas: &mut Canvas) {
        if self.shows(Layer::Lines) {
            canvas.all_lines();
        }
        if let Situation::Playing(position, Some(cell)) = self.situation {
            canvas.attempt(position, cell);
        } else {
            canvas.board(self.board);
        }
        canvas.frames(self.highlighted);
        if let (Situation::Playing(position, _), true) = (self.situation, self.shows(Layer::Results)) {
            canvas.results(position);
        }
        if self.shows(Layer::Counts) {
            canvas.counts();
        }
        if let Some(board) = self.threatened_board() {
            // A cell that both sides want shows the mark of the side that moves next.
            let next = match self.situation {
                Situation::Playing(position, None) => position.turn(),
                Situation::Playing(position, Some(_)) => position.turn().other(),
                _ => Mark::X,
            };
            [next, next.other()].into_iter().for_each(|mark| canvas.threats(board, mark));
        }
        self.labels.draw(|cell, markup, longest| canvas.label(cell, markup, longest));
    }
}

impl Html<'_> {
    pub(super) fn figure(&mut self, figure: &Figure) {
        self.raw("<figure class=\"position\">");
        let signs = self.picture(figure);
        self.key(figure, &signs);
        if let Some(caption) = &figure.caption {
            self.caption(caption);
        }
        self.raw("</figure>");
    }

    /// Returns the meaning of each sign drawn.
    fn picture(&mut self, figure: &Figure) -> Vec<Phrase> {
        let description = describe(figure, self.wording.phrases);
        self.open_picture(&description, Canvas::ATTRIBUTES);
        let mut canvas = Canvas::new(self.out);
        figure.draw(&mut canvas);
        let layers = [
            (matches!(figure.situation, Situation::Playing(_, Some(_))), Phrase::MoveKey),
            (figure.shows(Layer::Lines), Phrase::LinesKey),
            (figure.shows(Layer::Counts), Phrase::CountsKey),
            (!figure.highlighted.is_empty(), Phrase::FrameKey),
        ];
        let shown = layers.into_iter().filter_map(|(is_shown, meaning)| is_shown.then_some(meaning));
        let signs = shown.chain(canvas.key()).collect();
        self.raw("</svg>");
        signs
    }

    /// The turn and the meaning of the signs, for the eye: the description already says it all.
    fn key(&mut self, figure: &Figure, signs: &[Phrase]) {
        let turn = match figure.situation {
            // Under a move already drawn, the turn would read as the next one.
            Situation::Playing(position, played) if played.is_none() || figure.shows(Layer::Results) => {
                Some(position.turn())
            }
            _ => None,
        };
        if turn.is_none() && signs.is_empty() && figure.judged.is_none() {
            return;
        }
        self.open_key(turn);
        if let Some(position) = figure.judged {
            let result = say_result(&mut self.wording.phrases.speech(), position).finish();
            self.raw("<b>").text(&result).raw("</b> ");
        }
        self.signs(figure.shows(Layer::Results), signs);
        self.raw("</p>");
    }
}
