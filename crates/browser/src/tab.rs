//! What a reader can do in any browser.

use std::path::{self, Path};

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use serde_json::Value;

use crate::{Result, wait_for};

/// CSS pixels from the window's top left corner.
#[derive(Clone, Copy, Debug)]
pub struct Point {
    pub x: i64,
    pub y: i64,
}

/// Named as in the DOM.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Tab,
    Enter,
    Escape,
    Space,
    PageUp,
    PageDown,
    End,
    Home,
    ArrowLeft,
    ArrowUp,
    ArrowRight,
    ArrowDown,
}

pub trait Tab {
    /// Opens an address and waits until it has loaded.
    fn visit(&self, url: &str);
    fn reload(&self);
    /// The value of a JavaScript expression, awaited if it is a promise.
    fn try_eval(&self, expression: &str) -> Result<Value>;
    fn click_at(&self, point: Point);
    fn press(&self, key: Key);
    /// The errors and warnings in the console so far, and whatever a script has printed there.
    fn complaints(&self) -> Vec<String>;

    #[track_caller]
    fn eval(&self, expression: &str) -> Value {
        match self.try_eval(expression) {
            Ok(value) => value,
            Err(error) => panic!("cannot evaluate {expression:.300}: {error}"),
        }
    }

    /// An error counts as "not yet": the page may be in the middle of loading.
    #[track_caller]
    fn wait_until(&self, condition: &str) {
        wait_for(condition, || self.try_eval(&format!("!!({condition})")).is_ok_and(|value| value == true));
    }

    #[track_caller]
    fn wait_for_element(&self, selector: &str) {
        self.wait_until(&format!("document.querySelector({})", quoted(selector)));
    }

    /// Evaluates an expression about `element`, the first that matches.
    #[track_caller]
    fn ask(&self, selector: &str, expression: &str) -> Value {
        self.eval(&format!("(element => {expression})(document.querySelector({}))", quoted(selector)))
    }

    /// Evaluates an expression about each matching `element`, and keeps the results that are strings.
    #[track_caller]
    fn collect(&self, selector: &str, expression: &str) -> Vec<String> {
        let all =
            format!("[...document.querySelectorAll({})].map(element => {expression})", quoted(selector));
        let results = self.eval(&all);
        results.as_array().into_iter().flatten().filter_map(Value::as_str).map(String::from).collect()
    }

    /// An element's text, with every run of any kind of space as one plain space.
    #[track_caller]
    fn text(&self, selector: &str) -> String {
        let text = self.ask(selector, "element.textContent");
        text.as_str().unwrap_or_default().split_whitespace().collect::<Vec<&str>>().join(" ")
    }

    #[track_caller]
    fn count(&self, selector: &str) -> usize {
        self.collect(selector, "''").len()
    }

    #[track_caller]
    fn count_visible(&self, selector: &str) -> usize {
        self.collect(selector, "element.checkVisibility({ visibilityProperty: true }) && ''").len()
    }

    /// Scrolls an element into view and gives its centre. It must not be hidden or covered.
    #[track_caller]
    fn locate(&self, selector: &str) -> Point {
        let centre = self.ask(selector, &format!("({})(element)", include_str!("locate.js")));
        match (centre["x"].as_i64(), centre["y"].as_i64()) {
            (Some(x), Some(y)) => Point { x, y },
            _ => panic!("{selector} is out of reach: at its place is {centre}"),
        }
    }

    #[track_caller]
    fn click(&self, selector: &str) {
        self.click_at(self.locate(selector));
    }
}

/// Text as a JavaScript literal.
pub fn quoted(text: &str) -> String {
    Value::from(text).to_string()
}

pub fn file_url(file: &Path) -> String {
    const UNSAFE: &AsciiSet = &CONTROLS.add(b' ').add(b'#').add(b'%').add(b'?');
    let file = path::absolute(file).expect("the file has a path");
    let text = file.to_string_lossy().replace(path::MAIN_SEPARATOR, "/");
    format!("file:///{}", utf8_percent_encode(text.trim_start_matches('/'), UNSAFE))
}
