//! Shows an address in the author's browser.

use std::process::{Command, Stdio};

/// Whether it worked. Some browsers return only when they are closed.
pub(super) fn in_browser(url: &str) -> bool {
    let (usual, arguments): (&str, &[&str]) = match std::env::consts::OS {
        "windows" => ("rundll32", &["url.dll,FileProtocolHandler"]),
        "macos" => ("open", &[]),
        _ => ("xdg-open", &[]),
    };
    let mut command = match std::env::var_os("BROWSER").filter(|chosen| !chosen.is_empty()) {
        Some(chosen) => Command::new(chosen),
        None => {
            let mut command = Command::new(usual);
            command.args(arguments);
            command
        }
    };
    command.arg(url).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    command.status().is_ok_and(|status| status.success())
}
