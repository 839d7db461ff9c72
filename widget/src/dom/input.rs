//! The pointer, keyboard and page events that a tool hears of. Moving among the cells is left to `cells.js`.

use alloc::string::String;

use engine::Cell;
use view::{Action, Hook};
use wasm_bindgen::prelude::JsCast;
use web_sys::{Element, EventTarget, HtmlElement, KeyboardEvent, PageTransitionEvent};

use super::{BUNDLE, HAS_STUDY, Live, find, setting_of};
use crate::Event;

impl Live {
    pub(super) fn listen(&'static self) {
        let listener = self.callback(|live, event| {
            live.receive(&event.unchecked_into());
        });
        let listen = |target: &EventTarget, name: &str| {
            target.add_event_listener_with_callback(name, &listener).ok();
        };
        listen(&self.root, "click");
        listen(&self.root, "change");
        listen(&self.window, "pageshow");
        if HAS_STUDY {
            listen(&self.root, "keydown");
            listen(&self.window, "popstate");
            listen(&self.window, "hashchange");
        }
    }

    pub(super) fn focus(&self, selector: &str) {
        if let Some(element) = find(&self.root, selector).next() {
            element.unchecked_ref::<HtmlElement>().focus().ok();
        }
    }

    fn receive(&'static self, event: &web_sys::Event) -> Option<()> {
        let target: Element = event.target()?.unchecked_into();
        let cell = || Cell::named(&target.get_attribute("data-cell")?);
        match event.type_().as_str() {
            "click" => match cell() {
                Some(cell) => self.send(Event::Press(cell)),
                None if HAS_STUDY && let Ok(Some(button)) = target.closest("[data-step]") => {
                    self.send(Event::Step(button.get_attribute("data-step")?.parse().ok()?));
                    // The list is written anew, and the button with it.
                    self.focus("[aria-current] [data-step]");
                }
                None => {
                    let name = target.closest("[data-action]").ok()??.get_attribute("data-action")?;
                    self.send(Event::Action(Action::named(&name, BUNDLE)?));
                }
            },
            "change" => self.send(Event::Setting(setting_of(&target)?)),
            // On a cell the arrows move the focus, as on every board.
            "keydown"
                if HAS_STUDY && cell().is_none() && self.root.has_attribute(Hook::Replay.attribute()) =>
            {
                let step = step(event.unchecked_ref())?;
                event.prevent_default();
                self.send(step);
            }
            "pageshow" if event.unchecked_ref::<PageTransitionEvent>().persisted() => self.open(true),
            // A link to a heading makes an empty history entry. `hashchange` may come too late to fill it.
            "popstate" if HAS_STUDY => self.remember(),
            "hashchange" if HAS_STUDY => self.read_address(),
            _ => {}
        }
        Some(())
    }
}

/// Where a key takes a replay.
fn step(key: &KeyboardEvent) -> Option<Event<'static>> {
    Some(match plain_name(key)?.as_str() {
        "ArrowLeft" => Event::Action(Action::Back),
        "ArrowRight" => Event::Action(Action::Forward),
        "Home" => Event::Step(0),
        "End" => Event::Step(Cell::ALL.len()),
        _ => return None,
    })
}

/// `None` for a shortcut, which is the browser's.
fn plain_name(key: &KeyboardEvent) -> Option<String> {
    (!(key.alt_key() || key.ctrl_key() || key.meta_key())).then(|| key.key())
}
