//! The preview's sandboxed frame. `page/frame.js` runs inside it, beside the lesson's own scripts, so nothing that
//! comes from there is trusted.
//!
//! Each state of a page loads in a new frame under the old one, which then goes. So nothing flickers, and the Back
//! button's history does not grow. Loading takes a tenth of a second, so an edit is first patched into the old frame.

use std::cell::{Cell, RefCell};

use js_sys::{Array, Object, Reflect};
use lesson::html::escaped;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlIFrameElement, MessageEvent};

use super::{document, listen, part, send, window, with_editor};
use crate::Event;
use crate::patch::{Patch, patch};
use crate::protocol::Framed;

/// A patched page loads anew once the keys pause for this long, since its scripts have not seen the new words.
const PAUSE_MILLISECONDS: i32 = 250;

thread_local! {
    /// What the frame in front shows.
    static SHOWN: RefCell<Option<Framed>> = const { RefCell::new(None) };
    /// What is to replace it. Kept here, as a listener that never runs is never freed.
    static COMING: RefCell<Option<Framed>> = const { RefCell::new(None) };
    static SCROLLED: Cell<f64> = const { Cell::new(0.0) };
    static PAUSE: Cell<Option<i32>> = const { Cell::new(None) };
}

pub(super) fn show(page: Option<Framed>, cursor: Option<usize>) {
    remove("[data-loading]");
    if let Some(timer) = PAUSE.take() {
        window().clear_timeout_with_handle(timer);
    }
    let Some(page) = page else {
        SHOWN.set(None);
        return bring_forward(&load_behind(r#"<meta name="color-scheme" content="light dark">"#));
    };
    let earlier = SHOWN.with_borrow(Clone::clone).filter(|shown| shown.output == page.output);
    if earlier.is_none() {
        SCROLLED.set(0.0);
    }
    COMING.set(Some(page.clone()));
    let Some(Patch { before, after }) = earlier.and_then(|earlier| patch(&earlier.html, &page.html)) else {
        return load(cursor);
    };
    post(&Array::of2(&before.into(), &after.into()));
    SHOWN.set(Some(page));
    let reload = Closure::once_into_js(move || {
        // The cursor may have moved on meanwhile.
        load(cursor.map(|_| with_editor(|editor| editor.source.cursor_in_file())));
    });
    let timer = window()
        .set_timeout_with_callback_and_timeout_and_arguments_0(reload.unchecked_ref(), PAUSE_MILLISECONDS);
    PAUSE.set(timer.ok());
}

fn load(cursor: Option<usize>) {
    let Some(page) = COMING.with_borrow(Clone::clone) else { return };
    let cursor = cursor.map(|cursor| format!(r#"data-cursor="{cursor}""#)).unwrap_or_default();
    let frame = load_behind(&with_bridge(&page, &format!(r#"data-scrolled="{}" {cursor}"#, SCROLLED.get())));
    listen(&frame, "load", |event: web_sys::Event| {
        let frame = event.target().map(JsCast::unchecked_into::<Element>);
        if let Some(frame) = frame.filter(|frame| frame.is_connected() && frame.has_attribute("data-loading"))
        {
            SHOWN.set(COMING.take());
            bring_forward(&frame);
            send(Event::PreviewLoaded);
        }
    });
}

fn load_behind(html: &str) -> HtmlIFrameElement {
    let frame = new_frame("allow-scripts", "data-loading");
    frame.set_srcdoc(html);
    part::<Element>("[data-frames]").prepend_with_node_1(&frame).ok();
    frame
}

fn bring_forward(frame: &Element) {
    let old: Element = part("[data-preview]");
    frame.set_attribute("title", &old.get_attribute("title").unwrap_or_default()).ok();
    old.remove();
    for name in ["data-loading", "aria-hidden", "tabindex"] {
        frame.remove_attribute(name).ok();
    }
    frame.set_attribute("data-preview", "").ok();
}

pub(super) fn scroll_to(cursor: usize) {
    post(&JsValue::from(cursor as f64));
}

fn post(message: &JsValue) {
    if let Some(inside) = part::<HtmlIFrameElement>("[data-preview]").content_window() {
        inside.post_message(message, "*").ok();
    }
}

/// In a frame of its own, as only that one may open dialogs.
pub(super) fn print(page: &Framed) {
    remove("[data-printed]");
    let frame = new_frame("allow-scripts allow-modals", "data-printed");
    frame.set_srcdoc(&with_bridge(page, "data-prints"));
    part::<Element>("body").append_with_node_1(&frame).ok();
}

pub(super) fn listen_to_frames() {
    listen(&window(), "message", |message: MessageEvent| {
        let frame: HtmlIFrameElement = part("[data-preview]");
        let is_from_preview = message
            .source()
            .zip(frame.content_window())
            .is_some_and(|(source, inside)| Object::is(&source, &inside));
        if !is_from_preview {
            return;
        }
        let field = |name: &str| Reflect::get(&message.data(), &name.into()).unwrap_or_default();
        if let Some(scrolled) = field("scrolled").as_f64() {
            SCROLLED.set(scrolled);
        }
        // While she types, a lesson's script cannot turn the page.
        let has_focus = document().active_element().is_some_and(|focused| Object::is(&focused, &frame));
        if has_focus && !field("link").is_undefined() {
            send(Event::LinkFollowed(field("link").as_string()));
        }
    });
}

fn new_frame(sandbox: &str, role: &str) -> HtmlIFrameElement {
    let frame = document().create_element("iframe").expect("it is an element's name");
    for (name, value) in [("sandbox", sandbox), (role, ""), ("aria-hidden", "true"), ("tabindex", "-1")] {
        frame.set_attribute(name, value).ok();
    }
    frame.unchecked_into()
}

/// Without this base, a link to `#x` would load the editor into the frame.
fn with_bridge(Framed { output, html }: &Framed, settings: &str) -> String {
    let script = concat!(
        "(() => {",
        include_str!("../../page/patch.js"),
        include_str!("../../page/frame.js"),
        "})();"
    );
    let output = escaped(output);
    let html = html.trim_start_matches('\u{feff}');
    format!(r#"<base href="about:srcdoc"><script data-output="{output}" {settings}>{script}</script>{html}"#)
}

fn remove(selector: &str) {
    if let Ok(Some(frame)) = document().query_selector(selector) {
        frame.remove();
    }
}
