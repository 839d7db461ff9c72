//! What a diagram says about its move, where the solver disagrees.

use engine::{Cell, Mark, Position};

use super::Truth;
use crate::{AllOf, AnyOf, Counts, Explained};

texts! {
    /// What to do about a false claim.
    Remedy {
        Remove {
            en: "remove the claim: it is true of no move here";
            ru: "уберите утверждение: оно не подходит здесь ни к одному ходу";
        }
        Replace(name: &'static str) {
            en: "claim `{name}` instead";
            ru: "замените это утверждение на `{name}`";
        }
        WinsLater(name: &'static str) {
            en: "the move wins only later: claim `{name}` instead";
            ru: "ход выигрывает не сразу: замените это утверждение на `{name}`";
        }
        MoveTo(cells: AnyOf) {
            en: "remove the claim, or make it about {cells}";
            ru: "уберите утверждение или замените ход на {cells}";
        }
    }
}

texts! {
    /// Why a move is no fork.
    NoFork {
        EndsGame {
            en: "it ends the game";
            ru: "он заканчивает партию";
        }
        Loses(winner: Mark, cell: Cell) {
            en: "{winner} wins at {cell}";
            ru: "{winner} выигрывают на {cell}";
        }
        OneThreat(cell: Cell) {
            en: "it threatens only {cell}";
            ru: "угроза только одна, на {cell}";
        }
        NoThreat {
            en: "it threatens nothing";
            ru: "он ничем не грозит";
        }
    }
}

impl NoFork {
    /// From the position that the move leads to.
    pub fn after(after: Position) -> NoFork {
        match (after.ending(), after.wins().first(), after.blocks().first()) {
            (Some(_), _, _) => NoFork::EndsGame,
            (None, Some(cell), _) => NoFork::Loses { winner: after.turn(), cell },
            (None, None, Some(cell)) => NoFork::OneThreat { cell },
            (None, None, None) => NoFork::NoThreat,
        }
    }
}

kinds! {
    Claim {
        NotRight(cell: Cell, why: Explained, right: AnyOf, claim: String) {
            en: "{cell} is not a right move. {why}", "play {right}, or add `{claim}`";
            ru: "ход {cell} неверный. {why}", "замените его на {right} или добавьте строку `{claim}`";
        }
        NotAWin(cell: Cell, remedy: Remedy) {
            en: "{cell} is no win: it completes no line", "{remedy}";
            ru: "ход {cell} — не победа: он не завершает линию", "{remedy}";
        }
        NotABlock(cell: Cell, opponent: Mark, remedy: Remedy) {
            en: "{cell} is no block: {opponent} would complete no line there", "{remedy}";
            ru: "ход {cell} — не защита: в этой клетке {opponent} не завершили бы линию", "{remedy}";
        }
        NotAFork(cell: Cell, why: NoFork, remedy: Remedy) {
            en: "{cell} is no fork: {why}", "{remedy}";
            ru: "ход {cell} — не вилка: {why}", "{remedy}";
        }
        NotTheOnly(cell: Cell, others: AnyOf, remedy: Remedy) {
            en: "{cell} is not the only right move: {others} would be right too", "{remedy}";
            ru: "ход {cell} — не единственный верный: можно пойти и на {others}", "{remedy}";
        }
        NotEvenRight(cell: Cell, right: AllOf, remedy: Remedy) {
            en: "{cell} is not right at all: only {right} would be", "{remedy}";
            ru: "ход {cell} вообще неверный: идти можно только на {right}", "{remedy}";
        }
        NotAMistake(cell: Cell, why: Explained, remedy: Remedy) {
            en: "{cell} is no mistake. {why}", "{remedy}";
            ru: "ход {cell} — не ошибка. {why}", "{remedy}";
        }
        OtherOutcome(cell: Cell, name: &'static str, truth: Truth, remedy: Remedy) {
            en: "{cell} is not `{name}`: after it, {truth}", "{remedy}";
            ru: "утверждение `{name}` неверно: после хода {cell} {truth}", "{remedy}";
        }
        NotImpossible(counts: Counts) {
            en: "this board is not impossible: a game reaches it, with {counts}",
                "remove the claim, or change the grid";
            ru: "такая позиция в партии бывает: {counts}", "уберите утверждение или измените поле";
        }
        ImpossibleAmongOthers(name: &'static str) {
            en: "`{name}` stands alone", "remove the other claims";
            ru: "утверждение `{name}` не сочетается с другими", "уберите остальные утверждения";
        }
        NoMove(key: &'static str) {
            en: "this claim is about a move, but there is no `{key}`", "add a line such as `{key}: B2`";
            ru: "это утверждение о ходе, а сам ход не указан", "добавьте строку вида `{key}: B2`";
        }
    }
}
