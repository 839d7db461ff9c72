//! Headless Chromium. Pages that are open at the same time share one process, and nothing else.

mod emulation;
mod input;
mod output;
mod page;

use std::process::Command;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use serde_json::json;

use crate::connection::Connection;
use crate::process::Process;
use crate::{Program, Result};
pub use emulation::Size;
pub use page::Page;

const FLAGS: &[&str] = &[
    "--headless",
    "--remote-debugging-port=0",
    "--no-startup-window",
    "--no-first-run",
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-extensions",
    "--disable-sync",
    // Each of these starts a process for every window, and no page needs them.
    "--disable-features=SpareRendererForSitePerProcess,PreloadTopChromeWebUI,WebUIOmniboxPopup,\
     WebUIOmniboxAimPopup,InitialWebUI,WebUIReloadButton",
    "--no-proxy-server",
    // Names in `.test` give an origin that is local but not secure. No other name leads anywhere.
    "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--password-store=basic",
    "--use-mock-keychain",
];

struct Chromium {
    process: Process,
    address: String,
}

impl Chromium {
    fn shared() -> Result<Arc<Chromium>> {
        // Weak, because a static is never dropped: the last page to close takes the browser with it.
        static RUNNING: Mutex<Weak<Chromium>> = Mutex::new(Weak::new());
        let mut running = RUNNING.lock().unwrap_or_else(PoisonError::into_inner);
        let chromium = running.upgrade().map_or_else(|| Chromium::start().map(Arc::new), Ok)?;
        *running = Arc::downgrade(&chromium);
        Ok(chromium)
    }

    fn start() -> Result<Chromium> {
        let profile = Process::new_profile()?;
        let mut command = Command::new(Program::CHROMIUM.find()?);
        command.args(FLAGS).arg(format!("--user-data-dir={}", profile.path().display()));
        command.args(Program::runs_as_root().then_some("--no-sandbox"));
        let (process, address) = Process::start(&mut command, profile)?;
        Ok(Chromium { process, address })
    }
}

impl Drop for Chromium {
    fn drop(&mut self) {
        if Connection::open(&self.address).and_then(|to| to.call(None, "Browser.close", json!({}))).is_ok() {
            self.process.await_exit();
        }
    }
}
