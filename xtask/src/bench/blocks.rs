//! What a generated lesson has besides its prose. All of it is true.

use engine::{Cell, Cells, Mark, Position, Topic};
use view::position_block;

use super::prose::Prose;

pub(super) const FORMULA: &str = "$$\\sum_{k=0}^{9} \\binom{9}{k} 2^k = 3^9 = 19\\,683$$\n\n";

pub(super) struct Diagram {
    pub(super) block: String,
    /// Sentences about it, for the solver to check.
    pub(super) statements: String,
}

impl Diagram {
    pub(super) fn of(position: Position) -> Option<Diagram> {
        let topic = [Topic::Fork, Topic::Block, Topic::Win].into_iter().find(|topic| topic.fits(position))?;
        let cell = position.right_moves().first()?.name();
        let keys = format!(
            "move: {cell}\nclaim: {}\ncaption: Верный ход в этой позиции — {cell}.\n```\n\n",
            topic.name()
        );
        let block =
            position_block(position.board(), position.turn()).strip_suffix("```\n")?.to_owned() + &keys;
        let [crosses, noughts] = Mark::BOTH.map(|mark| listed(position.board().marks(mark)));
        let mover = if position.turn() == Mark::X { "крестиков" } else { "ноликов" };
        let statements = format!("Крестики стоят на {crosses}, нолики — на {noughts}. Ход {mover}. ");
        Some(Diagram { block, statements })
    }
}

fn listed(cells: Cells) -> String {
    cells.iter().map(Cell::name).collect::<Vec<&str>>().join(" и ")
}

/// A game played at random, so with mistakes for the solver to explain, and one comment.
pub(super) fn replay(prose: &mut Prose) -> String {
    let (mut position, mut moves) = (Position::start(Mark::X), Vec::<&str>::new());
    while let Some(cell) = position.moves().iter().nth(prose.pick(position.moves().len().max(1)))
        && let Some(next) = position.play(cell)
    {
        moves.push(cell.name());
        position = next;
    }
    format!("```replay\nmoves: {}\n{}: {}\n```\n\n", moves.join(" "), moves[0], prose.sentence())
}
