//! A fenced block's grid, and whether its board can be.

use engine::{Cell, Mark};

use crate::{AnyOf, Counts, Guess, Quoted, Unreachable};

texts! {
    /// What needs a game in progress.
    Need {
        Exercise {
            en: "an exercise";
            ru: "для задачи";
        }
        Question {
            en: "this question";
            ru: "для этого вопроса";
        }
        Replay {
            en: "a replay";
            ru: "для записи ходов";
        }
        Tree {
            en: "a tree";
            ru: "для дерева";
        }
        Line(text: &'static str) {
            en: "`{text}`";
            ru: "для строки `{text}`";
        }
    }
}

kinds! {
    Block {
        OnFence(text: String) {
            en: "`{text}` is on the fence's line", "put the grid and each key on lines of their own";
            ru: "`{text}` стоит в одной строке с названием блока",
                "перенесите поле и каждый параметр на отдельные строки";
        }
        Misnamed(word: String, guess: Guess, name: &'static str) {
            en: "`{word}` is no kind of block, so this cannot be checked{guess}",
                "write `{name}` after the fence, or `text` to show the text as it is typed";
            ru: "блока `{word}` не бывает, поэтому проверить его нельзя{guess}",
                "напишите после трёх обратных кавычек `{name}`, а чтобы показать саму запись — `text`";
        }
        Unchecked(name: &'static str) {
            en: "this is written as a `{name}` block but is not named so, and would be published unchecked",
                "start it with three backticks and `{name}`, or with `text` to show the text as it is typed";
            ru: "это записано как блок `{name}`, но так не названо, поэтому попало бы на сайт без проверки",
                "начните блок с трёх обратных кавычек и слова `{name}`, а чтобы показать саму запись — слова `text`";
        }
        ShownAsCode(word: String, guess: Guess, name: &'static str) {
            en: "`{word}` is no kind of block, so this is shown as code{guess}",
                "write `{name}` after the fence, or `text` to show code";
            ru: "блока `{word}` не бывает, поэтому он показан как обычный текст{guess}",
                "напишите после трёх обратных кавычек `{name}`, а если нужен просто текст — `text`";
        }
        NeedsNoGrid(name: &'static str, keys: Quoted) {
            en: "a `{name}` block takes no grid", "leave the block empty, or set {keys}";
            ru: "в блоке `{name}` поле не рисуют", "оставьте блок пустым или задайте {keys}";
        }
        RowCount(rows: usize) {
            en: "a board has 3 rows, but this one has {rows}",
                "write three lines such as `X . O`, with `.` for an empty cell";
            ru: "у поля 3 строки, а здесь их {rows}",
                "напишите три строки вида `X . O`; точка обозначает пустую клетку";
        }
        RowLength(cells: usize) {
            en: "a row has 3 cells, but this one has {cells}",
                "write three signs such as `X . O`, with `.` for an empty cell";
            ru: "в строке поля 3 клетки, а здесь их {cells}",
                "напишите три знака, например `X . O`; точка обозначает пустую клетку";
        }
        NotAMark(sign: char) {
            en: "`{sign}` is not a mark, and the line is not `key: value`",
                "write a row with `X`, `O` and `.`; keep a caption on one line; close the block with its fence; \
                 for plain text, name the fence `text`";
            ru: "`{sign}` — не крестик, не нолик и не пустая клетка, а на `параметр: значение` строка не похожа",
                "рисуйте поле знаками `X`, `O` и `.`; подпись пишите в одну строку; не забудьте закрыть блок \
                 тремя обратными кавычками; если нужен просто текст, назовите блок `text`";
        }
        NoColon(key: &'static str) {
            en: "`{key}` needs a colon", "write `{key}: …`";
            ru: "после `{key}` нужно двоеточие", "напишите `{key}: …`";
        }
        NotACell(text: String) {
            en: "`{text}` is not a cell",
                "write a column (A, B or C) and a row (1, 2 or 3): A1 is top left, C3 bottom right";
            ru: "клетки `{text}` на поле нет",
                "укажите столбец (A, B или C) и строку (1, 2 или 3): A1 — слева вверху, C3 — справа внизу";
        }
        RussianColumn(text: String) {
            en: "`{text}` has a Russian letter, but the columns are the Latin A, B and C",
                "write A for the left column, B for the middle one and C for the right one; a Russian `В` is read \
                 as B, the middle";
            ru: "в записи `{text}` русская буква, а столбцы обозначают латинскими: A, B и C",
                "левый столбец — A, средний — B (вместо «Б»), правый — C; русская «В» читается как латинская B, то \
                 есть как средний столбец";
        }
        SideForCell(text: String, turn: &'static str) {
            en: "`{text}` is a side, but a cell is needed here", "to say whose move it is, write `{turn}: {text}`";
            ru: "`{text}` — это игрок, а здесь нужна клетка", "чтобы указать, чей ход, напишите `{turn}: {text}`";
        }
        WrongEdge {
            en: "these coordinates are not the ones that readers will see",
                "name the columns A, B and C from the left, and the rows 1, 2 and 3 from the top";
            ru: "на сайте координаты у поля будут другими",
                "обозначьте столбцы буквами A, B и C слева направо, а строки — цифрами 1, 2 и 3 сверху вниз";
        }
        Taken(cell: Cell, free: AnyOf) {
            en: "{cell} is taken", "the grid shows the board before the move; choose {free}";
            ru: "клетка {cell} занята", "поле рисуют таким, каким оно было до хода; выберите {free}";
        }
        Impossible(why: Unreachable, position: &'static str, claim: String) {
            en: "{why}",
                "correct the grid; in a `{position}` block, `{claim}` shows such a board on purpose";
            ru: "{why}",
                "исправьте поле; чтобы показать такую позицию нарочно, добавьте в блок `{position}` строку \
                 `{claim}`";
        }
        WrongTurn(counts: Counts, turn: Mark, given: Mark, line: String) {
            en: "wrong turn: with {counts} it is {turn} to move, not {given}",
                "write `{line}`, or correct the grid";
            ru: "очередь указана неверно: {counts}, значит, ходят {turn}, а не {given}",
                "напишите `{line}` или исправьте поле";
        }
        TurnOpen(what: Need, crosses: String, noughts: String) {
            en: "{what} needs to know whose turn it is, and equal counts leave that open",
                "add `{crosses}` or `{noughts}`";
            ru: "{what} нужно знать, чей ход, а знаков на поле поровну",
                "добавьте строку `{crosses}` или `{noughts}`";
        }
        AlreadyWon(what: Need, winner: Mark) {
            en: "{what} needs a game in progress, but {winner} has already won",
                "remove it, or show the board before the last move";
            ru: "{what} нужна незаконченная партия, а {winner} уже выиграли",
                "покажите поле до последнего хода или уберите лишнее";
        }
        AlreadyFull(what: Need) {
            en: "{what} needs a game in progress, but the board is full",
                "remove it, or show the board before the last move";
            ru: "{what} нужна незаконченная партия, а поле уже заполнено",
                "покажите поле до последнего хода или уберите лишнее";
        }
        NoGame(what: Need, why: Unreachable) {
            en: "{what} needs a game in progress. {why}", "remove it, or correct the grid";
            ru: "{what} нужна незаконченная партия. {why}", "исправьте поле или уберите лишнее";
        }
        NothingToFind(position: &'static str) {
            en: "every move is right here, so there is nothing to find",
                "choose a position where a move can be wrong, or make it a `{position}` block";
            ru: "здесь верен любой ход, так что искать нечего",
                "возьмите позицию, в которой можно ошибиться, или сделайте из задачи блок `{position}`";
        }
    }
}
