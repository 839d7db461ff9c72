//! What the crate exported in the first release. The compiler checks this file; nothing in it runs.

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::{BitAnd, BitOr, Not};

use engine::{
    Board, Cell, Cells, Dice, Ending, Impossible, Level, Line, Mark, Outcome, Position, Reason, Stage, Theme,
};

const fn is_value<T: Copy + Debug + Eq + Send + Sync>() {}
const fn is_key<T: Hash>() {}
const fn is_ordered<T: Ord>() {}
const fn has_default<T: Default>() {}
const fn is_set<T>()
where
    T: From<Cell> + FromIterator<Cell> + BitOr<Output = T> + BitAnd<Output = T> + Not<Output = T>,
{
}

const _: () = {
    is_value::<(Board, Cell, Cells, Ending, Impossible, Level, Line)>();
    is_value::<(Mark, Outcome, Position, Reason, Stage, Theme)>();
    is_key::<(Board, Cell, Cells, Mark, Position)>();
    is_ordered::<(Cell, Outcome)>();
    has_default::<(Board, Cells)>();
    is_set::<Cells>();
};

const _: ([Mark; 2], [Cell; 9], [Line; 8]) = (Mark::BOTH, Cell::ALL, Line::ALL);
const _: ([Level; 3], [Theme; 4]) = (Level::ALL, Theme::ALL);
const _: (Board, [Cells; 2]) = (Board::EMPTY, [Cells::NONE, Cells::ALL]);

const _: fn(Mark, Cell, Cells, Line) = |mark, cell, cells, line| {
    let _: (Mark, &'static str, Option<Mark>) = (mark.other(), mark.name(), Mark::named("X"));
    let _: [Option<Cell>; 4] = [Cell::at(0_usize, 0_usize), Cell::named("A1"), cells.first(), cells.only()];
    let _: [usize; 4] = [cell.index(), cell.column(), cell.row(), cells.len()];
    let _: (&'static str, [bool; 2]) = (cell.name(), [cells.contains(cell), cells.is_empty()]);
    let _: [Cells; 3] = [cells.without(cell), cells.such_that(|other: Cell| other == cell), line.cells()];
    let _: (Option<Cell>, Option<Line>) = (cells.iter().next(), Line::through(cell).next());
};

const _: fn(Board, Mark, Cell) = |board, mark, cell| {
    let _: (Option<Board>, Board) = (Board::all().next(), board.with(cell, Some(mark)));
    let _: (Option<Mark>, Result<Stage, Impossible>) = (board.at(cell), board.stage());
    let _: [Cells; 4] = [board.marks(mark), board.free(), board.winning_cells(), board.threats(mark)];
    let _: [Option<Line>; 2] = [board.lines(mark).next(), board.line_completed_at(cell, mark)];
};

const _: fn(Position, Cell) = |position, cell| {
    let (board, turn): (Board, Mark) = (position.board(), position.turn());
    let _: [Option<Position>; 3] = [Position::new(board, turn), Position::all().next(), position.play(cell)];
    let _: (Position, Option<Ending>) = (Position::start(turn), position.ending());
    let _: (Outcome, Option<Outcome>) = (position.outcome(), position.outcome_of(cell));
    let _: [Cells; 3] = [position.moves(), position.best_moves(), position.right_moves()];
    let _: [Cells; 4] = [position.wins(), position.blocks(), position.forks(), position.opposing_forks()];
    let _: [Option<Cell>; 2] = [position.best_move(), position.best_play().next()];
    let _: Option<Reason> = position.explain(cell);
};

const _: fn(Level, Theme, Position, &mut dyn FnMut(usize) -> usize) = |level, theme, position, dice| {
    let dice: Dice = dice;
    let _: (Cells, Option<Cell>) = (level.candidates(position), level.choose(position, dice));
    let _: ([&'static str; 2], bool) = ([level.name(), theme.name()], theme.fits(position));
};

// These patterns have no catch-all: a new variant or field would break a user's `match` as it does these.
const _: fn(Mark, Outcome, Level, Theme, Line) = |mark, outcome, level, theme, line| {
    let (Mark::X | Mark::O) = mark;
    let (Outcome::Loss | Outcome::Draw | Outcome::Win) = outcome;
    let (Level::Easy | Level::Normal | Level::Strong) = level;
    let (Theme::Win | Theme::Block | Theme::Fork | Theme::PreventFork) = theme;
    let (Line::TopRow
    | Line::MiddleRow
    | Line::BottomRow
    | Line::LeftColumn
    | Line::MiddleColumn
    | Line::RightColumn
    | Line::FallingDiagonal
    | Line::RisingDiagonal) = line;
};

const _: fn(Result<Stage, Impossible>) -> Option<Mark> = |stage| match stage {
    Ok(Stage::EitherTurn | Stage::Over(Ending::Draw)) | Err(Impossible::BothWon) => None,
    Ok(Stage::Turn(mark) | Stage::Over(Ending::Won(mark))) => Some(mark),
    Err(Impossible::TooMany(mark) | Impossible::PlayedAfterWin(mark)) => Some(mark),
};

const _: fn(Reason) = |reason| {
    let _: (Option<Cell>, Option<Line>, Option<Cells>, Option<Outcome>) = match reason {
        Reason::Wins { line } => (None, Some(line), None, None),
        Reason::Blocks { line, outcome } => (None, Some(line), None, Some(outcome)),
        Reason::MissesWin { cell, line, outcome } => (Some(cell), Some(line), None, Some(outcome)),
        Reason::WinsLater { cell, line } | Reason::AllowsWin { cell, line } => {
            (Some(cell), Some(line), None, None)
        }
        Reason::Forks { threats } | Reason::CannotBlockAll { threats } => (None, None, Some(threats), None),
        Reason::PreventsFork { forks } => (None, None, Some(forks), None),
        Reason::AllowsFork { cell, threats } | Reason::MissesFork { cell, threats } => {
            (Some(cell), None, Some(threats), None)
        }
        Reason::ForcesWin
        | Reason::FillsBoard
        | Reason::HoldsDraw
        | Reason::LostAnyway
        | Reason::AllowsForcedWin
        | Reason::MissesForcedWin => (None, None, None, None),
    };
};
