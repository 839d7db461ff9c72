//! The textarea: its text and selection in bytes, and edits that its own undo knows of.

use std::ops::Range;

use wasm_bindgen::JsCast;
use web_sys::{HtmlDocument, HtmlElement, HtmlTextAreaElement};

use super::{document, part, send};
use crate::{Event, byte_offset, utf16_offset};

pub(super) fn element() -> HtmlTextAreaElement {
    part("[data-source]")
}

pub(super) fn report_text() {
    let text = element().value();
    let selection = selection_in(&text);
    send(Event::Typed(text, selection));
}

pub(super) fn report_selection() {
    send(Event::Selected(selection_in(&element().value())));
}

fn selection_in(text: &str) -> Range<usize> {
    let area = element();
    let [start, end] = [area.selection_start(), area.selection_end()]
        .map(|units| byte_offset(text, units.ok().flatten().unwrap_or(0) as usize));
    start..end
}

fn select(selection: Range<usize>) {
    let (area, text) = (element(), element().value());
    let [start, end] = [selection.start, selection.end].map(|bytes| utf16_offset(&text, bytes) as u32);
    area.set_selection_range(start, end).ok();
}

pub(super) fn show(text: &str, selection: Range<usize>) {
    let top = element().scroll_top();
    element().set_value(text);
    select(selection);
    element().set_scroll_top(top);
}

pub(super) fn scroll_to_top() {
    element().set_scroll_top(0);
    align_underlines();
}

pub(super) fn replace(range: Range<usize>, text: &str, selection: Range<usize>) {
    element().focus().ok();
    select(range);
    // Though deprecated, this is the only edit by a script that a browser can undo. It sends `input` itself.
    document()
        .unchecked_into::<HtmlDocument>()
        .exec_command_with_show_ui_and_value("insertText", false, text)
        .ok();
    select(selection);
    report_selection();
}

pub(super) fn reveal(selection: Range<usize>) {
    let (area, ruler) = (element(), part::<HtmlElement>("[data-ruler]"));
    let text = area.value();
    // A textarea does not tell where its words are, so the text before them is measured in a copy.
    ruler.set_text_content(Some(&text[..text.floor_char_boundary(selection.start)]));
    let top = ruler.offset_height() - area.client_height() / 2;
    ruler.set_text_content(None);
    select(selection);
    area.focus().ok();
    area.set_scroll_top(top);
    report_selection();
}

pub(super) fn align_underlines() {
    let style = format!("translate:0 {}px", -element().scroll_top());
    part::<HtmlElement>("[data-region=underlines]").set_attribute("style", &style).ok();
}
