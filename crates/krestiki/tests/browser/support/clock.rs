//! A page whose timers fire only when told to, and whose dice always show their first face.

use browser::{Page, Tab};

pub(crate) struct Clock<'a>(&'a Page);

impl Clock<'_> {
    /// For the documents opened after this. Among equal moves the computer then takes the first in reading order.
    pub(crate) fn install(page: &Page) -> Clock<'_> {
        page.preload(
            "window.timers = new Map();
            let lastTimer = 0;
            window.setTimeout = (call, delay) => (timers.set(++lastTimer, { call, delay }), lastTimer);
            window.clearTimeout = (timer) => timers.delete(timer);
            Math.random = () => 0;",
        );
        Clock(page)
    }

    /// The delays of the timers that are set, in milliseconds.
    pub(crate) fn pending(&self) -> Vec<u64> {
        serde_json::from_value(self.0.eval("[...timers.values()].map(({ delay }) => delay)")).unwrap()
    }

    pub(crate) fn fire(&self) {
        self.0.eval("[...timers].forEach(([timer, { call }]) => (timers.delete(timer), call()))");
    }
}
