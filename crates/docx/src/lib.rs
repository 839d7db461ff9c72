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

fn too_long() -> Import {
    Import::TooLong { megabytes: LARGEST_PAGE / 1_000_000 }
}
