//! A block's form.

use engine::{Cell, Mark};
use lesson::html::escaped;

use super::{button, prose};
use crate::event::Action;
use crate::forms::Form;
use crate::forms::choices::{Choice, Label, THEMES, TURN, Value};
use crate::forms::layouts::Part;
use crate::state::Editor;
use crate::texts::Text;

impl Editor {
    pub(super) fn block_form(&self, form: &Form) -> String {
        let mut parts = String::new();
        for part in form.layout.parts {
            parts += &match part {
                Part::Choice(choice) => self.choice(form, choice),
                Part::Words(key, label) => line(key, label.spelled(self.lang), form.draft.get(key)),
                Part::Moves => self.move_list(form),
                Part::Replies => self.replies(form),
                Part::Counts => self.counts(form),
            };
        }
        let body = format!(
            r#"<p class="hint">{}</p><div class="block-form">{}<div>{parts}</div></div><div class="form-faults">{}</div>"#,
            form.layout.hint.spelled(self.lang),
            self.board_column(form),
            self.form_faults(form),
        );
        let write =
            self.submit(Action::WriteBlock, if form.original.is_some() { Text::Apply } else { Text::Insert });
        self.form(form.layout.title.spelled(self.lang), &body, &write)
    }

    fn board_column(&self, form: &Form) -> String {
        if form.layout.tools.is_empty() {
            return String::new();
        }
        let mut tools = String::new();
        for (index, &tool) in form.layout.tools.iter().enumerate() {
            let label = tool.label().spelled(self.lang);
            tools +=
                &toggle(Action::PickTool, &index.to_string(), tool == form.tool, form.can_use(tool), label);
        }
        let mut html = group(self.text(Text::PressPuts), &tools);
        html += &format!(
            r#"<div class="board" role="group" aria-label="{}" data-arrows="3">"#,
            self.text(Text::Board)
        );
        html.extend(Cell::ALL.map(|cell| self.cell(form, cell)));
        html += "</div>";
        if !form.moves().is_empty() {
            html += &self.button(Action::TakeBack, Text::TakeBack);
        } else {
            html += &format!(r#"<p class="hint">{}</p>"#, self.text(Text::PressAgain));
        }
        if form.is_turn_open() {
            let usual = form.starts_with_crosses().then_some("X");
            html += &self.choice(form, &Choice { usual: usual.or(TURN.usual), ..TURN });
        }
        format!(r#"<div class="board-column">{html}</div>"#)
    }

    fn cell(&self, form: &Form, cell: Cell) -> String {
        let (content, drawing) = match form.shown_board().at(cell) {
            Some(Mark::X) => (Text::Cross, r#"<path d="M3 3l6 6M9 3l-6 6"/>"#),
            Some(Mark::O) => (Text::Nought, r#"<circle cx="6" cy="6" r="3.3"/>"#),
            None => (Text::EmptyCell, ""),
        };
        let mut label = format!("{}, {}", cell.name(), self.text(content));
        let (mut attributes, mut number) = (String::new(), String::new());
        if let Some(index) = form.played().iter().position(|&played| played == cell) {
            label += &format!(", {}", Text::MoveNumber.with(self.lang, &[&(index + 1).to_string()]));
            attributes += "data-played ";
            if !form.moves().is_empty() {
                number = format!("<b>{}</b>", index + 1);
            }
        }
        if form.draft.cells("highlight").iter().any(|(framed, _)| *framed == cell) {
            label += &format!(", {}", self.text(Text::Framed));
            attributes += "data-framed ";
        }
        if cell == Cell::ALL[0] {
            attributes += "autofocus ";
        }
        attributes += &format!(r#"aria-label="{label}" aria-disabled="{}""#, !form.can_press(cell));
        let inside = format!(
            r#"<small>{}</small>{number}<svg viewBox="0 0 12 12" aria-hidden="true">{drawing}</svg>"#,
            cell.name()
        );
        button(Action::PressCell, cell.name(), &attributes, &inside)
    }

    /// Empty if there is nothing to choose.
    fn choice(&self, form: &Form, choice: &Choice) -> String {
        let (mut buttons, mut has_option) = (String::new(), false);
        for &(name, label) in choice.options {
            let (is_chosen, is_allowed) = (form.is_chosen(choice, name), form.allows(choice, name));
            if is_chosen || is_allowed {
                let value = format!("{}={name}", choice.key);
                buttons += &toggle(Action::Choose, &value, is_chosen, is_allowed, label.spelled(self.lang));
                has_option |= !name.is_empty();
            }
        }
        if has_option { group(choice.label.spelled(self.lang), &buttons) } else { String::new() }
    }

    fn move_list(&self, form: &Form) -> String {
        let mut html = String::new();
        for (index, (cell, signs)) in form.moves().into_iter().enumerate() {
            let name = cell.name();
            html += &format!(r#"<div class="row move"><b>{}. {name}</b>"#, index + 1);
            html += &bare_line(name, &Text::CommentOn.with(self.lang, &[name]), form.draft.get(name));
            for (sign, label) in [("!", Text::StrongMove), ("?", Text::WrongMove)] {
                if form.with_sign(index, sign).is_some() {
                    let inside =
                        format!(r#"<span class="unseen">{name}: </span>{sign} {}"#, self.text(label));
                    html += &toggle(
                        Action::SignMove,
                        &format!("{index}{sign}"),
                        signs.contains(sign),
                        true,
                        &inside,
                    );
                }
            }
            html += "</div>";
        }
        html
    }

    fn replies(&self, form: &Form) -> String {
        if !form.draft.get("ask").is_empty() {
            return String::new();
        }
        let mut rows = String::new();
        for index in 0..form.option_rows() {
            let (words, is_right) = form.draft.options.get(index).cloned().unwrap_or_default();
            let label = Text::OptionNumber.with(self.lang, &[&(index + 1).to_string()]);
            let inside = format!(r#"<span class="unseen">{label}: </span>{}"#, self.text(Text::RightOption));
            rows += &format!(
                r#"<div class="row">{}{}</div>"#,
                bare_line(&format!("option-{index}"), &label, &words),
                toggle(Action::TickOption, &index.to_string(), is_right, true, &inside),
            );
        }
        rows += &self.button(Action::AddOption, Text::AddOption);
        group(self.text(Text::Options), &rows)
            + &line("answer", self.text(Text::NumberAnswer), form.draft.get("answer"))
    }

    fn counts(&self, form: &Form) -> String {
        let field = |(name, label): &(Value, Label)| {
            format!(
                r#"<label class="count">{}<input type="number" min="0" name="count-{name}" value="{}"></label>"#,
                label.spelled(self.lang),
                form.draft.count("tasks", name),
            )
        };
        group(self.text(Text::TaskCounts), &THEMES.iter().map(field).collect::<String>())
    }

    /// A form that is only unfinished is not scolded until she asks to write it.
    fn form_faults(&self, form: &Form) -> String {
        let has_marks = form.shown_board() != engine::Board::EMPTY;
        let is_unfinished =
            form.draft.takes("text") || !has_marks || form.draft.takes("moves") && form.start().is_some();
        if form.original.is_none() && !form.is_refused && is_unfinished {
            return String::new();
        }
        let mut html = String::new();
        for fault in form.draft.faults() {
            let (cause, mend) = fault.kind.cause_and_mend(self.lang);
            let mend =
                if form.is_refused { format!(" <small>{}</small>", prose(&mend)) } else { String::new() };
            let class = if fault.is_error() { "error" } else { "warning" };
            html += &format!(r#"<p class="form-fault {class}" role="alert">{}{mend}</p>"#, prose(&cause));
        }
        html
    }
}

/// `inside` is HTML. One that cannot be pressed keeps its place in the keyboard's order.
fn toggle(action: Action, value: &str, is_pressed: bool, is_enabled: bool, inside: &str) -> String {
    button(action, value, &format!(r#"aria-pressed="{is_pressed}" aria-disabled="{}""#, !is_enabled), inside)
}

pub(super) fn group(legend: &str, inside: &str) -> String {
    format!("<fieldset><legend>{legend}</legend>{inside}</fieldset>")
}

pub(super) fn line(name: &str, label: &str, value: &str) -> String {
    format!(r#"<label>{label}<input name="{name}" value="{}" autocomplete="off"></label>"#, escaped(value))
}

fn bare_line(name: &str, label: &str, value: &str) -> String {
    let value = escaped(value);
    format!(
        r#"<input name="{name}" value="{value}" aria-label="{label}" placeholder="{label}" autocomplete="off">"#
    )
}
