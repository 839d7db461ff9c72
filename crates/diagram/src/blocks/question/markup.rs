//! A question on the page. It has an exercise's class too, and so its place in the layout and on paper.

use engine::{Board, Mark};
use view::{Action, Phrase, Remark};

use super::replies::Replies;
use super::{Ask, Form, Question};
use crate::markup::Html;

/// A form of its own keeps its radios apart from another question's, and stops a reload restoring them. With this
/// method, Enter reloads nothing even where scripts do not run.
const FORM: &str = r#"<form autocomplete="off" method="dialog">"#;

impl Html<'_> {
    pub(super) fn question(&mut self, question: &Question) {
        let replies = Replies::of(&question.form, self.wording);
        let [text, hint, why] = [&question.text, &question.hint, &question.why]
            .map(|text| text.as_deref().map(self.wording.typeset));
        self.raw("<div class=\"exercise").raw(if question.grid.is_some() { "" } else { " boardless" });
        self.raw("\" data-question=\"").raw(question.form.name()).raw("\"").task_name(&question.name());
        self.raw(" data-right=\"").text(&replies.right).raw("\"");
        let remarks = self.script(question, &replies, hint.as_deref(), why.as_deref());
        self.flag(Remark::ATTRIBUTE, true).raw("=\"").text(&remarks).raw("\">");

        // An author's words may not say that all the cells are wanted, but do ask for a result as well as ours.
        let is_asked =
            text.is_some() && matches!(question.form, Form::Solved(Ask::Result(_) | Ask::Possible(_)));
        let stock = Some(&replies.task).filter(|task| !task.is_empty() && !is_asked);
        let lines: Vec<String> =
            text.into_iter().chain(stock.map(|task| (self.wording.typeset)(task))).collect();
        self.open_task(&lines, question.turn());
        if let Some((board, _)) = question.grid {
            self.question_board(question, board);
        }
        self.raw("</figure>");
        self.controls(&question.form, &replies, &lines.join(" "));

        self.raw("<div class=\"actions live\"><button type=\"button\" data-action=\"check\">");
        self.phrase(Phrase::Check).raw("</button>");
        if hint.is_some() {
            self.button(Action::Hint);
        }
        self.raw("</div>");
        self.status("");
        self.folded_hint(hint.as_deref());
        self.raw("<details><summary>").phrase(Phrase::Answer).raw("</summary><p><b>");
        self.text(&replies.answer).raw("</b></p>");
        for reason in replies.reasons.iter().chain(&why) {
            self.raw("<p>").text(reason).raw("</p>");
        }
        self.raw("</details></div>");
    }

    /// One to a line: the praise, the words for an unreadable reply, the hint, and each item's two remarks.
    fn script(
        &self,
        question: &Question,
        replies: &Replies,
        hint: Option<&str>,
        why: Option<&str>,
    ) -> String {
        let right = self.wording.phrases.speech().say(Phrase::Right, Mark::X).finish();
        let solved = match question.form {
            Form::Solved(Ask::Result(_) | Ask::Possible(_)) => Some(&replies.answer),
            Form::Solved(_) if replies.reasons.len() <= 1 => {
                replies.reasons.first().or(Some(&replies.answer))
            }
            _ => None,
        };
        let praise = match why.or(solved.map(String::as_str)) {
            Some(reason) => format!("{right} {reason}"),
            None => right,
        };
        let remarks = replies.items.iter().flat_map(|item| &item.remarks).map(String::as_str);
        let lines: Vec<&str> =
            [&praise, &replies.unreadable, hint.unwrap_or_default()].into_iter().chain(remarks).collect();
        lines.join("\n")
    }

    fn question_board(&mut self, question: &Question, board: Board) {
        self.open_task_board(board, question.turn(), &question.labels);
        if matches!(question.form, Form::Solved(ask) if ask.cells().is_some()) {
            self.cells(board, &question.labels);
        }
        self.raw("</div>");
        if question.turn().is_some() {
            self.open_key(question.turn());
            self.raw("</p>");
        }
    }

    fn controls(&mut self, form: &Form, replies: &Replies, task: &str) {
        let kind = match form {
            Form::Solved(ask) if ask.cells().is_some() => return,
            Form::Number(number) => {
                self.raw(FORM).raw("<label class=\"reply\">").phrase(Phrase::YourAnswer);
                self.raw(" <input type=\"text\" data-reply maxlength=\"60\" spellcheck=\"false\"");
                self.flag("inputmode=\"decimal\"", number.fits_keypad());
                self.raw(" aria-label=\"")
                    .text(task)
                    .raw(" ")
                    .phrase(Phrase::YourAnswer)
                    .raw("\"></label></form>");
                return;
            }
            Form::Options(_) if replies.right.contains(' ') => "checkbox",
            _ => "radio",
        };
        self.raw(FORM).raw("<fieldset aria-label=\"").text(task).raw("\">");
        for item in &replies.items {
            self.raw("<label><input type=\"").raw(kind).raw("\" name=\"reply\" value=\"").raw(&item.value);
            self.raw("\"><span>").text(&item.label).raw("</span></label>");
        }
        self.raw("</fieldset></form>");
    }
}
