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
        // With `~` the language switch names a heading by its number.
        let is_anchor = id == "top"
            || fragment.as_bytes().first() == Some(&b'~')
            || self.window.document().and_then(|page| page.get_element_by_id(&id)).is_some();
        // A link to a heading leaves the game behind in the entry before, as it stood then.
        let entry = self.kept().as_f64();
        let is_revisit = entry.is_some() && entry == self.game.get();
        if !is_anchor || self.game.get().is_none() {
            self.game.set(entry.or_else(|| Some(js_sys::Math::random())));
        }
        self.keep(self.game.get().into(), None);
        if is_anchor || is_revisit {
            return self.send(if is_anchor || fragment.is_empty() { Event::Anchor } else { Event::Revisit });
        }
        self.send(Event::Fragment(fragment));
        if let (false, Some(board)) = (fragment.is_empty(), find(&self.root, ".board").next()) {
            let options = ScrollIntoViewOptions::new();
            options.set_block(ScrollLogicalPosition::Nearest);
            board.scroll_into_view_with_scroll_into_view_options(&options);
        }
    }

    pub(super) fn write_address(&self, fragment: &str) {
        if self.owns_address {
            self.keep(self.game.get().into(), Some(&(String::from("#") + fragment)));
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
