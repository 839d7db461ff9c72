//! The mouse, the keyboard and the touch screen, as the system would report them.

use std::path::Path;

use serde_json::json;

use super::Page;
use crate::{Key, Point, Tab, quoted};

const CONTROL: u8 = 2;
const SHIFT: u8 = 8;

impl Page {
    #[track_caller]
    pub fn hover(&self, selector: &str) {
        self.mouse("mouseMoved", self.locate(selector));
    }

    /// Taps once or several times in quick succession. It needs [`Page::become_phone`].
    #[track_caller]
    pub fn tap(&self, selector: &str, times: usize) {
        let Point { x, y } = self.locate(selector);
        for _ in 0..times {
            let finger = json!([{ "x": x, "y": y }]);
            self.call("Input.dispatchTouchEvent", json!({ "type": "touchStart", "touchPoints": finger }));
            self.call("Input.dispatchTouchEvent", json!({ "type": "touchEnd", "touchPoints": [] }));
        }
    }

    /// Puts text into the focused field, as a phone's keyboard does.
    pub fn type_text(&self, text: &str) {
        self.call("Input.insertText", json!({ "text": text }));
    }

    pub fn press_with_shift(&self, key: Key) {
        self.strike(key, SHIFT);
    }

    /// `letter` is a Latin capital.
    pub fn press_with_control(&self, letter: char) {
        for kind in ["keyDown", "keyUp"] {
            let event = json!({
                "type": kind, "key": letter.to_ascii_lowercase(), "code": format!("Key{letter}"),
                "windowsVirtualKeyCode": u32::from(letter), "modifiers": CONTROL,
            });
            self.call("Input.dispatchKeyEvent", event);
        }
    }

    /// Picks a file, or a folder, for a file input.
    pub fn choose(&self, selector: &str, path: &Path) {
        let expression = format!("document.querySelector({})", quoted(selector));
        let input = self.call("Runtime.evaluate", json!({ "expression": expression }));
        self.call(
            "DOM.setFileInputFiles",
            json!({ "files": [path], "objectId": input["result"]["objectId"] }),
        );
    }

    pub(super) fn mouse(&self, kind: &str, Point { x, y }: Point) {
        let button = if kind == "mouseMoved" { "none" } else { "left" };
        let event = json!({ "type": kind, "x": x, "y": y, "button": button, "clickCount": 1 });
        self.call("Input.dispatchMouseEvent", event);
    }

    pub(super) fn strike(&self, key: Key, modifiers: u8) {
        let (number, text): (u8, &str) = match key {
            Key::Tab => (9, ""),
            Key::Enter => (13, "\r"),
            Key::Escape => (27, ""),
            Key::Space => (32, " "),
            Key::PageUp => (33, ""),
            Key::PageDown => (34, ""),
            Key::End => (35, ""),
            Key::Home => (36, ""),
            Key::ArrowLeft => (37, ""),
            Key::ArrowUp => (38, ""),
            Key::ArrowRight => (39, ""),
            Key::ArrowDown => (40, ""),
        };
        let code = format!("{key:?}");
        let name = if key == Key::Space { text } else { &code };
        for (kind, text) in [("keyDown", text), ("keyUp", "")] {
            let event = json!({
                "type": kind, "key": name, "code": code, "text": text,
                "windowsVirtualKeyCode": number, "modifiers": modifiers,
            });
            self.call("Input.dispatchKeyEvent", event);
        }
    }
}
