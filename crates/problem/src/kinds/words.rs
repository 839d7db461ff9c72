//! What a sentence says about a board, where the solver disagrees.

use engine::{Cell, Mark};

use super::{NoFork, Truth};
use crate::{AllOf, AnyOf, Explained};

texts! {
    /// What is true instead.
    Refutation {
        NoMarks(side: Mark) { en: "{side} has no mark on the board"; ru: "{side} ещё не ходили"; }
        MarksElsewhere(side: Mark, own: AllOf, missing: AllOf) {
            en: "{side} is on {own}, and not on {missing}";
            ru: "{side} стоят на {own}, а на {missing} их нет";
        }
        Turn(side: Mark) { en: "{side} is to move"; ru: "сейчас ходят {side}"; }
        Won(side: Mark) { en: "the game is over, and {side} has won"; ru: "партия окончена, победили {side}"; }
        Result(truth: Truth) { en: "{truth}"; ru: "{truth}"; }
        NobodyThreatens { en: "neither side has a threat"; ru: "угроз нет ни у одной из сторон"; }
        NoThreats(side: Mark) { en: "{side} threatens nothing"; ru: "{side} ничем не грозят"; }
        ThreatsElsewhere(side: Mark, cells: AllOf) {
            en: "{side} threatens only {cells}";
            ru: "{side} грозят пойти только на {cells}";
        }
        Taken(cell: Cell) { en: "{cell} is taken"; ru: "клетка {cell} занята"; }
        MoveWins(cell: Cell, side: Mark, why: Explained) {
            en: "{side} wins by playing {cell}. {why}";
            ru: "ходом {cell} {side} выигрывают. {why}";
        }
        MoveDraws(cell: Cell, why: Explained) {
            en: "{cell} leads to a draw. {why}";
            ru: "ход {cell} ведёт к ничьей. {why}";
        }
        MoveLoses(cell: Cell, side: Mark, why: Explained) {
            en: "{side} loses by playing {cell}. {why}";
            ru: "после хода {cell} {side} проигрывают. {why}";
        }
        CompletesNothing(cell: Cell) { en: "{cell} completes no line"; ru: "ход {cell} не завершает линию"; }
        NoFork(cell: Cell, why: NoFork) { en: "{cell} is no fork, as {why}"; ru: "ход {cell} — не вилка, ведь {why}"; }
        BlocksNothing(cell: Cell, threats: AllOf) {
            en: "the threat is at {threats}, and not at {cell}";
            ru: "закрывать нужно {threats}, а не {cell}";
        }
        NoMistake(why: Explained) { en: "the move is right. {why}"; ru: "этот ход верный. {why}"; }
        NotRight(why: Explained, right: AnyOf) {
            en: "the right move is {right}. {why}";
            ru: "идти нужно на {right}. {why}";
        }
        NotAlone(others: AnyOf) { en: "{others} would be right too"; ru: "можно пойти и на {others}"; }
    }
}

kinds! {
    Words {
        FalseOfDiagram(words: String, why: Refutation) {
            en: "“{words}” is false: {why}",
                "correct the words or the diagram; if they are false on purpose, add `words: unchecked` to the block";
            ru: "«{words}» — это неверно: {why}",
                "исправьте текст или диаграмму; если ошибка задумана, добавьте в блок строку `слова: без проверки`";
        }
        FalseOfOwnPosition(words: String, why: Refutation) {
            en: "“{words}” is false of the position that this paragraph describes: {why}",
                "correct the words; if they are false on purpose, put them in quotation marks";
            ru: "«{words}» — это неверно для позиции, описанной в абзаце: {why}",
                "исправьте текст; если ошибка задумана, возьмите эти слова в кавычки";
        }
    }
}
