//! A block's result and labels.

use engine::{Cell, Ending, Mark, Position};

texts! {
    /// What is true of a board.
    Truth {
        Won(winner: Mark) {
            en: "{winner} has won";
            ru: "выиграли {winner}";
        }
        Drawn {
            en: "the game has ended in a draw";
            ru: "партия закончилась вничью";
        }
        Wins(winner: Mark) {
            en: "with best play {winner} wins";
            ru: "при лучшей игре выигрывают {winner}";
        }
        Draws {
            en: "with best play it is a draw";
            ru: "при лучшей игре будет ничья";
        }
    }
}

impl Truth {
    pub fn of(position: Position) -> Truth {
        match (position.result(), position.ending()) {
            (Ending::Won(winner), Some(_)) => Truth::Won { winner },
            (Ending::Draw, Some(_)) => Truth::Drawn,
            (Ending::Won(winner), None) => Truth::Wins { winner },
            (Ending::Draw, None) => Truth::Draws,
        }
    }
}

kinds! {
    Annotation {
        WrongResult(truth: Truth, line: String) {
            en: "wrong result: {truth}", "write `{line}`, or correct the grid";
            ru: "итог указан неверно: {truth}", "напишите `{line}` или исправьте поле";
        }
        WrongResultAfter(cell: Cell, truth: Truth, line: String) {
            en: "wrong result: after {cell}, {truth}", "write `{line}`, or correct the play";
            ru: "итог указан неверно: после хода {cell} {truth}", "напишите `{line}` или исправьте ходы";
        }
        LabelRows(rows: usize) {
            en: "labels come in 3 rows, not {rows}",
                "split the rows with `/`, as in `2 7 6 / 9 5 1 / 4 3 8`";
            ru: "меток должно быть 3 ряда, а здесь рядов: {rows}",
                "разделите ряды знаком `/`, например: `2 7 6 / 9 5 1 / 4 3 8`";
        }
        LabelCount(row: usize, labels: usize) {
            en: "a row has 3 labels, but row {row} has {labels}",
                "put spaces between the labels, and `.` for a cell without one";
            ru: "в ряду должно быть 3 метки, а в ряду {row} их {labels}",
                "разделяйте метки пробелами; для клетки без метки ставьте точку";
        }
        LongLabel(text: String, most: usize) {
            en: "the label `{text}` does not fit in a cell", "use at most {most} characters";
            ru: "метка `{text}` не помещается в клетке", "оставьте не больше {most} знаков";
        }
    }
}
