//! What the paragraph as a whole tells about words that could be taken two ways.

use engine::Position;

use super::verdict::{self, Verdict};
use crate::boards::Boards;
use crate::statement::{Link, Said, Sentence, Statement, Things};

/// Whether some words show the paragraph to be about the board before the diagram's move.
pub(super) fn is_move_to_come(sentences: &[Sentence], diagram: &Boards, is_caption: bool) -> bool {
    let (Some(cell), Some(before)) = (diagram.played(), diagram.positions().next()) else { return false };
    let after = before.play(cell).unwrap_or(before);
    let holds = |statement: Statement, position: Position| {
        matches!(verdict::on_any(statement, &[position].into_iter().collect()), Verdict::True)
    };
    let mut said = sentences.iter().flat_map(|sentence| &sentence.said);
    let looks_back = said.clone().any(|said| matches!(said.statement, Statement::HasThreatened { .. }));
    let is_before = |said: &Said| match said.statement {
        Statement::Plays { cell: named, is_past, .. } => named == cell && !is_past,
        Statement::Worth(rating) => rating.cells.contains(cell),
        Statement::PointsAtDrawnMove => true,
        Statement::Mentions(cells) => cells == cell.into(),
        // Prose says whose turn it is in order to ask for a move.
        Statement::Turn(_) if said.link == Link::Loose && !is_caption => true,
        statement => said.is_earnest && holds(statement, before) && !holds(statement, after),
    };
    let is_after = |said: &Said| matches!(said.statement, Statement::Marks { cells, may_be_move: false, .. } if cells.contains(cell) && holds(said.statement, after));
    !looks_back && said.clone().any(is_before) && !said.any(is_after)
}

/// In «у крестиков вилка, но ходят нолики» the author knows that it is only two threats.
pub(super) fn settle_forks(sentences: &mut [Sentence]) {
    let mut is_answered = false;
    for said in sentences.iter_mut().flat_map(|sentence| &mut sentence.said).rev() {
        match said.statement {
            Statement::Fork { side, is_denied: false, .. } if is_answered => {
                let things = Things::Threats(side);
                said.others.push(Statement::Count { things, number: 2, may_be_more: true });
            }
            Statement::Turn(_) | Statement::Plays { .. } | Statement::Worth(_) => is_answered = true,
            _ => {}
        }
    }
}

/// «Нолики заняли C1» is no move among marks that the diagram has, nor if nothing comes of it.
pub(super) fn settle_marks(sentences: &mut [Sentence], diagram: &Boards) {
    let (first, mut is_followed) = (diagram.scenes[0].board, false);
    let plays = |said: &Said| {
        matches!(
            said.statement,
            Statement::Plays { .. } | Statement::MovesSomewhere { .. } | Statement::Worth(_)
        )
    };
    let first_move =
        sentences.iter().position(|sentence| sentence.said.iter().any(plays)).unwrap_or(sentences.len());
    for (index, sentence) in sentences.iter_mut().enumerate().rev() {
        let is_drawn = |said: &Said| match said.statement {
            Statement::Marks { side: Some(side), cells, .. } => first.marks(side) & cells == cells,
            _ => false,
        };
        let describes = sentence.said.iter().any(is_drawn) && !sentence.said.iter().any(plays);
        for said in sentence.said.iter_mut().rev() {
            let goes_on = match said.statement {
                Statement::Worth(rating) => rating.cells.is_empty() || said.link == Link::Follows,
                Statement::Marks { may_be_move, .. } => may_be_move && !describes,
                Statement::Plays { .. } | Statement::Result { .. } | Statement::MovesSomewhere { .. } => true,
                _ => said.link == Link::Follows,
            };
            if let Statement::Marks { may_be_move, .. } = &mut said.statement {
                *may_be_move &= !describes
                    && (is_followed || index >= first_move || said.link == Link::Follows)
                    || !said.others.is_empty();
            }
            is_followed |= goes_on;
        }
    }
}
