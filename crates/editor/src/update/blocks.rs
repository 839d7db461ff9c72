//! Opening a block's form, the presses in it, and writing the block into the page.

use diagram::{Fence, Kind};
use engine::Cell;
use problem::Fault;

use crate::event::{Action, Fields};
use crate::formatting::Edit;
use crate::forms::Form;
use crate::state::{Dialog, Editor};
use crate::texts::Text;

impl Editor {
    pub(crate) fn form_at_cursor(&self) -> Option<Form> {
        let typed = self.fence_at_cursor()?;
        Form::reading(Fence::named(&typed.name)?, &typed.inside)
    }

    /// A new block's form, unless the cursor is in a block of this kind.
    pub(super) fn open_block(&mut self, kind: &str) {
        let existing = self.form_at_cursor().filter(|form| form.layout.kind == kind);
        let form = existing.or_else(|| Form::new(Kind::named(kind)?, self.page_lang()));
        self.dialog = form.filter(|_| self.is_writing_page()).map(|form| Dialog::Block(Box::new(form)));
    }

    pub(super) fn edit_block(&mut self) {
        match self.form_at_cursor() {
            Some(form) => self.dialog = Some(Dialog::Block(Box::new(form))),
            None => self.tell(Text::EditBlockHint.said()),
        }
    }

    pub(super) fn press_in_form(&mut self, action: Action, value: &str, fields: &Fields) {
        let Some(Dialog::Block(form)) = &mut self.dialog else { return };
        form.take_fields(fields);
        form.is_refused = false;
        let (number, sign) = value.split_at(value.trim_end_matches(['!', '?']).len());
        let index: usize = number.parse().unwrap_or(0);
        match action {
            Action::PickTool => {
                let tool = form.layout.tools.get(index).copied();
                form.tool = tool.filter(|&tool| form.can_use(tool)).unwrap_or(form.tool);
            }
            Action::PressCell => Cell::named(value).into_iter().for_each(|cell| form.press_cell(cell)),
            Action::Choose => form.choose(value),
            Action::TakeBack => form.take_back(),
            Action::SignMove => form.with_sign(index, sign).into_iter().for_each(|signed| **form = signed),
            Action::TickOption => form.option(index).1 ^= true,
            Action::AddOption => *form.option(form.option_rows()) = Default::default(),
            _ if form.draft.faults().iter().any(Fault::is_error) => form.is_refused = true,
            _ => self.write_block(),
        }
    }

    fn write_block(&mut self) {
        let Some(Dialog::Block(form)) = self.dialog.take() else { return };
        if form.original.as_ref().is_some_and(|original| original.text() == form.draft.text()) {
            return;
        }
        // Another tab may have changed the text while the form was open. Then no block is written over.
        let is_in_place =
            form.original.is_some() && self.form_at_cursor().and_then(|now| now.original) == form.original;
        let edit = match self.fence_at_cursor().filter(|_| is_in_place) {
            Some(typed) => {
                let mut markdown = form.markdown().replace('\n', &format!("\n{}", typed.margin));
                if self.source.text[typed.span.clone()].ends_with('\n') {
                    markdown.push('\n');
                }
                Edit::typing(typed.span, markdown)
            }
            None => self.new_block(&form.markdown()),
        };
        self.edit(edit);
    }
}
