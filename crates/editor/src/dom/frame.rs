//! The preview's sandboxed frame. `page/frame.js` runs inside it, beside the lesson's own scripts, so nothing that
//! comes from there is trusted.
//!
//! Each state of a page loads in a new frame under the old one, which then goes. So nothing flickers, and the Back
//! button's history does not grow.

use std::cell::{Cell, RefCell};

use js_sys::{Object, Reflect};
use lesson::html::escaped;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, HtmlIFrameElement, MessageEvent};

use super::{document, listen, part, send, window};
use crate::Event;
use crate::protocol::Framed;

thread_local! {
    /// The page in the frame, by its path in the site.
    static OUTPUT: RefCell<String> = const { RefCell::new(String::new()) };
    static SCROLLED: Cell<f64> = const { Cell::new(0.0) };
}

pub(super) fn show(page: Option<Framed>, cursor: Option<usize>) {
    remove("[data-loading]");
    let output = page.as_ref().map(|page| page.output.clone()).unwrap_or_default();
    if OUTPUT.replace(output.clone()) != output {
        SCROLLED.set(0.0);
    }
    let cursor = cursor.map(|cursor| format!(r#"data-cursor="{cursor}""#)).unwrap_or_default();
    let settings = format!(r#"data-scrolled="{}" {cursor}"#, SCROLLED.get());
    let frame = new_frame("allow-scripts", "data-loading");
    match &page {
        Some(page) => {
            frame.set_srcdoc(&with_bridge(page, &settings));
            listen(&frame, "load", |event: web_sys::Event| {
                let frame = event.target().map(JsCast::unchecked_into::<Element>);
                if let Some(frame) =
                    frame.filter(|frame| frame.is_connected() && frame.has_attribute("data-loading"))
                {
                    bring_forward(&frame);
                    send(Event::PreviewLoaded);
                }
            });
        }
        None => frame.set_srcdoc(r#"<meta name="color-scheme" content="light dark">"#),
    }
    part::<Element>("[data-frames]").prepend_with_node_1(&frame).ok();
    if page.is_none() {
        bring_forward(&frame);
    }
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
    if let Some(inside) = part::<HtmlIFrameElement>("[data-preview]").content_window() {
        inside.post_message(&JsValue::from(cursor as f64), "*").ok();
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
    let (script, output) = (include_str!("../../page/frame.js"), escaped(output));
    let html = html.trim_start_matches('\u{feff}');
    format!(r#"<base href="about:srcdoc"><script data-output="{output}" {settings}>{script}</script>{html}"#)
}

fn remove(selector: &str) {
    if let Ok(Some(frame)) = document().query_selector(selector) {
        frame.remove();
    }
}
