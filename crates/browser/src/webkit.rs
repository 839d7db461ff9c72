//! WebKitGTK's MiniBrowser, which has Safari's engine, with one tab.

use std::net::TcpListener;

use minreq::{Method, Request};
use serde_json::{Value, json};

use crate::desktop::{Desktop, give_up};
use crate::process::Process;
use crate::wait::PATIENCE;
use crate::{Key, Point, Result, Size, Tab, actions};

const WATCH_ERRORS: &str =
    "window.errors ??= (['error', 'unhandledrejection', 'securitypolicyviolation'].forEach(
    (name) => addEventListener(name, (event) =>
        errors.push(`${name}: ${event.message ?? event.reason ?? event.violatedDirective}`))), [])";

pub struct WebKit {
    session: String,
    _driver: Process,
    _desktop: Desktop,
}

impl WebKit {
    pub fn blank() -> WebKit {
        WebKit::start().unwrap_or_else(|error| give_up(&*error))
    }

    fn start() -> Result<WebKit> {
        let desktop = Desktop::start()?;
        // The driver cannot choose a free port itself.
        let address = TcpListener::bind("127.0.0.1:0")?.local_addr()?;
        let mut command = desktop.command("WebKitWebDriver");
        command.args([format!("--host={}", address.ip()), format!("--port={}", address.port())]);
        // There is no graphics card, and imitating one is slow.
        command.env("WEBKIT_DISABLE_COMPOSITING_MODE", "1");
        let driver = Process::start(command, Process::new_profile()?)?;
        driver.await_start(|| send(Request::new(Method::Get, format!("http://{address}/status"))).ok())?;

        let wanted = json!({
            "webkitgtk:browserOptions": { "args": ["--automation"] },
            "timeouts": { "script": PATIENCE.as_millis() },
        });
        let sessions = format!("http://{address}/session");
        let answer = post(&sessions, &json!({ "capabilities": { "alwaysMatch": wanted } }))?;
        let id = answer["sessionId"].as_str().ok_or("WebKit gave no session")?;
        Ok(WebKit { session: format!("{sessions}/{id}"), _driver: driver, _desktop: desktop })
    }

    /// Shows the open page anew in a frame, since a window cannot be as small as a phone. All that follows, until
    /// the next visit, concerns the frame.
    pub fn enter_frame(&self) {
        self.eval(
            "new Promise((onload) => document.documentElement.replaceChildren(Object.assign(\
             document.createElement('iframe'), { src: location.href, onload, style: 'border: 0; max-width: none' })\
             )).then(() => null)",
        );
        self.call("frame", json!({ "id": 0 }));
    }

    #[track_caller]
    pub fn resize_frame(&self, Size { width, height }: Size) {
        self.call("frame/parent", json!({}));
        self.ask(
            "iframe",
            &format!("void Object.assign(element.style, {{ width: '{width}px', height: '{height}px' }})"),
        );
        self.call("frame", json!({ "id": 0 }));
        self.wait_until(&format!("innerWidth === {width} && innerHeight === {height}"));
    }

    #[track_caller]
    fn call(&self, command: &str, parameters: Value) {
        post(&format!("{}/{command}", self.session), &parameters).expect("WebKit takes the command");
    }
}

fn post(url: &str, parameters: &Value) -> Result<Value> {
    send(Request::new(Method::Post, url).with_body(parameters.to_string()))
}

fn send(request: Request) -> Result<Value> {
    let response = request.with_timeout(PATIENCE.as_secs()).send()?;
    let value: Value = serde_json::from_slice::<Value>(response.as_bytes())?["value"].take();
    if response.status_code == 200 { Ok(value) } else { Err(value.to_string().into()) }
}

impl Tab for WebKit {
    fn visit(&self, url: &str) {
        self.call("url", json!({ "url": url }));
        self.wait_until("document.readyState === 'complete'");
        self.eval(WATCH_ERRORS);
    }

    fn reload(&self) {
        self.eval("window.isOld = true");
        self.call("refresh", json!({}));
        self.wait_until("!window.isOld && document.readyState === 'complete'");
        self.eval(WATCH_ERRORS);
    }

    fn try_eval(&self, expression: &str) -> Result<Value> {
        let parameters = json!({ "script": format!("return ({expression})"), "args": [] });
        post(&format!("{}/execute/sync", self.session), &parameters)
    }

    fn click_at(&self, point: Point) {
        self.call("actions", actions::click(point));
    }

    fn press(&self, key: Key) {
        self.call("actions", actions::press(key));
    }

    /// WebKit shows a driver no console. These are the open page's errors and breaches of policy since it loaded.
    fn complaints(&self) -> Vec<String> {
        serde_json::from_value(self.eval("errors")).expect("the complaints are texts")
    }
}

impl Drop for WebKit {
    fn drop(&mut self) {
        send(Request::new(Method::Delete, &self.session)).ok();
    }
}
