//! What a board leaves in the tab's history entry, to find there after Back. Nothing is stored elsewhere.
//!
//! `history.state` needs no storage or permission, and goes with the tab.

use js_sys::{Array, Reflect};
use wasm_bindgen::prelude::{JsCast, JsValue};

use super::Live;

/// `performance.navigation.type` after Back or Forward. Every browser has it, unlike its successor.
const BY_HISTORY: f64 = 2.0;

impl Live {
    pub(super) fn was_reached_by_history(&self) -> bool {
        let part = |whole: JsValue, name: &str| Reflect::get(&whole, &name.into()).ok();
        let kind =
            ["performance", "navigation", "type"].into_iter().try_fold(self.window.clone().into(), part);
        kind.and_then(|kind| kind.as_f64()) == Some(BY_HISTORY)
    }

    pub(super) fn remember(&self) {
        if let Some(memory) = self.tool.try_borrow().ok().and_then(|tool| tool.memory()) {
            self.keep(memory.as_str().into(), None);
        }
    }

    pub(super) fn kept(&self) -> JsValue {
        self.state().get(self.index)
    }

    /// Replaces the history entry, so that Back leaves the page rather than undoing moves.
    pub(super) fn keep(&self, value: JsValue, address: Option<&str>) {
        let state = self.state();
        state.set(self.index, value);
        if let Ok(history) = self.window.history() {
            history.replace_state_with_url(&state, "", address).ok();
        }
    }

    /// A slot for each live board.
    fn state(&self) -> Array {
        let state = self.window.history().and_then(|history| history.state());
        state.ok().and_then(|state| state.dyn_into().ok()).unwrap_or_default()
    }
}
