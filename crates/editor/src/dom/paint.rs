//! Brings the page up to date with a [`View`], touching only the regions that differ, and keeps the focus in place.

use std::cell::RefCell;

use problem::Lang;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement, HtmlElement, HtmlInputElement};

use super::{document, part, textarea};
use crate::view::View;

/// What finds a control again once its region has been rewritten.
const IDENTITY: [&str; 4] = ["data-action", "data-value", "name", "id"];

thread_local! {
    static PAINTED: RefCell<View> = RefCell::default();
    /// The control that opened the dialog.
    static OPENER: RefCell<Option<Identity>> = const { RefCell::new(None) };
}

type Identity = [Option<String>; IDENTITY.len()];

pub(super) fn paint(view: View, lang: Lang) {
    let before = PAINTED.replace(view.clone());
    if before == view {
        return;
    }
    let focused = document().active_element();
    for (index, (name, html)) in view.regions.iter().enumerate() {
        if before.regions.get(index).is_none_or(|(_, old)| old != html) {
            part::<Element>(&format!("[data-region={name}]")).set_inner_html(html);
        }
    }
    if (&before.title, before.preview_title) != (&view.title, view.preview_title) {
        document().set_title(&view.title);
        part::<Element>("html").set_attribute("lang", lang.code()).ok();
        part::<Element>("[data-preview]").set_attribute("title", view.preview_title).ok();
    }
    part::<Element>("[data-editor]").toggle_attribute_with_force("data-narrow", view.is_narrow).ok();
    textarea::element().set_read_only(!view.is_editable);
    place_focus(focused);
}

pub(super) fn show_idle(is_idle: bool) {
    part::<Element>("[data-editor]").set_attribute("data-state", if is_idle { "ready" } else { "busy" }).ok();
}

/// Also opens and closes the dialog. `focused` had the focus before the painting.
fn place_focus(focused: Option<Element>) {
    let dialog: HtmlDialogElement = part("dialog");
    let identity = focused.as_ref().map(identity_of);
    match (dialog.open(), dialog.has_child_nodes()) {
        (false, true) => {
            OPENER.set(identity);
            dialog.show_modal().ok();
            focus_within_dialog(&dialog);
        }
        (true, false) => {
            dialog.close();
            if !focus_again(&part("[data-editor]"), OPENER.take()) {
                textarea::element().focus().ok();
            }
        }
        _ if focused.is_none_or(|element| element.is_connected()) => {}
        (true, true) => {
            if !focus_again(&dialog, identity) {
                focus_within_dialog(&dialog);
            }
        }
        (false, false) => {
            if !focus_again(&part("[data-editor]"), identity) {
                textarea::element().focus().ok();
            }
        }
    }
}

fn focus_within_dialog(dialog: &Element) {
    let choices = ["[autofocus]", "input", ".main", "button"];
    if let Some(control) = choices.into_iter().find_map(|selector| dialog.query_selector(selector).ok()?) {
        control.unchecked_ref::<HtmlElement>().focus().ok();
        control.dyn_ref().map(HtmlInputElement::select);
    }
}

fn identity_of(element: &Element) -> Identity {
    IDENTITY.map(|name| element.get_attribute(name))
}

/// Whether there is such a control, and it took the focus.
fn focus_again(within: &Element, identity: Option<Identity>) -> bool {
    let Some(identity) = identity.filter(|identity| identity.iter().any(Option::is_some)) else {
        return false;
    };
    let Ok(controls) = within.query_selector_all(":is(button,input,select,textarea):enabled") else {
        return false;
    };
    let mut controls =
        (0..controls.length()).filter_map(|index| controls.item(index)?.dyn_into::<HtmlElement>().ok());
    controls.find(|control| identity_of(control) == identity).is_some_and(|control| control.focus().is_ok())
}
