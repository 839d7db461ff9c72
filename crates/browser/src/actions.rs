//! Input as WebDriver spells it, alike in its plain and BiDi forms.

use serde_json::{Value, json};

use crate::{Key, Point};

pub(crate) fn click(Point { x, y }: Point) -> Value {
    let steps = json!([
        { "type": "pointerMove", "x": x, "y": y },
        { "type": "pointerDown", "button": 0 },
        { "type": "pointerUp", "button": 0 },
    ]);
    on("pointer", steps)
}

pub(crate) fn press(key: Key) -> Value {
    let code: char = match key {
        Key::Tab => '\u{e004}',
        Key::Enter => '\u{e006}',
        Key::Escape => '\u{e00c}',
        Key::Space => ' ',
        Key::PageUp => '\u{e00e}',
        Key::PageDown => '\u{e00f}',
        Key::End => '\u{e010}',
        Key::Home => '\u{e011}',
        Key::ArrowLeft => '\u{e012}',
        Key::ArrowUp => '\u{e013}',
        Key::ArrowRight => '\u{e014}',
        Key::ArrowDown => '\u{e015}',
    };
    on("key", json!([{ "type": "keyDown", "value": code }, { "type": "keyUp", "value": code }]))
}

fn on(device: &str, steps: Value) -> Value {
    json!({ "actions": [{ "type": device, "id": device, "actions": steps }] })
}
