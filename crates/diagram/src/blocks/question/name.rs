//! The name under which a question's result is kept. Readers' browsers hold these, so they must not change from
//! release to release.

use std::collections::{BTreeMap, BTreeSet};

use view::board_text;
use xxhash_rust::xxh3::xxh3_64;

use super::{Choice, Form, Question};

impl Question {
    /// Made of its board and what answers it, so it outlasts a change of `text`, `hint` or `why`, and of the
    /// options' order.
    pub(super) fn name(&self) -> String {
        let mut parts: Vec<String> = vec![self.form.name().to_owned()];
        parts.extend(self.grid.map(|(board, _)| board_text(board)));
        parts.extend(self.turn().map(|turn| turn.name().to_owned()));
        match &self.form {
            Form::Solved(_) => {}
            Form::Number(number) => parts.push(number.fraction()),
            Form::Options(choices) => {
                let sorted: BTreeSet<&Choice> = choices.iter().collect();
                parts.extend(sorted.iter().map(|choice| format!("{} {}", choice.is_right, choice.text)));
            }
        }
        if self.has_namesake {
            parts.push(self.text.clone().unwrap_or_default());
        }
        format!("q{:012x}", xxh3_64(parts.join("\n").as_bytes()) >> 16)
    }
}

impl Form {
    /// The value of `data-question`.
    pub(super) fn name(&self) -> &'static str {
        match self {
            Form::Solved(ask) => ask.name(),
            Form::Number(_) => "number",
            Form::Options(_) => "options",
        }
    }
}

/// Questions that differ only in their text are all named by it. Were they numbered instead, removing one would
/// hand its result to the next.
pub(crate) fn tell_apart(questions: Vec<&mut Question>) {
    let mut texts: BTreeMap<String, BTreeSet<Option<String>>> = BTreeMap::new();
    for question in &questions {
        texts.entry(question.name()).or_default().insert(question.text.clone());
    }
    for question in questions {
        question.has_namesake = texts[&question.name()].len() > 1;
    }
}
