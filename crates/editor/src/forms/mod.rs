//! A block's form: a draft, and the presses that change it. Each change is tried on `diagram` before it is offered.

mod board;
pub(crate) mod choices;
pub(crate) mod layouts;

use diagram::{Draft, Fence, Kind};
use engine::Board;
use problem::Lang;

use crate::event::Fields;
use choices::{Choice, Label, THEMES, TURN, Value};
use layouts::{Layout, Part, Tool};

#[derive(Clone)]
pub(crate) struct Form {
    pub(crate) layout: &'static Layout,
    pub(crate) draft: Draft,
    /// The draft when the author last chose. What stops being true while she moves marks returns once it is true again.
    wished: Draft,
    pub(crate) tool: Tool,
    /// The block as it was read. `None` for a new one.
    pub(crate) original: Option<Draft>,
    /// She has asked to write a block that has an error.
    pub(crate) is_refused: bool,
}

impl Form {
    pub(crate) fn new(kind: Kind, lang: Lang) -> Option<Form> {
        let mut form = Form::reading(Fence { kind, lang }, "")?;
        form.original = None;
        if form.needs_grid() {
            form.draft.board = Some(Board::EMPTY);
        }
        if kind == Kind::Worksheet {
            form.set_counts(&[2, 2, 2]);
            form.draft.set("variants", "2");
        }
        form.settle();
        Some(form)
    }

    /// `None` if its kind has no form.
    pub(crate) fn reading(fence: Fence, text: &str) -> Option<Form> {
        let (layout, draft) = (Layout::of(fence.kind.name().english)?, Draft::read(fence, text));
        let tool = layout.tools.first().copied().unwrap_or(Tool::Cross);
        Some(Form {
            layout,
            wished: draft.clone(),
            original: Some(draft.clone()),
            draft,
            tool,
            is_refused: false,
        })
    }

    pub(crate) fn is_chosen(&self, choice: &Choice, name: Value) -> bool {
        if self.draft.get(choice.key).is_empty() {
            return choice.usual == Some(name);
        }
        !name.is_empty() && self.draft.has(choice.key, name)
    }

    /// Whether a press on this option would leave the block true. Anything may be taken out of one that is false.
    pub(crate) fn allows(&self, choice: &Choice, name: Value) -> bool {
        let takes_out = self.is_chosen(choice, name) && !self.draft.is_sound();
        !choice.is_proved || name.is_empty() || takes_out || self.with(choice, name).is_sound()
    }

    /// The draft after a press on this option.
    fn with(&self, choice: &Choice, name: Value) -> Draft {
        let mut draft = self.draft.clone();
        let mut chosen: Vec<&str> = Vec::new();
        for &(other, _) in choice.options {
            let stays = choice.usual.is_none() && self.is_chosen(choice, other);
            if stays != (other == name) {
                chosen.push(draft.spelled(other));
            }
        }
        draft.set(choice.key, &chosen.join(", "));
        if !name.is_empty() && !choice.displaces.is_empty() {
            choice.displaces.iter().for_each(|key| draft.set(key, ""));
            draft.options.clear();
        }
        draft
    }

    /// `value` is a key and an option's English name, with `=` between.
    pub(crate) fn choose(&mut self, value: &str) {
        let Some((key, english)) = value.split_once('=') else { return };
        let Some(choice) = self.layout.choices().chain([&TURN]).find(|choice| choice.key == key) else {
            return;
        };
        let Some(&(name, _)) = choice.options.iter().find(|(name, _)| *name == english) else {
            return;
        };
        let is_no_change = choice.usual.is_some() && self.is_chosen(choice, name);
        if is_no_change || !self.allows(choice, name) {
            return;
        }
        self.draft = self.with(choice, name);
        if key == TURN.key {
            self.settle();
        } else {
            self.wished = self.draft.clone();
        }
    }

    /// Takes what has been typed. A key whose field is unchanged stays as it was written.
    pub(crate) fn take_fields(&mut self, fields: &Fields) {
        for (name, typed) in fields {
            if let Some(index) = name.strip_prefix("option-").and_then(|index| index.parse::<usize>().ok()) {
                self.option(index).0 = typed.trim().to_owned();
            } else if self.draft.takes(name) && self.draft.get(name) != typed {
                self.draft.set(name, typed);
            }
        }
        if self.layout.parts.iter().any(|part| matches!(part, Part::Counts)) {
            let typed = |(name, _): &(Value, Label)| {
                let field = fields.get(&format!("count-{name}"));
                field.map_or(self.draft.count("tasks", name), |typed| typed.trim().parse().unwrap_or(0))
            };
            let counts: Vec<usize> = THEMES.iter().map(typed).collect();
            if THEMES.iter().zip(&counts).any(|((name, _), &count)| self.draft.count("tasks", name) != count)
            {
                self.set_counts(&counts);
            }
        }
    }

    fn set_counts(&mut self, counts: &[usize]) {
        let mut items: Vec<String> = Vec::new();
        for ((name, _), count) in THEMES.iter().zip(counts).filter(|(_, count)| **count > 0) {
            items.push(format!("{} {count}", self.draft.spelled(name)));
        }
        self.draft.set("tasks", &items.join(", "));
    }

    /// There is always an empty row or two to type into.
    pub(crate) fn option_rows(&self) -> usize {
        self.draft.options.len().max(2)
    }

    /// Empty rows are added up to it.
    pub(crate) fn option(&mut self, index: usize) -> &mut (String, bool) {
        let options = &mut self.draft.options;
        options.resize(options.len().max(index + 1), Default::default());
        &mut options[index]
    }

    /// With its fences, and no line end after the last.
    pub(crate) fn markdown(&self) -> String {
        let Fence { kind, lang } = self.draft.fence;
        let inside = self.draft.text();
        let longest = inside
            .lines()
            .map(|line| line.trim_start().chars().take_while(|&sign| sign == '`').count())
            .max();
        let fence = "`".repeat(longest.unwrap_or(0).max(2) + 1);
        format!("{fence}{}\n{inside}{fence}", kind.name().spelled(lang))
    }
}
