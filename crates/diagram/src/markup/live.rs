//! The parts that every live board shares. Whatever has the class `live` is shown only when scripts run.

use engine::{Board, Cell, Mark};
use view::{Canvas, Phrase};

use super::Html;

/// A radio button's value and label.
pub(super) type Choice<'a> = (&'a str, &'a str);

impl Html<'_> {
    /// Opens a tool's root element, with the note that stands in for it without scripts, and its settings form.
    pub(super) fn open_tool(&mut self, hook: &str, name: Phrase) {
        self.raw("<div class=\"tool\" role=\"group\" ")
            .raw(hook)
            .raw(" aria-label=\"")
            .phrase(name)
            .raw("\">");
        self.raw("<p class=\"notice\">").phrase(Phrase::NeedsScript).raw("</p>");
        // A form of its own keeps its radios apart from another board's, and stops a reload restoring them.
        self.raw("<form class=\"settings live\" autocomplete=\"off\">");
    }

    pub(super) fn radios(
        &mut self,
        name: &str,
        legend: Phrase,
        choices: &[Choice],
        chosen: &str,
        is_disabled: bool,
    ) {
        self.raw("<fieldset class=\"").raw(name).raw("\"").flag("disabled", is_disabled);
        self.raw("><legend>").phrase(legend).raw("</legend><div>");
        for &(value, label) in choices {
            self.raw("<label><input type=\"radio\" name=\"")
                .raw(name)
                .raw("\" value=\"")
                .raw(value)
                .raw("\"");
            self.flag("checked", value == chosen).flag("disabled", is_disabled);
            self.raw("><span>").text(label).raw("</span></label>");
        }
        self.raw("</div></fieldset>");
    }

    pub(super) fn side_radios(&mut self, name: &str, legend: Phrase, chosen: Mark) {
        let phrases = self.wording.phrases;
        self.radios(
            name,
            legend,
            &Mark::BOTH.map(|mark| (mark.name(), phrases.side(mark))),
            chosen.name(),
            false,
        );
    }

    pub(super) fn button(&mut self, action: &str, label: Phrase) {
        self.raw("<button type=\"button\" data-action=\"").raw(action).raw("\"");
        self.flag("hidden", action == "retry").raw(">").phrase(label).raw("</button>");
    }

    pub(super) fn board(&mut self, board: Board) {
        self.raw("<div class=\"board live\"><svg aria-hidden=\"true\" ").raw(Canvas::ATTRIBUTES).raw(">");
        Canvas::new(self.out).board(board);
        self.raw("</svg>");
        self.cells(board);
        self.raw("</div>");
    }

    /// Buttons to lay over a picture. As grid cells, they get the arrow keys from a screen reader.
    pub(super) fn cells(&mut self, board: Board) {
        self.raw("<div class=\"cells live\" role=\"grid\" aria-label=\"")
            .phrase(Phrase::BoardName)
            .raw("\">");
        for (row, digit) in Cell::ALL.chunks(3).zip(["1", "2", "3"]) {
            // Unnamed, a row is read out as all its cells.
            self.raw("<div role=\"row\" aria-label=\"").raw(digit).raw("\">");
            for &cell in row {
                let name = self.wording.phrases.cell_name(board, cell);
                self.raw("<button type=\"button\" role=\"gridcell\" tabindex=\"");
                self.raw(if cell.index() == 0 { "0" } else { "-1" }).raw("\" data-cell=\"").raw(cell.name());
                if let Some(mark) = board.at(cell) {
                    self.raw("\" data-mark=\"").raw(mark.name());
                }
                self.raw("\" aria-label=\"").text(&name).raw("\"></button>");
            }
            self.raw("</div>");
        }
        self.raw("</div>");
    }

    /// The second span is for what only a listener needs.
    pub(super) fn status(&mut self, text: &str) {
        self.raw("<p role=\"status\"><span>").text(text).raw("</span><span class=\"spoken\"></span></p>");
    }

    pub(super) fn actions(&mut self, buttons: &[(&str, Phrase)]) {
        self.raw("<div class=\"actions live\">");
        buttons.iter().for_each(|&(action, label)| self.button(action, label));
        self.raw("</div>");
    }
}
