//! axe-core, the accessibility checker.

use std::sync::LazyLock;

use serde_json::Value;

use crate::{Page, Tab, npm};

const RUN: &str = "axe.run({
    runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'],
    resultTypes: ['violations'],
    preload: false,
}).then(({ violations }) => violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`)))";

/// What breaks WCAG 2.2 AA or axe's best practices on the page as it is now.
pub fn violations(page: &Page) -> Vec<String> {
    static SCRIPT: LazyLock<String> =
        LazyLock::new(|| npm::AXE.text().unwrap_or_else(|error| panic!("{error}")));
    if page.eval("'axe' in window") == false {
        page.eval(&format!("{}\n;0", *SCRIPT));
    }
    // Contrast in the middle of a transition is nobody's concern.
    page.wait_until("document.getAnimations().every(({ playState }) => playState !== 'running')");
    page.eval(RUN).as_array().expect("axe gives a list").iter().map(Value::to_string).collect()
}
