//! What only the analysis board needs from the browser: the address and the clipboard.

use alloc::string::String;

use wasm_bindgen::prelude::{Closure, JsCast, JsValue};
use web_sys::{HtmlTextAreaElement, ScrollIntoViewOptions, ScrollLogicalPosition};

use super::{Live, find};
use crate::Event;

impl Live {
    pub(super) fn read_address(&'static self) {
        let (true, Ok(hash)) = (self.owns_address, self.window.location().hash()) else { return };
        let fragment = hash.get(1..).unwrap_or_default();
        // A link to a heading is no position, damaged or whole. `:target` cannot tell: it is set too late.
        let id =
            js_sys::decode_uri_component(fragment).ok().and_then(|id| id.as_string()).unwrap_or_default();
        if id == "top" || self.window.document().and_then(|page| page.get_element_by_id(&id)).is_some() {
            return self.send(Event::Anchor);
        }
        self.send(Event::Fragment(fragment));
        if let (false, Some(board)) = (fragment.is_empty(), find(&self.root, ".board").next()) {
            let options = ScrollIntoViewOptions::new();
            options.set_block(ScrollLogicalPosition::Nearest);
            board.scroll_into_view_with_scroll_into_view_options(&options);
        }
    }

    /// Replaces the history entry, so that Back leaves the page rather than undoing moves.
    pub(super) fn write_address(&self, fragment: &str) {
        if let (true, Ok(history)) = (self.owns_address, self.window.history()) {
            history.replace_state_with_url(&JsValue::NULL, "", Some(&(String::from("#") + fragment))).ok();
        }
    }

    pub(super) fn copy(&'static self, text: &str) {
        let clipboard = self.window.navigator().clipboard();
        // It exists only on HTTPS, localhost and disk.
        if clipboard.is_falsy() {
            return self.send(Event::Copied(false));
        }
        let [taken, refused]: [Closure<dyn FnMut(JsValue)>; 2] =
            [true, false].map(|is_taken| Closure::new(move |_: JsValue| self.send(Event::Copied(is_taken))));
        drop(clipboard.write_text(text).unchecked_into::<js_sys::Promise>().then2(&taken, &refused));
        taken.forget();
        refused.forget();
    }

    pub(super) fn select_text(&self) {
        self.focus("textarea");
        find(&self.root, "textarea").for_each(|area| area.unchecked_ref::<HtmlTextAreaElement>().select());
    }
}
