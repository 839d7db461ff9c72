//! Paragraphs and tables.

use std::mem::take;

use problem::kinds::{Import, Loss};

use super::{Read, Reader};
use crate::model::{Block, Cell, Effect, Item, Paragraph, Piece, Role, Table};
use crate::xml::{self, Element, Node};

/// Word's own limit is 63.
const MOST_COLUMNS: usize = 100;

impl<'a> Reader<'a> {
    /// The body, a note or a text box. No field reaches into it or out of it.
    pub(super) fn story(&mut self, node: Option<Node<'a>>) -> Read<Vec<Block>> {
        let outer = (take(&mut self.spans), take(&mut self.boxed), take(&mut self.fields));
        let (look, hyperlink) = (take(&mut self.look), self.hyperlink.take());
        let mut blocks = self.blocks(node)?;
        if self.is_in_instruction() {
            self.lose(Loss::OpenField);
            self.end_paragraph(Role::Plain, None, &mut blocks);
        }
        (self.spans, self.boxed, self.fields) = outer;
        (self.look, self.hyperlink) = (look, hyperlink);
        Ok(blocks)
    }

    fn blocks(&mut self, parent: Option<Node<'a>>) -> Read<Vec<Block>> {
        let mut blocks = Vec::new();
        parent.elements().try_for_each(|node| self.block(node, &mut blocks))?;
        self.end_loose_spans(&mut blocks);
        Ok(blocks)
    }

    fn block(&mut self, node: Node<'a>, blocks: &mut Vec<Block>) -> Read {
        match node.name() {
            "p" => self.paragraph(node, blocks)?,
            "tbl" => {
                self.end_loose_spans(blocks);
                let table = self.table(node)?;
                blocks.extend(table.map(Block::Table));
            }
            "sdt" | "sdtContent" | "customXml" | "ins" | "moveTo" => {
                node.elements().try_for_each(|inner| self.block(inner, blocks))?;
            }
            "AlternateContent" => {
                xml::chosen(node).elements().try_for_each(|inner| self.block(inner, blocks))?
            }
            _ => self.inline(node)?,
        }
        Ok(())
    }

    fn paragraph(&mut self, node: Node<'a>, blocks: &mut Vec<Block>) -> Read {
        let properties = node.child("pPr");
        let style = self.styles.paragraph(properties);
        let (around, role) = (self.look, style.role.unwrap_or_default());
        self.look = style.look.added_to(around);
        let start = self.spans.len();
        node.elements().try_for_each(|inner| self.inline(inner))?;
        let mark = properties.child("rPr");
        let is_mark_hidden = self.styles.run(self.look, mark).is_hidden();
        self.look = around;

        // With its mark deleted, a paragraph runs on into the next. So does a large first letter.
        let is_first_letter = matches!(properties.child("framePr").get("dropCap"), Some("drop" | "margin"));
        if mark.child("del").or(mark.child("moveFrom")).is_some() || is_first_letter {
            return Ok(());
        }
        if is_mark_hidden && !self.spans[start..].iter().any(|span| span.piece.is_seen()) {
            return Ok(());
        }
        // The theme gives headings and quotes their look.
        for effect in [Effect::Bold, Effect::Italic, Effect::Underlined] {
            let is_heading = matches!(role, Role::Title | Role::Heading(_));
            if role != Role::Plain && style.look.format().has(effect) || is_heading && effect == Effect::Bold
            {
                self.spans.iter_mut().for_each(|span| span.format = span.format.with(effect, false));
            }
        }
        let level = style.level.unwrap_or(0);
        let marker = style.list.and_then(|list| self.numbering.next(list, level));
        self.lengthen(marker.as_ref().map_or(0, |marker| marker.text().len()))?;
        self.end_paragraph(
            role,
            marker.map(|marker| Item { level: level.max(style.indent), marker }),
            blocks,
        );
        Ok(())
    }

    fn end_loose_spans(&mut self, blocks: &mut Vec<Block>) {
        if !self.spans.is_empty() {
            self.end_paragraph(Role::Plain, None, blocks);
        }
    }

    fn end_paragraph(&mut self, role: Role, item: Option<Item>, blocks: &mut Vec<Block>) {
        let mut paragraph = Paragraph { role, item, spans: take(&mut self.spans) };
        if !self.bookmarks.is_empty() && !paragraph.is_blank() {
            self.anchor_count += 1;
            self.anchors.extend(self.bookmarks.drain(..).map(|name| (name, self.anchor_count)));
            paragraph.spans.push(Piece::Anchor(self.anchor_count).into());
        }
        blocks.push(Block::Paragraph(paragraph));
        blocks.append(&mut self.boxed);
    }

    /// `None` if no row is left.
    fn table(&mut self, node: Node<'a>) -> Read<Option<Table>> {
        let around = self.look;
        self.look = self.styles.look(node.child("tblPr").value("tblStyle")).added_to(around);
        let mut table = Table { rows: Vec::new(), has_merged_cells: false };
        let mut left_out: Vec<Loss> = Vec::new();
        for row in members(node, "tr") {
            let properties = row.child("trPr");
            if properties.child("del").is_some() {
                left_out.push(Loss::Deleted);
            } else if properties.switch("hidden") == Some(true) || self.is_all_hidden(row) {
                left_out.push(Loss::Hidden);
            } else {
                let cells = self.row(row, &mut table.has_merged_cells)?;
                table.rows.extend((!cells.is_empty()).then_some(cells));
            }
        }
        self.look = around;
        let width = table.rows.iter().map(Vec::len).max().unwrap_or(0);
        self.lengthen(width * table.rows.len())?;
        table.rows.iter_mut().for_each(|row| row.resize_with(width, Cell::new));
        left_out.into_iter().for_each(|loss| self.lose(loss));
        Ok((width > 0).then_some(table))
    }

    /// Word shows no row whose words and paragraph marks are all hidden.
    fn is_all_hidden(&self, row: Node) -> bool {
        let mut marked = row.descendants().filter(|node| matches!(node.name(), "p" | "r")).peekable();
        marked.peek().is_some()
            && marked.all(|node| {
                let properties = node.child("rPr").or(node.child("pPr").child("rPr"));
                self.styles.run(self.look, properties).is_hidden()
            })
    }

    fn row(&mut self, row: Node<'a>, has_merged_cells: &mut bool) -> Read<Vec<Cell>> {
        let mut cells: Vec<Cell> = Vec::new();
        cells.resize_with(row.child("trPr").number("gridBefore").unwrap_or(0).min(MOST_COLUMNS), Cell::new);
        for cell in members(row, "tc") {
            let properties = cell.child("tcPr");
            if properties.child("cellDel").is_some() {
                continue;
            }
            let span = properties.number("gridSpan").unwrap_or(1).max(1);
            let width = cells.len().saturating_add(span);
            if width > MOST_COLUMNS {
                return Err(Import::TooWide { columns: MOST_COLUMNS });
            }
            let is_covered =
                properties.child("vMerge").is_some_and(|merge| merge.get("val") != Some("restart"));
            *has_merged_cells |= span > 1 || is_covered;
            // Word does not show what a covered cell holds.
            if is_covered && xml::descendant(cell, "t").is_some() {
                self.lose(Loss::Hidden);
            }
            cells.push(self.blocks((!is_covered).then_some(cell))?);
            cells.resize_with(width, Cell::new);
        }
        Ok(cells)
    }
}

/// A table's rows or a row's cells, also those inside content controls.
fn members<'a>(parent: Node<'a>, name: &str) -> Vec<Node<'a>> {
    let mut found = Vec::new();
    for node in parent.elements() {
        match node.name() {
            "sdt" | "sdtContent" | "customXml" | "ins" | "moveTo" => found.extend(members(node, name)),
            other if other == name => found.push(node),
            _ => {}
        }
    }
    found
}
