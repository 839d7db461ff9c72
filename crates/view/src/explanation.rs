//! The engine's reason for a move, in words and on the board.

use alloc::string::String;

use engine::{Cell, Cells, Line, Outcome, Position, Reason};

use crate::{Canvas, Phrase, Phrases, Speech};

/// What a reason's sentence needs in its placeholders.
struct Account {
    phrase: Phrase,
    /// The better move, or the reply that punishes this one.
    key: Option<Cell>,
    line: Option<Line>,
    cells: Cells,
    /// Where the quoted best play starts.
    sequel: Option<Position>,
    forecast: Option<Outcome>,
}

impl Account {
    fn of(reason: Reason, before: Position, after: Position) -> Account {
        let plain = |phrase: Phrase| Account {
            phrase,
            key: None,
            line: None,
            cells: Cells::NONE,
            sequel: None,
            forecast: None,
        };
        let on_line = |phrase: Phrase, key: Option<Cell>, line: Line| Account {
            key,
            line: Some(line),
            ..plain(phrase)
        };
        let on_cells =
            |phrase: Phrase, key: Option<Cell>, cells: Cells| Account { key, cells, ..plain(phrase) };
        let played_on = |phrase: Phrase, from: Position| Account { sequel: Some(from), ..plain(phrase) };
        match reason {
            Reason::Wins { line } => on_line(Phrase::Wins, None, line),
            Reason::Forks { threats } => on_cells(Phrase::Forks, None, threats),
            Reason::Blocks { line, outcome } => {
                Account { forecast: Some(outcome), ..on_line(Phrase::Blocks, None, line) }
            }
            Reason::ForcesWin => played_on(Phrase::ForcesWin, after),
            Reason::PreventsFork { forks } => on_cells(Phrase::PreventsFork, None, forks),
            Reason::FillsBoard => plain(Phrase::FillsBoard),
            Reason::HoldsDraw => played_on(Phrase::HoldsDraw, after),
            Reason::CannotBlockAll { threats } => on_cells(Phrase::CannotBlockAll, None, threats),
            Reason::LostAnyway => played_on(Phrase::LostAnyway, after),
            Reason::WinsLater { cell, line } => on_line(Phrase::WinsLater, Some(cell), line),
            Reason::MissesWin { cell, line, outcome } => {
                Account { forecast: Some(outcome), ..on_line(Phrase::MissesWin, Some(cell), line) }
            }
            Reason::AllowsWin { cell, line } => on_line(Phrase::AllowsWin, Some(cell), line),
            Reason::AllowsFork { cell, threats } => on_cells(Phrase::AllowsFork, Some(cell), threats),
            Reason::AllowsForcedWin => played_on(Phrase::AllowsForcedWin, after),
            Reason::MissesFork { cell, threats } => on_cells(Phrase::MissesFork, Some(cell), threats),
            Reason::MissesForcedWin => {
                Account { key: before.best_move(), ..played_on(Phrase::MissesForcedWin, before) }
            }
        }
    }
}

impl Speech<'_> {
    /// Says whether a legal move is right, and why.
    pub fn verdict(&mut self, position: Position, cell: Cell) -> &mut Self {
        let verdict = match position.explain(cell) {
            Some(Reason::WinsLater { .. }) => Phrase::Almost,
            _ if position.right_moves().contains(cell) => Phrase::Right,
            _ => Phrase::Wrong,
        };
        self.say(verdict, position.turn()).reason(position, cell)
    }

    /// Says what a legal move does or allows.
    pub fn reason(&mut self, position: Position, cell: Cell) -> &mut Self {
        let (Some(reason), Some(after)) = (position.explain(cell), position.play(cell)) else { return self };
        let account = Account::of(reason, position, after);
        let phrases = self.phrases();
        let conjunction = if account.phrase == Phrase::PreventsFork { Phrase::Or } else { Phrase::And };
        let cells = phrases.list(account.cells, conjunction);
        let line = account.line.map_or("", |line| phrases.line(line));
        let moves = account.sequel.map(|from| best_play(phrases, from)).unwrap_or_default();
        let key = account.key.map_or("", Cell::name);
        let values =
            [("cell", cell.name()), ("key", key), ("line", line), ("cells", &cells), ("moves", &moves)];
        self.say_with(account.phrase, position.turn(), &values);
        match account.forecast {
            Some(outcome) => self.forecast(position.turn(), outcome),
            None => self,
        }
    }

    /// Gives one way for the game to go, with both sides at their best.
    pub fn sample_game(&mut self, position: Position) -> &mut Self {
        let moves = best_play(self.phrases(), position);
        self.say_with(Phrase::SampleGame, position.turn(), &[("moves", &moves)])
    }

    /// Sets the task of playing out a position that is not lost.
    pub fn goal(&mut self, position: Position) -> &mut Self {
        let goal = if position.outcome() == Outcome::Win { Phrase::GoalWin } else { Phrase::GoalDraw };
        self.say(goal, position.turn())
    }

    /// Says what to look for, without naming a cell.
    pub fn hint(&mut self, position: Position) -> &mut Self {
        let hint = match position.best_move().and_then(|cell| position.explain(cell)) {
            Some(Reason::Wins { .. }) => Phrase::HintWin,
            _ if position.right_moves() == position.moves() => Phrase::HintAny,
            _ if !position.blocks().is_empty() => Phrase::HintBlock,
            Some(Reason::Forks { .. }) => Phrase::HintFork,
            Some(Reason::ForcesWin) => Phrase::HintForce,
            Some(Reason::PreventsFork { .. }) => Phrase::HintPrevent,
            _ => Phrase::HintHold,
        };
        self.say(hint, position.turn())
    }
}

fn best_play(phrases: &Phrases, from: Position) -> String {
    let (mut text, mut side) = (String::new(), from.turn());
    for cell in from.best_play() {
        if !text.is_empty() {
            text += ", ";
        }
        text += &phrases.speech().say_at(Phrase::Step, side, cell).finish();
        side = side.other();
    }
    text
}

impl Canvas<'_> {
    /// Draws a legal move, queried if it is wrong.
    pub fn attempt(&mut self, position: Position, played: Cell) {
        self.played(position.board().with(played, Some(position.turn())), played);
        if !position.right_moves().contains(played) {
            self.query(played);
        }
    }
}
