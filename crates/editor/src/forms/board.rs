//! Presses on a form's board, and keeping the rest of the block true of it.

use diagram::Kind;
use engine::{Board, Cell, Mark, Position, Stage};

use super::Form;
use super::choices::{CLAIM, TURN};
use super::layouts::Tool;

/// A move of a replay, with its `!` or `?`.
pub(crate) type Move = (Cell, String);

impl Form {
    pub(super) fn needs_grid(&self) -> bool {
        matches!(self.draft.fence.kind, Kind::Position | Kind::Exercise)
    }

    fn grid(&self) -> Board {
        self.draft.board.unwrap_or(Board::EMPTY)
    }

    /// Whether either side may be the one to move, and the author may still say which.
    pub(crate) fn is_turn_open(&self) -> bool {
        let has_start = self.draft.board.is_some() || self.starts_with_crosses();
        has_start && self.grid().stage() == Ok(Stage::EitherTurn) && self.moves().is_empty()
    }

    /// These need no `turn`.
    pub(crate) fn starts_with_crosses(&self) -> bool {
        matches!(self.draft.fence.kind, Kind::Replay | Kind::Analysis)
    }

    /// Before any move. `None` if no game goes on from the grid.
    pub(crate) fn start(&self) -> Option<Position> {
        let turn = match self.grid().stage().ok()? {
            Stage::Turn(turn) => turn,
            Stage::EitherTurn if self.draft.has(TURN.key, TURN.options[1].0) => Mark::O,
            Stage::EitherTurn => Mark::X,
            Stage::Over(_) => return None,
        };
        Position::new(self.grid(), turn)
    }

    pub(crate) fn moves(&self) -> Vec<Move> {
        self.draft.cells("moves")
    }

    /// A replay's moves, or the one move of a position.
    pub(crate) fn played(&self) -> Vec<Cell> {
        self.moves().into_iter().chain(self.draft.cells("move")).map(|(cell, _)| cell).collect()
    }

    fn end(&self) -> Option<Position> {
        self.played().into_iter().try_fold(self.start()?, Position::play)
    }

    /// With as many of the moves as are legal.
    pub(crate) fn shown_board(&self) -> Board {
        let Some(start) = self.start() else { return self.grid() };
        self.played().into_iter().fold(start, |now, cell| now.play(cell).unwrap_or(now)).board()
    }

    /// A replay's first marks are fixed once it has a move.
    pub(crate) fn can_use(&self, tool: Tool) -> bool {
        match tool {
            Tool::Cross | Tool::Nought => self.moves().is_empty(),
            Tool::Play | Tool::Move => self.start().is_some(),
            Tool::Highlight => true,
        }
    }

    pub(crate) fn can_press(&self, cell: Cell) -> bool {
        match self.tool {
            Tool::Play => self.end().is_some_and(|end| end.moves().contains(cell)),
            Tool::Move => self.start().is_some_and(|start| start.moves().contains(cell)),
            tool => self.can_use(tool),
        }
    }

    /// A second press takes back what the first did, except in a replay.
    pub(crate) fn press_cell(&mut self, cell: Cell) {
        if !self.can_press(cell) {
            return;
        }
        match self.tool {
            Tool::Cross => self.place(cell, Mark::X),
            Tool::Nought => self.place(cell, Mark::O),
            Tool::Move => self.draft.set("move", if self.played() == [cell] { "" } else { cell.name() }),
            Tool::Play => self.set_cells("moves", &[self.moves(), vec![(cell, String::new())]].concat()),
            Tool::Highlight => {
                let mut framed = self.draft.cells("highlight");
                if framed.extract_if(.., |(other, _)| *other == cell).count() == 0 {
                    framed.push((cell, String::new()));
                }
                self.set_cells("highlight", &framed);
            }
        }
        self.settle();
    }

    fn place(&mut self, cell: Cell, mark: Mark) {
        let board = self.grid().with(cell, Some(mark).filter(|&mark| self.grid().at(cell) != Some(mark)));
        self.draft.board = Some(board).filter(|&board| board != Board::EMPTY || self.needs_grid());
        if !self.is_turn_open() {
            self.draft.set(TURN.key, "");
        }
        if self.end().is_none() {
            self.draft.set("move", "");
        }
    }

    pub(crate) fn take_back(&mut self) {
        let mut moves = self.moves();
        let Some((cell, _)) = moves.pop() else { return };
        self.draft.set(cell.name(), "");
        self.set_cells("moves", &moves);
        self.settle();
    }

    /// The form with this sign put on a move or taken off it. `None` if the sign would be false.
    pub(crate) fn with_sign(&self, index: usize, sign: &str) -> Option<Form> {
        let (mut form, mut moves) = (self.clone(), self.moves());
        let signs = &mut moves.get_mut(index)?.1;
        let is_removed = signs.contains(sign);
        *signs = if is_removed { signs.replace(sign, "") } else { sign.to_owned() };
        form.set_cells("moves", &moves);
        (is_removed || form.draft.is_sound()).then_some(form)
    }

    fn set_cells(&mut self, key: &str, cells: &[Move]) {
        let words: Vec<String> =
            cells.iter().map(|(cell, signs)| format!("{}{signs}", cell.name())).collect();
        self.draft.set(key, &words.join(" "));
    }

    /// Adds what the board obliges the block to say, and keeps only those of the author's claims that hold.
    pub(super) fn settle(&mut self) {
        let is_picture = self.draft.fence.kind == Kind::Position && self.played().is_empty();
        if self.is_turn_open()
            && !self.starts_with_crosses()
            && !is_picture
            && self.draft.get(TURN.key).is_empty()
        {
            self.draft = self.with(&TURN, TURN.options[0].0);
        }
        let is_answer_proved = self.needs_grid() || !self.draft.get("ask").is_empty();
        let answer = self.draft.get("answer").to_owned();
        if is_answer_proved {
            self.draft.set("answer", "");
        }
        let layout = self.layout;
        let proved = || layout.choices().filter(|choice| choice.is_proved);
        for choice in proved() {
            self.draft.set(choice.key, "");
        }
        if !self.draft.is_sound() {
            let mut mended = CLAIM.options.iter().map(|&(name, _)| self.with(&CLAIM, name));
            if let Some(draft) = mended.find(|draft| draft.is_sound()) {
                self.draft = draft;
            }
        }
        for choice in proved() {
            for &(name, _) in choice.options.iter().filter(|(name, _)| !name.is_empty()) {
                if self.wished.has(choice.key, name)
                    && !self.is_chosen(choice, name)
                    && self.allows(choice, name)
                {
                    self.draft = self.with(choice, name);
                }
            }
        }
        if is_answer_proved && !answer.is_empty() {
            self.draft.set("answer", &answer);
            if !self.draft.is_sound() {
                self.draft.set("answer", "");
            }
        }
    }
}
