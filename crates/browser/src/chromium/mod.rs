//! Chromium. Headless pages that are open at the same time share one process, and nothing else.

mod emulation;
mod input;
mod output;
mod page;

use std::fs;
use std::process::Command;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use serde_json::json;

use crate::connection::Connection;
use crate::process::Process;
use crate::{Program, Result};
pub use emulation::Size;
pub use page::Page;

const HEADLESS: [&str; 2] = ["--headless", "--no-startup-window"];
const FLAGS: &[&str] = &[
    "--remote-debugging-port=0",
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
    // Otherwise clicks and keys are dropped until a page's first frame.
    "--allow-pre-commit-input",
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
        let chromium = running.upgrade().map_or_else(|| Chromium::headless().map(Arc::new), Ok)?;
        *running = Arc::downgrade(&chromium);
        Ok(chromium)
    }

    fn headless() -> Result<Chromium> {
        let mut command = Command::new(Program::CHROMIUM.find()?);
        command.args(HEADLESS);
        Chromium::start(command)
    }

    fn start(mut command: Command) -> Result<Chromium> {
        let profile = Process::new_profile()?;
        // An offer to translate the page would talk over it.
        fs::create_dir(profile.path().join("Default"))?;
        fs::write(profile.path().join("Default/Preferences"), r#"{"translate":{"enabled":false}}"#)?;
        command.args(FLAGS).arg(format!("--user-data-dir={}", profile.path().display()));
        command.args(Program::runs_as_root().then_some("--no-sandbox"));
        let process = Process::start(command, profile)?;
        let address = process.await_address()?;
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
