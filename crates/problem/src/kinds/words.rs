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
        Threatens(side: Mark, cells: AllOf) { en: "{side} threatens {cells}"; ru: "{side} грозят пойти на {cells}"; }
        IsFork(cell: Cell, cells: AllOf) {
            en: "{cell} is a fork, with threats at {cells}";
            ru: "ход {cell} — вилка с угрозами на {cells}";
        }
        Blocks(cell: Cell) { en: "{cell} blocks a threat"; ru: "ход {cell} закрывает угрозу"; }
        OffLine(cell: Cell) { en: "{cell} is not on that line"; ru: "клетка {cell} не лежит на этой линии"; }
        WonElsewhere(cells: AllOf) { en: "the winning marks are on {cells}"; ru: "линию образуют {cells}"; }
        Free(cell: Cell) { en: "{cell} is free"; ru: "клетка {cell} свободна"; }
        Full { en: "no cell is free"; ru: "свободных клеток нет"; }
        GoesOn { en: "the game is not over"; ru: "партия ещё не окончена"; }
        MovesTwice(side: Mark) { en: "{side} would move twice running"; ru: "{side} ходили бы два раза подряд"; }
        FreeCells(count: usize, cells: AllOf) {
            en: "the number of free cells is {count}: {cells}";
            ru: "свободных клеток — {count}: {cells}";
        }
        MarkCounts(crosses: usize, noughts: usize) {
            en: "the board has {crosses} of X and {noughts} of O";
            ru: "крестиков на поле — {crosses}, ноликов — {noughts}";
        }
        LinesThrough(cell: Cell, count: usize) {
            en: "{count} lines pass through {cell}";
            ru: "через {cell} проходят {count} линии";
        }
        SuchMoves(count: usize, cells: AllOf) {
            en: "the number of such moves is {count}: {cells}";
            ru: "таких ходов — {count}: {cells}";
        }
        NoSuchMove { en: "there is no such move"; ru: "таких ходов нет"; }
    }
}

kinds! {
    Words {
        FalseInBlock(words: String, why: Refutation) {
            en: "“{words}” is false: {why}",
                "correct the words or the diagram; if they are false on purpose, add `words: unchecked` to the block";
            ru: "«{words}» — это неверно: {why}",
                "исправьте текст или диаграмму; если ошибка задумана, добавьте в блок строку `слова: без проверки`";
        }
        FalseOfDiagram(words: String, why: Refutation) {
            en: "“{words}” is false: {why}",
                "correct the words or the diagram; if they are false on purpose or about another board, add `%% unchecked %%` to the paragraph";
            ru: "«{words}» — это неверно: {why}",
                "исправьте текст или диаграмму; если ошибка задумана или речь о другом поле, допишите в абзац `%% без проверки %%`";
        }
        FalseOfOwnPosition(words: String, why: Refutation) {
            en: "“{words}” is false of the position that this paragraph describes: {why}",
                "correct the words; if they are false on purpose, add `%% unchecked %%` to the paragraph";
            ru: "«{words}» — это неверно для позиции, описанной в абзаце: {why}",
                "исправьте текст; если ошибка задумана, допишите в абзац `%% без проверки %%`";
        }
    }
}
