//! A Chromium tab with storage, caches and service workers of its own.

use std::process::Command;
use std::sync::Arc;

use serde_json::{Value, json};

use super::{Chromium, Size};
use crate::connection::Connection;
use crate::{Key, Point, Result, Tab, wait_for};

pub struct Page {
    connection: Connection,
    context: Value,
    session: String,
    _chromium: Arc<Chromium>,
}

impl Page {
    /// An empty tab in a laptop's window, in the light scheme.
    pub fn blank() -> Page {
        let page = Page::attach().unwrap_or_else(|error| panic!("{error}"));
        // Otherwise only one of the pages open at a time would have the focus.
        page.call("Emulation.setFocusEmulationEnabled", json!({ "enabled": true }));
        page.resize(Size::LAPTOP);
        page.prefer("prefers-color-scheme", "light");
        page
    }

    pub fn open(url: &str) -> Page {
        let page = Page::blank();
        page.visit(url);
        page
    }

    fn attach() -> Result<Page> {
        let chromium = Chromium::shared()?;
        let connection = Connection::open(&chromium.address)?;
        let call = |method: &str, parameters: Value| connection.call(None, method, parameters);
        let context =
            call("Target.createBrowserContext", json!({ "disposeOnDetach": true }))?["browserContextId"]
                .take();
        let target =
            call("Target.createTarget", json!({ "url": "about:blank", "browserContextId": context }))?;
        Page::join(chromium, connection, context, &target)
    }

    /// A second tab with the same storage. It must be dropped before this one.
    pub fn another_tab(&self) -> Page {
        let open = || {
            let connection = Connection::open(&self._chromium.address)?;
            let parameters = json!({ "url": "about:blank", "browserContextId": self.context });
            let target = connection.call(None, "Target.createTarget", parameters)?;
            Page::join(Arc::clone(&self._chromium), connection, self.context.clone(), &target)
        };
        let page = open().unwrap_or_else(|error| panic!("{error}"));
        page.call("Emulation.setFocusEmulationEnabled", json!({ "enabled": true }));
        page.resize(Size::LAPTOP);
        page
    }

    /// As its close button does.
    pub fn close(self) {
        self.call("Page.close", json!({}));
    }

    /// The one window of a Chromium of its own, which this command opens on a screen.
    pub(crate) fn in_window(command: Command) -> Result<Page> {
        let chromium = Arc::new(Chromium::start(command)?);
        let connection = Connection::open(&chromium.address)?;
        let target: Value = chromium.process.await_start(|| {
            let targets = connection.call(None, "Target.getTargets", json!({})).ok()?;
            targets["targetInfos"].as_array()?.iter().find(|target| target["type"] == "page").cloned()
        })?;
        Page::join(chromium, connection, target["browserContextId"].clone(), &target)
    }

    fn join(chromium: Arc<Chromium>, connection: Connection, context: Value, target: &Value) -> Result<Page> {
        let parameters = json!({ "targetId": target["targetId"], "flatten": true });
        let session = connection.call(None, "Target.attachToTarget", parameters)?;
        let session = session["sessionId"].as_str().ok_or("the tab has no session")?.to_owned();
        let page = Page { connection, context, session, _chromium: chromium };
        for domain in ["Page", "Runtime", "Log"] {
            page.call(&format!("{domain}.enable"), json!({}));
        }
        Ok(page)
    }

    #[track_caller]
    pub(super) fn call(&self, method: &str, parameters: Value) -> Value {
        self.connection.call(Some(&self.session), method, parameters).expect("Chromium takes the command")
    }

    /// For the commands that concern the tab's whole context.
    #[track_caller]
    pub(super) fn call_browser(&self, method: &str, mut parameters: Value) {
        parameters["browserContextId"] = self.context.clone();
        self.connection.call(None, method, parameters).expect("Chromium takes the command");
    }

    /// Runs a script in each document from now on, before the document's own.
    pub fn preload(&self, script: &str) {
        self.call("Page.addScriptToEvaluateOnNewDocument", json!({ "source": script }));
    }

    /// Returns once the document has begun to arrive. The error is the browser's reason why it has not.
    pub fn begin_visit(&self, url: &str) -> Result<()> {
        match self.call("Page.navigate", json!({ "url": url }))["errorText"].as_str() {
            Some(reason) => Err(format!("cannot open {url}: {reason}").into()),
            None => Ok(()),
        }
    }

    /// Clicks a link to another document and waits for that to load.
    #[track_caller]
    pub fn follow(&self, link: &str) {
        self.navigate_by(|| self.click(link));
    }

    /// The Back button, where it leads to another document.
    pub fn go_back(&self) {
        let history = self.call("Page.getNavigationHistory", json!({}));
        let current = history["currentIndex"].as_u64().expect("the history has a current entry") as usize;
        let entry = json!({ "entryId": history["entries"][current - 1]["id"] });
        self.navigate_by(|| drop(self.call("Page.navigateToHistoryEntry", entry)));
    }

    #[track_caller]
    fn navigate_by(&self, action: impl FnOnce()) {
        let documents = || self.events("Page.frameNavigated").len();
        let before = documents();
        action();
        wait_for("another document", || documents() > before);
        self.wait_for_load();
    }

    #[track_caller]
    fn wait_for_load(&self) {
        self.wait_until("document.readyState === 'complete'");
    }

    fn events(&self, method: &str) -> Vec<Value> {
        // A round trip brings in the events that are on their way.
        self.try_eval("0").ok();
        self.connection.events(method)
    }
}

impl Tab for Page {
    fn visit(&self, url: &str) {
        self.begin_visit(url).unwrap_or_else(|error| panic!("{error}"));
        self.wait_for_load();
    }

    fn reload(&self) {
        self.navigate_by(|| drop(self.call("Page.reload", json!({}))));
    }

    fn try_eval(&self, expression: &str) -> Result<Value> {
        let parameters = json!({ "expression": expression, "awaitPromise": true, "returnByValue": true });
        let mut answer = self.connection.call(Some(&self.session), "Runtime.evaluate", parameters)?;
        match answer.get("exceptionDetails") {
            Some(details) => Err(details["exception"]["description"].to_string().into()),
            None => Ok(answer["result"]["value"].take()),
        }
    }

    fn click_at(&self, point: Point) {
        self.mouse("mousePressed", point);
        self.mouse("mouseReleased", point);
    }

    fn press(&self, key: Key) {
        self.strike(key, 0);
    }

    fn complaints(&self) -> Vec<String> {
        let is_grave = |event: &Value| matches!(event["entry"]["level"].as_str(), Some("error" | "warning"));
        let logged = self.events("Log.entryAdded").into_iter().filter(is_grave);
        let from_scripts =
            ["Runtime.exceptionThrown", "Runtime.consoleAPICalled"].map(|name| self.events(name));
        logged.chain(from_scripts.concat()).map(|event| event.to_string()).collect()
    }
}
