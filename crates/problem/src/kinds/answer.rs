//! What an author expects of a task, where the solver disagrees.

use super::Truth;
use crate::{AllOf, AnyOf, Counts, Unreachable};

kinds! {
    Answer {
        WrongCells(cells: AllOf, line: String) {
            en: "the answer is false: it must not have {cells}", "write `{line}`, or correct the grid";
            ru: "ответ неверный: в нём не должно быть {cells}", "напишите `{line}` или исправьте поле";
        }
        MissingCells(cells: AllOf, line: String) {
            en: "the answer is incomplete: it lacks {cells}", "write `{line}`, or correct the grid";
            ru: "ответ неполный: в нём не хватает {cells}", "напишите `{line}` или исправьте поле";
        }
        OtherResult(truth: Truth, line: String) {
            en: "the answer is false: {truth}", "write `{line}`, or correct the grid";
            ru: "ответ неверный: {truth}", "напишите `{line}` или исправьте поле";
        }
        Possible(counts: Counts, line: String) {
            en: "the answer is false: a game reaches this board, with {counts}",
                "write `{line}`, or correct the grid";
            ru: "ответ неверный, такая позиция в партии бывает: {counts}", "напишите `{line}` или исправьте поле";
        }
        Impossible(why: Unreachable, line: String) {
            en: "the answer is false. {why}", "write `{line}`, or correct the grid";
            ru: "ответ неверный. {why}", "напишите `{line}` или исправьте поле";
        }
        NoSuchMove(line: String, right: AnyOf) {
            en: "`{line}` fits no right move: here one should play {right}", "correct the grid, or remove the line";
            ru: "под строку `{line}` не подходит ни один верный ход: здесь надо идти на {right}",
                "исправьте поле или уберите эту строку";
        }
        FindWithGoal(line: String, goal: &'static str) {
            en: "`{line}` asks for one move, and `{goal}` for a whole game", "keep one of the two lines";
            ru: "строка `{line}` требует одного хода, а `{goal}` — целой партии", "оставьте одну из двух строк";
        }
    }
}
