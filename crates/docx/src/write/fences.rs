//! What was typed between two lines of backticks stays a block, as does text in a style for code.

use super::boards::Drawn;
use crate::model::{Block, Marker, Paragraph, Piece, Role, Span};

pub(super) enum Section {
    Block(Block),
    Fence(Fence),
}

#[derive(Default)]
pub(super) struct Fence {
    name: String,
    lines: Vec<String>,
    /// What a block cannot hold, such as a picture, and so follows it.
    pub(super) rest: Paragraph,
}

impl Fence {
    pub(super) fn markdown(&self) -> String {
        let longest = self.lines.iter().flat_map(|line| line.split(|sign| sign != '`')).map(str::len).max();
        let signs = "`".repeat(longest.unwrap_or(0).max(2) + 1);
        format!(
            "{signs}{}\n{}{signs}",
            self.name,
            self.lines.iter().map(|line| format!("{line}\n")).collect::<String>()
        )
    }

    fn add(&mut self, block: Block) {
        let paragraph = match block {
            Block::Paragraph(paragraph) => paragraph,
            Block::Table(table) => {
                return self.lines.extend(Drawn::read(&table).iter().flat_map(Drawn::rows));
            }
        };
        // Word makes a list of lines that are typed with a hyphen or a number.
        let mut text = match paragraph.item.map(|item| item.marker) {
            Some(Marker::Bullet) => "- ".to_owned(),
            Some(marker) => marker.text() + " ",
            None => String::new(),
        };
        for span in paragraph.spans {
            match &span.piece {
                Piece::Text(words) => text += words,
                Piece::Break => text.push('\n'),
                Piece::Formula { tex, .. } => text += &format!("${tex}$"),
                _ => self.rest.spans.push(span),
            }
        }
        self.lines.extend(text.split('\n').map(|line| line.trim_end().to_owned()));
    }
}

/// The number of backticks and the name, if the line is a fence.
fn fence_in(line: &str) -> Option<(usize, &str)> {
    let name = line.trim().trim_start_matches('`');
    let length = line.trim().len() - name.len();
    (length >= 3 && !name.contains('`')).then_some((length, name.trim()))
}

pub(super) fn has_fence(paragraph: &Paragraph) -> bool {
    paragraph.text().lines().any(|line| fence_in(line).is_some())
}

pub(super) fn sections(blocks: Vec<Block>) -> Vec<Section> {
    let mut sections: Vec<Section> = Vec::new();
    // Where the open fence is among the sections, its length and its name.
    let mut open: Option<(usize, usize, String)> = None;
    for block in blocks.into_iter().flat_map(with_fences_apart) {
        let text = match &block {
            Block::Paragraph(paragraph) => paragraph.text(),
            Block::Table(table) => {
                open = open.filter(|_| Drawn::read(table).is_some());
                String::new()
            }
        };
        sections.push(Section::Block(block));
        let Some((length, name)) = fence_in(&text) else { continue };
        match open.take() {
            Some((start, opening, own_name)) if name.is_empty() && length >= opening => {
                let mut fence = Fence { name: own_name, ..Fence::default() };
                for section in sections.drain(start..) {
                    if let Section::Block(block) = section {
                        fence.add(block);
                    }
                }
                fence.lines.pop();
                fence.lines.remove(0);
                sections.push(Section::Fence(fence));
            }
            Some(outer) if length < outer.1 => open = Some(outer),
            _ => open = Some((sections.len() - 1, length, name.to_owned())),
        }
    }
    with_code_joined(sections)
}

fn with_code_joined(sections: Vec<Section>) -> Vec<Section> {
    let mut joined: Vec<Section> = Vec::new();
    let mut code: Option<Fence> = None;
    for section in sections {
        match section {
            Section::Block(Block::Paragraph(line))
                if line.role == Role::Code && (code.is_some() || !line.is_blank()) =>
            {
                let fence = code.get_or_insert_with(|| Fence { name: "text".to_owned(), ..Fence::default() });
                fence.add(Block::Paragraph(line));
            }
            other => joined.extend(code.take().map(Section::Fence).into_iter().chain([other])),
        }
    }
    joined.extend(code.map(Section::Fence));
    joined
}

/// A block may be typed in one paragraph, with line breaks. Each line of such a paragraph becomes its own.
fn with_fences_apart(block: Block) -> Vec<Block> {
    match block {
        Block::Paragraph(mut paragraph) if has_fence(&paragraph) => {
            let lines = paragraph.spans.split(|span| matches!(span.piece, Piece::Break));
            let own = |spans: &[Span]| Paragraph {
                role: paragraph.role,
                item: paragraph.item.take(),
                spans: spans.to_vec(),
            };
            lines.map(own).map(Block::Paragraph).collect()
        }
        other => vec![other],
    }
}
