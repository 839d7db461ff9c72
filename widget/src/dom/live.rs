//! One board on the page: its tool, its timer, and the effects that the tool asks for.

use alloc::boxed::Box;
use core::cell::{Cell, OnceCell, RefCell};

use js_sys::Function;
use view::Phrases;
use wasm_bindgen::prelude::{Closure, JsCast, JsValue};
use web_sys::{Element, Window};

use super::{HAS_STUDY, find, paint, setting_of};
use crate::{Effect, Event, Tool};

pub(super) struct Live {
    pub(super) window: Window,
    pub(super) root: Element,
    /// Its place among the page's live boards.
    pub(super) index: u32,
    /// Only a page's first analysis board reads and writes the fragment.
    pub(super) owns_address: bool,
    /// Stands for the game that was last read from the address, in each history entry that has held it since.
    pub(super) game: Cell<Option<f64>>,
    pub(super) tool: RefCell<Box<dyn Tool>>,
    phrases: &'static Phrases,
    timer: Cell<i32>,
    on_timer: OnceCell<Function>,
}

impl Live {
    pub(super) fn mount(
        window: Window,
        root: Element,
        index: u32,
        tool: Box<dyn Tool>,
        phrases: &'static Phrases,
        owns_address: bool,
    ) {
        let live = Live {
            window,
            root,
            index,
            owns_address,
            game: Cell::new(None),
            tool: tool.into(),
            phrases,
            timer: Cell::new(0),
            on_timer: OnceCell::new(),
        };
        let live: &'static Live = Box::leak(Box::new(live));
        live.on_timer.set(live.callback(|live, _| live.send(Event::Waited))).ok();
        live.listen();
        live.open(HAS_STUDY && live.was_reached_by_history());
    }

    pub(super) fn callback(&'static self, call: fn(&'static Live, JsValue)) -> Function {
        let closure: Closure<dyn Fn(JsValue)> = Closure::new(move |argument: JsValue| call(self, argument));
        closure.into_js_value().unchecked_into()
    }

    /// Starts afresh from the controls, which the reader or the browser may have changed.
    pub(super) fn open(&'static self, is_return: bool) {
        for setting in find(&self.root, ":checked").filter_map(|radio| setting_of(&radio)) {
            self.handle(Event::Setting(setting));
        }
        let effect = self.handle(Event::Open);
        if HAS_STUDY
            && is_return
            && let Some(memory) = self.kept().as_string()
        {
            self.handle(Event::Recall(&memory));
        }
        self.carry_out(effect, false);
        if HAS_STUDY {
            self.game.set(None);
            self.read_address();
        }
    }

    pub(super) fn send(&'static self, event: Event) {
        let effect = self.handle(event);
        self.carry_out(effect, matches!(event, Event::Action(_) | Event::Setting(_) | Event::Copied(_)));
    }

    fn handle(&self, event: Event) -> Effect {
        let mut dice = |bound: usize| (js_sys::Math::random() * bound as f64) as usize;
        self.tool.try_borrow_mut().map_or(Effect::Ignore, |mut tool| tool.handle(event, &mut dice))
    }

    fn carry_out(&'static self, effect: Effect, must_announce: bool) {
        match effect {
            Effect::Ignore => return,
            Effect::Copy(text) if HAS_STUDY => return self.copy(&text),
            // Before painting, so that the focus is never on a button as it is hidden.
            Effect::FocusBoard => self.focus("[tabindex='0']"),
            _ => {}
        }
        self.window.clear_timeout_with_handle(self.timer.take());
        if let Ok(scene) = self.tool.try_borrow().map(|tool| tool.scene(self.phrases)) {
            paint::scene(&self.root, scene, self.phrases, must_announce);
        }
        if HAS_STUDY {
            self.remember();
        }
        match (effect, self.on_timer.get()) {
            (Effect::Wait { milliseconds }, Some(on_timer)) => {
                let timer =
                    self.window.set_timeout_with_callback_and_timeout_and_arguments_0(on_timer, milliseconds);
                self.timer.set(timer.unwrap_or_default());
            }
            (Effect::SetFragment(text), _) if HAS_STUDY => self.write_address(&text),
            (Effect::SelectText, _) if HAS_STUDY => self.select_text(),
            _ => {}
        }
    }
}
