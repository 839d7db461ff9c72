//! The site in WebKit, and as the screen reader Orca speaks it. Both need Debian's packages.

#[path = "../browser/support/mod.rs"]
#[expect(dead_code, unused_imports, reason = "the browser tests use the rest")]
mod support;

mod orca;
mod webkit;
