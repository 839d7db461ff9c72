//! The author's presses, keys and drops, as events.

use js_sys::Array;
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, Element, FormData, HtmlInputElement, KeyboardEvent};

use super::{disk, document, listen, part, send, textarea, window, with_editor};
use crate::{Action, Event, Fields, Picker};

pub(super) fn listen_to_page() {
    let area = textarea::element();
    listen(&area, "input", |_: web_sys::Event| textarea::report_text());
    listen(&area, "scroll", |_: web_sys::Event| textarea::align_underlines());
    for kind in ["keyup", "pointerup", "select", "selectionchange"] {
        listen(&area, kind, |_: web_sys::Event| textarea::report_selection());
    }
    listen(&document(), "click", on_click);
    listen(&document(), "keydown", on_key);
    // Escape closes a dialog without asking.
    listen(&part::<Element>("dialog"), "close", |_: web_sys::Event| {
        let dialog: Element = part("dialog");
        if !dialog.has_attribute("open") && dialog.has_child_nodes() {
            dialog.set_attribute("open", "").ok();
            press(Action::CloseDialog);
        }
    });
    for picker in [Picker::Files, Picker::Folder, Picker::Photos] {
        listen(&disk::input_of(picker), "change", move |_: web_sys::Event| {
            let input: HtmlInputElement = disk::input_of(picker);
            disk::read(picker, input.files());
            // Or choosing the same file again would be no change.
            input.set_value("");
        });
    }
    // A browser would leave the editor to show a dropped file.
    listen(&document(), "dragover", |event: DragEvent| {
        if event.data_transfer().is_some_and(|data| data.types().includes(&"Files".into(), 0)) {
            event.prevent_default();
        }
    });
    listen(&document(), "drop", |event: DragEvent| {
        let files = event.data_transfer().and_then(|data| data.files()).filter(|files| files.length() > 0);
        if files.is_some() && !event.default_prevented() {
            event.prevent_default();
            disk::read(Picker::Files, files);
        }
    });
    listen(&window(), "beforeunload", |event: web_sys::Event| {
        if with_editor(|editor| editor.is_at_risk()) {
            event.prevent_default();
        }
    });
}

fn on_click(event: web_sys::Event) {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let Some(button) = target.and_then(|target| target.closest("button[data-action]").ok()?) else { return };
    let Some(action) = button.get_attribute("data-action").and_then(|name| Action::named(&name)) else {
        return;
    };
    event.prevent_default();
    let value = button.get_attribute("data-value").unwrap_or_default();
    send(Event::Pressed { action, value, fields: fields_around(&button).unwrap_or_default() });
}

fn on_key(event: KeyboardEvent) {
    // By its place, as a Russian layout has another letter there.
    if (event.ctrl_key() || event.meta_key()) && !event.alt_key() && event.code() == "KeyS" {
        event.prevent_default();
        press(Action::SaveCourse);
    }
}

fn press(action: Action) {
    send(Event::Pressed { action, value: String::new(), fields: Fields::new() });
}

fn fields_around(control: &Element) -> Option<Fields> {
    let data = FormData::new_with_form(control.closest("form").ok()??.unchecked_ref()).ok()?;
    let pairs = Array::from(&data).to_vec().into_iter().map(JsCast::unchecked_into::<Array>);
    Some(pairs.filter_map(|pair| Some((pair.get(0).as_string()?, pair.get(1).as_string()?))).collect())
}
