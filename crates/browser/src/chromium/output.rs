//! What a page gives to the eye, the printer and a screen reader.

use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use super::Page;
use crate::{Tab, quoted};

impl Page {
    /// A PNG of one element.
    pub fn screenshot(&self, selector: &str) -> Vec<u8> {
        self.ask(selector, "element.scrollIntoView({ block: 'center', behavior: 'instant' })");
        let area =
            "(({ x, y, width, height }) => ({ x: x + scrollX, y: y + scrollY, width, height, scale: 1 }))";
        let clip = self.ask(selector, &format!("{area}(element.getBoundingClientRect())"));
        decode(&self.call("Page.captureScreenshot", json!({ "clip": clip })))
    }

    /// How many sheets of A4 the page prints on.
    pub fn printed_sheets(&self) -> usize {
        let pdf = decode(&self.call("Page.printToPDF", json!({ "paperWidth": 8.27, "paperHeight": 11.69 })));
        let pdf = String::from_utf8_lossy(&pdf);
        pdf.matches("/Type /Page").count() - pdf.matches("/Type /Pages").count()
    }

    pub fn download_into(&self, folder: &Path) {
        self.call_browser(
            "Browser.setDownloadBehavior",
            json!({ "behavior": "allow", "downloadPath": folder }),
        );
    }

    /// An element's accessibility tree in reading order: a line for each node, with its role, name and states.
    pub fn accessibility_tree(&self, selector: &str) -> Vec<String> {
        let expression = format!("document.querySelector({})", quoted(selector));
        let object = self.call("Runtime.evaluate", json!({ "expression": expression }));
        let element = self.call("DOM.describeNode", json!({ "objectId": object["result"]["objectId"] }));
        let tree = self.call("Accessibility.getFullAXTree", json!({}));
        let nodes: &[Value] = tree["nodes"].as_array().map_or(&[], Vec::as_slice);
        let root = nodes.iter().find(|node| node["backendDOMNodeId"] == element["node"]["backendNodeId"]);
        let mut lines: Vec<String> = Vec::new();
        let mut pending: Vec<&Value> = root.into_iter().collect();
        while let Some(node) = pending.pop() {
            lines.extend(describe(node));
            let children = node["childIds"].as_array().into_iter().flatten().rev();
            pending.extend(children.filter_map(|id| nodes.iter().find(|node| node["nodeId"] == *id)));
        }
        lines
    }
}

/// `None` for a node that a screen reader passes over, or that repeats its parent's name.
fn describe(node: &Value) -> Option<String> {
    let role = node["role"]["value"].as_str()?;
    if node["ignored"] == true
        || ["generic", "StaticText", "InlineTextBox", "LabelText", "Legend"].contains(&role)
    {
        return None;
    }
    let mut words: Vec<&str> = vec![role];
    // Chromium makes up a row's name from its cells.
    if role != "row" {
        words.extend(node["name"]["value"].as_str().unwrap_or_default().split_whitespace());
    }
    for property in node["properties"].as_array().into_iter().flatten() {
        let is_set = property["value"]["value"] == true || property["value"]["value"] == "true";
        match property["name"].as_str() {
            Some("checked") if is_set => words.push("(checked)"),
            Some("disabled") if is_set => words.push("(disabled)"),
            _ => {}
        }
    }
    Some(words.join(" "))
}

fn decode(answer: &Value) -> Vec<u8> {
    BASE64_STANDARD.decode(answer["data"].as_str().unwrap_or_default()).expect("Chromium sends base64")
}
