//! Tables with classes for alignment: pulldown-cmark's `style` attributes break a strict content policy.

use pulldown_cmark::{Alignment, Event, Tag, TagEnd};

#[derive(Default)]
pub(super) struct Table {
    alignments: Vec<Alignment>,
    column: usize,
    is_in_head: bool,
}

impl Table {
    /// The markup for an event that belongs to a table.
    pub(super) fn markup(&mut self, event: &Event) -> Option<String> {
        let cell = if self.is_in_head { "th" } else { "td" };
        let markup = match event {
            Event::Start(Tag::Table(alignments)) => {
                *self = Table { alignments: alignments.clone(), column: 0, is_in_head: true };
                // A wide table scrolls within this box, by keyboard too.
                "<div class=\"table\" tabindex=\"0\"><table><thead>"
            }
            Event::Start(Tag::TableHead | Tag::TableRow) => {
                self.column = 0;
                "<tr>"
            }
            Event::Start(Tag::TableCell) => {
                self.column += 1;
                return Some(match self.alignments.get(self.column - 1) {
                    Some(Alignment::Center) => format!("<{cell} class=\"center\">"),
                    Some(Alignment::Right) => format!("<{cell} class=\"right\">"),
                    _ => format!("<{cell}>"),
                });
            }
            Event::End(TagEnd::TableCell) => return Some(format!("</{cell}>")),
            Event::End(TagEnd::TableHead) => {
                self.is_in_head = false;
                "</tr></thead><tbody>\n"
            }
            Event::End(TagEnd::TableRow) => "</tr>\n",
            Event::End(TagEnd::Table) => "</tbody></table></div>\n",
            _ => return None,
        };
        Some(markup.to_owned())
    }
}
