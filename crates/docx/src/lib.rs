//! A Word file becomes a page. `package` unpacks it, `read` makes a model of what Word shows, and `write` turns the
//! model into Markdown. What is hidden, deleted or cropped off never enters the model. There is no disk here.
//!
//! ```
//! use problem::kinds::Import;
//!
//! assert_eq!(docx::import(b"{\\rtf1 Hello}", "lesson").unwrap_err(), Import::NotWord);
//! ```

mod model;
mod package;
mod read;
mod write;
mod xml;

use problem::Fault;
use problem::kinds::Import;

use model::{Block, Document, Role};

pub use package::LARGEST_FILE;

/// In bytes. The site builds no larger page.
const LARGEST_PAGE: usize = 4_000_000;

#[derive(Debug)]
pub struct Page {
    pub markdown: String,
    pub pictures: Vec<Picture>,
    /// What did not arrive as it was, each at its line of `markdown`. None is an error.
    pub faults: Vec<Fault>,
}

#[derive(Debug)]
pub struct Picture {
    /// From the page's folder, with `/` between its parts.
    pub path: String,
    pub bytes: Vec<u8>,
}

/// `name` is the page's, without `.md`. Its pictures go into the folder `NAME-files`.
pub fn import(bytes: &[u8], name: &str) -> Result<Page, Import> {
    let (document, pictures) = read::document(package::Package::open(bytes)?, name)?;
    let (markdown, faults) = write::page(document);
    if markdown.len() > LARGEST_PAGE {
        return Err(too_long());
    }
    Ok(Page { markdown, pictures, faults })
}

/// Formatted text from the clipboard.
#[derive(Debug)]
pub struct Pasted {
    pub markdown: String,
    /// Its words alone.
    pub text: String,
    /// Whether it is part of a paragraph, or one plain paragraph, and so can go within a line.
    pub is_phrase: bool,
    /// The clipboard holds only their addresses, so they are left out.
    pub has_pictures: bool,
}

/// `None` if the HTML has no formatting to keep. `is_english` is the language of the names in a board's block.
pub fn paste(html: &str, is_english: bool) -> Option<Pasted> {
    let read::pasted::Clipping { body, has_pictures, is_formatted } = read::pasted::clipping(html);
    if !is_formatted {
        return None;
    }
    let is_plain =
        matches!(&body[..], [Block::Paragraph(only)] if only.role == Role::Plain && only.item.is_none());
    let text = words_of(&body);
    let document = Document { body, notes: Vec::new(), targets: Default::default(), losses: Vec::new() };
    let (markdown, _) = write::page_in(document, is_english);
    Some(Pasted { is_phrase: is_plain && !markdown.starts_with("```"), markdown, text, has_pictures })
}

fn words_of(blocks: &[Block]) -> String {
    let mut lines: Vec<String> = Vec::new();
    for block in blocks {
        match block {
            Block::Paragraph(paragraph) => lines.push(paragraph.text().trim().to_owned()),
            Block::Table(table) => {
                for row in &table.rows {
                    lines.push(row.iter().map(|cell| words_of(cell)).collect::<Vec<String>>().join(" | "));
                }
            }
        }
    }
    lines.join("\n")
}

fn too_long() -> Import {
    Import::TooLong { megabytes: LARGEST_PAGE / 1_000_000 }
}
