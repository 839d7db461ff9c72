//! The keys, pastes and drops that write into a page, and the arrows within a board or a toolbar.

use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DragEvent, Element, HtmlElement, KeyboardEvent};

use super::{disk, document, listen, send, textarea, with_editor};
use crate::{Action, Event, Fields, Picker};

pub(super) fn listen_to_writing() {
    let area = textarea::element();
    listen(&area, "keydown", |event: KeyboardEvent| {
        if let Some((action, value)) = shortcut(&event) {
            event.prevent_default();
            textarea::report_selection();
            send(Event::Pressed { action, value: value.to_owned(), fields: Fields::new() });
        }
    });
    listen(&area, "paste", on_paste);
    listen(&area, "drop", |event: DragEvent| {
        let files = event.data_transfer().and_then(|data| data.files());
        if files.as_ref().is_some_and(|files| files.length() > 0) {
            event.prevent_default();
            disk::read(Picker::Photos, files);
        }
    });
    listen(&document(), "keydown", |event: KeyboardEvent| {
        if let Some(button) = button_by_arrow(&event) {
            event.prevent_default();
            button.focus().ok();
        }
    });
}

/// By the key's place, as a Russian layout has other letters there.
fn shortcut(event: &KeyboardEvent) -> Option<(Action, &'static str)> {
    // Windows reports the right Alt, which types signs, as Control with Alt.
    if event.get_modifier_state("AltGraph") {
        return None;
    }
    let has_control = event.ctrl_key() || event.meta_key();
    Some(match (has_control, event.alt_key(), event.shift_key(), event.code().as_str()) {
        (true, false, false, "KeyB") => (Action::Format, "bold"),
        (true, false, false, "KeyI") => (Action::Format, "italic"),
        (true, false, false, "KeyK") => (Action::AskForLink, ""),
        (true, false, false, "Enter") => (Action::EditBlock, ""),
        (true, false, true, "Digit7") => (Action::Format, "numbers"),
        (true, false, true, "Digit8" | "KeyL") => (Action::Format, "bullets"),
        (true, true, false, "Digit1") => (Action::Format, "heading-1"),
        (true, true, false, "Digit2") => (Action::Format, "heading-2"),
        (true, true, false, "Digit3") => (Action::Format, "heading-3"),
        (false, true, false, "Equal") if event.key() == "=" => (Action::Format, "formula"),
        _ => return None,
    })
}

/// Plain text is left to the browser.
fn on_paste(event: ClipboardEvent) {
    let Some(data) = event.clipboard_data() else { return };
    let [html, text] = ["text/html", "text/plain"].map(|kind| data.get_data(kind).unwrap_or_default());
    let files = data.files().filter(|files| files.length() > 0);
    if html.is_empty() && files.is_none() || !with_editor(|editor| editor.is_writing_page()) {
        return;
    }
    event.prevent_default();
    textarea::report_selection();
    if files.is_none() {
        // The edit waits until the browser has finished with its own command.
        return js_sys::futures::spawn_local(async { send(Event::Pasted { html, text, files: Vec::new() }) });
    }
    disk::read_pasted(html, text, files);
}

/// `data-arrows` on the buttons' parent is the number of its columns.
fn button_by_arrow(event: &KeyboardEvent) -> Option<HtmlElement> {
    let focused: Element = event.target()?.dyn_into().ok()?;
    let parent = focused.parent_element()?;
    let columns: isize = parent.get_attribute("data-arrows")?.parse().ok()?;
    let step = match event.key().as_str() {
        "ArrowLeft" => -1,
        "ArrowRight" => 1,
        "ArrowUp" => -columns,
        "ArrowDown" => columns,
        _ => return None,
    };
    let list = parent.query_selector_all("button:enabled").ok()?;
    let buttons: Vec<Element> =
        (0..list.length()).filter_map(|index| list.item(index)?.dyn_into().ok()).collect();
    let index = buttons.iter().position(|button| *button == focused)?;
    buttons.get(index.checked_add_signed(step)?)?.clone().dyn_into().ok()
}
