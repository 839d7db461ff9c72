//! Word's flat run of items becomes Markdown's nested lists.

use crate::model::{Item, Marker};

struct Open {
    level: usize,
    /// Where its item's text starts.
    column: usize,
    /// Of its last item, with the sign after it.
    number: Option<(usize, char)>,
}

/// The lists that are open, from the outermost in.
#[derive(Default)]
pub(super) struct Lists {
    open: Vec<Open>,
    is_after_item: bool,
}

/// How a paragraph's lines start.
#[derive(Default)]
pub(super) struct Margin {
    pub(super) first: String,
    pub(super) rest: String,
    /// Whether it needs no blank line before it.
    pub(super) is_tight: bool,
}

impl Lists {
    /// An item with a label is a paragraph of the item that it is under.
    pub(super) fn add(&mut self, item: &Item) -> Margin {
        self.open.retain(|open| open.level <= item.level);
        let sibling = self.open.pop_if(|open| open.level == item.level);
        let indent = " ".repeat(self.open.last().map_or(0, |open| open.column));
        let last = sibling.as_ref().and_then(|sibling| sibling.number);
        let (number, goes_on) = match (&item.marker, last) {
            (Marker::Label(_), _) => {
                self.is_after_item = false;
                return Margin { first: indent.clone(), rest: indent, is_tight: false };
            }
            (Marker::Bullet, _) => (None, sibling.is_some() && last.is_none()),
            (&Marker::Number(number), Some((last, sign))) if number == last + 1 => {
                (Some((number, sign)), true)
            }
            // Markdown reads only a list's first number, and another sign starts another list.
            (&Marker::Number(number), Some((_, '.'))) => (Some((number, ')')), false),
            (&Marker::Number(number), _) => (Some((number, '.')), false),
        };
        let first = indent + &number.map_or("- ".to_owned(), |(number, sign)| format!("{number}{sign} "));
        let may_interrupt = !self.open.is_empty() && number.is_none_or(|(number, _)| number == 1);
        let is_tight = std::mem::replace(&mut self.is_after_item, true) && (goes_on || may_interrupt);
        self.open.push(Open { level: item.level, column: first.len(), number });
        Margin { rest: " ".repeat(first.len()), first, is_tight }
    }
}
