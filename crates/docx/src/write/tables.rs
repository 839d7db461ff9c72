//! A table is a board, a Markdown table, or only a frame around things that a cell cannot hold.

use problem::kinds::Loss;

use super::boards::Drawn;
use super::{Writer, fences, label};
use crate::model::{Block, Cell, Paragraph, Piece, Table};

impl Writer {
    pub(super) fn table(&mut self, table: Table) {
        if let Some(drawn) = Drawn::read(&table) {
            let mut unseen = Paragraph::default();
            let spans = table.rows.into_iter().flatten().flat_map(|cell| joined(cell).spans);
            unseen.spans.extend(spans.filter(|span| !span.piece.is_seen()));
            if drawn.has_other_coordinates {
                unseen.spans.push(Piece::Loss(Loss::Coordinates).into());
            }
            return self.block_with(&drawn.block(self.is_english), unseen);
        }
        let needs_room = |block: &Block| !matches!(block, Block::Paragraph(one) if !fences::has_fence(one));
        let is_single = table.rows.len() == 1 && table.rows[0].len() == 1;
        if is_single || table.rows.iter().flatten().flatten().any(needs_room) {
            if !is_single {
                self.waiting.push(Loss::NestedTable);
            }
            return table.rows.into_iter().flatten().for_each(|cell| self.blocks(cell));
        }
        if table.has_merged_cells {
            self.waiting.push(Loss::MergedCells);
        }
        for (index, row) in table.rows.into_iter().enumerate() {
            let cells: Vec<Paragraph> = row.into_iter().map(joined).collect();
            self.note_words(&cells.iter().map(Paragraph::text).collect::<Vec<_>>().join(" "));
            let cells: Vec<String> = cells.into_iter().map(|cell| self.inline(cell, "<br>")).collect();
            self.put(&format!("| {} |", cells.join(" | ")), index > 0);
            if index == 0 {
                self.put(&format!("|{}", " --- |".repeat(cells.len())), true);
            }
        }
    }
}

/// A cell's paragraphs as the lines of one.
fn joined(cell: Cell) -> Paragraph {
    let mut all = Paragraph::default();
    for block in cell {
        let Block::Paragraph(paragraph) = block else { continue };
        if !paragraph.is_blank() {
            all.spans.push(Piece::Break.into());
            all.spans.extend(paragraph.item.as_ref().map(label));
        }
        all.spans.extend(paragraph.spans);
    }
    all
}
