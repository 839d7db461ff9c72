//! A `homework` block: the place where its page's tasks are handed in. The theme's scripts fill it.

use problem::Name;
use view::Phrase;
use words::Boards;

use crate::content::Content;
use crate::markup::Html;
use crate::notation::Notation;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Homework;

impl Content for Homework {
    fn keys() -> &'static [Name] {
        &[]
    }

    fn check(_: &mut Notation) -> Option<Homework> {
        Some(Homework)
    }

    fn boards(&self) -> Boards {
        Boards::default()
    }

    fn write(&self, html: &mut Html) {
        html.raw("<div class=\"homework\" data-homework><p>").phrase(Phrase::HomeworkNeedsScript);
        html.raw("</p></div>");
    }
}
