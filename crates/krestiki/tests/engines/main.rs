//! The site in WebKit, and as the screen reader Orca speaks it. Both need Debian's packages.

#[path = "../browser/support/mod.rs"]
#[expect(dead_code, unused_imports, reason = "the browser tests use the rest")]
mod support;

#[path = "../editor/support.rs"]
#[expect(dead_code, reason = "the editor's tests use the rest")]
mod editing;

mod editor;
mod orca;
mod webkit;
