//! Headless Firefox with one tab.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use crate::connection::Connection;
use crate::process::Process;
use crate::{Key, Point, Program, Result, Tab, actions};

pub struct Firefox {
    connection: Connection,
    tab: Value,
    process: Process,
}

impl Firefox {
    pub fn open(url: &str) -> Firefox {
        let firefox = Firefox::start().unwrap_or_else(|error| panic!("{error}"));
        firefox.visit(url);
        firefox
    }

    fn start() -> Result<Firefox> {
        let profile = Process::new_profile()?;
        fs::write(profile.path().join("user.js"), include_str!("firefox-prefs.js"))?;
        let mut command = Command::new(Program::FIREFOX.find()?);
        command
            .args(["--headless", "--no-remote", "--remote-debugging-port=0", "--profile"])
            .arg(profile.path());
        command.env("MOZ_CRASHREPORTER_DISABLE", "1");
        let process = Process::start(command, profile)?;
        let address = process.await_address()?;

        let connection = Connection::open(&format!("{address}/session"))?;
        connection.call(None, "session.new", json!({ "capabilities": {} }))?;
        connection.call(None, "session.subscribe", json!({ "events": ["log.entryAdded"] }))?;
        let tab =
            connection.call(None, "browsingContext.create", json!({ "type": "tab" }))?["context"].take();
        Ok(Firefox { connection, tab, process })
    }

    fn call(&self, method: &str, mut parameters: Value) {
        parameters["context"] = self.tab.clone();
        self.connection.call(None, method, parameters).expect("Firefox takes the command");
    }

    fn perform(&self, actions: Value) {
        self.call("input.performActions", actions);
    }
}

impl Tab for Firefox {
    fn visit(&self, url: &str) {
        self.call("browsingContext.navigate", json!({ "url": url, "wait": "complete" }));
    }

    fn reload(&self) {
        self.call("browsingContext.reload", json!({ "wait": "complete" }));
    }

    fn try_eval(&self, expression: &str) -> Result<Value> {
        // JSON text spares decoding the protocol's own form of values.
        let expression =
            format!("Promise.resolve({expression}).then(value => JSON.stringify(value ?? null))");
        let parameters =
            json!({ "expression": expression, "awaitPromise": true, "target": { "context": self.tab } });
        let answer = self.connection.call(None, "script.evaluate", parameters)?;
        let text = answer["result"]["value"]
            .as_str()
            .ok_or_else(|| answer["exceptionDetails"]["text"].to_string())?;
        Ok(serde_json::from_str(text)?)
    }

    fn click_at(&self, point: Point) {
        self.perform(actions::click(point));
    }

    fn press(&self, key: Key) {
        self.perform(actions::press(key));
    }

    /// The protocol reports only what scripts print or throw, not the browser's own warnings.
    fn complaints(&self) -> Vec<String> {
        self.eval("0");
        self.connection.events("log.entryAdded").iter().map(|entry| entry["text"].to_string()).collect()
    }
}

impl Drop for Firefox {
    fn drop(&mut self) {
        if self.connection.call(None, "browser.close", json!({})).is_ok() {
            self.process.await_exit();
        }
    }
}
