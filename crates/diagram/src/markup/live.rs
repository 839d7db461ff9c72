//! The parts that every live board shares. Whatever has the class `live` is shown only when scripts run.

use engine::{Board, Cell};
use view::{Action, Canvas, Hook, Phrase, Radio, Record, Setting};

use super::Html;
use crate::labels::Labels;

impl Html<'_> {
    /// Writes the attribute by which the widget knows a root, with what the board starts from.
    pub(crate) fn hook(&mut self, hook: Hook, start: Option<&Record>) -> &mut Self {
        self.flag(hook.attribute(), true);
        match start {
            Some(record) => self.raw("=\"").raw(&record.text()).raw("\""),
            None => self,
        }
    }

    /// Opens a tool's root element, with the note that stands in for it without scripts, and its settings form.
    pub(crate) fn open_tool(&mut self, hook: Hook, start: Option<&Record>, name: Phrase) {
        self.raw("<div class=\"tool\" role=\"group\"").hook(hook, start);
        self.raw(" aria-label=\"").phrase(name).raw("\">");
        self.raw("<p class=\"notice\">").phrase(Phrase::NeedsScript).raw("</p>");
        // A form of its own keeps its radios apart from another board's, and stops a reload restoring them.
        self.raw("<form class=\"settings live\" autocomplete=\"off\">");
    }

    /// Writes the whole group that `chosen` belongs to.
    pub(crate) fn radios(&mut self, chosen: Setting, is_disabled: bool) {
        let group = chosen.group();
        self.raw("<fieldset class=\"").raw(group.name()).raw("\"").flag("disabled", is_disabled);
        self.raw("><legend>").phrase(group.legend()).raw("</legend><div>");
        for radio in Radio::ALL.iter().filter(|radio| radio.setting.group() == group) {
            self.raw("<label><input type=\"radio\" name=\"").raw(group.name());
            self.raw("\" value=\"").raw(radio.value).raw("\"");
            self.flag("checked", radio.setting == chosen).flag("disabled", is_disabled);
            self.raw("><span>").phrase(radio.label).raw("</span></label>");
        }
        self.raw("</div></fieldset>");
    }

    pub(crate) fn button(&mut self, action: Action) {
        self.raw("<button type=\"button\" data-action=\"").raw(action.name()).raw("\"");
        self.flag("hidden", action == Action::Retry).raw(">").phrase(action.label()).raw("</button>");
    }

    pub(crate) fn board(&mut self, board: Board) {
        self.labelled_board(board, &Labels::default());
    }

    pub(crate) fn labelled_board(&mut self, board: Board, labels: &Labels) {
        self.raw("<div class=\"board live\"><svg aria-hidden=\"true\" ").raw(Canvas::ATTRIBUTES).raw(">");
        self.labelled(labels, |canvas| canvas.board(board));
        self.raw("</svg>");
        self.cells(board, labels);
        self.raw("</div>");
    }

    /// Buttons to lay over a picture. In a grid, they get the arrow keys from a screen reader. Each is inside its
    /// grid cell, since on entering at a cell itself Orca reads the row instead.
    pub(crate) fn cells(&mut self, board: Board, labels: &Labels) {
        self.raw("<div class=\"cells live\" role=\"grid\" aria-label=\"")
            .phrase(Phrase::BoardName)
            .raw("\">");
        for row in Cell::ALL.chunks(3) {
            self.raw("<div role=\"row\">");
            for &cell in row {
                let mut name = self.wording.phrases.cell_name(board, cell);
                self.raw("<span role=\"gridcell\"><button type=\"button\" tabindex=\"");
                self.raw(if cell.index() == 0 { "0" } else { "-1" }).raw("\" data-cell=\"").raw(cell.name());
                if let Some(mark) = board.at(cell) {
                    self.raw("\" data-mark=\"").raw(mark.name());
                }
                if let Some(label) = labels.at(cell) {
                    self.raw("\" data-label=\"").text(label);
                    name = name + ", " + label;
                }
                self.raw("\" aria-label=\"").text(&name).raw("\"></button></span>");
            }
            self.raw("</div>");
        }
        self.raw("</div>");
    }

    /// The second span is for what only a listener needs. With no paragraph in it, Orca reads the line as
    /// "statusbar" and no more; with one around the first span alone, it announces that twice.
    pub(crate) fn status(&mut self, text: &str) {
        self.raw("<p role=\"status\"><bdi role=\"paragraph\"><span>").text(text);
        self.raw("</span><span class=\"spoken\"></span></bdi></p>");
    }

    /// Where the widget explains the signs of a verdict.
    pub(crate) fn live_key(&mut self) {
        self.raw(r#"<p class="key signs live" aria-hidden="true"></p>"#);
    }

    /// Buttons come before the status, whose length changes, so that they stay under the finger.
    pub(crate) fn actions(&mut self, actions: &[Action]) {
        self.raw("<div class=\"actions live\">");
        actions.iter().for_each(|&action| self.button(action));
        self.raw("</div>");
    }
}
