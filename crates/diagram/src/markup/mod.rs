//! The parts that blocks make their HTML of. Live boards are complete from the start; the widget only brings them to life.

mod key;
mod live;
mod task;

use engine::Board;
use view::{Phrase, Phrases, board_text};

pub(crate) use key::{OUTCOMES, say_result};

/// The page's language, as a block needs it.
#[derive(Clone, Copy)]
pub struct Wording<'a> {
    pub phrases: &'a Phrases,
    /// Applies the language's typography to a caption.
    pub typeset: &'a dyn Fn(&str) -> String,
}

/// Appends text so that it stays text, in an element or in a quoted attribute.
pub fn escape(out: &mut String, text: &str) {
    let Ok(()) = pulldown_cmark_escape::escape_html(out, text) else {
        unreachable!("a String takes any text")
    };
}

pub(crate) struct Html<'a> {
    pub(crate) out: &'a mut String,
    pub(crate) wording: Wording<'a>,
    /// See [`Block::write_html_after`](crate::Block::write_html_after).
    pub(crate) lead_in: &'a str,
}

impl Html<'_> {
    pub(crate) fn raw(&mut self, markup: &str) -> &mut Self {
        self.out.push_str(markup);
        self
    }

    pub(crate) fn text(&mut self, text: &str) -> &mut Self {
        escape(self.out, text);
        self
    }

    pub(crate) fn phrase(&mut self, phrase: Phrase) -> &mut Self {
        self.text(self.wording.phrases.get(phrase))
    }

    pub(crate) fn flag(&mut self, attribute: &str, is_set: bool) -> &mut Self {
        if is_set { self.raw(" ").raw(attribute) } else { self }
    }

    pub(crate) fn board_attribute(&mut self, board: Board) -> &mut Self {
        self.raw(" data-board=\"").raw(&board_text(board)).raw("\"")
    }

    pub(crate) fn open_picture(&mut self, description: &str, attributes: &str) {
        self.raw("<svg role=\"img\" aria-label=\"").text(description).raw("\" ").raw(attributes).raw(">");
    }

    pub(crate) fn caption(&mut self, caption: &str) {
        let caption = (self.wording.typeset)(caption);
        self.raw("<figcaption>").text(&caption).raw("</figcaption>");
    }
}
