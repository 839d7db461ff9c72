//! An annotated game's moves, signs and comments.

use engine::Cell;

use crate::{AnyOf, Explained};

kinds! {
    Replay {
        NoMoves(key: &'static str) {
            en: "this game has no moves", "add a line such as `{key}: A1 B2 C3`";
            ru: "в партии нет ходов", "добавьте строку вида `{key}: A1 B2 C3`";
        }
        Taken(number: usize, cell: Cell, free: AnyOf) {
            en: "move {number} is to {cell}, which is taken", "choose {free}";
            ru: "ход {number} сделан в занятую клетку {cell}", "выберите {free}";
        }
        AfterTheEnd(number: usize, cell: Cell) {
            en: "move {number}, {cell}, comes after the game has ended", "remove it and any that follow";
            ru: "ход {number}, {cell}, сделан после конца партии", "уберите его и все следующие";
        }
        NotAMistake(cell: Cell, why: Explained) {
            en: "{cell} has a `?`, but is no mistake. {why}", "remove the `?`";
            ru: "у хода {cell} стоит `?`, но это не ошибка. {why}", "уберите `?`";
        }
        StrongButWrong(cell: Cell, why: Explained, right: AnyOf) {
            en: "{cell} has a `!`, but is a mistake. {why}", "write `{cell}?`, or play {right}";
            ru: "у хода {cell} стоит `!`, но это ошибка. {why}", "напишите `{cell}?` или замените ход на {right}";
        }
        StrongButEasy(cell: Cell) {
            en: "{cell} has a `!`, but no move would have been wrong there", "remove the `!`";
            ru: "у хода {cell} стоит `!`, но ошибиться здесь было нельзя", "уберите `!`";
        }
        StrayComment(cell: Cell, moves: AnyOf) {
            en: "this comment is on {cell}, but the game has no such move", "put it on {moves}, or remove it";
            ru: "это комментарий к ходу {cell}, а такого хода в партии нет",
                "отнесите его к ходу {moves} или уберите";
        }
    }
}
