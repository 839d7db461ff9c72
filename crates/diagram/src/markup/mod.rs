//! Blocks as HTML. Live boards are complete from the start; the widget only brings them to life.

mod description;
mod figure;
mod live;
mod replay;
mod tools;
mod tree;
mod worksheet;

use engine::Board;
use view::{Phrase, Phrases, board_text};

use crate::Block;
use crate::content::Content;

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

impl Block {
    pub fn write_html(&self, out: &mut String, wording: Wording) {
        let mut html = Html { out, wording };
        match &self.0 {
            Content::Position(figure) => html.figure(figure),
            Content::Exercise(exercise) => html.exercise(exercise),
            Content::Game { with_friend, level, first } => html.game(*with_friend, *level, *first),
            Content::Practice(drill) => html.practice(*drill),
            Content::Analysis(record) => html.analysis(record),
            Content::Replay(replay) => html.replay(replay),
            Content::Tree(tree) => html.tree(tree),
            Content::Worksheet(worksheet) => html.worksheet(worksheet),
        }
        html.raw("\n");
    }
}

struct Html<'a> {
    out: &'a mut String,
    wording: Wording<'a>,
}

impl Html<'_> {
    fn raw(&mut self, markup: &str) -> &mut Self {
        self.out.push_str(markup);
        self
    }

    fn text(&mut self, text: &str) -> &mut Self {
        escape(self.out, text);
        self
    }

    fn phrase(&mut self, phrase: Phrase) -> &mut Self {
        self.text(self.wording.phrases.get(phrase))
    }

    fn flag(&mut self, attribute: &str, is_set: bool) -> &mut Self {
        if is_set { self.raw(" ").raw(attribute) } else { self }
    }

    fn board_attribute(&mut self, board: Board) -> &mut Self {
        self.raw(" data-board=\"").raw(&board_text(board)).raw("\"")
    }

    fn open_picture(&mut self, description: &str, attributes: &str) {
        self.raw("<svg role=\"img\" aria-label=\"").text(description).raw("\" ").raw(attributes).raw(">");
    }

    fn caption(&mut self, caption: &str) {
        let caption = (self.wording.typeset)(caption);
        self.raw("<figcaption>").text(&caption).raw("</figcaption>");
    }
}
