//! From the text of a block of any kind to what it shows.

use problem::{Fault, kinds};
use view::Bundle;

use crate::blocks::{AnyContent, Deal, Kind, question};
use crate::kind::Fence;
use crate::markup::{Html, Wording};
use crate::notation::{Notation, meaningful_lines};
use crate::passage::Wordage;

/// A block that has passed every check.
#[derive(Clone, Debug, Eq)]
pub struct Block {
    content: AnyContent,
    wordage: Wordage,
}

/// By what they show, whichever lines it was typed on.
impl PartialEq for Block {
    fn eq(&self, other: &Block) -> bool {
        self.content == other.content
    }
}

impl Block {
    /// Reads the text between the fences. Gives every fault, and the block if none is an error.
    ///
    /// A fault's place is a span of `text`, or the whole block.
    pub fn parse(fence: impl Into<Fence>, text: &str) -> (Option<Block>, Vec<Fault>) {
        let fence @ Fence { kind, .. } = fence.into();
        if kind == Kind::Homework
            && let Some(line) = meaningful_lines(text).next()
        {
            return (None, vec![Fault::error(line.place, kinds::Homework::TakesNoText)]);
        }
        let mut notation = Notation::read(text, fence);
        if let (false, Some(place)) = (kind.takes_grid(), notation.grid_place()) {
            notation.error(place, kinds::Block::NeedsNoGrid { name: fence.name(), keys: fence.keys() });
        }
        let block = kind.check(&mut notation).map(|content| {
            let wordage = Wordage::of(content.get(), &mut notation);
            Block { content, wordage }
        });
        (block.filter(|_| !notation.faults.has_errors()), notation.faults.into_iter().collect())
    }

    /// Trees and worksheets are drawn only here, where the limit on a page's markup bounds them.
    pub fn write_html(&self, out: &mut String, wording: Wording) {
        self.write_html_after("", out, wording);
    }

    /// Whether each of its sheets repeats what leads up to it: the page's title, and the prose just before.
    pub fn repeats_lead_in(&self) -> bool {
        self.content.get().repeats_lead_in()
    }

    /// [`Block::write_html`], given the markup of its [lead-in](Block::repeats_lead_in).
    pub fn write_html_after(&self, lead_in: &str, out: &mut String, wording: Wording) {
        self.content.get().write(&mut Html { out, wording, lead_in });
        out.push('\n');
    }

    pub fn wordage(&self) -> &Wordage {
        &self.wordage
    }

    /// The author's words that a reader sees at once: never a hint or an answer.
    pub fn caption(&self) -> Option<&str> {
        self.content.get().caption()
    }

    /// What tells it from other tasks, whatever its words. Readers' progress is stored under this text.
    pub fn task(&self) -> Option<String> {
        self.content.get().task()
    }

    /// Given all the blocks of a page, sees to it that different ones have different [tasks](Block::task).
    pub fn tell_apart<'a>(blocks: impl Iterator<Item = &'a mut Block>) {
        let questions = blocks.filter_map(|block| match &mut block.content {
            AnyContent::Question(question) => Some(question),
            _ => None,
        });
        question::tell_apart(questions.collect());
    }

    /// The tasks that it deals for print.
    pub fn deal(&self) -> Option<Deal> {
        self.content.get().deal()
    }

    /// The bundle that its content needs, where that is more than its kind's.
    pub fn greater_bundle(&self) -> Option<Bundle> {
        self.content.get().greater_bundle()
    }
}
