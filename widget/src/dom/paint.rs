//! Makes the page show a scene.

use alloc::string::String;

use engine::{Cell, Mark};
use view::Phrases;
use wasm_bindgen::prelude::JsCast;
use web_sys::{Element, HtmlInputElement};

use super::{HAS_STUDY, find};
use crate::{Change, Scene};

pub(super) fn scene(root: &Element, scene: Scene, phrases: &Phrases, must_announce: bool) {
    let winning = scene.board.winning_cells();
    for (button, cell) in find(root, "[data-cell]").zip(Cell::ALL) {
        let name = phrases.cell_name(scene.board, cell);
        let name =
            if let Some(label) = button.get_attribute("data-label") { name + ", " + &label } else { name };
        let note = scene.notes.get(cell.index()).filter(|note| HAS_STUDY && !note.is_empty());
        let name = if let Some(note) = note { name + ", " + note } else { name };
        set(&button, "aria-label", Some(&name));
        set(&button, "data-mark", scene.board.at(cell).map(Mark::name));
        set(&button, "data-winning", winning.contains(cell).then_some(""));
        // `disabled` would drop the keyboard focus.
        set(&button, "aria-disabled", (!scene.open.contains(cell)).then_some("true"));
    }
    find(root, ".board .grid~*").for_each(|shape| shape.remove());
    for grid in find(root, ".board .grid") {
        grid.insert_adjacent_html("afterend", &scene.picture).ok();
    }
    for (selector, change) in &scene.changes {
        apply(root, selector, change);
    }
    set(root, "data-state", Some(scene.state));
    set(root, "data-reply", scene.verdict.and(Some(&scene.reply)));
    set(root, "data-verdict", scene.verdict);
    announce(root, &scene.status, scene.spoken, must_announce);
}

fn announce(root: &Element, status: &str, spoken: String, must_announce: bool) -> Option<()> {
    let mut spans = find(root, "[role=status] span");
    let (shown, hidden) = (spans.next()?, spans.next()?);
    let mut spoken = if spoken.is_empty() { spoken } else { String::from(" ") + &spoken };
    if shown.text_content()? != status {
        shown.set_text_content(Some(status));
    } else if must_announce && hidden.text_content()? == spoken {
        // A live region does not repeat the same text.
        spoken.push('\u{a0}');
    }
    if hidden.text_content()? != spoken {
        hidden.set_text_content(Some(&spoken));
    }
    Some(())
}

fn apply(root: &Element, selector: &str, change: &Change) {
    for element in find(root, selector) {
        match change {
            Change::Attribute(name, value) => set(&element, name, *value),
            Change::Text(text) => element.set_text_content(Some(text)),
            Change::Markup(markup) if HAS_STUDY => element.set_inner_html(markup),
            Change::Check(value) if HAS_STUDY && element.get_attribute("value").as_deref() == Some(value) => {
                element.unchecked_ref::<HtmlInputElement>().set_checked(true)
            }
            Change::Markup(_) | Change::Check(_) => {}
        }
    }
}

/// Leaves an unchanged attribute alone, so that a screen reader has nothing to repeat.
fn set(element: &Element, name: &str, value: Option<&str>) {
    if element.get_attribute(name).as_deref() != value {
        match value {
            Some(value) => element.set_attribute(name, value).ok(),
            None => element.remove_attribute(name).ok(),
        };
    }
}
