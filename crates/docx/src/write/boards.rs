//! A table of crosses and noughts becomes a `position`.

use engine::{Board, Cell, Mark};

use crate::model::{self, Block, Piece, Table};

pub(super) struct Drawn {
    board: Board,
    /// Whether its edges name the cells otherwise than the site does.
    pub(super) has_other_coordinates: bool,
}

impl Drawn {
    pub(super) fn read(table: &Table) -> Option<Drawn> {
        if table.has_merged_cells || table.rows.len() > 5 || table.rows[0].len() > 5 {
            return None;
        }
        let mut rows: Vec<Vec<String>> =
            table.rows.iter().map(|row| row.iter().map(sign).collect()).collect::<Option<_>>()?;
        let (top, left) = (inner_start(&rows)?, inner_start(&transposed(&rows))?);
        let columns = transposed(&rows);
        let names = |lines: &[Vec<String>], own: usize, across: usize| -> Vec<String> {
            let edges = lines.iter().enumerate().filter(|(index, _)| !(own..own + 3).contains(index));
            edges.map(|(_, edge)| edge[across..across + 3].concat()).collect()
        };
        let (of_columns, of_rows) = (names(&rows, top, left), names(&columns, left, top));
        let has_other_coordinates = of_rows.iter().any(|names| names != "123")
            || of_columns.iter().any(|names| !matches!(&**names, "ABC" | "АВС"));

        let signs: Vec<String> =
            rows.drain(top..top + 3).flat_map(|row| row[left..left + 3].to_vec()).collect();
        // Zeros with no cross among them are numbers.
        let marks: Vec<Option<Mark>> = signs.iter().map(|sign| mark(sign)).collect::<Option<_>>()?;
        if signs.iter().filter(|sign| *sign == "0").count() > 1 && !marks.contains(&Some(Mark::X)) {
            return None;
        }
        let board = cells().zip(marks).fold(Board::EMPTY, |board, (cell, mark)| board.with(cell, mark));
        Some(Drawn { board, has_other_coordinates })
    }

    pub(super) fn rows(&self) -> Vec<String> {
        let signs: Vec<&str> = cells().map(|cell| self.board.at(cell).map_or(".", Mark::name)).collect();
        signs.chunks(3).map(|row| row.join(" ")).collect()
    }

    pub(super) fn block(&self, is_english: bool) -> String {
        let (name, claim) = if is_english {
            ("position", "claim: impossible\n")
        } else {
            ("позиция", "утверждение: не бывает\n")
        };
        let claim = if self.board.stage().is_err() { claim } else { "" };
        format!("```{name}\n{}\n{claim}```", self.rows().join("\n"))
    }
}

fn cells() -> impl Iterator<Item = Cell> {
    ["A1", "B1", "C1", "A2", "B2", "C2", "A3", "B3", "C3"].into_iter().filter_map(Cell::named)
}

fn transposed(rows: &[Vec<String>]) -> Vec<Vec<String>> {
    (0..rows[0].len()).map(|column| rows.iter().map(|row| row[column].clone()).collect()).collect()
}

/// Where the board's three lines start, if all the others are edges with coordinates.
fn inner_start(lines: &[Vec<String>]) -> Option<usize> {
    let is_edge = |line: &Vec<String>| {
        line.iter().filter(|sign| !sign.is_empty()).count() == 3
            && ["ABC", "АВС", "АБВ", "123", "321"].contains(&&*line.concat())
    };
    match lines {
        [_, _, _] => Some(0),
        [first, _, _, _] if is_edge(first) => Some(1),
        [_, _, _, last] if is_edge(last) => Some(0),
        [first, _, _, _, last] if is_edge(first) && is_edge(last) => Some(1),
        _ => None,
    }
}

/// A cell's text in capitals. `None` if it holds more than text, or a drawing that may have been its mark.
fn sign(cell: &model::Cell) -> Option<String> {
    let mut text = String::new();
    for block in cell {
        let Block::Paragraph(paragraph) = block else { return None };
        for span in &paragraph.spans {
            match &span.piece {
                Piece::Text(words) | Piece::Formula { tex: words, .. } => text += words,
                Piece::Picture { .. } | Piece::Note(_) => return None,
                Piece::Loss(loss) if !loss.is_private() => return None,
                _ => {}
            }
        }
    }
    text.retain(|sign| !sign.is_whitespace() && !matches!(sign, '\u{fe0e}' | '\u{fe0f}'));
    Some(text.to_uppercase())
}

/// `None` if it is neither a mark nor an empty cell.
fn mark(text: &str) -> Option<Option<Mark>> {
    let mut signs = text.chars();
    match (signs.next(), signs.next()) {
        (None, _) => Some(None),
        (Some(sign), None) if "XХΧ×✕✖✗✘❌❎╳☓⨯⨉🗙Ｘ".contains(sign) => {
            Some(Some(Mark::X))
        }
        (Some(sign), None) if "OОΟ0○◯⭕⚪◦❍⭘〇🔴🔵🅾Ｏ".contains(sign) => {
            Some(Some(Mark::O))
        }
        (Some(sign), None) if diagram::is_cell(sign) || sign == '☐' => Some(None),
        _ => None,
    }
}
